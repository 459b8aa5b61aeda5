//! The `greedy` bot, which takes the shortest path to food that leaves its tail in reach.
//!
//! A snake that can reach its own tail can follow it for ever, so it is not trapped. Before the
//! bot takes a route, it plays the route on a fork of the game and looks for such an *escape*: a
//! path from the head to a cell that the tail will have left. If no route to food has one, the bot
//! *stalls*: it makes single moves that keep an escape, until some food becomes safe.
//!
//! The searches for paths are in [`path_search`], and the choice of a stalling move is in
//! [`stall`].

mod path_search;
mod pocket;
mod stall;
mod visit;
mod winding;

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::Bot;
use crate::draws::{Purpose, Stream};
use crate::{Cell, Direction, End, Game, Point, View};
use path_search::{PathSearch, SearchOptions};
pub(super) use visit::body_openings;

/// The bot tries this many of the nearest foods before it stalls.
const FOODS_TRIED: usize = 4;

/// An escape counts as sure if it still works when this many new foods appear on it. Each of
/// those foods would delay the tail by one move.
const SURE_DELAY: u32 = 6;

/// For each body length of moves that it has stalled, the bot allows for this many fewer foods.
const DELAY_DROPPED_PER_LAP: u32 = 2;

/// After stalling for this many body lengths, the bot is willing to eat poison on its way.
const LAPS_BEFORE_POISON: u32 = 4;

/// A search may read the whole board. So for each this many cells, a stalling snake makes one
/// more move between two searches for food.
const CELLS_PER_SKIPPED_SEARCH: u32 = 4096;

/// Buffers that hold nothing from one move to the next, so that several games can share them.
#[derive(Clone, Debug, Default)]
pub(super) struct GreedyScratch {
    search: PathSearch,
    /// Moves are tried out on this fork of the game.
    trial: Option<Game>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Greedy {
    pub(super) scratch: GreedyScratch,
    /// These are the moves still to make, in reverse order.
    route: Vec<Direction>,
    /// The route holds only if the game has this step count and this score at the next move.
    expected_steps: u64,
    expected_score: u64,
    /// This escape made the last route or move safe. It is kept because a later search may not
    /// find it again.
    escape: VecDeque<Direction>,
    /// The snake has stalled for this many moves since it last followed a route.
    stalled: u32,
    rng: Stream,
}

impl Bot for Greedy {
    fn start(&mut self, _: View<'_>, seed: u64) {
        self.route.clear();
        self.escape.clear();
        self.stalled = 0;
        self.rng = Stream::new(seed, Purpose::Bot, 0);
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        if !self.route_still_holds(view) {
            self.route = self.safe_route_to_food(view).unwrap_or_default();
            self.route.reverse();
        }
        self.expected_steps = view.steps().saturating_add(1);
        self.expected_score = view.score();

        let Some(direction) = self.route.pop() else {
            return self.stall(view);
        };
        self.stalled = 0;
        direction
    }
}

impl Greedy {
    fn route_still_holds(&self, view: View<'_>) -> bool {
        // Food that has moved spoils a route, and so may a poison that has appeared on it.
        let has_changing_items = !view.drifts().is_empty() || !view.poisons().is_empty();
        if has_changing_items && !view.moved_plainly() {
            return false;
        }
        self.expected_steps == view.steps()
            && self.expected_score == view.score()
            && self.route.last().is_some_and(|&next| view.safe_moves().contains(next))
    }

    /// Returns the first route to food after which the snake has an escape, and keeps the escape.
    fn safe_route_to_food(&mut self, view: View<'_>) -> Option<Vec<Direction>> {
        let search_interval = 1 + view.board().open_cells() / CELLS_PER_SKIPPED_SEARCH;
        if !self.stalled.is_multiple_of(search_interval) {
            return None;
        }
        if view.foods().is_empty() && view.bonus().is_none() {
            return None;
        }

        let mut routes = self.routes_to_food(view, self.stalled > 0);
        if self.stalled > view.length() && !routes.is_empty() {
            routes.extend(self.roundabout_route(view));
        }
        // A hungry snake settles for an escape that new food in the wrong place could spoil.
        let laps_stalled = self.stalled / view.length();
        let delay = SURE_DELAY.saturating_sub(DELAY_DROPPED_PER_LAP * laps_stalled);
        for route in routes {
            if let Some(escape) = self.escape_after(view, &route, delay) {
                self.escape = escape.into();
                return Some(route);
            }
        }
        None
    }

    /// Plays `moves` on a fork, and returns an escape from there that works even if the tail is
    /// `delay` moves late. The escape is empty if the moves end the game without a loss.
    fn escape_after(
        &mut self,
        view: View<'_>,
        moves: &[Direction],
        delay: u32,
    ) -> Option<Vec<Direction>> {
        let trial = self.scratch.trial.get_or_insert_with(|| view.fork(0));
        let seed = self.rng.below(u32::MAX);
        view.fork_into(trial, seed.into());
        for &direction in moves {
            trial.step(direction);
        }
        match trial.end() {
            Some(End::Won | End::TimeUp) => Some(Vec::new()),
            Some(_) => None,
            // A snake of one cell has no tail to reach, so any safe move will do.
            None if trial.length() == 1 => {
                let direction = trial.safe_moves().iter().next()?;
                Some(vec![direction])
            }
            None => self.scratch.search.escape(trial.view(), delay),
        }
    }

    /// Returns the shortest route to each of the nearest foods and bonuses, safe or not.
    ///
    /// With `shuffle`, ties between equally short routes are broken at random. Where one route
    /// has failed, another of the same length may work.
    pub(super) fn routes_to_food(&mut self, view: View<'_>, shuffle: bool) -> Vec<Vec<Direction>> {
        let mut order = Direction::ALL;
        if shuffle {
            self.rng.shuffle(&mut order);
        }
        let goal = match view.foods() {
            [only] if view.bonus().is_none() => Some(only.at),
            _ => None,
        };
        // Poison may have shut the food in. After a long stall the body cannot be the cause, so
        // the snake eats its way through.
        let avoids_poison = self.stalled / LAPS_BEFORE_POISON < view.length();
        let options = SearchOptions { order, delay: 0, goal, avoids_poison };

        let count = view.foods().len().clamp(1, FOODS_TRIED);
        self.scratch.search.routes(view, options, count, |at, moves| is_meal(view, at, moves))
    }

    /// Returns the shortest route to a cell, safe or not.
    pub(super) fn route_to(&mut self, view: View<'_>, goal: Point) -> Option<Vec<Direction>> {
        let options =
            SearchOptions { goal: Some(goal), avoids_poison: true, ..SearchOptions::PLAIN };
        self.scratch.search.routes(view, options, 1, |at, _| at == goal).pop()
    }

    /// Returns a route to food by way of a random cell. It helps where the shortest route would
    /// block the only way back.
    fn roundabout_route(&mut self, view: View<'_>) -> Option<Vec<Direction>> {
        let x = self.rng.below(view.board().width().into());
        let y = self.rng.below(view.board().height().into());
        let waypoint = Point::new(x as i32, y as i32);
        if view.cell(waypoint) != Cell::Free {
            return None;
        }

        let mut route = self.route_to(view, waypoint)?;
        let mut fork = view.fork(0);
        for &direction in &route {
            fork.step_without_draws(direction);
        }
        if fork.is_over() || fork.foods_eaten() != view.foods_eaten() {
            return None;
        }
        let onward_routes = self.routes_to_food(fork.view(), true);
        route.extend(onward_routes.first()?);
        Some(route)
    }
}

/// Tells whether the snake would find something to eat on a cell, if it got there in `moves`.
fn is_meal(view: View<'_>, at: Point, moves: u32) -> bool {
    match view.cell(at) {
        Cell::Food => true,
        Cell::Bonus => view.bonus().is_some_and(|bonus| moves <= bonus.steps_left),
        _ => false,
    }
}
