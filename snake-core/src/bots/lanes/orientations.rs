//! The lanes of one board in all eight orientations, and the choice of one that suits a snake.
//!
//! A body that was laid without regard to the lanes may run against them in one orientation and
//! along them in another.

use alloc::vec::Vec;

use super::build::build;
use super::frame::{ORIENTATIONS, TRANSPOSE};
use super::layout::{Exit, Lanes};
use super::releases::{ReleaseTimes, Time};
use crate::{Board, View};

/// Builds the lanes of each orientation when they are first needed, and keeps them.
#[derive(Clone, Debug)]
pub(crate) struct Orientations {
    board: Board,
    /// This has an entry for each orientation tried so far, which is `None` if it has no lanes.
    built: Vec<Option<Lanes>>,
    /// This is true if some orientation has lanes through every open cell.
    has_full_cycle: bool,
}

/// How well a body lies on the lanes of one orientation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub(crate) orientation: usize,
    /// The tail must leave this many cells before the rest of the body lies on a Hamiltonian cycle.
    pub(crate) debt: Time,
}

impl Orientations {
    /// Tries the orientations in order, up to the first that has lanes.
    pub(crate) fn new(board: &Board) -> Self {
        // An odd by odd board has a full cycle only if the frame's rows wrap. Mirroring does not
        // change that, so two orientations are enough to check.
        let has_full_cycle = covers_every_cell(board, 0) || covers_every_cell(board, TRANSPOSE);
        let mut orientations = Self { board: board.clone(), built: Vec::new(), has_full_cycle };
        for orientation in 0..ORIENTATIONS {
            orientations.build_up_to(orientation);
            if orientations.lanes(orientation).is_some() {
                break;
            }
        }
        orientations
    }

    pub(crate) fn is_for(&self, board: &Board) -> bool {
        self.board == *board
    }

    /// Builds the lanes of every orientation up to and including this one, unless that is done.
    pub(crate) fn build_up_to(&mut self, orientation: usize) {
        for missing in self.built.len()..=orientation {
            let lanes = self.usable_lanes(missing);
            self.built.push(lanes);
        }
    }

    fn usable_lanes(&self, orientation: usize) -> Option<Lanes> {
        // Lanes cannot lead through portals.
        if !self.board.portals().is_empty() {
            return None;
        }
        let lanes = build(&self.board, orientation)?;
        // A spare corner is a last resort, for boards without a full cycle.
        if self.has_full_cycle && lanes.has_spare_corner() {
            return None;
        }
        Some(lanes)
    }

    /// Returns the lanes of an orientation, if they have been built.
    pub(crate) fn lanes(&self, orientation: usize) -> Option<&Lanes> {
        self.built.get(orientation)?.as_ref()
    }

    /// Returns the lanes of the first orientation that has any.
    pub(crate) fn first(&self) -> Option<&Lanes> {
        self.built.iter().flatten().next()
    }

    /// Returns the orientations in which the snake can take a lane now, with the least debt first.
    /// It looks no further than the first orientation without debt.
    pub(crate) fn best_fits(&mut self, view: View<'_>) -> Vec<Fit> {
        let mut fits = Vec::new();
        let mut releases = ReleaseTimes::default();
        for orientation in 0..ORIENTATIONS {
            self.build_up_to(orientation);
            let Some(lanes) = self.lanes(orientation) else { continue };
            let debt = releases.load_body(lanes, view);
            if can_take_a_lane(lanes, &releases, debt, view) {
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

fn covers_every_cell(board: &Board, orientation: usize) -> bool {
    build(board, orientation).is_some_and(|lanes| !lanes.has_spare_corner())
}

/// Tells whether the head has an exit that is safe now, and that adds nothing to the debt.
fn can_take_a_lane(lanes: &Lanes, releases: &ReleaseTimes, debt: Time, view: View<'_>) -> bool {
    let head = lanes.cell(view.head());
    // A snake that fills the lanes can only follow its tail, which the lane test never allows.
    let fills_the_lanes = view.length() >= lanes.cycle_length();
    Exit::BOTH.into_iter().any(|exit| {
        let keeps_a_cycle = fills_the_lanes || releases.allows(lanes, head, exit, debt);
        keeps_a_cycle && lanes.move_to(view, lanes.exit(head, exit)).is_some()
    })
}
