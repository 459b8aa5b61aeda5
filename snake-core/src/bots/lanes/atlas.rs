use alloc::vec::Vec;
use core::cell::OnceCell;

use super::{Exit, Lanes, Releases, Time, build::build};
use crate::{Rules, View};

const ORIENTATIONS: usize = 8;

/// The lanes of one board in every orientation, each laid when it is first needed.
#[derive(Clone, Debug)]
pub(in crate::bots) struct Atlas {
    rules: Rules,
    lanes: [OnceCell<Option<Lanes>>; ORIENTATIONS],
}

/// How a body lies on the lanes of one orientation.
#[derive(Clone, Copy, Debug)]
pub(in crate::bots) struct Fit<'a> {
    pub(in crate::bots) lanes: &'a Lanes,
    pub(in crate::bots) orientation: usize,
    /// How many cells of the tail must go before the rest lies on a Hamiltonian cycle.
    pub(in crate::bots) debt: Time,
}

impl Atlas {
    pub(in crate::bots) fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), lanes: Default::default() }
    }

    pub(in crate::bots) fn is_for(&self, rules: &Rules) -> bool {
        self.rules.board() == rules.board()
    }

    pub(in crate::bots) fn lanes(&self, orientation: usize) -> Option<&Lanes> {
        self.lanes[orientation].get_or_init(|| build(self.rules.board(), orientation)).as_ref()
    }

    /// The orientations that have lanes. Twins are a last resort, for boards without a full cycle.
    pub(in crate::bots) fn orientations(&self) -> impl Iterator<Item = (usize, &Lanes)> {
        // Whether the rows wrap depends only on whether the board is transposed.
        let has_full_cycle = [0, 4].iter().any(|&o| self.lanes(o).is_some_and(|l| !l.has_twins()));
        (0..ORIENTATIONS)
            .filter_map(|orientation| Some((orientation, self.lanes(orientation)?)))
            .filter(move |(_, lanes)| !(has_full_cycle && lanes.has_twins()))
    }

    /// The orientations in which the snake can take a lane now, least debt first.
    pub(in crate::bots) fn best_fits(&self, view: View<'_>) -> Vec<Fit<'_>> {
        let (mut fits, mut releases) = (Vec::new(), Releases::default());
        for (orientation, lanes) in self.orientations() {
            let (debt, head) = (releases.lay_body(lanes, view), lanes.cell(view.head()));
            let is_full = view.length() >= lanes.cycle_length();
            let is_open = |exit| {
                (is_full || releases.allows(lanes, head, exit, debt))
                    && lanes.direction(view, lanes.exit(head, exit)).is_some()
            };
            if Exit::BOTH.into_iter().any(is_open) {
                fits.push(Fit { lanes, orientation, debt });
                if debt == 0 {
                    break;
                }
            }
        }
        fits.sort_by_key(|fit| fit.debt);
        fits
    }
}
