//! Holds the row of one seat in one game of an arena.
//!
//! An entry is one of the bots that the user gave, and a seat is one of the snakes of a game. Both
//! count from 0. With more entries than seats, some bots sit each game out.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use snake_core::arena::{Arena, MAX_SNAKES};
use snake_core::loss::LossKind;

use super::endings::Finish;
use super::replies::Replies;
use crate::schedule::MOST_ENTRIES;

/// The result of one snake in an arena's game.
#[derive(Clone, Copy, Debug)]
pub struct SeatRow {
    /// This is the number of the game, which decides its board and its seating.
    pub seed: u64,
    pub place: Place,
    pub end: Finish,
    /// The snake in this seat put it out.
    pub by: Option<u8>,
    pub score: u64,
    /// This length includes the growth that is still due.
    pub length: u32,
    /// The snake went out in this turn, or else the game ended in it.
    pub steps: u64,
    pub replies: Replies,
    /// This is why the snake lost, if the game is in the sample that was searched.
    pub loss: Option<LossKind>,
}

impl SeatRow {
    /// Makes the row of a seat, in a game that is played no further. It has no replies yet.
    pub fn new(seed: u64, arena: &Arena, seat: usize, entry: usize, entries: usize) -> Self {
        let snake = arena.snake(seat);
        let fate = snake.fate();
        let place = Place {
            seat: seat as u8,
            seats: arena.snakes().len() as u8,
            entry: entry as u8,
            entries: entries as u8,
        };
        Self {
            seed,
            place,
            end: Finish::of(arena, seat),
            by: fate.and_then(|fate| fate.by).map(|seat| seat as u8),
            score: snake.score(),
            length: snake.due_length(),
            steps: fate.map_or(arena.turn(), |fate| fate.turn),
            replies: Replies::default(),
            loss: None,
        }
    }

    /// Returns how long the snake lasted, which ranks the snakes of a game. One that is alive at
    /// the end gets an extra turn, to put it ahead of those that went out in the last.
    pub fn survival(&self) -> u64 {
        let is_alive = !matches!(self.end, Finish::Out(_));
        self.steps.saturating_add(u64::from(is_alive))
    }

    /// Tells whether this row makes its game count as lost: the first bot played, and did not win.
    pub fn is_lost(&self) -> bool {
        self.place.entry == 0 && self.end != Finish::Won
    }
}

/// Which bot a row is about, and where it sat.
///
/// Each field is a column of an arena's row, under the same name and in the same order.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(expecting = "a row")]
pub struct Place {
    pub seat: u8,
    pub seats: u8,
    pub entry: u8,
    pub entries: u8,
}

impl Place {
    /// Refuses numbers that no run can have written.
    pub(super) fn check(self) -> Result<(), String> {
        check_range("seats", self.seats, 1..=MAX_SNAKES as u8)?;
        check_range("seat", self.seat, 0..=self.seats - 1)?;
        check_range("entries", self.entries, self.seats..=MOST_ENTRIES as u8)?;
        check_range("entry", self.entry, 0..=self.entries - 1)
    }

    /// Refuses a gauntlet that has no candidate, or too few opponents for its seats. The place
    /// itself must have been checked.
    pub(super) fn check_opponents(self, opponents: u8) -> Result<(), String> {
        if opponents == 0 {
            return Ok(());
        }
        check_range("gauntlet_opponents", opponents, self.seats - 1..=self.entries - 1)
    }
}

fn check_range(column: &str, value: u8, range: RangeInclusive<u8>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{column} is {value}; use {} to {}", range.start(), range.end()))
}
