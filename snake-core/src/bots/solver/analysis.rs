//! What the solver knows of a board's cycles, and which kind of tour suits a snake on it.
//!
//! A [`Tour`] is one explicit cycle that the snake follows. The solver uses one where the board has
//! no lanes, or where the lanes are not safe for the body as it lies.

use alloc::vec::Vec;

use super::effort::MAX_SEARCHED_CELLS;
use super::move_table::MoveTableCache;
use super::tour::Tour;
use crate::bots::cycle_finder::CycleFinder;
use crate::bots::lanes::{Orientations, Spot};
use crate::draws::Stream;
use crate::{Board, Config, Twist, View};

/// A board is tiny if it has at most this many open cells.
const TINY_BOARD: u32 = 40;

/// A cycle that leaves cells out is slow to find, so it is sought only up to this many cells.
const MAX_CELLS_FOR_PARTIAL_TOUR: usize = 4096;

/// In a short game `greedy` catches moving food in fewer steps. But it reads the whole board
/// whenever a food moves, so it plays only up to this many cells.
const MAX_CELLS_FOR_GREEDY_CHASE: usize = 4096;

/// A partial tour is slower than `greedy`, so it waits until the snake covers one cell in this
/// many.
const PARTIAL_TOUR_FROM_ONE_IN: u32 = 5;

/// It waits until the snake covers one cell in this many if a goal may end the game first.
const PARTIAL_TOUR_WITH_GOAL_FROM_ONE_IN: u32 = 2;

/// A circuit waits as long as a partial tour if there is a goal, and otherwise until the snake
/// covers one cell in this many.
const CIRCUIT_FROM_ONE_IN: u32 = 3;

/// A shorter snake than this cannot go round a loop behind its tail.
const MIN_CIRCUIT_LENGTH: u32 = 4;

/// Each change to a circuit reads all of it, so a board of more cells than this has none.
pub(super) const MAX_CELLS_FOR_CIRCUIT: usize = 1 << 14;

/// A game ends early if the snake then covers less than one cell in this many.
const EARLY_END_ONE_IN: u64 = 3;

/// The results of the work that depends only on the board, which are kept from game to game.
#[derive(Clone, Debug)]
pub(super) struct BoardAnalysis {
    pub(super) orientations: Orientations,
    pub(super) move_tables: MoveTableCache,
    /// This is made when a tour is first needed.
    cycles: Option<Cycles>,
}

#[derive(Clone, Debug)]
struct Cycles {
    finder: CycleFinder,
    /// This is a Hamiltonian cycle of the board, if the finder has found one.
    hamiltonian: Option<Vec<Spot>>,
}

impl Cycles {
    fn new(board: &Board) -> Self {
        let mut finder = CycleFinder::new(board);
        let hamiltonian = finder.any_cycle();
        finder.reset();
        Self { finder, hamiltonian }
    }
}

impl BoardAnalysis {
    pub(super) fn new(board: &Board) -> Self {
        let mut analysis = Self {
            orientations: Orientations::new(board),
            move_tables: MoveTableCache::default(),
            cycles: None,
        };
        if !analysis.has_lanes() {
            analysis.find_cycles(board);
        }
        analysis
    }

    fn has_lanes(&self) -> bool {
        self.orientations.first().is_some()
    }

    /// Searches the board for a cycle unless that is done. Returns `None` if it is too large.
    fn find_cycles(&mut self, board: &Board) -> Option<&mut Cycles> {
        if board.area() > MAX_SEARCHED_CELLS {
            return None;
        }
        Some(self.cycles.get_or_insert_with(|| Cycles::new(board)))
    }

    /// Returns the cycle finder, if one has been needed so far.
    pub(super) fn finder(&mut self) -> Option<&mut CycleFinder> {
        self.cycles.as_mut().map(|cycles| &mut cycles.finder)
    }

    /// Makes the cycle finder forget the last game.
    pub(super) fn reset_finder(&mut self) {
        if let Some(finder) = self.finder() {
            finder.reset();
        }
    }

    /// Returns the cycle finder's random numbers. They are all that an analysis holds of one game.
    pub(super) fn save_finder_rng(&self) -> Option<Stream> {
        self.cycles.as_ref().map(|cycles| cycles.finder.rng.clone())
    }

    /// Goes on with a game whose random numbers were saved from any analysis of this board.
    pub(super) fn restore_finder_rng(&mut self, board: &Board, rng: Option<Stream>) {
        if let Some(rng) = rng
            && let Some(cycles) = self.find_cycles(board)
        {
            cycles.finder.rng = rng;
        } else {
            self.reset_finder();
        }
    }

    /// Returns the best tour for the body as it lies, if one is found and is worth taking.
    pub(super) fn tour(&mut self, view: View<'_>) -> Option<Tour> {
        let has_lanes = self.has_lanes();
        if !has_lanes && ends_early(view) {
            return None;
        }
        let Cycles { finder, hamiltonian } = self.find_cycles(view.board())?;
        match hamiltonian {
            Some(cycle) if is_tiny(view) => Tour::complete_after_approach(finder, cycle, view),
            Some(cycle) => Tour::complete(finder, cycle, view),
            None if !has_lanes && wants_partial_tour(view) => Tour::partial(finder, view),
            None => None,
        }
    }

    /// Returns a tour for an odd by odd board on which the snake may never stop growing.
    ///
    /// On the lanes of such a board, the game ends with a lap behind the tail. That fails if the
    /// snake is still growing by then, as it may be where nearly every move eats.
    pub(super) fn tour_for_endless_growth(&mut self, view: View<'_>) -> Option<Tour> {
        if !may_never_stop_growing(view) || !self.orientations.first()?.has_spare_corner() {
            return None;
        }
        let cycles = self.find_cycles(view.board())?;
        Tour::all_but_one(&mut cycles.finder, view)
    }
}

/// Tells whether the board is so small that the first moves decide the game.
pub(super) fn is_tiny(view: View<'_>) -> bool {
    view.board().open_cells() <= TINY_BOARD
}

/// Tells whether bricks or poison appear during the game. No cycle through every cell then lasts.
pub(super) fn has_obstacles(config: &Config) -> bool {
    Twist::Bricks.is_in(config) || Twist::Poison.is_in(config)
}

/// Tells whether a twist makes the solver play the whole game without lanes or a tour.
pub(super) fn needs_no_analysis(view: View<'_>) -> bool {
    let config = view.rules().config();
    let is_short_chase = Twist::Chase.is_in(config)
        && view.board().area() <= MAX_CELLS_FOR_GREEDY_CHASE
        && ends_early(view);
    has_obstacles(config) || is_short_chase
}

/// Tells whether the snake is among obstacles, and long enough to need a circuit.
pub(super) fn wants_circuit(view: View<'_>) -> bool {
    has_obstacles(view.rules().config())
        && has_outgrown_greedy(view, CIRCUIT_FROM_ONE_IN)
        && view.length() >= MIN_CIRCUIT_LENGTH
        && view.board().area() <= MAX_CELLS_FOR_CIRCUIT
}

/// Tells whether the snake covers one cell in `one_in`. With a goal it must cover more than that.
fn has_outgrown_greedy(view: View<'_>, one_in: u32) -> bool {
    let has_goal = view.rules().config().goal.is_set();
    let one_in = if has_goal { PARTIAL_TOUR_WITH_GOAL_FROM_ONE_IN } else { one_in };
    one_in * view.length() >= view.board().open_cells()
}

/// Tells whether a goal or the time limit ends the game while most of the floor is still free.
/// The snake will then not run out of room, and a tour would only cost steps.
fn ends_early(view: View<'_>) -> bool {
    if is_tiny(view) {
        return false;
    }
    let config = view.rules().config();
    let cells = u64::from(view.board().open_cells());
    let lowest_food_value = u64::from(*config.food.value.start());
    let start_length = u64::from(config.start.length);

    let at_length_goal = config.goal.length.map(u64::from);
    let at_score_goal =
        config.goal.score.map(|score| score.div_ceil(lowest_food_value) + start_length);
    // A food takes about as many steps as the board has cells along one side.
    let at_time_limit = config.time_limit.map(|steps| steps / cells.isqrt());
    let final_lengths = [at_length_goal, at_score_goal, at_time_limit];
    final_lengths.into_iter().flatten().any(|length| length < cells / EARLY_END_ONE_IN)
}

/// Tells whether it is time to look for a cycle that leaves cells out.
fn wants_partial_tour(view: View<'_>) -> bool {
    has_outgrown_greedy(view, PARTIAL_TOUR_FROM_ONE_IN)
        && view.board().area() <= MAX_CELLS_FOR_PARTIAL_TOUR
}

/// Estimates whether the snake may still have growth to come when the board is full.
fn may_never_stop_growing(view: View<'_>) -> bool {
    // These two margins make the estimate err toward "yes".
    const MARGIN_FACTOR: u64 = 8;
    const MARGIN_MOVES: u64 = 2;

    let growth = u64::from(view.due_length() - view.length());
    let foods = u64::from(view.rules().config().food.limit());
    let cells = u64::from(view.board().open_cells());
    let empty_cells = cells.saturating_sub(u64::from(view.due_length()) + foods);
    // Only a move that eats nothing uses up the growth to come. The number of such moves goes
    // roughly as the square of the empty cells, divided by the foods.
    growth > 0 && empty_cells * empty_cells <= MARGIN_FACTOR * foods * (growth + MARGIN_MOVES)
}
