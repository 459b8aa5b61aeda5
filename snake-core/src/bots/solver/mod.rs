//! The `solver` bot, which fills the board in few steps.
//!
//! The solver keeps its body on some Hamiltonian cycle, so that it can never be trapped, and keeps
//! changing that cycle to reach each food soon. This file chooses which of four methods makes
//! each move:
//!
//! 1. On the [lanes](super::lanes), if the board has any and the body fits them. A beam search
//!    plans the route to each food. See [`lane_driver`].
//! 2. On a *tour*, which is one explicit cycle that is reworked as food appears. See [`tour`].
//! 3. On a *circuit*, which is a lap that keeps clear of bricks and poison. See [`circuit`].
//! 4. As the `greedy` bot, when none of these suits. The solver keeps trying the others.
//!
//! `docs/bots.md` says where the solver is sure to win.

mod analysis;
mod arrival;
mod certificate;
mod circuit;
mod cost;
mod effort;
mod escape;
mod lane_driver;
mod move_table;
mod plan;
mod planner;
mod pursuit;
mod search;
#[cfg(test)]
mod tests;
mod tour;
mod tracked_body;
mod walk;
pub(super) mod weights;
mod workspace;

use alloc::boxed::Box;

use super::Bot;
use super::greedy::Greedy;
use crate::draws::Stream;
use crate::{Direction, Point, View};
use analysis::{BoardAnalysis, is_tiny, needs_no_analysis, wants_circuit};
use circuit::Circuit;
use lane_driver::LaneDriver;
use tour::{Coverage, Tour};
pub(crate) use workspace::Workspace;

/// Choosing a method reads the whole board. So for each this many cells, the solver waits one more
/// move before it tries again.
const CELLS_PER_MOVE_OF_WAITING: u64 = 256;

#[derive(Clone, Debug, Default)]
pub(crate) struct Solver {
    /// This is `None` if the game needs neither lanes nor a tour, and while a [`Workspace`] holds it.
    analysis: Option<Box<BoardAnalysis>>,
    /// While a [`Workspace`] holds the analysis, this keeps the game's own part of it.
    saved_finder_rng: Option<Stream>,
    /// This is the orientation of the lanes in use, or `None` if the snake is not on lanes.
    orientation: Option<usize>,
    driver: LaneDriver,
    tour: Option<Tour>,
    circuit: Option<Box<Circuit>>,
    greedy: Greedy,
    /// The game will be in this state at the next move, unless someone else has moved.
    expected: Option<Progress>,
    /// From this step on, the solver may look again for lanes or a tour that fit the body.
    next_choice_at: u64,
    /// After a tour has failed, `greedy` plays until this step.
    next_tour_at: u64,
}

/// Enough of a game's state to notice a move that the solver did not choose.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Progress {
    steps: u64,
    head: Point,
}

impl Progress {
    fn of(view: View<'_>) -> Self {
        Self { steps: view.steps(), head: view.head() }
    }

    fn after(view: View<'_>, direction: Direction) -> Option<Self> {
        let head = view.board().neighbour(view.head(), direction)?;
        Some(Self { steps: view.steps().saturating_add(1), head })
    }
}

/// Returns a solver that uses these weights in place of the built-in ones.
#[cfg(feature = "tuning")]
pub fn solver_with(table: weights::Table) -> impl Bot {
    let mut solver = Solver::default();
    solver.driver.custom_weights = Some(table);
    solver
}

impl Bot for Solver {
    fn start(&mut self, view: View<'_>, seed: u64) {
        self.analyse_board(view);
        self.greedy.start(view, seed);
        self.tour = None;
        self.circuit = None;
        self.next_tour_at = 0;
        self.expected = Some(Progress::of(view));
        self.choose_method(view);
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        let was_interrupted = self.expected != Some(Progress::of(view));
        if was_interrupted || self.driver.body.releases.is_near_overflow() {
            self.start(view, 0);
        }
        let direction = self.next_move(view);
        self.expected = Progress::after(view, direction);
        direction
    }
}

impl Solver {
    /// Prepares the analysis for a new game. The old one is kept if the board is the same.
    fn analyse_board(&mut self, view: View<'_>) {
        if needs_no_analysis(view) {
            self.analysis = None;
            return;
        }
        match &mut self.analysis {
            Some(analysis) if analysis.orientations.is_for(view.board()) => analysis.reset_finder(),
            _ => self.analysis = Some(Box::new(BoardAnalysis::new(view.board()))),
        }
    }

    fn next_move(&mut self, view: View<'_>) -> Direction {
        if let Some(direction) = self.move_on_lanes(view) {
            return direction;
        }
        if view.steps() >= self.next_choice_at {
            self.choose_method(view);
            if let Some(direction) = self.move_on_lanes(view) {
                return direction;
            }
        }
        self.orientation = None;
        let planned = self.move_on_tour(view).or_else(|| self.move_on_circuit(view));
        planned.unwrap_or_else(|| self.greedy.choose(view))
    }

    /// Puts the snake on the lanes in which it has the least debt that it can pay, or else on a
    /// tour. If neither works, `greedy` is left to play.
    fn choose_method(&mut self, view: View<'_>) {
        self.orientation = None;
        let Some(analysis) = &mut self.analysis else { return };
        let wait = 1 + view.board().area() as u64 / CELLS_PER_MOVE_OF_WAITING;
        self.next_choice_at = view.steps().saturating_add(wait);

        if self.tour.is_none() {
            self.tour = analysis.tour_for_endless_growth(view);
        }
        if self.tour.as_ref().is_some_and(|tour| tour.coverage() == Coverage::AllButOne) {
            return;
        }

        // Paying off a debt can fail if food appears in the wrong place, but a tour cannot fail.
        // On a tiny board that risk is large enough to matter.
        let fits = analysis.orientations.best_fits(view);
        let fits_without_debt = fits.first().is_some_and(|fit| fit.debt == 0);
        if is_tiny(view) && !fits_without_debt && self.tour.is_none() {
            self.tour = analysis.tour(view);
        }

        for fit in fits {
            if fit.debt > 0 && self.tour.is_some() {
                continue;
            }
            let Some(lanes) = analysis.orientations.lanes(fit.orientation) else { continue };
            if self.driver.take_over(lanes, fit.orientation, &mut analysis.move_tables, view) {
                self.orientation = Some(fit.orientation);
                self.tour = None;
                return;
            }
        }
        if self.tour.is_none() && view.steps() >= self.next_tour_at {
            self.tour = analysis.tour(view);
        }
    }

    fn move_on_lanes(&mut self, view: View<'_>) -> Option<Direction> {
        let analysis = self.analysis.as_ref()?;
        let lanes = analysis.orientations.lanes(self.orientation?)?;
        self.driver.next_move(lanes, view)
    }

    /// Returns the circuit's next move. A circuit that has none is replaced, if that is possible.
    fn move_on_circuit(&mut self, view: View<'_>) -> Option<Direction> {
        if let Some(direction) = self.circuit.as_mut().and_then(|circuit| circuit.next_move(view)) {
            return Some(direction);
        }
        self.circuit = None;
        if !wants_circuit(view) {
            return None;
        }
        let mut circuit = Circuit::new(&mut self.greedy, view)?;
        let direction = circuit.next_move(view)?;
        self.circuit = Some(Box::new(circuit));
        // What `greedy` has planned will be out of date if it has to take over again.
        self.greedy.start(view, view.steps());
        Some(direction)
    }

    /// Returns the tour's next move. A tour that has none is dropped.
    fn move_on_tour(&mut self, view: View<'_>) -> Option<Direction> {
        let finder = self.analysis.as_mut()?.finder()?;
        let tour = self.tour.as_mut()?;
        let direction = tour.next_move(finder, &mut self.greedy, view);
        if direction.is_none() {
            self.tour = None;
            self.next_tour_at = view.steps().saturating_add(view.board().open_cells().into());
        }
        direction
    }
}
