//! Breadth-first search from the head, with the tail moving on.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::{Cell, Direction, Point, Tail, View};

#[derive(Clone, Copy, Debug)]
struct Visit {
    at: Point,
    parent: usize,
    direction: Direction,
    moves: u32,
    /// Foods on the way, each of which holds the tail for a move.
    eaten: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    /// For each cell, the first move that may enter it. All 0 between searches.
    opens: Vec<u32>,
    visits: Vec<Visit>,
}

/// How far the tail is counted on to move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// Only its own cell opens, which holds however much food turns up on the way.
    TailOnly,
    /// It moves on every step that eats none of the food now out.
    OnTime,
}

const VISITED: u32 = u32::MAX;

impl Flood {
    /// Calls `found` with each cell as it is reached, nearest first, until that breaks.
    fn spread(
        &mut self,
        view: View<'_>,
        (order, trust): ([Direction; 4], Trust),
        mut found: impl FnMut(&[Visit], Cell) -> ControlFlow<()>,
    ) {
        let board = view.board();
        let index = |at: Point| board.index(at).unwrap_or_default();
        self.opens.resize(board.area(), 0);
        let is_solid = view.rules().config().tail == Tail::Solid;
        let held = view.due_length() - view.length() + u32::from(is_solid);
        view.body().rev().zip(1_u32..).for_each(|(at, order)| {
            let is_trusted = order == 1 || trust == Trust::OnTime;
            self.opens[index(at)] = if is_trusted { order.saturating_add(held) } else { VISITED };
        });
        self.visits.clear();
        self.visits.push(Visit {
            at: view.head(),
            parent: 0,
            direction: order[0],
            moves: 0,
            eaten: 0,
        });

        let (first_moves, mut parent) = (view.safe_moves(), 0);
        'search: while let Some(&from) = self.visits.get(parent) {
            for direction in
                order.into_iter().filter(|&way| parent > 0 || first_moves.contains(way))
            {
                let next = board.neighbour(from.at, direction).filter(|&at| board.is_open(at));
                let Some(at) =
                    next.filter(|&at| self.opens[index(at)] <= from.moves + 1 - from.eaten)
                else {
                    continue;
                };
                // That would turn back into the neck.
                if parent > 0 && direction == from.direction.opposite() {
                    continue;
                }
                self.opens[index(at)] = VISITED;
                let cell = view.cell(at);
                let eaten = from.eaten + u32::from(cell == Cell::Food);
                self.visits.push(Visit { at, parent, direction, moves: from.moves + 1, eaten });
                if found(&self.visits, cell).is_break() {
                    break 'search;
                }
            }
            parent += 1;
        }
        let touched = self.visits.iter().map(|visit| visit.at).chain(view.body());
        touched.for_each(|at| self.opens[index(at)] = 0);
    }

    /// The shortest ways to the nearest `count` cells that are wanted after that many moves.
    pub(super) fn routes(
        &mut self,
        view: View<'_>,
        manner: ([Direction; 4], Trust),
        count: usize,
        is_wanted: impl Fn(Cell, u32) -> bool,
    ) -> Vec<Vec<Direction>> {
        let mut routes = Vec::new();
        self.spread(view, manner, |visits, cell| {
            if let Some(last) = visits.last().filter(|last| is_wanted(cell, last.moves)) {
                let back = core::iter::successors(Some(last), |visit| Some(&visits[visit.parent]));
                let mut route: Vec<_> =
                    back.take(last.moves as usize).map(|v| v.direction).collect();
                route.reverse();
                routes.push(route);
            }
            if routes.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        routes
    }

    /// The moves to the nearest cell that the tail has left by then, from where it can be followed.
    pub(super) fn distance_to_trail(&mut self, view: View<'_>, trust: Trust) -> Option<u32> {
        let is_trail = |cell, _| matches!(cell, Cell::Body | Cell::Head);
        self.routes(view, (Direction::ALL, trust), 1, is_trail)
            .first()
            .map(|route| route.len() as u32)
    }

    pub(super) fn reachable_cells(&mut self, view: View<'_>) -> usize {
        self.spread(view, (Direction::ALL, Trust::OnTime), |_, _| ControlFlow::Continue(()));
        self.visits.len()
    }
}
