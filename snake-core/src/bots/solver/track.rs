use crate::View;
use crate::bots::lanes::{Lanes, Releases, Spot, Time};

/// The real snake on the lanes, kept up to date move by move.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    pub(super) releases: Releases,
    /// From this time on, the body that is left lies on a Hamiltonian cycle.
    safe_from: Time,
}

impl Track {
    pub(super) fn lay(&mut self, lanes: &Lanes, view: View<'_>) {
        self.safe_from = self.releases.lay_body(lanes, view);
    }

    pub(super) fn now(&self, view: View<'_>) -> Time {
        self.releases.latest().saturating_sub(view.length())
    }

    /// How many moves the tail must make before the body is safe.
    pub(super) fn debt(&self, view: View<'_>) -> Time {
        self.safe_from.saturating_sub(self.now(view))
    }

    /// Writes the releases with the clock at 0, and gives the moves for which growth holds the tail.
    pub(super) fn rebase_into(
        &self,
        releases: &mut Releases,
        lanes: &Lanes,
        view: View<'_>,
    ) -> Time {
        let growing = (view.due_length() - view.length()).min(lanes.cycle_length());
        releases.rebase(&self.releases, self.now(view), growing);
        growing
    }

    /// Records the move that the snake in view is about to make.
    pub(super) fn advance(&mut self, lanes: &Lanes, view: View<'_>, to: Spot) {
        let step = (lanes.cell(view.head()), to);
        // Following the tail round a full cycle changes no shape.
        if view.length() >= lanes.cycle_length() && self.debt(view) == 0 {
            return self.releases.enter(lanes, to);
        }
        self.safe_from = self.releases.follow(lanes, step, self.safe_from.max(self.now(view)));
    }
}
