//! Steers a snake that is on the lanes, or on its way onto them.
//!
//! The driver asks the [`Planner`] for a route to each food, and follows it. When the planner
//! finds none, the driver first pays off any *debt*, which is the number of moves until the body
//! lies on a Hamiltonian cycle again. Then it [walks](Walk) by safe moves for a while, and asks
//! again.

use alloc::{boxed::Box, vec::Vec};

use super::certificate::Certificate;
use super::escape::EscapeSearch;
use super::move_table::MoveTableCache;
use super::planner::{Planner, PlannerScratch};
use super::pursuit::needs_random_move;
use super::tracked_body::TrackedBody;
use super::walk::{Walk, random_cell};
use super::weights::{Table, table_for};
use crate::bots::lanes::{Lanes, Spot};
use crate::{Direction, View};

/// After the planner has failed, the driver does without it at least this many times.
const MIN_PLANNING_PAUSE: u32 = 8;

/// A failed plan costs more on a larger board, so the pause grows as the square of the number of
/// cells divided by this.
const PLANNING_PAUSE_CELLS: u32 = 360;

#[derive(Clone, Debug, Default)]
pub(super) struct LaneDriver {
    /// These weights replace the built-in ones during tuning.
    pub(super) custom_weights: Option<Table>,
    pub(super) body: TrackedBody,
    /// This is `None` on a board where searching does not pay.
    planner: Option<Planner>,
    pub(super) scratch: Box<PlannerScratch>,
    /// These are the cells still to enter, in reverse order.
    route: Vec<Spot>,
    /// This tells how to pay the debt at the end of the route, wherever food appears.
    pub(super) certificate: Option<Certificate>,
    escape_search: EscapeSearch,
    walk: Walk,
    /// The snake had eaten this many foods at its last move.
    pub(super) foods_eaten: u64,
    /// The snake has not eaten since this step.
    hungry_since: u64,
    /// The planner is skipped this many more times.
    pub(super) planning_pause: u32,
}

impl LaneDriver {
    /// Starts from the body in `view`, and tells whether the snake can go on from there.
    pub(super) fn take_over(
        &mut self,
        lanes: &Lanes,
        orientation: usize,
        move_tables: &mut MoveTableCache,
        view: View<'_>,
    ) -> bool {
        self.body.load(lanes, view);
        let weights = self.custom_weights.unwrap_or_else(|| table_for(lanes.cycle_length()));
        self.planner = Planner::new(lanes, orientation, view.board(), weights, move_tables);
        self.certificate = None;
        self.begin_next_meal(view);
        self.body.debt(view) == 0 || self.find_route(lanes, view)
    }

    /// Returns the next move and records it as made. Returns `None` if the snake cannot stay on
    /// the lanes.
    pub(super) fn next_move(&mut self, lanes: &Lanes, view: View<'_>) -> Option<Direction> {
        let cell = self.next_cell(lanes, view)?;
        let direction = lanes.move_to(view, cell)?;
        self.body.advance(lanes, view, cell);
        Some(direction)
    }

    fn next_cell(&mut self, lanes: &Lanes, view: View<'_>) -> Option<Spot> {
        if self.foods_eaten != view.foods_eaten() {
            self.begin_next_meal(view);
        }
        if needs_random_move(lanes, view, view.steps().saturating_sub(self.hungry_since))
            && self.body.debt(view) == 0
            && let Some(cell) = random_cell(lanes, &self.body, view)
        {
            self.route.clear();
            self.walk = Walk::default();
            return Some(cell);
        }
        if !self.route.is_empty() || self.find_route(lanes, view) {
            self.route.pop()
        } else if self.body.debt(view) == 0 {
            Some(self.walk.next_cell(lanes, &self.body, view))
        } else {
            None
        }
    }

    /// Forgets how the driver was going to reach the last food.
    fn begin_next_meal(&mut self, view: View<'_>) {
        self.foods_eaten = view.foods_eaten();
        self.hungry_since = view.steps();
        self.route.clear();
        self.walk = Walk::default();
        self.planning_pause = 0;
    }

    /// Fills the empty route with a plan, or else with a way out of debt if there is any to pay.
    /// Tells whether there is a route now.
    fn find_route(&mut self, lanes: &Lanes, view: View<'_>) -> bool {
        self.ask_planner(lanes, view);
        if self.route.is_empty() {
            if self.body.debt(view) == 0 {
                self.certificate = None;
                return false;
            }
            self.route = match &mut self.certificate {
                Some(certificate) => certificate.next_route(lanes, view),
                None => self.escape_search.without_certificate(lanes, &self.body, view),
            };
        }
        self.route.reverse();
        self.walk = Walk::default();
        !self.route.is_empty()
    }

    /// Takes the route and the certificate of a new plan, unless planning is paused or fails.
    fn ask_planner(&mut self, lanes: &Lanes, view: View<'_>) {
        if self.planning_pause > 0 {
            self.planning_pause -= 1;
        } else if let Some(planner) = &self.planner
            && let Some(plan) = planner.plan(&mut self.scratch, lanes, &self.body, view)
        {
            self.route = plan.route;
            self.certificate = plan.certificate;
        } else {
            let pause = (lanes.cycle_length() / PLANNING_PAUSE_CELLS).pow(2);
            self.planning_pause = pause.max(MIN_PLANNING_PAUSE);
        }
    }
}
