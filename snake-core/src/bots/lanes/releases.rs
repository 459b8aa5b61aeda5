//! When each cell, block and face is free of the body again.
//!
//! Time is counted in moves of the tail, so growth simply holds the clock. With the clock at 0:
//!
//! ```text
//!   1 2 3 .      The tail's cell is released at 1, and the head's at the length.
//!   . . 4 .      Each move of the head takes the next number.
//!   . 6 5 .      A block or a face is released with the last of its cells.
//! ```

use alloc::vec::Vec;

use super::{Exit, Lanes, Spot};
use crate::View;

pub(in crate::bots) type Time = u32;

#[derive(Clone, Debug, Default)]
pub(in crate::bots) struct Releases {
    times: Vec<Time>,
    /// The head's release.
    latest: Time,
}

impl Releases {
    pub(in crate::bots) const NEVER: Time = 1 << 31;

    /// Times must be laid afresh before they come near `NEVER`.
    pub(in crate::bots) const WORN_OUT: Time = 1 << 30;

    /// Empties the board but for a snake of one cell.
    pub(in crate::bots) fn start_at(&mut self, lanes: &Lanes, cell: Spot) {
        self.times.clear();
        self.times.resize(lanes.spots, 0);
        self.times[lanes.wall() as usize] = Self::NEVER;
        self.latest = 0;
        self.enter(lanes, cell);
    }

    /// Starts afresh from the body in view, with the clock at 0, and gives its debt.
    pub(in crate::bots) fn lay_body(&mut self, lanes: &Lanes, view: View<'_>) -> Time {
        self.start_at(lanes, lanes.cell(view.tail()));
        let cells = view.body().rev().map(|point| lanes.cell(point));
        cells.clone().zip(cells.skip(1)).fold(0, |debt, step| self.follow(lanes, step, debt))
    }

    #[inline]
    pub(in crate::bots) fn of(&self, spot: Spot) -> Time {
        self.times[spot as usize]
    }

    #[inline]
    pub(in crate::bots) fn latest(&self) -> Time {
        self.latest
    }

    /// Moves the head into a cell.
    #[inline]
    pub(in crate::bots) fn enter(&mut self, lanes: &Lanes, cell: Spot) {
        self.latest += 1;
        let [block, face] = lanes.groups(cell);
        for spot in [cell, block, face] {
            self.times[spot as usize] = self.latest;
        }
    }

    /// Like [`enter`](Self::enter), giving what [`retreat`](Self::retreat) needs to take it back.
    pub(in crate::bots) fn probe(&mut self, lanes: &Lanes, cell: Spot) -> [(Spot, Time); 3] {
        let [block, face] = lanes.groups(cell);
        let before = [cell, block, face].map(|spot| (spot, self.of(spot)));
        self.enter(lanes, cell);
        before
    }

    pub(in crate::bots) fn retreat(&mut self, before: [(Spot, Time); 3]) {
        self.latest -= 1;
        before.into_iter().for_each(|(spot, time)| self.times[spot as usize] = time);
    }

    /// Copies `source` with its clock set back from `now` to 0, and the tail held for `growing`
    /// moves. From there on, time is simply the number of moves.
    pub(in crate::bots) fn rebase(&mut self, source: &Self, now: Time, growing: Time) {
        let shift = |time: Time| if time > now { time - now + growing } else { 0 };
        self.times.clear();
        self.times.extend(source.times.iter().map(|&time| shift(time)));
        self.latest = shift(source.latest);
    }

    /// `clone_from`, keeping the buffer.
    pub(in crate::bots) fn copy_from(&mut self, source: &Self) {
        self.times.clone_from(&source.times);
        self.latest = source.latest;
    }

    /// The lane test: whether this exit keeps the body that is left at `time` on a Hamiltonian
    /// cycle, given that it lies on one now.
    ///
    /// If the other exit is wall or body, this one is safe. Otherwise leaving is safe into a block
    /// without body, and staying is safe into a face without body.
    #[inline]
    pub(in crate::bots) fn allows(
        &self,
        lanes: &Lanes,
        from: Spot,
        exit: Exit,
        time: Time,
    ) -> bool {
        let target = lanes.exit(from, exit);
        self.of(target) <= time
            && (self.of(lanes.exit(from, exit.other())) > time
                || self.of(lanes.gate(target, exit)) <= time)
    }

    /// Moves the head from `from` to `to`, and gives the earliest time, from `safe_from` on, at
    /// which the body that is then left is known to lie on a Hamiltonian cycle.
    #[inline]
    pub(in crate::bots) fn follow(
        &mut self,
        lanes: &Lanes,
        (from, to): (Spot, Spot),
        safe_from: Time,
    ) -> Time {
        let safe_from = match lanes.exit_between(from, to) {
            Some(exit) if self.allows(lanes, from, exit, safe_from) => safe_from,
            Some(exit) => self.of(lanes.gate(to, exit)).max(self.of(to)),
            None => self.latest,
        };
        self.enter(lanes, to);
        safe_from
    }
}
