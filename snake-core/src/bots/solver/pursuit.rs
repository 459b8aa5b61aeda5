//! Plans a route to food that moves.
//!
//! A search needs a goal that keeps still. But food moves without any chance, so playing a route
//! on a fork of the game shows where the food will be when the snake arrives. If the route misses,
//! a second search aims there.
//!
//! Every move of these routes passes the lane test, so a route is safe wherever it is cut short,
//! and whenever it happens to eat.

use alloc::vec::Vec;

use super::plan::{Plan, PlanFinder};
use super::search::Problem;
use crate::View;
use crate::bots::lanes::{Lanes, Spot};

/// On a board of more cells than this, a short snake walks after its food.
const MAX_CELLS_ALWAYS_SEARCHED: u32 = 1024;

/// A snake counts as short until it covers one cell in this many.
const SHORT_UNTIL_ONE_IN: u32 = 8;

/// Tells whether a search for moving food is worth its time. Each search reads the whole board,
/// which is too much for the few moves that a short snake needs for a meal.
pub(super) fn is_worth_a_search(lanes: &Lanes, view: View<'_>) -> bool {
    let cells = lanes.cycle_length();
    cells <= MAX_CELLS_ALWAYS_SEARCHED || SHORT_UNTIL_ONE_IN * view.length() >= cells
}

/// A snake that has gone a lap without food makes this many random moves, and again after each
/// further lap.
const RANDOM_MOVES: u64 = 12;

/// Tells whether the next move should be random. Neither the snake nor its food moves by chance, so
/// they could otherwise go round each other for ever.
pub(super) fn needs_random_move(lanes: &Lanes, view: View<'_>, hunger: u64) -> bool {
    let lap = u64::from(lanes.cycle_length());
    hunger >= lap && !view.drifts().is_empty() && hunger % lap < RANDOM_MOVES.min(lap / 2)
}

/// What came of playing a route on a fork.
enum Rehearsal {
    /// The route eats a food.
    Catch,
    /// The route eats nothing, and the foods are on these cells at its end.
    Miss(Vec<Spot>),
}

/// Returns a route that catches a food, or else the first half of one that comes near.
pub(super) fn pursue(
    finder: &mut PlanFinder,
    problem: &Problem<'_>,
    view: View<'_>,
) -> Option<Plan> {
    let mut plan = finder.find(problem, false)?;
    let Rehearsal::Miss(goals) = rehearse(problem.lanes, &plan.route, view) else {
        return Some(plan);
    };
    if let Some(second_plan) = finder.find(&Problem { goals: &goals, ..*problem }, false) {
        plan = second_plan;
    }
    if let Rehearsal::Miss(_) = rehearse(problem.lanes, &plan.route, view) {
        plan.route.truncate(plan.route.len().div_ceil(2));
    }
    Some(plan)
}

fn rehearse(lanes: &Lanes, route: &[Spot], view: View<'_>) -> Rehearsal {
    let mut fork = view.fork(0);
    for &cell in route {
        let Some(direction) = lanes.move_to(fork.view(), cell) else { break };
        fork.step_without_draws(direction);
        if fork.foods_eaten() != view.foods_eaten() {
            return Rehearsal::Catch;
        }
    }
    // A search cannot aim at the cell from which it starts.
    let start = lanes.cell(view.head());
    let cells = fork.foods().iter().map(|food| lanes.cell(food.at));
    Rehearsal::Miss(cells.filter(|&cell| cell != start).collect())
}
