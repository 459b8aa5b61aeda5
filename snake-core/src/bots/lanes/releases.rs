//! The times at which the body releases each cell, block and face, and the lane test on them.
//!
//! Time is counted in moves of the tail, so the clock simply stops while the snake grows. A spot is
//! free when its release time is not later than the clock. With the clock at 0:
//!
//! ```text
//!   1 2 3 .      The tail's cell is released at 1, and the head's at the length.
//!   . . 4 .      Each move of the head takes the next number.
//!   . 6 5 .      A block or a face is released with the last of its cells.
//! ```
//!
//! So a move writes three numbers, and nothing has to be erased when the tail moves on.

use alloc::vec::Vec;

use super::layout::{Exit, Lanes, Spot};
use crate::View;

/// A number of moves of the tail.
pub(crate) type Time = u32;

/// The wall has this release time.
const NEVER: Time = 1 << 31;

/// The clock must be restarted when it passes this time, so that it never comes near [`NEVER`].
const MAX_CLOCK: Time = 1 << 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct ReleaseTimes {
    /// This holds the release time of each [`Spot`].
    times: Vec<Time>,
    /// This is the release time of the head's cell.
    latest: Time,
}

/// The spots that one move overwrote, each with its earlier release time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undo([(Spot, Time); 3]);

impl ReleaseTimes {
    /// Starts afresh with a snake of one cell, and the clock at 0.
    pub(crate) fn start_at(&mut self, lanes: &Lanes, cell: Spot) {
        self.times.clear();
        self.times.resize(lanes.spot_count(), 0);
        self.times[lanes.wall() as usize] = NEVER;
        self.latest = 0;
        self.enter(lanes, cell);
    }

    /// Starts afresh with the body in `view`, and the clock at 0. Returns the body's debt.
    pub(crate) fn load_body(&mut self, lanes: &Lanes, view: View<'_>) -> Time {
        let mut from = lanes.cell(view.tail());
        self.start_at(lanes, from);
        let mut debt = 0;
        for point in view.body().rev().skip(1) {
            let to = lanes.cell(point);
            debt = self.follow(lanes, from, to, debt);
            from = to;
        }
        debt
    }

    /// Returns the release time of a spot.
    #[inline]
    pub(crate) fn of(&self, spot: Spot) -> Time {
        self.times[spot as usize]
    }

    /// Returns the release time of the head's cell.
    #[inline]
    pub(crate) fn latest(&self) -> Time {
        self.latest
    }

    /// Tells whether the times have grown so large that the body must be loaded afresh.
    pub(crate) fn is_near_overflow(&self) -> bool {
        self.latest > MAX_CLOCK
    }

    /// Moves the head into a cell.
    #[inline]
    pub(crate) fn enter(&mut self, lanes: &Lanes, cell: Spot) {
        self.latest += 1;
        for spot in lanes.spots_of(cell) {
            self.times[spot as usize] = self.latest;
        }
    }

    /// Moves the head into a cell, and returns what [`undo`](Self::undo) needs to take that back.
    pub(crate) fn enter_with_undo(&mut self, lanes: &Lanes, cell: Spot) -> Undo {
        let overwritten = lanes.spots_of(cell).map(|spot| (spot, self.of(spot)));
        self.enter(lanes, cell);
        Undo(overwritten)
    }

    /// Takes back the last move.
    pub(crate) fn undo(&mut self, undo: Undo) {
        self.latest -= 1;
        for (spot, time) in undo.0 {
            self.times[spot as usize] = time;
        }
    }

    /// Copies `source` with its clock set back from `now` to 0, and with the tail held still for
    /// `growth` moves. In the copy, time is simply the number of moves that the head makes.
    pub(crate) fn rebase(&mut self, source: &Self, now: Time, growth: Time) {
        let shift = |time: Time| if time > now { time - now + growth } else { 0 };
        self.times.clear();
        self.times.extend(source.times.iter().map(|&time| shift(time)));
        self.latest = shift(source.latest);
    }

    /// Copies `source` without allocating a new buffer.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        self.times.clone_from(&source.times);
        self.latest = source.latest;
    }

    /// Applies the lane test. Given that the part of the body that is left at `time` lies on a
    /// Hamiltonian cycle, it tells whether that is still so after taking `exit` from `from`.
    ///
    /// The target must be free. If the other exit is wall or body, the cycle has no choice, and so
    /// the move is safe. Otherwise leaving is safe into a block without body, and staying is safe
    /// into a face without body.
    #[inline]
    pub(crate) fn allows(&self, lanes: &Lanes, from: Spot, exit: Exit, time: Time) -> bool {
        let is_free = |spot| self.of(spot) <= time;
        let target = lanes.exit(from, exit);
        let other_target = lanes.exit(from, exit.other());
        is_free(target) && (!is_free(other_target) || is_free(lanes.gate(target, exit)))
    }

    /// Moves the head from `from` to `to`, whether or not that passes the lane test.
    ///
    /// Before the move, the body is known to lie on a Hamiltonian cycle from the time `safe_from`
    /// on. The result is that time after the move.
    #[inline]
    pub(crate) fn follow(&mut self, lanes: &Lanes, from: Spot, to: Spot, safe_from: Time) -> Time {
        let safe_from = match lanes.exit_between(from, to) {
            Some(exit) if self.allows(lanes, from, exit, safe_from) => safe_from,
            // The fault is gone when the body that failed the test is gone.
            Some(exit) => self.of(lanes.gate(to, exit)).max(self.of(to)),
            // A move against the lanes is a fault until the tail has made that move too.
            None => self.latest,
        };
        self.enter(lanes, to);
        safe_from
    }
}
