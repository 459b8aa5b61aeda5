//! Tunes the solver's weights for a square board, by an evolution strategy on whole games.
//!
//! ```sh
//! cargo run --release -p snake-core --features tuning --example tune -- SIDE ROUNDS [FIRST_SEED]
//! ```
//!
//! Each round makes several random *nudges*, each of which moves every weight a little up or down.
//! It plays one game with the nudge and one with its opposite, on the same seed, and moves the
//! weights toward the side that took fewer steps. A weight has a value at each of several *knots*,
//! from an empty board to a full one, and each knot is judged by its own part of the game.
//!
//! The program starts from the weights in `src/bots/solver/weights.rs`, and prints rows to put
//! there. The same arguments give the same rows on any number of threads. Its games count up from
//! seed 1,000,000,000, so judge the result on lower seeds.

use std::convert::Infallible;
use std::error::Error;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use snake_core::bots::Bot;
use snake_core::bots::tuning::{KNOTS, NAMES, Table, solver_with, table_for};
use snake_core::{Game, Limits, Preset, Rules, try_play};

const DEFAULT_FIRST_SEED: u64 = 1_000_000_000;

/// Each round plays this many nudges, and their opposites.
const TRIALS_PER_ROUND: u64 = 32;

/// A trial with a typical gain moves each weight by this share of its nudge.
const LEARNING_RATE: f32 = 0.015;

/// Every weight is nudged by at least this much.
const MIN_NUDGE: f32 = 0.04;

/// A weight is nudged further by this share of the typical size of its row.
const RELATIVE_NUDGE: f32 = 0.2;

/// The shape that the body is given goes on affecting the game for about this many foods.
const LASTING_FOODS: usize = 20;

const ALL_ZERO: Table = [[0.0; KNOTS]; NAMES.len()];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse()?;
    let mut config = Preset::find("benchmark").ok_or("no such preset")?.config();
    config.width = arguments.side;
    config.height = arguments.side;
    let rules = config.validate()?;

    let table = tune(&rules, arguments.rounds, arguments.first_seed);
    for (name, row) in NAMES.iter().zip(table) {
        let label = format!("{name}:");
        println!("{label:15} {row:6.3?}");
    }
    Ok(())
}

struct Arguments {
    side: u16,
    rounds: u64,
    first_seed: u64,
}

impl Arguments {
    fn parse() -> Result<Self, Box<dyn Error>> {
        let words: Vec<String> = std::env::args().skip(1).collect();
        let ([side, rounds] | [side, rounds, _]) = &words[..] else {
            return Err("usage: tune SIDE ROUNDS [FIRST_SEED]".into());
        };
        let first_seed = match words.get(2) {
            Some(seed) => seed.parse()?,
            None => DEFAULT_FIRST_SEED,
        };
        Ok(Self { side: side.parse()?, rounds: rounds.parse()?, first_seed })
    }
}

/// Returns the mean weights of the second half of the rounds. The weights keep wandering about the
/// best ones, so that mean is better than the last of them.
fn tune(rules: &Rules, rounds: u64, first_seed: u64) -> Table {
    let mut table = table_for(rules.board().open_cells());
    let mut mean = ALL_ZERO;
    let share_of_mean = 1.0 / rounds.div_ceil(2) as f32;
    for round in 0..rounds {
        let start = first_seed + round * TRIALS_PER_ROUND;
        let seeds = (start..start + TRIALS_PER_ROUND).into_par_iter();
        let trials: Vec<Trial> = seeds.map(|seed| Trial::play(rules, table, seed)).collect();
        table = learn(table, &trials);

        let total_steps: u64 = trials.iter().map(Trial::total_steps).sum();
        eprintln!("round {round}: {} steps", total_steps / (2 * TRIALS_PER_ROUND));
        if round >= rounds / 2 {
            mean = add_scaled(mean, &table, [share_of_mean; KNOTS]);
        }
    }
    mean
}

/// Moves the weights along each trial's nudge, in proportion to what the nudge gained.
fn learn(mut table: Table, trials: &[Trial]) -> Table {
    let typical_gains: [f32; KNOTS] = std::array::from_fn(|knot| typical_gain(trials, knot));
    for trial in trials {
        let factors =
            std::array::from_fn(|knot| LEARNING_RATE * trial.gain(knot) / typical_gains[knot]);
        table = add_scaled(table, &trial.nudge, factors);
    }
    table
}

/// Returns the typical size of the trials' gains at one knot, but at least one step.
fn typical_gain(trials: &[Trial], knot: usize) -> f32 {
    let gains: Vec<f32> = trials.iter().map(|trial| trial.gain(knot)).collect();
    root_mean_square(&gains).max(1.0)
}

/// Two games on one seed: one with a nudge added to the weights, and one with it subtracted.
struct Trial {
    nudge: Table,
    added: GameRecord,
    subtracted: GameRecord,
}

impl Trial {
    fn play(rules: &Rules, table: Table, seed: u64) -> Self {
        let nudge = random_nudge(&table, seed);
        let added = GameRecord::play(rules, add_scaled(table, &nudge, [1.0; KNOTS]), seed);
        let subtracted = GameRecord::play(rules, add_scaled(table, &nudge, [-1.0; KNOTS]), seed);
        Self { nudge, added, subtracted }
    }

    /// Returns how many fewer steps the game with the added nudge took around one knot.
    fn gain(&self, knot: usize) -> f32 {
        self.subtracted.steps_around(knot) - self.added.steps_around(knot)
    }

    fn total_steps(&self) -> u64 {
        self.added.total_steps() + self.subtracted.total_steps()
    }
}

/// The progress of one game that the solver won.
struct GameRecord {
    /// This holds the step at which the snake reached each length, from 1 up.
    steps_at_length: Vec<u64>,
}

impl GameRecord {
    fn play(rules: &Rules, table: Table, seed: u64) -> Self {
        let mut game = Game::new(rules, seed);
        let mut bot = solver_with(table);
        let mut steps_at_length = Vec::new();
        let Ok(_) = try_play(&mut game, Limits::NONE, |view| {
            // This adds an entry only when the snake has grown.
            steps_at_length.resize(view.length() as usize, view.steps());
            Ok::<_, Infallible>(bot.choose(view))
        });
        assert_eq!(game.length(), rules.board().open_cells(), "seed {seed} was lost");
        steps_at_length.push(game.steps());
        Self { steps_at_length }
    }

    fn total_steps(&self) -> u64 {
        self.steps_at_length.last().copied().unwrap_or(0)
    }

    /// Returns the steps in the part of the game that one knot affects: from the knot before it
    /// until a little after the next. Leaving out the rest of the game halves the noise.
    fn steps_around(&self, knot: usize) -> f32 {
        let last = self.steps_at_length.len() - 1;
        let index_of = |knot: usize| knot * last / (KNOTS - 1);
        let from = index_of(knot.saturating_sub(1));
        let to = (index_of(knot + 1) + LASTING_FOODS).min(last);
        (self.steps_at_length[to] - self.steps_at_length[from]) as f32
    }
}

/// Returns a change that moves each weight up or down, by an amount that suits the size of its row.
fn random_nudge(table: &Table, seed: u64) -> Table {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut nudge = ALL_ZERO;
    for (changes, row) in nudge.iter_mut().zip(table) {
        let size = MIN_NUDGE + RELATIVE_NUDGE * root_mean_square(row);
        for change in changes {
            let is_up = rng.next_u32().is_multiple_of(2);
            *change = if is_up { size } else { -size };
        }
    }
    nudge
}

/// Adds `change` to `table`, scaled by a separate factor at each knot.
fn add_scaled(mut table: Table, change: &Table, factors: [f32; KNOTS]) -> Table {
    for (row, changes) in table.iter_mut().zip(change) {
        for knot in 0..KNOTS {
            row[knot] += changes[knot] * factors[knot];
        }
    }
    table
}

fn root_mean_square(values: &[f32]) -> f32 {
    let sum_of_squares: f32 = values.iter().map(|value| value * value).sum();
    (sum_of_squares / values.len() as f32).sqrt()
}
