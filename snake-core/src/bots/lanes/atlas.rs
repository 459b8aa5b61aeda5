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
pub(in crate::bots) struct Fit {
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

    /// Each orientation in which the snake can take a lane now. `releases` is left as scratch.
    pub(in crate::bots) fn fits<'a>(
        &'a self,
        view: View<'a>,
        releases: &'a mut Releases,
    ) -> impl Iterator<Item = Fit> {
        self.orientations().filter_map(move |(orientation, lanes)| {
            let debt = releases.lay_body(lanes, view);
            let head = lanes.cell(view.head());
            let is_open = |exit| {
                releases.allows(lanes, head, exit, debt)
                    && lanes.direction(view, lanes.exit(head, exit)).is_some()
            };
            Exit::BOTH.into_iter().any(is_open).then_some(Fit { orientation, debt })
        })
    }
}

impl Releases {
    /// Starts afresh from the body in view, with the clock at 0, and gives its debt.
    pub(in crate::bots) fn lay_body(&mut self, lanes: &Lanes, view: View<'_>) -> Time {
        self.reset(lanes);
        let cells = view.body().rev().map(|point| lanes.cell(point));
        self.enter(lanes, lanes.cell(view.tail()));
        cells.clone().zip(cells.skip(1)).fold(0, |debt, step| self.follow(lanes, step, debt))
    }
}
