//! Cells that cost health, and how they close in.

use alloc::vec::Vec;

use super::{Arena, ArenaRules};
use crate::draws::{Purpose, Stream};
use crate::field::Slot;
use crate::{Direction, Point, PositionError};

#[derive(Default)]
pub(super) struct Hazards {
    /// Oldest first.
    pub(super) cells: Vec<Point>,
    /// A bit for each slot. Empty while the rules draw no hazard and none was put.
    bits: Vec<u64>,
}

impl Hazards {
    /// Begins anew, with room for all that the rules draw, so that no turn allocates.
    #[inline]
    pub(super) fn reset(&mut self, rules: &ArenaRules) {
        self.cells.clear();
        self.bits.clear();
        if rules.config().hazard.every > 0 {
            self.cells.reserve(rules.board().area());
            self.bits.reserve(rules.0.empty_grid().slots().div_ceil(64));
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

    #[inline(always)]
    pub(super) fn covers(&self, slot: Slot) -> bool {
        self.bits.get(slot as usize / 64).is_some_and(|word| word >> (slot % 64) & 1 == 1)
    }
}

impl Arena {
    /// Makes a cell a hazard, as if at the end of the last turn. One that is already stays so.
    ///
    /// # Errors
    ///
    /// The cell is off the board.
    pub fn put_hazard(&mut self, at: Point) -> Result<(), PositionError> {
        self.board().contains(at).then(|| self.add_hazard(at)).ok_or(PositionError::NotOpen(at))
    }

    fn add_hazard(&mut self, at: Point) {
        let slot = self.grid.slot(at);
        if !self.hazards.covers(slot) {
            self.hazards.bits.resize(self.grid.slots().div_ceil(64), 0);
            self.hazards.bits[slot as usize / 64] |= 1 << (slot % 64);
            self.hazards.cells.push(at);
            self.last_turn.new_hazards += 1;
            for seat in &mut self.seats {
                seat.facts.open_means_safe = false;
            }
        }
    }

    /// Every `hazard.every` turns, the outermost line of safe cells on one side is lost.
    #[inline]
    pub(super) fn close_in(&mut self) {
        let every = self.rules.config().hazard.every;
        if self.turn().checked_rem(every.into()) == Some(0) {
            let side = Stream::new(self.seed(), Purpose::Hazard, self.turn()).below(4);
            self.close_side(Direction::ALL[side as usize]);
        }
    }

    #[cold]
    fn close_side(&mut self, side: Direction) {
        let (points, (dx, dy)) = (self.board().points(), side.offset());
        let outward = |at: Point| at.x * dx + at.y * dy;
        let outermost = points.clone().filter(|&at| !self.is_hazard(at)).map(outward).max();
        points.filter(|&at| Some(outward(at)) == outermost).for_each(|at| self.add_hazard(at));
    }
}
