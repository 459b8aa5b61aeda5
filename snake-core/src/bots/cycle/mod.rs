//! The `cycle` bot, which follows one Hamiltonian cycle and takes no shortcuts.
//!
//! A Hamiltonian cycle is a closed path that visits every open cell once. A snake that lies along
//! such a cycle and follows it never meets its own body, and passes every food within one lap. So
//! it always fills the board, though slowly.
//!
//! The bot finds one cycle for the board when it is built. If a game starts with a body that does
//! not lie along that cycle, the bot looks for another cycle for that game.

mod error;
mod route;

use alloc::{boxed::Box, vec, vec::Vec};

pub use error::NoCycle;

use super::cycle_finder::CycleFinder;
use super::lanes::{Exit, Orientations, ReleaseTimes};
use super::{Bot, straight_on};
use crate::{Board, Direction, Point, Rules, View};
use route::Route;

#[derive(Clone, Debug)]
pub(super) struct Cycle {
    orientations: Box<Orientations>,
    /// This cycle is used in every game whose starting body lies along it.
    default_route: Route,
    /// These are the moves of one lap of this game's cycle, from `first_cell`.
    ///
    /// The bot indexes them by the step count. That is quicker than looking up the head's cell,
    /// which the processor knows only when the previous step is complete.
    moves: Vec<Direction>,
    first_cell: Option<Point>,
    /// The current lap began at this step.
    lap_start: u64,
}

impl Cycle {
    pub(super) fn new(rules: &Rules) -> Result<Self, NoCycle> {
        match Self::for_board(rules.board()) {
            Some(bot) if !rules.config().changes_the_board() => Ok(bot),
            _ => Err(NoCycle::under(rules)),
        }
    }

    fn for_board(board: &Board) -> Option<Self> {
        let orientations = Box::new(Orientations::new(board));
        let default_route = default_route(board, &orientations)?;
        Some(Self {
            orientations,
            default_route,
            moves: Vec::new(),
            first_cell: None,
            lap_start: 0,
        })
    }

    /// Finds a cycle that holds as much of the body as possible, and does not run into the rest.
    fn route_for_body(&mut self, view: View<'_>) -> Option<Route> {
        for fit in self.orientations.best_fits(view) {
            let Some(lanes) = self.orientations.lanes(fit.orientation) else { continue };
            for preferred in Exit::BOTH {
                let mut releases = ReleaseTimes::default();
                releases.load_body(lanes, view);
                // The last `debt` cells of the tail lie on no cycle with the rest of the body.
                let kept = view.body().rev().skip(fit.debt as usize);
                let path = kept.map(|point| lanes.cell(point)).collect();
                let route = Route::on_lanes(view.board(), lanes, releases, path, preferred);
                if route.is_safe_to_join(view) {
                    return Some(route);
                }
            }
        }
        self.default_route.adapted_to_body(view)
    }

    /// Returns the first move of a lap. If the head is not where laps begin, someone else has
    /// moved it, and the bot starts afresh.
    #[cold]
    fn begin_lap(&mut self, view: View<'_>) -> Direction {
        if self.first_cell != Some(view.head()) {
            self.start(view, 0);
        }
        self.lap_start = view.steps();
        self.moves.first().copied().unwrap_or_else(|| straight_on(view))
    }
}

/// Finds a Hamiltonian cycle: on the lanes if the board has any, and otherwise by a search.
fn default_route(board: &Board, orientations: &Orientations) -> Option<Route> {
    let Some(lanes) = orientations.first() else {
        let cycle = CycleFinder::new(board).any_cycle()?;
        return Some(Route::through(board, &cycle));
    };
    if lanes.has_spare_corner() {
        return None;
    }
    let first_point = board.points().find(|&point| board.is_open(point))?;
    let first = lanes.cell(first_point);
    let mut releases = ReleaseTimes::default();
    releases.start_at(lanes, first);
    Some(Route::on_lanes(board, lanes, releases, vec![first], Exit::Leave))
}

impl Bot for Cycle {
    fn start(&mut self, view: View<'_>, _: u64) {
        self.moves.clear();
        if !self.orientations.is_for(view.board()) {
            let Some(rebuilt) = Self::for_board(view.board()) else { return };
            *self = rebuilt;
        }
        let own_route =
            if self.default_route.holds_body(view) { None } else { self.route_for_body(view) };
        let route = own_route.as_ref().unwrap_or(&self.default_route);
        let lap = route.lap(view.board(), view.head());
        self.moves.extend(lap.map(|(_, direction)| direction));
        self.first_cell = Some(view.head());
        self.lap_start = view.steps();
    }

    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Direction {
        // A step count from before the lap wraps to a huge index, and so begins a new lap too.
        let moves_made = view.steps().wrapping_sub(self.lap_start);
        match self.moves.get(moves_made as usize) {
            Some(&direction) => direction,
            None => self.begin_lap(view),
        }
    }
}
