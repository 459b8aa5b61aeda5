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
use snake_core::bots::tuning::hunter::Networks;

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
    Stage { rounds: 28, sets_of_games: 2, nodes: 300, learning_rate: 0.002 },
    Stage { rounds: 6, sets_of_games: 2, nodes: 300, learning_rate: 0.0005 },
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

const GAMES: [Games; 15] = [
    games(20, "battlesnake", 2),
    games(40, "battlesnake", 4),
    Games { side: Some(7), ..games(3, "battlesnake", 3) },
    Games { side: Some(15), ..games(1, "battlesnake", 6) },
    games(5, "battlesnake-royale", 2),
    games(3, "battlesnake-royale", 4),
    games(2, "battlesnake-wrapped", 2),
    games(2, "battlesnake-wrapped", 4),
    games(25, "battlesnake-constrictor", 2),
    games(8, "battlesnake-constrictor", 4),
    games(4, "battlesnake-snail", 2),
    games(2, "battlesnake-snail", 4),
    games(1, "duel", 2),
    games(1, "melee", 4),
    games(1, "trails", 2),
];

fn main() -> Result<(), Box<dyn Error>> {
    let Networks { duel, crowd } = learn(&rules_of_games()?);
    println!("//! Holds the networks' weights, as `examples/tune_hunter` prints them.\n");
    println!("use super::network::{{Network, Networks}};\n");
    println!(
        "pub(super) static NETWORKS: Networks = Networks {{ duel: {duel:?}, crowd: {crowd:?} }};"
    );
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

fn learn(rules_of_games: &[ArenaRules]) -> Networks {
    let mut duel = Learner::new(FIRST_SEED);
    let mut crowd = Learner::new(FIRST_SEED + 1);
    let mut kept: VecDeque<Samples> = VecDeque::new();
    let mut seeds = FIRST_SEED..;
    let rounds = STAGES.iter().flat_map(|stage| repeat_n(stage, stage.rounds as usize));
    for (round, stage) in rounds.enumerate() {
        // A bot's networks must last as long as the program. These take 10 kB a round.
        let networks =
            Box::leak(Box::new(Networks { duel: duel.network(), crowd: crowd.network() }));
        let sets = (0..stage.sets_of_games).flat_map(|_| rules_of_games);
        let games: Vec<(&ArenaRules, u64)> = sets.zip(&mut seeds).collect();
        kept.push_back(play_round(&games, networks, stage.nodes));
        if kept.len() > ROUNDS_KEPT {
            kept.pop_front();
        }

        let duels = kept.iter().flat_map(|samples| &samples.duels);
        let crowds = kept.iter().flat_map(|samples| &samples.crowds);
        let (duel_error, crowd_error) = rayon::join(
            || duel.train(duels.collect(), stage.learning_rate),
            || crowd.train(crowds.collect(), stage.learning_rate),
        );
        eprintln!("round {round}: errors of {duel_error:.4} in duels, {crowd_error:.4} in crowds");
    }
    Networks { duel: duel.network(), crowd: crowd.network() }
}

/// Plays a game for each pair of rules and a seed.
fn play_round(games: &[(&ArenaRules, u64)], networks: &'static Networks, nodes: u32) -> Samples {
    let play = |&(rules, seed): &(&ArenaRules, u64)| self_play::play(rules, networks, nodes, seed);
    let of_each_game: Vec<Samples> = games.par_iter().with_max_len(1).map(play).collect();
    let mut all = Samples::default();
    for samples in of_each_game {
        all.duels.extend(samples.duels);
        all.crowds.extend(samples.crowds);
    }
    all
}
