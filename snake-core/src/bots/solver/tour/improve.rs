//! Changes a tour's cycle, so that the next meal comes sooner.
//!
//! The best change is a *shortcut*: a short route to the food, after which the body lies on a cycle
//! again. The cycle finder is asked for that cycle before the route is taken. If no shortcut works,
//! the free part of the present cycle is [reordered](super::reorder) instead.

use alloc::vec::Vec;

use super::reorder::bring_nearer;
use super::{Coverage, Tour, has_food, room_needed};
use crate::bots::cycle_finder::{CycleFinder, CycleRequest, Graph};
use crate::bots::greedy::Greedy;
use crate::bots::lanes::Spot;
use crate::{Direction, Point, View};

/// The cycle finder gets this little effort, because a failure here only costs steps.
const QUICK_EFFORT: usize = 2_000;

/// Each try of a shortcut reads the whole cycle. After the first, the tries before one move may
/// read this many cells in all.
const SHORTCUT_BUDGET: usize = 30_000;

/// The reorderings before one move may read this many cells in all.
const REORDERING_BUDGET: usize = 100_000;

/// At most this many reorderings are made before one move.
const MAX_REORDERINGS: usize = 8;

/// A snake counts as long once it covers one cell in this many.
const LONG_FROM_ONE_IN: u32 = 8;

/// For a long snake, a shortcut is charged this many times its moves, plus the surcharge.
const LONG_SHORTCUT_FACTOR: usize = 2;
const LONG_SHORTCUT_SURCHARGE: usize = 4;

/// For each lap without food, a new partial cycle may be this many cells shorter than the old.
const CELLS_LOST_PER_HUNGRY_LAP: usize = 2;

impl Tour {
    /// Takes a shortcut if one is safe, and otherwise reorders the cycle. There must be a food.
    pub(super) fn improve(
        &mut self,
        finder: &mut CycleFinder,
        greedy: &mut Greedy,
        view: View<'_>,
    ) {
        // With the head at place 0, a cell's place is also the number of moves to it.
        self.cycle.rotate_left(self.head_place);
        self.head_place = 0;
        let mut food_place = self.first_food_place(&finder.graph, view);

        for route in self.shortcuts(&finder.graph, greedy, view, food_place) {
            if self.try_shortcut(finder, view, &route) {
                return;
            }
        }
        if food_place.is_none() {
            self.take_in_food(finder, view);
            food_place = self.first_food_place(&finder.graph, view);
        }
        // The cycle of a snake of one cell is left alone, because a change might send it backward.
        if let Some(food_place) = food_place
            && view.length() > 1
        {
            self.reorder(&finder.graph, view, self.cycle[food_place]);
        }
    }

    fn first_food_place(&self, graph: &Graph, view: View<'_>) -> Option<usize> {
        self.cycle.iter().position(|&cell| has_food(graph, view, cell))
    }

    /// Returns the routes to food that are worth trying, shortest first.
    fn shortcuts(
        &self,
        graph: &Graph,
        greedy: &mut Greedy,
        view: View<'_>,
        food_place: Option<usize>,
    ) -> Vec<Vec<Direction>> {
        let has_failed_before = self.moves_since_meal > 0;
        let mut routes = greedy.routes_to_food(view, has_failed_before);
        if let Some(food_place) = food_place {
            routes.extend(self.routes_along_cycle(graph, greedy, view, food_place));
            routes.retain(|route| shortcut_cost(view, route) < food_place);
        }
        routes.sort_by_key(Vec::len);
        routes.truncate(1 + SHORTCUT_BUDGET / self.cycle.len());
        routes
    }

    /// Returns routes that join the cycle a little way from the food, on either side, and follow it
    /// from there. They help in corridors, where the shortest route seldom leaves the body on any
    /// cycle.
    fn routes_along_cycle(
        &self,
        graph: &Graph,
        greedy: &mut Greedy,
        view: View<'_>,
        food_place: usize,
    ) -> Vec<Vec<Direction>> {
        let point_at = |place: usize| graph.point(self.cycle[place % self.cycle.len()]);
        let length = view.length() as usize;
        let mut routes = Vec::new();
        // A route follows the cycle for a third of the body's length, or for all of it.
        for run in [length / 3, length] {
            if run == 0 || run >= food_place {
                continue;
            }
            let backward: Vec<Point> =
                (food_place..=food_place + run).rev().map(point_at).collect();
            routes.extend(route_along(greedy, view, &backward));
            let forward: Vec<Point> = (food_place - run..=food_place).map(point_at).collect();
            routes.extend(route_along(greedy, view, &forward));
        }
        routes
    }

    /// Takes a route to a meal if the body will then lie on a cycle, and tells whether it did.
    fn try_shortcut(
        &mut self,
        finder: &mut CycleFinder,
        view: View<'_>,
        route: &[Direction],
    ) -> bool {
        // `trail` is the body, followed by the cells of the route.
        let mut trail = finder.graph.body_cells(view);
        let mut fork = view.fork(0);
        // The tail moves on time only if no other food is on the way, or can appear there.
        let mut tail_is_on_time = view.rules().config().food.limit() == 1;
        for &direction in route {
            if fork.foods_eaten() != view.foods_eaten() {
                tail_is_on_time = false;
            }
            if !fork.safe_moves().contains(direction) {
                return false;
            }
            fork.step_without_draws(direction);
            trail.push(finder.graph.cell(fork.head()));
        }

        // If the tail may not move at all, the cycle must hold the whole trail. A snake of one cell
        // keeps the cell that it came from, so that the cycle does not turn it back.
        let kept = if tail_is_on_time { fork.length().max(2) as usize } else { trail.len() };
        let path = &trail[trail.len() - kept..];
        let Some(cycle) = self.similar_cycle(finder, fork.view(), path, None) else {
            return false;
        };
        self.cycle = cycle;
        self.head_place = kept - 1;
        self.approach = trail.iter().rev().take(route.len()).copied().collect();
        true
    }

    /// Tries to replace a cycle that has no food with one that passes through the first food.
    fn take_in_food(&mut self, finder: &mut CycleFinder, view: View<'_>) {
        let body = finder.graph.body_cells(view);
        let food = finder.graph.cell(view.foods()[0].at);
        // The new cycle might send a snake of one cell backward.
        if let Some(cycle) = self.similar_cycle(finder, view, &body, Some(food))
            && body.len() > 1
        {
            self.cycle = cycle;
            self.cycle.rotate_left(body.len() - 1);
        }
    }

    /// Reorders the cycle between the head and the tail, for as long as that brings `food` nearer.
    fn reorder(&mut self, graph: &Graph, view: View<'_>, food: Spot) {
        let tail_place = self.cycle.len() + 1 - view.length() as usize;
        let tries = (REORDERING_BUDGET / self.cycle.len()).min(MAX_REORDERINGS);
        for _ in 0..tries {
            if !bring_nearer(graph, &mut self.cycle[..=tail_place], food) {
                break;
            }
        }
    }

    /// Searches for a cycle that resembles the present one, begins with `path`, and has the
    /// `required` cell.
    fn similar_cycle(
        &self,
        finder: &mut CycleFinder,
        view: View<'_>,
        path: &[Spot],
        required: Option<Spot>,
    ) -> Option<Vec<Spot>> {
        let is_partial = self.coverage == Coverage::Partial;
        let cycle = finder.find(CycleRequest {
            path,
            similar_to: &self.cycle,
            may_omit_cells: is_partial,
            required,
            excluded: None,
            effort: QUICK_EFFORT,
        })?;

        // The longer the snake has gone hungry, the more cells it will give up to reach a food.
        let acceptable_loss = CELLS_LOST_PER_HUNGRY_LAP * self.hungry_laps();
        let min_length = self.cycle.len().saturating_sub(acceptable_loss).max(room_needed(view));
        if is_partial && cycle.len() < min_length {
            return None;
        }
        Some(cycle)
    }
}

/// Returns the number of moves along the cycle that a shortcut is reckoned to be worth. A straight
/// route scatters the free cells, so a long snake takes one only for a large gain.
fn shortcut_cost(view: View<'_>, route: &[Direction]) -> usize {
    let is_long = LONG_FROM_ONE_IN * view.length() >= view.board().open_cells();
    if is_long { LONG_SHORTCUT_FACTOR * route.len() + LONG_SHORTCUT_SURCHARGE } else { route.len() }
}

/// Returns the shortest route to the first of `points`, followed by the moves through the others.
fn route_along(greedy: &mut Greedy, view: View<'_>, points: &[Point]) -> Option<Vec<Direction>> {
    let mut route = greedy.route_to(view, *points.first()?)?;
    for pair in points.windows(2) {
        route.extend(view.board().direction_between(pair[0], pair[1]));
    }
    Some(route)
}
