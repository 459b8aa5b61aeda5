//! A Hamiltonian cycle, stored as the direction in which it leaves each cell.

use alloc::{vec, vec::Vec};
use core::iter::successors;

use crate::bots::cycle_finder::{CycleFinder, CycleRequest, THOROUGH_EFFORT};
use crate::bots::lanes::{Exit, Lanes, ReleaseTimes, Spot, Time};
use crate::{Board, Direction, Point, View};

#[derive(Clone, Debug)]
pub(super) struct Route {
    /// This holds one direction for each cell of the board, in row-major order.
    directions: Vec<Direction>,
}

impl Route {
    /// Returns the route that visits the cells of `cycle` in order.
    pub(super) fn through(board: &Board, cycle: &[Spot]) -> Self {
        let width = Spot::from(board.width());
        let point = |cell: Spot| Point::new((cell % width) as i32, (cell / width) as i32);
        let mut directions = vec![Direction::Up; board.area()];
        for (place, &from) in cycle.iter().enumerate() {
            let to = cycle[(place + 1) % cycle.len()];
            if let Some(direction) = board.direction_between(point(from), point(to)) {
                directions[from as usize] = direction;
            }
        }
        Self { directions }
    }

    /// Extends `path` into a cycle by moves that pass the lane test. Where both exits pass it,
    /// the `preferred` one is taken. `path` must be the cells that `releases` entered last.
    pub(super) fn on_lanes(
        board: &Board,
        lanes: &Lanes,
        mut releases: ReleaseTimes,
        mut path: Vec<Spot>,
        preferred: Exit,
    ) -> Self {
        // The clock stands still at the time when only `path` is left, so no cell is freed.
        let time = releases.latest() - path.len() as Time;
        while path.len() < lanes.cycle_length() as usize {
            let Some(&head) = path.last() else { break };
            let exit = if releases.allows(lanes, head, preferred, time) {
                preferred
            } else if releases.allows(lanes, head, preferred.other(), time) {
                preferred.other()
            } else {
                break;
            };
            let next = lanes.exit(head, exit);
            releases.enter(lanes, next);
            path.push(next);
        }
        Self::through(board, &path)
    }

    /// Searches for a cycle that resembles this one, and that the snake can join safely.
    ///
    /// The first try asks for a cycle that holds the whole body. Each further try asks for half
    /// as much of it, counted from the head.
    pub(super) fn adapted_to_body(&self, view: View<'_>) -> Option<Self> {
        let board = view.board();
        let mut finder = CycleFinder::new(board);
        let body = finder.graph.body_cells(view);
        let lap = self.lap(board, view.head());
        let similar_to: Vec<Spot> = lap.map(|(at, _)| finder.graph.cell(at)).collect();

        let mut kept = body.len();
        while kept > 0 {
            let request = CycleRequest {
                path: &body[body.len() - kept..],
                similar_to: &similar_to,
                effort: THOROUGH_EFFORT,
                ..CycleRequest::default()
            };
            if let Some(cycle) = finder.find(request)
                && let Some(route) = Self::in_a_safe_direction(view, cycle)
            {
                return Some(route);
            }
            kept /= 2;
        }
        None
    }

    /// Returns the route along `cycle`, forward or else backward, that the snake can join safely.
    fn in_a_safe_direction(view: View<'_>, mut cycle: Vec<Spot>) -> Option<Self> {
        let forward = Self::through(view.board(), &cycle);
        if forward.is_safe_to_join(view) {
            return Some(forward);
        }
        cycle.reverse();
        let backward = Self::through(view.board(), &cycle);
        if backward.is_safe_to_join(view) { Some(backward) } else { None }
    }

    /// Returns each cell of one lap from `first`, with the move that leaves it.
    pub(super) fn lap(
        &self,
        board: &Board,
        first: Point,
    ) -> impl Iterator<Item = (Point, Direction)> {
        let with_move = move |at| Some((at, self.direction_at(board, at)?));
        let next = move |&(at, direction): &(Point, Direction)| {
            let neighbour = board.neighbour(at, direction)?;
            with_move(neighbour)
        };
        successors(with_move(first), next).take(board.open_cells() as usize)
    }

    fn direction_at(&self, board: &Board, at: Point) -> Option<Direction> {
        self.directions.get(board.index(at)?).copied()
    }

    /// Tells whether the whole body lies along the route, and the route's next move is safe.
    pub(super) fn holds_body(&self, view: View<'_>) -> bool {
        let board = view.board();
        let next_cell = |at| board.neighbour(at, self.direction_at(board, at)?);
        for (ahead, behind) in view.body().zip(view.body().skip(1)) {
            if next_cell(behind) != Some(ahead) {
                return false;
            }
        }
        let next_move = self.direction_at(board, view.head());
        next_move.is_some_and(|direction| view.safe_moves().contains(direction))
    }

    /// Tells whether the snake can follow the route from here until all its body lies along it.
    pub(super) fn is_safe_to_join(&self, view: View<'_>) -> bool {
        let mut trial = view.fork(0);
        while !trial.is_over() && !self.holds_body(trial.view()) {
            for _ in 0..view.length() {
                let next_move = self.direction_at(view.board(), trial.head());
                let Some(direction) = next_move.filter(|&way| trial.safe_moves().contains(way))
                else {
                    // Only safe moves were made, so a game that is over did not end in a collision.
                    return trial.is_over();
                };
                trial.step(direction);
            }
        }
        true
    }
}
