//! Breadth-first search from the head, which takes into account that the tail moves on.
//!
//! A cell of the body is an obstacle only until the tail has left it. So each such cell is marked
//! with the first move that may enter it, and a path that arrives late enough passes through.

use alloc::{collections::VecDeque, vec::Vec};

use super::pocket::Pocket;
use super::visit::{Visit, body_openings};
use crate::{Board, Cell, Direction, Point, View};

/// A search for room stops at this many cells, which is as good as an open board.
const PLENTY_OF_ROOM: usize = 20_000;

/// This mark says that a cell has been visited, so that no move may enter it again.
const VISITED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct SearchOptions {
    /// Directions are tried in this order, which decides between paths of equal length.
    pub(super) order: [Direction; 4],
    /// The search allows for the tail to be this many moves late.
    pub(super) delay: u32,
    /// If there is a single goal, moves toward it are tried first, as in A*.
    pub(super) goal: Option<Point>,
    pub(super) avoids_poison: bool,
}

impl SearchOptions {
    /// These options give a plain breadth-first search.
    pub(super) const PLAIN: Self =
        Self { order: Direction::ALL, delay: 0, goal: None, avoids_poison: false };
}

/// The buffers of the search, which are kept to save allocations.
#[derive(Clone, Debug, Default)]
pub(super) struct PathSearch {
    /// For each cell, this holds the first move that may enter it, or [`VISITED`]. All marks are 0
    /// between searches.
    marks: Vec<u32>,
    queue: VecDeque<Visit>,
    /// These are the visits of the last search, in order.
    visits: Vec<Visit>,
}

impl PathSearch {
    /// Returns the shortest routes to the nearest `count` cells that are wanted. `is_wanted` is
    /// given a cell and the number of moves to it.
    pub(super) fn routes(
        &mut self,
        view: View<'_>,
        options: SearchOptions,
        count: usize,
        is_wanted: impl Fn(Point, u32) -> bool,
    ) -> Vec<Vec<Direction>> {
        let mut routes = Vec::new();
        self.search(view, options, |visit, visits| {
            if is_wanted(visit.at, visit.moves) {
                routes.push(visit.route(visits));
            }
            routes.len() >= count
        });
        routes
    }

    /// Returns a route to a cell that the tail has left by then, from where the snake can follow
    /// its tail. If no shortest path arrives late enough, the route winds about until the body
    /// opens.
    pub(super) fn escape(&mut self, view: View<'_>, delay: u32) -> Option<Vec<Direction>> {
        let options = SearchOptions { delay, goal: Some(view.tail()), ..SearchOptions::PLAIN };
        let has_escaped = self.search(view, options, |visit, visits| {
            matches!(view.cell(visit.at), Cell::Body | Cell::Head) || visits.len() > PLENTY_OF_ROOM
        });
        if has_escaped {
            let last = self.visits.last()?;
            Some(last.route(&self.visits))
        } else {
            self.winding_escape(view, delay)
        }
    }

    /// Looks for a winding escape from the cells of the last search, which visited all it could.
    fn winding_escape(&mut self, view: View<'_>, delay: u32) -> Option<Vec<Direction>> {
        // The marks are free between searches, so they serve as the pocket's index of its visits.
        let board = view.board();
        for (visit, number) in self.visits.iter().zip(1..) {
            self.marks[index(board, visit.at)] = number;
        }
        let pocket = Pocket { view, delay, visits: &self.visits, visit_numbers: &self.marks };
        let escape = pocket.winding_escape();
        for visit in &self.visits {
            self.marks[index(board, visit.at)] = 0;
        }
        escape
    }

    /// Counts the cells that the head can reach, up to about [`PLENTY_OF_ROOM`].
    pub(super) fn reachable_cells(&mut self, view: View<'_>) -> usize {
        self.search(view, SearchOptions::PLAIN, |_, visits| visits.len() > PLENTY_OF_ROOM);
        self.visits.len()
    }

    /// Visits cells by shortest paths until `is_done` returns true, and tells whether it did.
    ///
    /// `is_done` is given each visit after the head's, and all the visits so far.
    fn search(
        &mut self,
        view: View<'_>,
        options: SearchOptions,
        mut is_done: impl FnMut(&Visit, &[Visit]) -> bool,
    ) -> bool {
        self.mark_body(view, options.delay);
        self.queue.clear();
        self.visits.clear();

        let mut visit = Visit::root(view.head());
        let is_found = loop {
            self.visits.push(visit);
            if visit.moves > 0 && is_done(&visit, &self.visits) {
                break true;
            }
            self.queue_neighbours(view, options, visit);
            match self.next_unvisited(view.board()) {
                Some(next) => visit = next,
                None => break false,
            }
        };
        self.clear_marks(view);
        is_found
    }

    /// Queues the cells that can be entered from the newest visit, which is `from`.
    #[inline(always)]
    fn queue_neighbours(&mut self, view: View<'_>, options: SearchOptions, from: Visit) {
        let board = view.board();
        let parent = self.visits.len() as u32 - 1;
        let moves = from.moves + 1;
        let tail_moves = moves - from.eaten;
        for direction in options.order {
            let is_possible = if from.moves == 0 {
                view.safe_moves().contains(direction)
            } else {
                direction != from.direction.opposite()
            };
            if !is_possible {
                continue;
            }
            let Some(at) = board.neighbour(from.at, direction) else { continue };
            if !board.is_open(at) || self.marks[index(board, at)] > tail_moves {
                continue;
            }
            let cell = view.cell(at);
            if options.avoids_poison && cell == Cell::Poison {
                continue;
            }

            let eaten = from.eaten + u32::from(cell == Cell::Food);
            let visit = Visit { at, parent, direction, moves, eaten };
            let is_nearer = |goal| board.distance(at, goal) < board.distance(from.at, goal);
            if options.goal.is_some_and(is_nearer) {
                self.queue.push_front(visit);
            } else {
                self.queue.push_back(visit);
            }
        }
    }

    /// Takes the next queued cell that has not been visited, and marks it as visited.
    #[inline(always)]
    fn next_unvisited(&mut self, board: &Board) -> Option<Visit> {
        while let Some(visit) = self.queue.pop_front() {
            let mark = &mut self.marks[index(board, visit.at)];
            if *mark != VISITED {
                *mark = VISITED;
                return Some(visit);
            }
        }
        None
    }

    fn mark_body(&mut self, view: View<'_>, delay: u32) {
        self.marks.resize(view.board().area(), 0);
        for (at, first_move) in body_openings(view, delay) {
            self.marks[index(view.board(), at)] = first_move;
        }
    }

    /// Resets only the marks that the search has set, so that a short search stays cheap on a
    /// large board.
    fn clear_marks(&mut self, view: View<'_>) {
        let board = view.board();
        for visit in &self.visits {
            self.marks[index(board, visit.at)] = 0;
        }
        for at in view.body() {
            self.marks[index(board, at)] = 0;
        }
    }
}

/// Returns the row-major index of a point that is on the board.
#[inline]
fn index(board: &Board, at: Point) -> usize {
    board.index(at).unwrap_or_default()
}
