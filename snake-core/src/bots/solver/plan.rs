//! Finds the plan for one meal: which beam searches to run, and which of their paths to take.
//!
//! The searches run from the boldest to the most cautious; see [`Mode`]. A search only proposes
//! paths, from an approximate picture of the body. So each of its best paths is replayed with exact
//! release times, and is dropped unless it proves safe. Of the paths that remain, the plan takes
//! the cheapest, counting also how far away the next food is likely to be.

use alloc::vec::Vec;

use super::arrival::{ANY_DIRECTION, ArrivalSearch, ON_LANES, Outlook, WITH_LANE_TEST};
use super::certificate::{Certificate, Certifier};
use super::effort::{MAX_NODES, MAX_PATIENT_NODES};
use super::escape::DebtState;
use super::search::{BeamSearch, Mode, Problem};
use crate::bots::lanes::{ReleaseTimes, Spot, Time};

/// For each safe path that is wanted from a search, at most this many of its paths are replayed.
const REPLAYS_PER_PATH: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// These are the cells to enter, in order.
    pub(super) route: Vec<Spot>,
    /// This is present if the route ends in debt, and proves that the debt can be paid.
    pub(super) certificate: Option<Certificate>,
    cost: f32,
}

/// The searches and their buffers, which are kept to save allocations.
#[derive(Clone, Debug, Default)]
pub(super) struct PlanFinder {
    beam_search: BeamSearch,
    arrival_search: ArrivalSearch,
    certifier: Certifier,
    /// For each cell, this tells whether it is a goal.
    is_goal: Vec<bool>,
    /// This is the path that is being checked.
    route: Vec<Spot>,
    /// This is the body at the end of that path.
    body_after: ReleaseTimes,
    /// This is the cheapest safe plan so far.
    best: Option<Plan>,
    /// The searches of this plan may still make this many nodes.
    nodes_left: usize,
}

impl PlanFinder {
    /// Returns the cheapest safe plan that the searches find.
    pub(super) fn find(&mut self, problem: &Problem<'_>, allows_debt: bool) -> Option<Plan> {
        self.begin(problem);
        let effort = problem.effort;
        let fill = problem.body.latest() as f32 / problem.lanes.cycle_length() as f32;

        if allows_debt && (fill < effort.max_fill_for_debt || problem.debt > 0) {
            if fill < effort.max_fill_off_lanes {
                let expected = self.earliest_arrival::<ANY_DIRECTION>(problem)?;
                self.search(problem, Mode::Anywhere, expected);
            }
            let expected = self.earliest_arrival::<ON_LANES>(problem)?;
            self.search(problem, Mode::OnLanes, expected);
            // If the best plan has no debt anyway, there is no need for the cautious searches.
            if self.best.as_ref().is_some_and(|plan| plan.certificate.is_none()) {
                return self.best.take();
            }
        }

        let earliest = self.earliest_arrival::<WITH_LANE_TEST>(problem)?;
        let mode = if allows_debt { Mode::PaidOnArrival } else { Mode::NeverInDebt };
        self.search_cautiously(problem, mode, earliest);
        self.best.take()
    }

    fn begin(&mut self, problem: &Problem<'_>) {
        self.is_goal.clear();
        self.is_goal.resize(problem.move_table.len(), false);
        for &goal in problem.goals {
            self.is_goal[goal as usize] = true;
        }
        self.nodes_left = MAX_NODES;
        self.best = None;
    }

    fn earliest_arrival<const RULE: u8>(&mut self, problem: &Problem<'_>) -> Option<Time> {
        let is_goal = |cell: Spot| self.is_goal[cell as usize];
        self.arrival_search.earliest::<RULE>(
            problem.move_table,
            problem.body,
            problem.head,
            is_goal,
        )
    }

    /// Searches for a path that eats without debt. It tries later and later deadlines, and in the
    /// end a patient search, which has none.
    fn search_cautiously(&mut self, problem: &Problem<'_>, mode: Mode, earliest: Time) {
        // Once the debt is paid, a path through every free cell is sure to pass the food.
        let free_cells = problem.lanes.cycle_length().saturating_sub(problem.body.latest()).max(1);
        let latest = problem.debt + free_cells;
        let earliest = earliest.min(free_cells).max(problem.debt + 1);

        let mut delay = 0;
        for _ in 0..problem.effort.deadlines {
            let expected = latest.min(earliest + delay);
            self.search(problem, mode, expected);
            if self.best.is_some() || expected == latest || self.nodes_left == 0 {
                break;
            }
            delay = 2 * delay + problem.effort.first_extension;
        }
        if self.best.is_none() && problem.debt == 0 {
            self.nodes_left += MAX_PATIENT_NODES;
            self.search(problem, Mode::Patient, earliest);
        }
    }

    /// Runs one search for paths of about `expected` moves, and considers its first few safe ones.
    fn search(&mut self, problem: &Problem<'_>, mode: Mode, expected: Time) {
        self.nodes_left = self.beam_search.run(problem, mode, expected, self.nodes_left);
        let wanted = problem.effort.paths_compared;
        let replays = self.beam_search.arrivals().len().min(REPLAYS_PER_PATH * wanted);
        let mut safe_paths = 0;
        for index in 0..replays {
            let arrival = self.beam_search.arrivals()[index];
            self.beam_search.write_route(&arrival, &mut self.route);
            if self.consider_route(problem, mode, arrival.cost()) {
                safe_paths += 1;
                if safe_paths == wanted {
                    break;
                }
            }
        }
    }

    /// Tells whether `self.route` is safe. If it is also the cheapest so far, it becomes the plan.
    fn consider_route(&mut self, problem: &Problem<'_>, mode: Mode, path_cost: f32) -> bool {
        let Some(meal) = self.replay_route(problem, mode) else {
            return false;
        };
        let length_after = problem.body.latest() + 1;
        let free_cells = problem.lanes.cycle_length().saturating_sub(length_after);
        // A meal that fills the board wins, whatever shape the body has.
        let debt = if free_cells == 0 { 0 } else { meal.paid_at - meal.now };
        let mut certificate = None;
        if debt > 0 {
            certificate = self.certifier.certify(problem.lanes, &self.body_after, meal);
            if certificate.is_none() {
                return false;
            }
        }

        // A patient search runs only if all others failed, so a single path of it has no rival.
        let has_no_rival = mode == Mode::Patient && problem.effort.paths_compared == 1;
        let outlook = if has_no_rival {
            Outlook::default()
        } else {
            let search = &mut self.arrival_search;
            search.outlook(problem.move_table, &self.body_after, meal.head, meal.now, free_cells)
        };
        let cost = path_cost + problem.costs.meal(self.route.len(), debt, outlook);
        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            self.best = Some(Plan { route: self.route.clone(), certificate, cost });
        }
        true
    }

    /// Plays `self.route` into `self.body_after` with exact times, and returns the state at the
    /// meal. Returns `None` if the route hits the body, or has a debt that `mode` does not allow.
    fn replay_route(&mut self, problem: &Problem<'_>, mode: Mode) -> Option<DebtState> {
        self.body_after.copy_from(problem.body);
        let mut state = DebtState { head: problem.head, now: 0, paid_at: problem.debt };
        // `now` is the clock before each move. The last move eats, so it leaves the clock there.
        for (now, &cell) in (0..).zip(&self.route) {
            if self.body_after.of(cell) > now {
                return None;
            }
            let safe_from = state.paid_at.max(now);
            let paid_at = self.body_after.follow(problem.lanes, state.head, cell, safe_from);
            if paid_at > now && !mode.allows_debt() {
                return None;
            }
            state = DebtState { head: cell, now, paid_at };
        }
        Some(state)
    }
}
