//! The cost function of the beam search.
//!
//! The shortest path to this food often makes the next ones slower, because it scatters the body
//! and splits the free cells. So a move costs one step, less rewards for packing the body tightly
//! against itself and the walls. The terms are listed in [`weights`](super::weights).
//!
//! Body counts in proportion to its *freshness*: the number of moves for which it will stay. Lying
//! beside the neck is worth more than lying beside a tail that is about to leave.

use super::arrival::Outlook;
use super::move_table::Move;
use super::weights::{Table, Weights};
use crate::bots::lanes::{ReleaseTimes, Spot, Time};

/// The board as one path of the search sees it.
///
/// A path has one bit for each cell, block and face that it has entered, and treats them all as if
/// the head had only just entered them. That leaves a few words to copy for each path, where exact
/// times would need a whole grid.
#[derive(Clone, Copy)]
pub(super) struct PathView<'a> {
    /// This is the body before the path's first move.
    pub(super) body: &'a ReleaseTimes,
    /// For each spot, this holds the number of its bit in `entered`.
    pub(super) bit_numbers: &'a [u32],
    /// This is the bit set of the spots that the path has entered.
    pub(super) entered: &'a [u64],
    /// The path has made this many moves.
    pub(super) time: Time,
}

impl PathView<'_> {
    #[inline]
    fn has_entered(self, spot: Spot) -> bool {
        let bit = self.bit_numbers[spot as usize];
        let word = self.entered[(bit / u64::BITS) as usize];
        (word >> (bit % u64::BITS)) & 1 == 1
    }

    /// Returns the time at which the cell at the end of the path will be released.
    #[inline]
    pub(super) fn head_release(self) -> Time {
        self.body.latest() + self.time
    }

    /// Returns the time at which a spot will be released.
    #[inline]
    pub(super) fn release(self, spot: Spot) -> Time {
        // Multiplying by 0 or 1 avoids a branch that is hard to predict.
        let by_path = self.head_release() * Time::from(self.has_entered(spot));
        self.body.of(spot).max(by_path)
    }

    /// Returns the number of moves until a spot is released. That is at most the snake's length,
    /// which is also what the wall counts as.
    #[inline]
    fn freshness(self, spot: Spot) -> Time {
        self.release(spot).saturating_sub(self.time).min(self.body.latest())
    }
}

/// The weights, scaled for one board and one length of the snake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Costs {
    weights: Weights,
    /// This is the side of a square board with as many cells.
    side: f32,
    /// This is 1 divided by the snake's length.
    per_length: f32,
}

impl Costs {
    pub(super) fn new(table: &Table, length: u32, cells: u32) -> Self {
        let fill = length as f32 / cells as f32;
        Self {
            weights: Weights::at(table, fill),
            side: square_root(cells),
            per_length: 1.0 / length as f32,
        }
    }

    /// Returns the cost of this many moves, without any rewards or penalties.
    #[inline]
    pub(super) fn of_plain_moves(&self, moves: Time) -> f32 {
        self.weights.step * to_float(moves)
    }

    /// Returns the cost of one move. It `is_forced` if the other exit is wall or body.
    ///
    /// The order of the terms must not change: it decides the rounding, and so the solver's moves.
    #[inline(always)]
    pub(super) fn of_move(
        &self,
        step: &Move,
        path: PathView<'_>,
        is_turn: bool,
        is_forced: bool,
    ) -> f32 {
        let weights = &self.weights;
        let share = |freshness: Time| to_float(freshness) * self.per_length;
        let [left, ahead, right] = step.beside.map(|cell| path.freshness(cell));

        // The move enters a 2x2 square. Each of its other cells counts as claimed to the degree
        // that fresh body holds the square, or the block or face that the cell leads on to.
        let gate = path.freshness(step.gate);
        let claims = step.beyond.map(|spot| path.freshness(spot).max(gate));
        let unclaimed_cells = claims.len() as f32 - share(claims.iter().sum());

        // Indexing a pair by a condition avoids a branch that is hard to predict.
        let exit = step.exit as usize;
        let per_unclaimed_cell = [weights.open_face, weights.open_block][exit];
        let for_leaving = [0.0, weights.leave][exit];
        let for_turning = [0.0, weights.turn][usize::from(is_turn)];
        let for_being_forced = [0.0, weights.forced][usize::from(is_forced)];

        weights.step + for_leaving + for_turning + for_being_forced
            - weights.hug_side * share(left + right)
            - weights.hug_ahead * share(ahead)
            - weights.hug_wall * step.walls
            - weights.remoteness * step.remoteness
            + per_unclaimed_cell * unclaimed_cells
            + weights.border * self.side * (1.0 - share(path.freshness(step.border)))
    }

    /// Returns the penalty for a move against the lanes.
    pub(super) fn off_lane(&self) -> f32 {
        self.weights.off_lane
    }

    /// Returns the penalty for cutting the free cells in two, for this many moves of the tail.
    #[inline]
    pub(super) fn cut(&self, moves: Time) -> f32 {
        let for_duration = self.weights.cut_time * to_float(moves) * self.per_length;
        self.side * (self.weights.cut + for_duration)
    }

    /// Returns the penalty for eating with this much debt.
    pub(super) fn debt(&self, debt: Time) -> f32 {
        self.weights.debt * debt as f32
    }

    /// Returns what is added to the cost of a whole path when it is compared with the others.
    pub(super) fn meal(&self, moves: usize, debt: Time, outlook: Outlook) -> f32 {
        let weights = &self.weights;
        self.debt(debt)
            + weights.in_debt * self.side * f32::from(debt > 0)
            + weights.length * moves as f32
            + weights.outlook * outlook.mean
            + weights.outlook_square * outlook.mean_square / self.side
    }
}

/// Converts a number of moves by way of `i32`, which is quicker on x86 than converting a `u32`.
#[inline(always)]
fn to_float(moves: Time) -> f32 {
    moves as i32 as f32
}

/// Returns a square root to the nearest sixteenth below. `f32::sqrt` needs the standard library.
fn square_root(number: u32) -> f32 {
    const SCALE: u32 = 16;
    (number * SCALE * SCALE).isqrt() as f32 / SCALE as f32
}
