//! Follows the real snake on the lanes, so that its release times and its debt are always known.
//!
//! The *debt* is the number of moves that the tail must make before the rest of the body lies on a
//! Hamiltonian cycle. Updating it takes constant time for each move.

use crate::View;
use crate::bots::lanes::{Lanes, ReleaseTimes, Spot, Time};

#[derive(Clone, Debug, Default)]
pub(super) struct TrackedBody {
    pub(super) releases: ReleaseTimes,
    /// From this time on, what is left of the body lies on a Hamiltonian cycle.
    safe_from: Time,
}

impl TrackedBody {
    /// Starts afresh from the body in `view`.
    pub(super) fn load(&mut self, lanes: &Lanes, view: View<'_>) {
        self.safe_from = self.releases.load_body(lanes, view);
    }

    /// Returns the clock, which counts the moves that the tail has made since the body was loaded.
    pub(super) fn now(&self, view: View<'_>) -> Time {
        self.releases.latest().saturating_sub(view.length())
    }

    pub(super) fn debt(&self, view: View<'_>) -> Time {
        self.safe_from.saturating_sub(self.now(view))
    }

    /// Copies the release times into `copy`, with the clock at 0. Returns the number of moves for
    /// which growth will hold the tail still; the copy includes that wait.
    pub(super) fn rebase_into(
        &self,
        copy: &mut ReleaseTimes,
        lanes: &Lanes,
        view: View<'_>,
    ) -> Time {
        let growth = (view.due_length() - view.length()).min(lanes.cycle_length());
        copy.rebase(&self.releases, self.now(view), growth);
        growth
    }

    /// Records the move into `to` that the snake in `view` is about to make.
    pub(super) fn advance(&mut self, lanes: &Lanes, view: View<'_>, to: Spot) {
        // A snake that follows its tail round a full cycle stays on that cycle.
        if view.length() >= lanes.cycle_length() && self.debt(view) == 0 {
            self.releases.enter(lanes, to);
            return;
        }
        let head = lanes.cell(view.head());
        let safe_from = self.safe_from.max(self.now(view));
        self.safe_from = self.releases.follow(lanes, head, to, safe_from);
    }
}
