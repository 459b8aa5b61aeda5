//! What the `greedy` bot's searches know of a cell: when it can be entered, and how it was reached.

use alloc::vec::Vec;

use crate::{Direction, Point, Tail, View};

/// A cell that a search has reached. The visits of one search form a tree whose root is the head.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub(super) at: Point,
    /// This is the index of the previous visit on the path.
    pub(super) parent: u32,
    /// This move leads here from the previous visit.
    pub(super) direction: Direction,
    /// The path from the head has this many moves.
    pub(super) moves: u32,
    /// The path eats this many foods, each of which holds the tail still for one move.
    pub(super) eaten: u32,
}

impl Visit {
    /// Returns the visit at which a search begins. Its parent and direction mean nothing.
    pub(super) fn root(head: Point) -> Self {
        Self { at: head, parent: 0, direction: Direction::Up, moves: 0, eaten: 0 }
    }

    /// Returns the moves from the head to this visit. `visits` are all the visits of its search.
    pub(super) fn route(&self, visits: &[Visit]) -> Vec<Direction> {
        let mut route = Vec::with_capacity(self.moves as usize);
        let mut visit = self;
        for _ in 0..self.moves {
            route.push(visit.direction);
            visit = &visits[visit.parent as usize];
        }
        route.reverse();
        route
    }
}

/// Returns each cell of the body from the tail on, with the number of the first move that may
/// enter it. The snake's next move is number 1.
///
/// `delay` allows for food that has yet to appear, which may hold the tail for that many moves
/// once it has left its present cell.
pub(crate) fn body_openings(view: View<'_>, delay: u32) -> impl Iterator<Item = (Point, u32)> {
    let growth_to_come = (view.due_length() - view.length()).min(view.board().open_cells());
    // A solid tail blocks its cell during the move in which it leaves.
    let is_solid = view.rules().config().tail == Tail::Solid;
    let wait = growth_to_come + u32::from(is_solid);
    view.body().rev().zip(1..).map(move |(at, place)| {
        let delay = if place > 1 { delay } else { 0 };
        (at, place + wait + delay)
    })
}
