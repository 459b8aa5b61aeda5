//! Keeps the hazards, which are cells that cost health, and closes them in from the sides.

use alloc::vec::Vec;

use super::{Arena, ArenaRules};
use crate::draws::{Purpose, Stream};
use crate::field::{Grid, Slot};
use crate::{Direction, Point};

const WORD_BITS: usize = u64::BITS as usize;

/// The hazards of an arena, both as a list and as a set that a turn can ask quickly.
#[derive(Default)]
pub(super) struct Hazards {
    /// The oldest hazard comes first.
    pub(super) cells: Vec<Point>,
    /// Each slot of the grid has one bit here. The list stays empty until the first hazard comes,
    /// so that a game without hazards has nothing to copy.
    bits: Vec<u64>,
}

impl Hazards {
    /// Removes all hazards. It makes room for all that the rules can draw, so that no turn
    /// allocates.
    #[inline]
    pub(super) fn reset(&mut self, rules: &ArenaRules) {
        self.cells.clear();
        self.bits.clear();
        if rules.config().hazard.every > 0 {
            self.cells.reserve(rules.board().area());
            self.bits.reserve(rules.0.empty_grid().slots().div_ceil(WORD_BITS));
        }
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self, rules: &ArenaRules) {
        self.reset(rules);
        if !source.cells.is_empty() {
            self.cells.extend_from_slice(&source.cells);
            self.bits.extend_from_slice(&source.bits);
        }
    }

    /// Tells whether there is a hazard on a slot.
    #[inline(always)]
    pub(super) fn covers(&self, slot: Slot) -> bool {
        let slot = slot as usize;
        self.bits.get(slot / WORD_BITS).is_some_and(|word| word >> (slot % WORD_BITS) & 1 == 1)
    }

    /// Adds a cell that is on the board and is not a hazard yet.
    fn insert(&mut self, grid: &Grid, at: Point) {
        let slot = grid.slot(at) as usize;
        self.bits.resize(grid.slots().div_ceil(WORD_BITS), 0);
        self.bits[slot / WORD_BITS] |= 1 << (slot % WORD_BITS);
        self.cells.push(at);
    }

    /// Removes the hazard at this index of the list.
    pub(super) fn remove(&mut self, grid: &Grid, index: usize) {
        let slot = grid.slot(self.cells.remove(index)) as usize;
        self.bits[slot / WORD_BITS] &= !(1 << (slot % WORD_BITS));
    }
}

impl Arena {
    /// Makes a cell of the board a hazard, unless it is one already.
    #[inline]
    pub(super) fn add_hazard(&mut self, at: Point) {
        if self.hazards.covers(self.grid.slot(at)) {
            return;
        }
        self.hazards.insert(&self.grid, at);
        self.last_turn.new_hazards += 1;
        for seat in &mut self.seats {
            seat.cache.open_means_safe = false;
        }
    }

    /// Closes in one random side of the board, if `hazard.every` says that this is the turn for it.
    #[inline]
    pub(super) fn close_in_if_due(&mut self) {
        // If `every` is 0, there is no remainder, and no side ever closes.
        let every = self.rules.config().hazard.every;
        if self.turn().checked_rem(every.into()) == Some(0) {
            let mut stream = Stream::new(self.seed(), Purpose::Hazard, self.turn());
            let side = stream.below(Direction::ALL.len() as u32);
            self.close_side(Direction::ALL[side as usize]);
        }
    }

    /// Finds the row or column nearest to a side that still has a safe cell, and makes all of it
    /// hazard.
    #[cold]
    fn close_side(&mut self, side: Direction) {
        let (dx, dy) = side.offset();
        // This number is the same along a row or column, and grows toward the side.
        let line_of = |at: Point| at.x * dx + at.y * dy;
        let safe_cells = self.board().points().filter(|&at| !self.is_hazard(at));
        let Some(outermost) = safe_cells.map(line_of).max() else { return };
        for at in self.board().points() {
            if line_of(at) == outermost {
                self.add_hazard(at);
            }
        }
    }
}
