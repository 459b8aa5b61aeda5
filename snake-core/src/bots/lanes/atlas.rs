use alloc::vec::Vec;

use super::{Exit, Lanes, Releases, Time, build::build};
use crate::{Board, View};

pub(in crate::bots) const ORIENTATIONS: usize = 8;

/// The lanes of one board in every orientation, each laid when it is first needed.
#[derive(Clone, Debug)]
pub(in crate::bots) struct Atlas {
    board: Board,
    /// The first orientations. Not every one has lanes.
    laid: Vec<Option<Lanes>>,
    has_full_cycle: bool,
}

/// How a body lies on the lanes of one orientation.
#[derive(Clone, Copy, Debug)]
pub(in crate::bots) struct Fit {
    pub(in crate::bots) orientation: usize,
    /// How many cells of the tail must go before the rest lies on a Hamiltonian cycle.
    pub(in crate::bots) debt: Time,
}

impl Atlas {
    pub(in crate::bots) fn new(board: &Board) -> Self {
        // Whether the rows wrap depends only on whether the board is transposed.
        let has_full_cycle =
            [0, 4].iter().any(|&o| build(board, o).is_some_and(|l| !l.has_twins()));
        let mut atlas = Self { board: board.clone(), laid: Vec::new(), has_full_cycle };
        (0..ORIENTATIONS).find(|&orientation| atlas.lay(orientation).is_some());
        atlas
    }

    pub(in crate::bots) fn is_for(&self, board: &Board) -> bool {
        self.board == *board
    }

    /// Twins are a last resort, for boards without a full cycle. Lanes know nothing of portals.
    fn lay(&mut self, orientation: usize) -> Option<&Lanes> {
        if orientation == self.laid.len() {
            let lanes = build(&self.board, orientation).filter(|_| self.board.portals().is_empty());
            self.laid.push(lanes.filter(|lanes| !(self.has_full_cycle && lanes.has_twins())));
        }
        self.lanes(orientation)
    }

    /// Lays the lanes of an orientation that a [`Fit`] of another atlas of this board has named.
    pub(in crate::bots) fn lay_up_to(&mut self, orientation: usize) {
        for missing in self.laid.len()..=orientation {
            self.lay(missing);
        }
    }

    /// Of an orientation that a [`Fit`] has named.
    pub(in crate::bots) fn lanes(&self, orientation: usize) -> Option<&Lanes> {
        self.laid.get(orientation)?.as_ref()
    }

    /// The lanes of the first orientation that has any.
    pub(in crate::bots) fn first(&self) -> Option<&Lanes> {
        self.laid.iter().flatten().next()
    }

    /// The orientations in which the snake can take a lane now, least debt first.
    pub(in crate::bots) fn best_fits(&mut self, view: View<'_>) -> Vec<Fit> {
        let (mut fits, mut releases) = (Vec::new(), Releases::default());
        for orientation in 0..ORIENTATIONS {
            let Some(lanes) = self.lay(orientation) else { continue };
            let (debt, head) = (releases.lay_body(lanes, view), lanes.cell(view.head()));
            let is_full = view.length() >= lanes.cycle_length();
            let is_open = |exit| {
                (is_full || releases.allows(lanes, head, exit, debt))
                    && lanes.direction(view, lanes.exit(head, exit)).is_some()
            };
            if Exit::BOTH.into_iter().any(is_open) {
                fits.push(Fit { orientation, debt });
                if debt == 0 {
                    break;
                }
            }
        }
        fits.sort_by_key(|fit| fit.debt);
        fits
    }
}
