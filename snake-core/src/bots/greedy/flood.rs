//! Shortest ways from the head, with the tail moving on.

use alloc::{collections::VecDeque, vec::Vec};

use crate::{Cell, Direction, Point, Tail, View};

/// A search for room stops here: so much is as good as the open board.
const PLENTY_OF_ROOM: usize = 20_000;
const VISITED: u32 = u32::MAX;

/// How far the tail is counted on to move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// Only its own cell opens, which holds however much food turns up on the way.
    TailOnly,
    /// It moves on every step that eats none of the food now out.
    OnTime,
}

#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) order: [Direction; 4],
    pub(super) trust: Trust,
    /// Where there is one goal, moves toward it go first, as in A*.
    pub(super) goal: Option<Point>,
    pub(super) shuns_poison: bool,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    at: Point,
    parent: u32,
    direction: Direction,
    moves: u32,
    /// Foods on the way, each of which holds the tail for a move.
    eaten: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    /// For each cell, the first move that may enter it. All 0 between searches.
    opens: Vec<u32>,
    pending: VecDeque<Visit>,
    visits: Vec<Visit>,
}

impl Flood {
    /// Calls `is_done` as each cell is reached by a shortest way, until it says so, and gives the
    /// moves to that cell.
    fn spread(
        &mut self,
        view: View<'_>,
        manner: Manner,
        mut is_done: impl FnMut(&[Visit], Cell) -> bool,
    ) -> Option<u32> {
        let board = view.board();
        let index = |at: Point| board.index(at).unwrap_or_default();
        self.mark_body(view, manner.trust);
        self.pending.clear();
        self.visits.clear();
        let mut from =
            Visit { at: view.head(), parent: 0, direction: Direction::Up, moves: 0, eaten: 0 };
        let moves = loop {
            let parent = self.visits.len() as u32;
            self.visits.push(from);
            if parent > 0 && is_done(&self.visits, view.cell(from.at)) {
                break Some(from.moves);
            }
            let is_possible = |&way: &Direction| match parent {
                0 => view.safe_moves().contains(way),
                _ => way != from.direction.opposite(),
            };
            for direction in manner.order.into_iter().filter(is_possible) {
                let is_open = |&at: &Point| {
                    board.is_open(at)
                        && self.opens[index(at)] <= from.moves + 1 - from.eaten
                        && !(manner.shuns_poison && view.cell(at) == Cell::Poison)
                };
                let Some(at) = board.neighbour(from.at, direction).filter(is_open) else {
                    continue;
                };
                let eaten = from.eaten + u32::from(view.cell(at) == Cell::Food);
                let visit = Visit { at, parent, direction, moves: from.moves + 1, eaten };
                match manner.goal {
                    Some(goal) if board.distance(at, goal) < board.distance(from.at, goal) => {
                        self.pending.push_front(visit)
                    }
                    _ => self.pending.push_back(visit),
                }
            }
            let mut pending = core::iter::from_fn(|| self.pending.pop_front());
            let Some(next) = pending.find(|visit| self.opens[index(visit.at)] != VISITED) else {
                break None;
            };
            self.opens[index(next.at)] = VISITED;
            from = next;
        };
        let touched = self.visits.iter().map(|visit| visit.at).chain(view.body());
        touched.for_each(|at| self.opens[index(at)] = 0);
        moves
    }

    fn mark_body(&mut self, view: View<'_>, trust: Trust) {
        self.opens.resize(view.board().area(), 0);
        let growing = view.due_length() - view.length();
        // A snake that is still unfolding has room to wait in, which no shortest way would use.
        let growing = if trust == Trust::TailOnly { growing.min(2) } else { growing };
        let held = growing.saturating_add((view.rules().config().tail == Tail::Solid).into());
        for (at, order) in view.body().rev().zip(1_u32..) {
            let is_trusted = order == 1 || trust == Trust::OnTime;
            let opens = if is_trusted { order.saturating_add(held) } else { VISITED };
            self.opens[view.board().index(at).unwrap_or_default()] = opens;
        }
    }

    /// The shortest ways to the nearest `count` cells that are wanted after that many moves.
    pub(super) fn routes(
        &mut self,
        view: View<'_>,
        manner: Manner,
        count: usize,
        is_wanted: impl Fn(Cell, u32) -> bool,
    ) -> Vec<Vec<Direction>> {
        let mut routes = Vec::new();
        self.spread(view, manner, |visits, cell| {
            if let Some(last) = visits.last().filter(|last| is_wanted(cell, last.moves)) {
                let back = core::iter::successors(Some(last), |visit| {
                    Some(&visits[visit.parent as usize])
                });
                let mut route: Vec<_> =
                    back.take(last.moves as usize).map(|v| v.direction).collect();
                route.reverse();
                routes.push(route);
            }
            routes.len() >= count
        });
        routes
    }

    /// The moves to a cell that the tail has left by then, from where it can be followed.
    pub(super) fn distance_to_trail(&mut self, view: View<'_>, trust: Trust) -> Option<u32> {
        let manner =
            Manner { order: Direction::ALL, trust, goal: Some(view.tail()), shuns_poison: false };
        self.spread(view, manner, |visits, cell| {
            matches!(cell, Cell::Body | Cell::Head) || visits.len() > PLENTY_OF_ROOM
        })
    }

    pub(super) fn reachable_cells(&mut self, view: View<'_>) -> usize {
        let manner =
            Manner { order: Direction::ALL, trust: Trust::OnTime, goal: None, shuns_poison: false };
        self.spread(view, manner, |visits, _| visits.len() > PLENTY_OF_ROOM);
        self.visits.len()
    }
}
