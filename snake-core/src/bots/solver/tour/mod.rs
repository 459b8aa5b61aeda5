//! How the solver plays where there are no lanes: on a *tour*.
//!
//! A tour is one explicit cycle through the board, with the body lying along it. A snake that
//! follows it cannot be trapped. To reach each food sooner, the solver keeps replacing the cycle
//! with others that also hold the body.
//!
//! [`start`] finds the first cycle, [`improve`] replaces it, and this file follows it.

mod improve;
mod reorder;
mod start;

use alloc::vec::Vec;

use crate::bots::cycle_finder::{CycleFinder, Graph};
use crate::bots::greedy::Greedy;
use crate::bots::lanes::Spot;
use crate::{Cell, Direction, End, Tail, View};

/// A partial tour is given up after this many laps without food.
const MAX_HUNGRY_LAPS: usize = 4;

/// The solver looks for a better cycle at most once in this many moves.
const MIN_IMPROVEMENT_INTERVAL: usize = 2;

/// That search reads the whole board, so the interval grows by one move for each this many cells.
const CELLS_PER_MOVE_OF_INTERVAL: usize = 100;

/// Which cells a tour's cycle has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Coverage {
    /// The cycle has every cell.
    Complete,
    /// The cycle has as many cells as could be found, and takes in others when they get food.
    Partial,
    /// The cycle lacks one cell, and is never replaced. See [`Tour::all_but_one`].
    AllButOne,
}

#[derive(Clone, Debug)]
pub(super) struct Tour {
    coverage: Coverage,
    cycle: Vec<Spot>,
    /// These cells lead the body onto the cycle. They are in reverse order.
    approach: Vec<Spot>,
    /// The head has this place on the cycle, once the approach has been made.
    head_place: usize,
    /// The snake had eaten this many foods at its last move.
    foods_eaten: u64,
    moves_since_meal: usize,
}

impl Tour {
    pub(super) fn coverage(&self) -> Coverage {
        self.coverage
    }

    /// Returns the next move, or `None` if the cycle is of no more use. `greedy` is used only to
    /// find shortest paths.
    pub(super) fn next_move(
        &mut self,
        finder: &mut CycleFinder,
        greedy: &mut Greedy,
        view: View<'_>,
    ) -> Option<Direction> {
        if self.foods_eaten != view.foods_eaten() {
            self.foods_eaten = view.foods_eaten();
            self.moves_since_meal = 0;
        }
        // The last free cell may be one that the cycle leaves out.
        if self.coverage != Coverage::Complete
            && let Some(direction) = winning_move(view)
        {
            return Some(direction);
        }
        if self.coverage == Coverage::Partial
            && (self.cycle.len() < room_needed(view) || self.hungry_laps() >= MAX_HUNGRY_LAPS)
        {
            return None;
        }

        if self.is_time_to_improve(view) {
            self.improve(finder, greedy, view);
        }
        self.moves_since_meal += 1;
        let next = self.approach.pop().unwrap_or_else(|| self.advance(&finder.graph, view));
        move_to(&finder.graph, view, next)
    }

    /// Returns the number of whole laps that the snake has made since it last ate.
    fn hungry_laps(&self) -> usize {
        self.moves_since_meal / self.cycle.len()
    }

    fn is_time_to_improve(&self, view: View<'_>) -> bool {
        let interval = MIN_IMPROVEMENT_INTERVAL + self.cycle.len() / CELLS_PER_MOVE_OF_INTERVAL;
        self.moves_since_meal.is_multiple_of(interval)
            && self.approach.is_empty()
            && self.coverage != Coverage::AllButOne
            && !view.foods().is_empty()
    }

    /// Moves the head's place on by one, and returns the cell there.
    fn advance(&mut self, graph: &Graph, view: View<'_>) -> Spot {
        let next_place = (self.head_place + 1) % self.cycle.len();
        if self.coverage != Coverage::Complete
            && let Some(cell) = self.substitute_with_food(graph, view, next_place)
        {
            self.cycle[next_place] = cell;
        }
        self.head_place = next_place;
        self.cycle[next_place]
    }

    /// Returns a cell off the cycle that has food, and that can replace the cell at `next_place`
    /// because it lies between the same two cells.
    fn substitute_with_food(
        &self,
        graph: &Graph,
        view: View<'_>,
        next_place: usize,
    ) -> Option<Spot> {
        if has_food(graph, view, self.cycle[next_place]) || self.cycle.len() < room_needed(view) {
            return None;
        }
        let head = self.cycle[self.head_place];
        let after_next = self.cycle[(next_place + 1) % self.cycle.len()];
        graph.neighbours(head).find(|&cell| {
            has_food(graph, view, cell)
                && graph.are_neighbours(cell, after_next)
                && move_to(graph, view, cell).is_some()
                && !self.cycle.contains(&cell)
        })
    }
}

fn has_food(graph: &Graph, view: View<'_>, cell: Spot) -> bool {
    view.cell(graph.point(cell)) == Cell::Food
}

/// Returns the safe move that takes the head to a cell, if there is one.
pub(super) fn move_to(graph: &Graph, view: View<'_>, cell: Spot) -> Option<Direction> {
    let target = Some(graph.point(cell));
    let leads_there = |&way: &Direction| view.board().neighbour(view.head(), way) == target;
    view.safe_moves().into_iter().find(leads_there)
}

/// Returns the length of the shortest cycle on which the snake can eat once more, and go on.
fn room_needed(view: View<'_>) -> usize {
    let length_after_meal = view.due_length() as usize + 1;
    // The head cannot follow a solid tail without a gap.
    let needs_gap = view.rules().config().tail == Tail::Solid;
    length_after_meal + usize::from(needs_gap)
}

/// Returns a move that fills the last free cell and wins, if there is one.
fn winning_move(view: View<'_>) -> Option<Direction> {
    if view.length() + 1 != view.board().open_cells() {
        return None;
    }
    view.safe_moves().into_iter().find(|&direction| {
        let mut fork = view.fork(0);
        fork.step(direction);
        fork.end() == Some(End::Won)
    })
}
