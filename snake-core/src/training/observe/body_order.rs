//! Writes the plane of a long snake's body quickly.
//!
//! Walking along a body has to wait for each cell before it can find the next. So this module notes
//! for each cell when the head last entered it. The body covers the cells that were entered in the
//! last `length` moves, and one pass of vector instructions over the board finds them and their
//! order.

use alloc::vec::Vec;

use crate::{Board, Body, Game, Point};

#[derive(Clone, Debug, Default)]
pub(super) struct BodyOrder {
    /// Each cell holds the time at which the head last entered it, or 0 if it never has.
    entered_at: Vec<i32>,
    /// The clock counts the cells that the head has entered.
    clock: i32,
}

impl BodyOrder {
    /// Starts again, as if the head had just moved along this body from its tail.
    pub(super) fn refresh(&mut self, board: &Board, body: Body<'_>) {
        self.entered_at.clear();
        self.entered_at.resize(board.area(), 0);
        self.clock = 0;
        for cell in body.rev() {
            self.enter(board, cell);
        }
    }

    /// Notes the cell that the head has moved to.
    #[inline]
    pub(super) fn follow_plain_move(&mut self, game: &Game) {
        if self.clock == i32::MAX {
            // The clock would overflow, so it starts again.
            self.refresh(game.board(), game.body());
        } else {
            self.enter(game.board(), game.head());
        }
    }

    #[inline]
    fn enter(&mut self, board: &Board, cell: Point) {
        self.clock += 1;
        self.entered_at[board.index(cell).unwrap_or_default()] = self.clock;
    }

    /// Writes 1 / length on the tail, rising to 1 on the head, and 0 on every other cell.
    pub(super) fn write(&self, length: usize, plane: &mut [f32]) {
        let time_before_tail = self.clock - length as i32;
        let divisor = length.max(1) as f32;
        for (value, &entered_at) in plane.iter_mut().zip(&self.entered_at) {
            let place = (entered_at - time_before_tail) as f32;
            // This `if` is one vector instruction, where `f32::max` would also test for NaN.
            let place_or_zero = if place > 0.0 { place } else { 0.0 };
            *value = place_or_zero / divisor;
        }
    }
}
