//! Play where there are no lanes. The body is kept on a cycle, so it cannot be trapped, and the
//! cycle is changed to reach each food soon.

mod improve;
mod reorder;
mod start;

use alloc::vec::Vec;

use crate::bots::greedy::Greedy;
use crate::bots::lanes::Spot;
use crate::bots::weave::{Graph, Weaver};
use crate::{Cell, Direction, End, Tail, View};

/// After this many laps without food, a cycle that leaves cells out is given up.
const MOST_LAPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// It has every cell.
    Whole,
    /// It has as many as were found, and takes in others as food appears on them.
    Partial,
    /// It lacks one cell, which can stand in for another. See [`Tour::with_a_last_step`].
    Rigid,
}

#[derive(Clone, Debug)]
pub(super) struct Tour {
    kind: Kind,
    cycle: Vec<Spot>,
    /// The head's place on the cycle, once the approach is made.
    head: usize,
    /// The cells that lead the body onto the cycle, last first.
    approach: Vec<Spot>,
    /// The foods eaten at the last move, and the moves since that number changed.
    eaten: u64,
    hunger: usize,
}

fn body(graph: &Graph, view: View<'_>) -> Vec<Spot> {
    view.body().rev().map(|at| graph.cell(at)).collect()
}

fn move_to(graph: &Graph, view: View<'_>, cell: Spot) -> Option<Direction> {
    let leads_there =
        |&way: &Direction| view.board().neighbour(view.head(), way) == Some(graph.point(cell));
    view.safe_moves().into_iter().find(leads_there)
}

impl Tour {
    pub(super) fn kind(&self) -> Kind {
        self.kind
    }

    /// `None` if the cycle is of no more use.
    pub(super) fn next_move(
        &mut self,
        weaver: &mut Weaver,
        greedy: &mut Greedy,
        view: View<'_>,
    ) -> Option<Direction> {
        if core::mem::replace(&mut self.eaten, view.foods_eaten()) != self.eaten {
            self.hunger = 0;
        }
        if self.kind != Kind::Whole
            && let Some(last) = winning_move(view)
        {
            return Some(last);
        }
        let (room, laps) = (self.cycle.len(), self.hunger / self.cycle.len());
        if self.kind == Kind::Partial && (room < room_needed(view) || laps >= MOST_LAPS) {
            return None;
        }
        // Looking for a better cycle reads the whole board, so a larger one does it less often.
        let is_due = self.hunger.is_multiple_of(2 + room / 100) && self.approach.is_empty();
        if is_due && self.kind != Kind::Rigid && !view.foods().is_empty() {
            self.improve(weaver, greedy, view);
        }
        self.hunger += 1;
        let next = self.approach.pop().unwrap_or_else(|| self.advance(&weaver.graph, view));
        move_to(&weaver.graph, view, next)
    }

    /// The next cell of the cycle, or one with food that can stand in for it.
    fn advance(&mut self, graph: &Graph, view: View<'_>) -> Spot {
        let [from, next, after] = [0, 1, 2].map(|ahead| (self.head + ahead) % self.cycle.len());
        let holds = |cell| view.cell(graph.point(cell));
        if self.kind != Kind::Whole
            && holds(self.cycle[next]) != Cell::Food
            && self.cycle.len() >= room_needed(view)
        {
            let stands_in = |&cell: &Spot| {
                holds(cell) == Cell::Food
                    && graph.are_neighbours(cell, self.cycle[after])
                    && move_to(graph, view, cell).is_some()
                    && !self.cycle.contains(&cell)
            };
            self.cycle[next] =
                graph.neighbours(self.cycle[from]).find(stands_in).unwrap_or(self.cycle[next]);
        }
        self.head = next;
        self.cycle[next]
    }
}

/// The shortest cycle on which the snake can eat once more, and go on.
fn room_needed(view: View<'_>) -> usize {
    view.due_length() as usize + 1 + usize::from(view.rules().config().tail == Tail::Solid)
}

fn winning_move(view: View<'_>) -> Option<Direction> {
    let moves =
        view.safe_moves().into_iter().filter(|_| view.length() + 1 == view.board().open_cells());
    moves.into_iter().find(|&way| {
        let mut fork = view.fork(0);
        fork.step(way);
        fork.end() == Some(End::Won)
    })
}
