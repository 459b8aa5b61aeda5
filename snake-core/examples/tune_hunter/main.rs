//! Learns the weights by which the `hunter` bots score a position, by self-play from random ones.
//!
//! ```sh
//! cargo run --release -p snake-core --features tuning --example tune_hunter -- walled > walled.rs
//! mv walled.rs snake-core/src/lookahead/evaluation/weights/ && cargo fmt
//! ```
//!
//! The argument is the mode: `walled`, `wrapped` or `trails`. Some walled games end as trails, so
//! tune `trails` first.
//!
//! In each *round*, `self_play.rs` plays the games that `games.rs` lists, with the networks as they
//! are. Then `learn.rs` fits the networks to the samples of the last rounds. The result is the same
//! on any number of threads. The games count up from seed 1,000,000,000, so judge it on lower seeds.

mod games;
mod learn;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;
use std::iter::repeat_n;

use rayon::prelude::*;
use snake_core::arena::ArenaRules;
use snake_core::bots::tuning::hunter::{Mode, Networks, Weights};

use learn::Learner;
use self_play::Samples;

const FIRST_SEED: u64 = 1_000_000_000;

/// Some rounds that are played alike.
struct Stage {
    rounds: usize,
    /// Each round plays the mode's set of games this many times.
    sets: usize,
    nodes: u32,
    /// The networks learn from the samples of this many rounds at a time.
    rounds_kept: usize,
    learning_rate: f32,
}

/// What a lead is worth shows only a few turns earlier in each round, so many quick rounds come
/// first. The later ones fit the networks to stronger play, and to more games, which evens out luck.
const STAGES: [Stage; 4] = [
    Stage { rounds: 30, sets: 1, nodes: 30, rounds_kept: 6, learning_rate: 0.006 },
    Stage { rounds: 40, sets: 1, nodes: 100, rounds_kept: 8, learning_rate: 0.003 },
    Stage { rounds: 13, sets: 2, nodes: 200, rounds_kept: 16, learning_rate: 0.002 },
    Stage { rounds: 3, sets: 2, nodes: 200, rounds_kept: 20, learning_rate: 0.0005 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let mode = match name.as_str() {
        "walled" => Mode::Walled,
        "wrapped" => Mode::Wrapped,
        "trails" => Mode::Trails,
        _ => return Err("usage: tune_hunter walled|wrapped|trails".into()),
    };
    let networks = learn(mode, &games::set_for(mode)?);
    println!("//! Holds the weights that `examples/tune_hunter` prints for the mode `{name}`.\n");
    println!("use crate::lookahead::evaluation::network::{{Network, Networks}};\n");
    println!("pub(super) static NETWORKS: Networks = {networks:?};");
    Ok(())
}

fn learn(mode: Mode, set: &[ArenaRules]) -> Networks {
    let mut duel = Learner::new(FIRST_SEED);
    let mut crowd = Learner::new(FIRST_SEED);
    // Each of the last rounds has the samples of each of its games.
    let mut kept: VecDeque<Vec<Samples>> = VecDeque::new();
    let mut seeds = FIRST_SEED..;
    let rounds = STAGES.iter().flat_map(|stage| repeat_n(stage, stage.rounds));
    for (round, stage) in rounds.enumerate() {
        let networks = Networks { duel: duel.network(), crowd: crowd.network() };
        // A bot's networks must last as long as the program. These take 10 kB a round.
        let weights = Weights::default().with(mode, Box::leak(Box::new(networks)));
        let games: Vec<_> = repeat_n(set, stage.sets).flatten().zip(&mut seeds).collect();
        let play = |(rules, seed)| self_play::play(rules, mode, weights, stage.nodes, seed);
        kept.push_back(games.into_par_iter().with_max_len(1).map(play).collect());
        if kept.len() > stage.rounds_kept {
            kept.pop_front();
        }

        let duels = kept.iter().flatten().flat_map(|samples| &samples.duels);
        let crowds = kept.iter().flatten().flat_map(|samples| &samples.crowds);
        let (duel_error, crowd_error) = rayon::join(
            || duel.train(duels.collect(), stage.learning_rate),
            || crowd.train(crowds.collect(), stage.learning_rate),
        );
        eprintln!("round {round}: errors of {duel_error:.3} in duels, {crowd_error:.3} in crowds");
    }
    Networks { duel: duel.network(), crowd: crowd.network() }
}
