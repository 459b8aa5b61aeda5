//! Learns the weights by which the `hunter` bots score a position, by self-play from random ones.
//!
//! ```sh
//! cargo run --release -p snake-core --features tuning --example tune_hunter > weights.rs
//! mv weights.rs snake-core/src/lookahead/evaluation/ && cargo fmt
//! ```
//!
//! In each *round*, `self_play.rs` plays a set of games with the networks as they are, and
//! `learn.rs` fits them to the samples of the last few rounds. The result is the same on any number
//! of threads. The games count up from seed 1,000,000,000, so judge it on lower seeds.

mod learn;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;
use std::iter::repeat_n;

use rayon::prelude::*;
use snake_core::arena::{ArenaPreset, ArenaRules};
use snake_core::bots::tuning::hunter::{CROWD_INPUTS, DUEL_INPUTS, MODES, Networks};

use learn::Learner;
use self_play::Samples;

const FIRST_SEED: u64 = 1_000_000_000;
/// The networks learn from the samples of this many rounds at a time.
const ROUNDS_KEPT: usize = 6;

/// Some rounds that are played alike.
struct Stage {
    rounds: u32,
    /// Each round plays all of [`GAMES`] this many times.
    sets_of_games: u64,
    nodes: u32,
    learning_rate: f32,
}

/// What a long lead is worth shows only a few turns earlier in each round, so many quick rounds
/// come first. The later ones fit the networks to stronger play.
const STAGES: [Stage; 4] = [
    Stage { rounds: 30, sets_of_games: 1, nodes: 30, learning_rate: 0.006 },
    Stage { rounds: 50, sets_of_games: 1, nodes: 100, learning_rate: 0.003 },
    Stage { rounds: 14, sets_of_games: 2, nodes: 200, learning_rate: 0.002 },
    Stage { rounds: 6, sets_of_games: 2, nodes: 200, learning_rate: 0.0005 },
];

/// Some games that have the same rules.
struct Games {
    count: usize,
    preset: &'static str,
    snakes: u8,
    /// The board is a square of this side, or else the preset's.
    side: Option<u16>,
}

const fn games(count: usize, preset: &'static str, snakes: u8) -> Games {
    Games { count, preset, snakes, side: None }
}

const GAMES: [Games; 16] = [
    games(1, "duel", 2),
    games(1, "melee", 4),
    games(10, "trails", 2),
    games(4, "trails", 4),
    Games { side: Some(15), ..games(1, "battlesnake", 6) },
    games(4, "battlesnake-wrapped", 2),
    games(7, "battlesnake-wrapped", 4),
    games(14, "battlesnake", 2),
    games(30, "battlesnake", 4),
    games(4, "battlesnake-royale", 2),
    games(3, "battlesnake-royale", 4),
    games(3, "battlesnake-snail", 2),
    games(2, "battlesnake-snail", 4),
    Games { side: Some(7), ..games(3, "battlesnake", 3) },
    games(20, "battlesnake-constrictor", 2),
    games(20, "battlesnake-constrictor", 4),
];

fn main() -> Result<(), Box<dyn Error>> {
    let networks = learn(&rules_of_games()?);
    println!("//! Holds the weights for each mode, as `examples/tune_hunter` prints them.\n");
    println!("use super::network::{{MODES, Network, Networks}};\n");
    println!("pub(super) static NETWORKS: [Networks; MODES] = {networks:?};");
    Ok(())
}

/// Returns the rules of each game of one set.
fn rules_of_games() -> Result<Vec<ArenaRules>, Box<dyn Error>> {
    let mut all = Vec::new();
    for games in GAMES {
        let mut config = ArenaPreset::find(games.preset).ok_or("no such preset")?.config();
        config.snakes = Some(games.snakes);
        config.width = games.side.unwrap_or(config.width);
        config.height = games.side.unwrap_or(config.height);
        all.extend(repeat_n(ArenaRules::try_from(config)?, games.count));
    }
    Ok(all)
}

fn learn(rules_of_games: &[ArenaRules]) -> [Networks; MODES] {
    let mut trainers: [Trainer; MODES] = std::array::from_fn(|_| Trainer::new());
    let mut seeds = FIRST_SEED..;
    let rounds = STAGES.iter().flat_map(|stage| repeat_n(stage, stage.rounds as usize));
    for (round, stage) in rounds.enumerate() {
        // A bot's networks must last as long as the program. These take 30 kB a round.
        let networks = &*Box::leak(Box::new(trainers.each_ref().map(Trainer::networks)));
        let sets = (0..stage.sets_of_games).flat_map(|_| rules_of_games);
        let games: Vec<(&ArenaRules, u64)> = sets.zip(&mut seeds).collect();
        let play = |(rules, seed)| self_play::play(rules, networks, stage.nodes, seed);
        let of_each_game: Vec<_> = games.into_par_iter().with_max_len(1).map(play).collect();

        let mut of_each_mode: [Vec<Samples>; MODES] = Default::default();
        for of_game in of_each_game {
            for (of_mode, samples) in of_each_mode.iter_mut().zip(of_game) {
                of_mode.push(samples);
            }
        }
        let errors: Vec<[f64; 2]> = trainers
            .par_iter_mut()
            .zip(of_each_mode)
            .map(|(trainer, samples)| trainer.train(samples, stage.learning_rate))
            .collect();
        eprintln!("round {round}: errors of {errors:.3?}");
    }
    trainers.each_ref().map(Trainer::networks)
}

/// Trains the two networks of one mode.
struct Trainer {
    duel: Learner<DUEL_INPUTS>,
    crowd: Learner<CROWD_INPUTS>,
    /// Each of the last rounds has the samples of each of its games.
    rounds: VecDeque<Vec<Samples>>,
}

impl Trainer {
    fn new() -> Self {
        Self {
            duel: Learner::new(FIRST_SEED),
            crowd: Learner::new(FIRST_SEED),
            rounds: VecDeque::new(),
        }
    }

    fn networks(&self) -> Networks {
        Networks { duel: self.duel.network(), crowd: self.crowd.network() }
    }

    /// Learns from a new round and the last few, and returns the errors of the two networks.
    fn train(&mut self, round: Vec<Samples>, learning_rate: f32) -> [f64; 2] {
        self.rounds.push_back(round);
        if self.rounds.len() > ROUNDS_KEPT {
            self.rounds.pop_front();
        }
        let games = self.rounds.iter().flatten();
        let duels = games.clone().flat_map(|samples| &samples.duels).collect();
        let crowds = games.flat_map(|samples| &samples.crowds).collect();
        [self.duel.train(duels, learning_rate), self.crowd.train(crowds, learning_rate)]
    }
}
