//! Plays the rule `hazard.slime`, which is Battlesnake's snail mode. Each snake leaves a stack of
//! hazard where its tail was, and every stack fades by one layer in each turn.
//!
//! Under this rule every snake takes the full step, so the fast step need not know of it.

use super::Arena;
use super::hazards::MAX_HAZARD_LAYERS;
use crate::field::{Slot, Tile};

/// An arena makes room for at most this many layers of slime in advance. More than that are rare,
/// and allocate when they come.
const MOST_LAYERS_RESERVED: usize = 1 << 16;

/// The slime that one snake leaves in a turn.
#[derive(Clone, Copy)]
pub(super) struct Deposit {
    slot: Slot,
    layers: u32,
}

/// Returns how many layers of slime to make room for, on a board of so many cells.
pub(super) fn layers_to_reserve(area: usize) -> usize {
    // A stack gets no deeper than the longest snake is long.
    let deepest = area.min(MAX_HAZARD_LAYERS as usize);
    (area * deepest).min(MOST_LAYERS_RESERVED)
}

impl Arena {
    /// Notes the slime that a snake will leave. The snake has not moved yet in this turn.
    #[cold]
    pub(super) fn note_slime(&mut self, index: usize) {
        let seat = &self.seats[index];
        if seat.snake.length >= seat.due_length {
            let deposit = Deposit { slot: seat.snake.tail, layers: seat.snake.length };
            self.hazards.deposits.push(deposit);
        }
    }

    /// Lets every stack fade, and then adds the slime that was noted. The heads have landed.
    #[cold]
    pub(super) fn leave_slime(&mut self) {
        self.hazards.fade_all(&self.grid);
        self.last_turn.faded_hazards = self.hazards.faded.len() as u32;

        // Row-major order keeps the list of hazards the same for any order of the seats.
        self.hazards.deposits.sort_unstable_by_key(|deposit| deposit.slot);
        for index in 0..self.hazards.deposits.len() {
            let Deposit { slot, layers } = self.hazards.deposits[index];
            if self.grid[slot] != Tile::Head {
                for _ in 0..layers.min(MAX_HAZARD_LAYERS) {
                    self.add_hazard_layer(self.grid.point(slot));
                }
            }
        }
        self.hazards.deposits.clear();
    }
}
