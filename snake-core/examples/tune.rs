//! Tunes the solver's weights for a square board, by an evolution strategy on whole games.
//!
//! ```sh
//! cargo run --release -p snake-core --features tuning --example tune -- SIDE ROUNDS [FIRST_SEED]
//! ```
//!
//! It starts from the weights in `src/bots/solver/weights.rs`, and prints rows to put there. The
//! same arguments give the same rows on any number of threads. Its games count up from seed
//! 1,000,000,000, so judge the result on lower ones.

use std::error::Error;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use snake_core::bots::tuning::{NAMES, Table, solver_with, table_for};
use snake_core::{Game, Limits, Preset, Rules, bots::Bot, try_play};

/// Each round plays this many nudges of all the weights, and their opposites.
const PAIRS: u64 = 32;
/// How far one pair of a usual difference moves a weight, in nudges.
const RATE: f32 = 0.015;
/// For how many foods the shape of the body lasts.
const MEMORY: usize = 20;

/// The step at which each length was reached.
fn milestones(rules: &Rules, table: Table, seed: u64) -> Vec<u64> {
    let (mut game, mut bot, mut steps) = (Game::new(rules, seed), solver_with(table), Vec::new());
    let Ok(_) = try_play(&mut game, Limits::NONE, |view| {
        steps.resize(view.length() as usize, view.steps());
        Ok::<_, std::convert::Infallible>(bot.choose(view))
    });
    assert_eq!(game.length(), rules.board().open_cells(), "seed {seed} was lost");
    steps.push(game.steps());
    steps
}

/// The steps of the part of a game on which one of so many knots has a bearing. Leaving out the
/// rest halves the noise.
fn steps_under(knot: usize, knots: usize, milestones: &[u64]) -> f32 {
    let last = milestones.len() - 1;
    let at = |knot: usize| knot * last / (knots - 1);
    (milestones[(at(knot + 1) + MEMORY).min(last)] - milestones[at(knot.saturating_sub(1))]) as f32
}

/// Each weight goes up or down, by a step that suits the size of its row.
fn nudge(table: &Table, seed: u64) -> Table {
    let mut luck = ChaCha8Rng::seed_from_u64(seed);
    table.map(|row| {
        let size =
            (row.iter().map(|weight| weight * weight).sum::<f32>() / row.len() as f32).sqrt();
        row.map(|_| (0.04 + 0.2 * size) * if luck.next_u32() & 1 == 0 { 1.0 } else { -1.0 })
    })
}

fn add(mut table: Table, change: &Table, factor: impl Fn(usize) -> f32) -> Table {
    for (row, changes) in table.iter_mut().zip(change) {
        (0..row.len()).for_each(|knot| row[knot] += changes[knot] * factor(knot));
    }
    table
}

/// Gives better weights, and the mean steps of the games that it played.
fn round(rules: &Rules, table: Table, first_seed: u64) -> (Table, u64) {
    let play_pair = |seed| {
        let change = nudge(&table, seed);
        (change, [1.0, -1.0].map(|sign| milestones(rules, add(table, &change, |_| sign), seed)))
    };
    let pairs: Vec<_> = (first_seed..first_seed + PAIRS).into_par_iter().map(play_pair).collect();
    let knots = table[0].len();
    let gain = |[with, against]: &[Vec<u64>; 2], knot| {
        steps_under(knot, knots, against) - steps_under(knot, knots, with)
    };
    let usual = |knot| {
        let squares = pairs.iter().map(|(_, games)| gain(games, knot).powi(2));
        (squares.sum::<f32>() / PAIRS as f32).sqrt().max(1.0)
    };
    let better = pairs.iter().fold(table, |table, (change, games)| {
        add(table, change, |knot| RATE * gain(games, knot) / usual(knot))
    });
    let steps = pairs.iter().flat_map(|(_, games)| games).filter_map(|game| game.last());
    (better, steps.sum::<u64>() / (2 * PAIRS))
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<Vec<u64>, _>>()?;
    let ([side, rounds] | [side, rounds, _]) = numbers[..] else {
        return Err("usage: tune SIDE ROUNDS [FIRST_SEED]".into());
    };
    let first_seed = numbers.get(2).copied().unwrap_or(1_000_000_000);
    let mut config = Preset::find("benchmark").ok_or("no such preset")?.config();
    (config.width, config.height) = (side.try_into()?, side.try_into()?);
    let rules = config.validate()?;

    // The weights wander about the best ones, so their mean over the second half is given.
    let mut table = table_for(rules.board().open_cells());
    let mut mean = table.map(|row| row.map(|_| 0.0));
    for number in 0..rounds {
        let steps;
        (table, steps) = round(&rules, table, first_seed + number * PAIRS);
        eprintln!("round {number}: {steps} steps");
        if number >= rounds / 2 {
            mean = add(mean, &table, |_| 1.0 / rounds.div_ceil(2) as f32);
        }
    }
    NAMES.iter().zip(mean).for_each(|(name, row)| println!("{:15} {row:6.3?}", format!("{name}:")));
    Ok(())
}
