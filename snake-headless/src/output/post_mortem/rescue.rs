//! Finds the last step at which a snake that crashed could still have survived.
//!
//! It goes back from the crash one step at a time, and searches the moves that were not taken. The
//! search knows the seed, so whatever it finds can be played again.

use std::ops::Range;

use snake_core::{Direction, End, Game, Replay};

use super::search::{Outcome, Search};

/// A snake survives if it outlasts the crash by its length, and by at least this many steps.
const FEWEST_STEPS_OUTLASTED: u64 = 50;
/// The search goes back at most this many steps from the crash.
const FURTHEST_BACK: usize = 2000;

/// What the search found out about a crash.
#[derive(Debug)]
pub struct LastChance {
    /// From this step on, every way of playing is proved to crash.
    pub doomed_from: u64,
    /// This is the earliest step that was searched.
    pub searched_from: u64,
    pub rescue: Option<Rescue>,
}

impl LastChance {
    /// Returns the steps whose search was given up, so that they may hide a later rescue.
    pub fn unproved_steps(&self) -> Range<u64> {
        match &self.rescue {
            Some(rescue) => rescue.step + 1..self.doomed_from,
            None => self.searched_from..self.doomed_from,
        }
    }
}

/// A way in which the snake would have survived.
#[derive(Debug)]
pub struct Rescue {
    /// The rescue leaves the real game in this step.
    pub step: u64,
    /// The bot asked for this move in that step.
    pub asked: Option<Direction>,
    /// The snake made this move, which differs if the rules ignored a reversal.
    pub taken: Direction,
    /// These moves replace that step and the later ones. There is at least one.
    pub moves: Vec<Direction>,
    /// This is there if the moves lead to a win or to the end of the time.
    pub end: Option<End>,
}

/// Searches for the last chance. `crashed` is the game at the end of the replay.
pub fn last_chance(replay: &Replay, crashed: &Game, budget: u64) -> LastChance {
    let steps_to_outlast = u64::from(crashed.length()).max(FEWEST_STEPS_OUTLASTED);
    let mut search = Search::new(crashed, crashed.steps() + steps_to_outlast, budget);
    let after_crash = crashed.steps() + 1;
    let mut found =
        LastChance { doomed_from: after_crash, searched_from: after_crash, rescue: None };

    let fatal_move = index_of_fatal_move(replay);
    let earliest_move = fatal_move.saturating_sub(FURTHEST_BACK);
    // A game cannot step back, so each position is played again from this one.
    let checkpoint = replay.game_after(earliest_move);
    for index in (earliest_move..=fatal_move).rev() {
        if search.is_out_of_budget() {
            break;
        }
        let before = game_after(&checkpoint, &replay.moves[earliest_move..index]);
        let asked = replay.moves[index];
        let after = game_after(&before, &[asked]);
        let Some(taken) = after.heading() else { break };
        let step = after.steps();

        found.searched_from = step;
        match search.try_other_moves(&before, taken) {
            Outcome::Survives(end) => {
                found.rescue = Some(Rescue { step, asked, taken, moves: search.into_moves(), end });
                break;
            }
            // The proof reaches this step only if it covers all later ones.
            Outcome::Crashes if found.doomed_from == step + 1 => found.doomed_from = step,
            Outcome::Crashes | Outcome::Unknown => {}
        }
    }
    found
}

/// Finds the move that ends the game. A replay may have more moves after it.
fn index_of_fatal_move(replay: &Replay) -> usize {
    let mut game = replay.start();
    for (index, &input) in replay.moves.iter().enumerate() {
        game.step(input);
        if game.is_over() {
            return index;
        }
    }
    replay.moves.len()
}

fn game_after(start: &Game, inputs: &[Option<Direction>]) -> Game {
    let mut game = start.clone();
    for &input in inputs {
        game.step(input);
    }
    game
}
