//! How the solver plays among bricks and poison: on a *circuit*.
//!
//! These obstacles appear during the game, so no cycle through every cell lasts. A circuit is a
//! plan for the next lap, from the head back to the head's cell. Unlike a [tour](super::tour), it
//! need not hold the body: it may enter any cell that the tail will have left by then. So it can
//! be changed anywhere, even when the snake fills nearly all of it.
//!
//! Every few moves, [simulated annealing](mod@anneal) tries random [detours](detour) on the [lap].
//! It keeps those that make the lap longer, take in food or leave out poison.

mod anneal;
mod appetite;
mod detour;
mod lap;

use alloc::vec::Vec;

use super::tour::move_to;
use crate::bots::cycle_finder::Graph;
use crate::bots::greedy::Greedy;
use crate::draws::{Purpose, Stream};
use crate::{Cell, Direction, View};
use anneal::anneal;
use lap::Lap;

/// The lap is revised after this many moves, and after each move that changes an item.
const REVISION_INTERVAL: usize = 16;

/// A revision reads the whole board, so the interval grows by one move for each this many cells.
const CELLS_PER_MOVE_OF_INTERVAL: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct Circuit {
    graph: Graph,
    lap: Lap,
    /// The snake has made this many moves of the lap.
    moves_made: usize,
    /// The snake had eaten this many foods at its last move.
    foods_eaten: u64,
    moves_since_meal: usize,
    rng: Stream,
}

impl Circuit {
    /// Starts a circuit that leads to the body by a short route, and then along it to the head.
    pub(super) fn new(greedy: &mut Greedy, view: View<'_>) -> Option<Self> {
        let route = greedy.route_to(view, view.tail())?;
        let graph = Graph::new(view.board());
        let mut cells = Vec::from([graph.cell(view.head())]);
        let mut at = view.head();
        for direction in route {
            at = view.board().neighbour(at, direction)?;
            if matches!(view.cell(at), Cell::Body | Cell::Head) {
                break;
            }
            cells.push(graph.cell(at));
        }
        let rest_of_body = view.body().rev().skip_while(|&point| point != at);
        cells.extend(rest_of_body.map(|point| graph.cell(point)));
        Some(Self {
            graph,
            lap: Lap::new(cells),
            moves_made: 0,
            foods_eaten: view.foods_eaten(),
            moves_since_meal: 0,
            rng: Stream::new(view.steps(), Purpose::Bot, 0),
        })
    }

    /// Returns the next move, or `None` if the circuit would lead into a brick or the body.
    pub(super) fn next_move(&mut self, view: View<'_>) -> Option<Direction> {
        if self.foods_eaten != view.foods_eaten() {
            self.foods_eaten = view.foods_eaten();
            self.moves_since_meal = 0;
        }
        let interval = REVISION_INTERVAL + self.graph.area() / CELLS_PER_MOVE_OF_INTERVAL;
        let is_due = self.moves_made == 0 || self.moves_made >= interval.min(self.lap.len());
        if is_due || !view.moved_plainly() {
            self.revise(view)?;
        }
        self.moves_made += 1;
        self.moves_since_meal += 1;
        move_to(&self.graph, view, self.lap.cell(self.moves_made))
    }

    /// Brings the lap up to date and improves it. Returns `None` if it is not safe to follow.
    fn revise(&mut self, view: View<'_>) -> Option<()> {
        let hungry_laps = self.moves_since_meal / self.lap.len();
        self.lap.begin_at(self.moves_made, &self.graph, view)?;
        self.moves_made = 0;
        anneal(&mut self.lap, &self.graph, view, hungry_laps, &mut self.rng);
        if self.lap.is_safe() { Some(()) } else { None }
    }
}
