//! The shortest way to food that leaves the tail in reach; else a safe stall.

mod flood;
mod winding;

use alloc::{collections::VecDeque, vec::Vec};

use super::{Bot, straight_on};
use crate::draws::{Purpose, Stream};
use crate::{Cell, Direction, Directions, End, Game, Point, View};
use flood::{Flood, Manner};

/// How many of the nearest foods are tried before the snake stalls.
const FOODS_TRIED: usize = 4;
/// A way to the tail is sure if it holds with this many new foods on it.
const SURE: u32 = 6;

/// These buffers hold nothing from one move to the next, so several games can share them.
#[derive(Clone, Debug, Default)]
pub(super) struct GreedyScratch {
    flood: Flood,
    trial: Option<Game>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Greedy {
    pub(super) scratch: GreedyScratch,
    /// The moves still to make, last first.
    route: Vec<Direction>,
    /// The steps and score at which the route goes on.
    expected: (u64, u64),
    /// The way to the tail that made the last route or move safe. A search may not find it again.
    way_out: VecDeque<Direction>,
    /// Steps stalled since the last route.
    stalled: u32,
    luck: Stream,
}

impl Greedy {
    /// After these moves, a way to the tail: an empty one if none is needed, and `None` if there is none.
    fn way_out_after(
        &mut self,
        view: View<'_>,
        moves: &[Direction],
        delay: u32,
    ) -> Option<Vec<Direction>> {
        let trial = self.scratch.trial.get_or_insert_with(|| view.fork(0));
        view.fork_into(trial, self.luck.below(u32::MAX).into());
        moves.iter().for_each(|&direction| _ = trial.step(direction));
        match trial.end() {
            Some(end) => matches!(end, End::Won | End::TimeUp).then(Vec::new),
            None if trial.length() == 1 => trial.safe_moves().iter().next().map(|way| [way].into()),
            None => self.scratch.flood.way_to_trail(trial.view(), delay),
        }
    }

    fn route_to_food(&mut self, view: View<'_>) -> Option<Vec<Direction>> {
        // A search may read the whole board, so on a large one a stall goes on a while between two.
        let is_resting = !self.stalled.is_multiple_of(1 + view.board().open_cells() / 4096);
        if is_resting || (view.foods().is_empty() && view.bonus().is_none()) {
            return None;
        }
        // A hungry snake settles for a way that only new food in the wrong place could spoil.
        let delay = SURE.saturating_sub(2 * (self.stalled / view.length()));
        let mut routes = self.ways_to_food(view, self.stalled > 0);
        if self.stalled > view.length() && !routes.is_empty() {
            routes.extend(self.roundabout_way(view));
        }
        routes.into_iter().find_map(|route| {
            self.way_out = self.way_out_after(view, &route, delay)?.into();
            Some(route)
        })
    }

    /// The shortest way to a cell, safe or not.
    pub(super) fn way_to(&mut self, view: View<'_>, cell: Point) -> Option<Vec<Direction>> {
        let manner =
            Manner { order: Direction::ALL, delay: 0, goal: Some(cell), shuns_poison: true };
        self.scratch.flood.routes(view, manner, 1, |at, _| at == cell).pop()
    }

    /// A way to food by a random cell. The shortest may cross the only way back.
    fn roundabout_way(&mut self, view: View<'_>) -> Option<Vec<Direction>> {
        let board = view.board();
        let [x, y] =
            [board.width(), board.height()].map(|side| self.luck.below(side.into()) as i32);
        let via = Some(Point::new(x, y)).filter(|&at| view.cell(at) == Cell::Free)?;
        let (out, mut fork) = (self.way_to(view, via)?, view.fork(0));
        out.iter().for_each(|&way| _ = fork.step_without_draws(way));
        (fork.foods_eaten() == view.foods_eaten() && !fork.is_over()).then_some(())?;
        Some([out, self.ways_to_food(fork.view(), true).into_iter().next()?].concat())
    }

    /// The shortest way to each of the nearest meals, safe or not. Where one has failed, another
    /// that is as short may do.
    pub(super) fn ways_to_food(&mut self, view: View<'_>, has_failed: bool) -> Vec<Vec<Direction>> {
        let mut order = Direction::ALL;
        if has_failed {
            self.luck.shuffle(&mut order);
        }
        let in_time = |moves| view.bonus().is_some_and(|bonus| moves <= bonus.steps_left);
        let is_meal = |at, moves| match view.cell(at) {
            Cell::Bonus => in_time(moves),
            cell => cell == Cell::Food,
        };
        let goal = match (view.foods(), view.bonus()) {
            ([only], None) => Some(only.at),
            _ => None,
        };
        // Poison may have shut the food in. If the body was not the cause, the snake eats its way there.
        let shuns_poison = self.stalled / 4 < view.length();
        let count = FOODS_TRIED.min(view.foods().len().max(1));
        self.scratch.flood.routes(
            view,
            Manner { order, delay: 0, goal, shuns_poison },
            count,
            is_meal,
        )
    }

    /// The long way round to the tail packs the body and opens room. A snake that only ever did
    /// that could circle for ever, so after a lap it picks any safe move.
    fn stall(&mut self, view: View<'_>) -> Direction {
        self.stalled = self.stalled.saturating_add(1);
        let moves_with_room = |(moves, delay): (Directions, u32)| -> Vec<_> {
            let moves = moves.into_iter();
            moves.filter_map(|way| Some((way, self.way_out_after(view, &[way], delay)?))).collect()
        };
        let (wholesome, poisoned) =
            (wholesome_moves(view), view.safe_moves() - wholesome_moves(view));
        let tries = [(wholesome, SURE), (wholesome, 0), (poisoned, 0)];
        let mut options = tries.into_iter().map(moves_with_room);
        let safe = options.find(|safe| !safe.is_empty()).unwrap_or_default();
        let is_restless = self.stalled > view.length();
        let chosen = match safe.len() as u32 {
            count @ 1.. if is_restless => safe.get(self.luck.below(count) as usize),
            // An empty way out is the end of the game, and beats any other.
            _ => safe.iter().max_by_key(|(_, way_out)| way_out.len().wrapping_sub(1)),
        };
        if let Some((way, way_out)) = chosen {
            self.way_out = way_out.clone().into();
            return *way;
        }
        let known = self.way_out.pop_front().filter(|&way| view.safe_moves().contains(way));
        known.or_else(|| self.last_resort(view)).unwrap_or(straight_on(view))
    }

    /// With the tail out of reach: into the largest pocket, and along its side, to last longest.
    fn last_resort(&mut self, view: View<'_>) -> Option<Direction> {
        view.safe_moves().into_iter().max_by_key(|&way| {
            let trial = self.scratch.trial.get_or_insert_with(|| view.fork(0));
            view.fork_into(trial, 0);
            trial.step(way);
            (self.scratch.flood.reachable_cells(trial.view()), 4 - trial.safe_moves().len())
        })
    }
}

/// The safe moves that eat no poison.
fn wholesome_moves(view: View<'_>) -> Directions {
    let leads_to = |way| view.board().neighbour(view.head(), way).map(|at| view.cell(at));
    match view.poisons() {
        [] => view.safe_moves(),
        _ => view.safe_moves().iter().filter(|&way| leads_to(way) != Some(Cell::Poison)).collect(),
    }
}

impl Bot for Greedy {
    fn start(&mut self, _: View<'_>, seed: u64) {
        self.route.clear();
        self.way_out.clear();
        self.stalled = 0;
        self.luck = Stream::new(seed, Purpose::Bot, 0);
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        // Food that has moved spoils a route, and so may a poison that has appeared on it.
        let is_stale = !view.moved_plainly() && (view.drifts().len() + view.poisons().len() > 0);
        let goes_on = self.expected == (view.steps(), view.score())
            && !is_stale
            && self.route.last().is_some_and(|&way| view.safe_moves().contains(way));
        if !goes_on {
            self.route = self.route_to_food(view).unwrap_or_default();
            self.route.reverse();
        }
        self.expected = (view.steps().saturating_add(1), view.score());
        self.route.pop().inspect(|_| self.stalled = 0).unwrap_or_else(|| self.stall(view))
    }
}
