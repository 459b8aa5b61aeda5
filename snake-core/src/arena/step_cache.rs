//! Defines what the fast step and the safe moves know in advance about one snake.
//!
//! All of it follows from the rules and the state of the game. `fast_step.rs` computes it.

use crate::Direction;

/// These are the bits of all four directions, as in `Directions::bits`.
pub(super) const ALL_MOVES: u8 = 0b1111;

/// Answers about one snake that would otherwise be worked out in every turn. The default is right
/// for a snake that is out.
#[derive(Clone, Copy, Default)]
pub(super) struct StepCache {
    /// The snake's tail will move up and is marked so on the grid, the snake has not forfeited, and
    /// it leaves no slime.
    pub(super) may_step_fast: bool,
    /// This is 1 if the rules ignore a reversal, and 0 if they obey it.
    pub(super) ignores_reversal: u8,
    /// A turn costs this much health: 1 if the rules have health, and 0 if not.
    pub(super) health_cost: u8,
    /// Each input that would be taken as given has a bit here. None has once the snake is out or
    /// the game is over.
    pub(super) obeyed_moves: u8,
    /// The four tiles around the head are enough to tell the safe moves. That is so if the snake
    /// is on the board, there is no hazard, and eating does not hold a tail in the same turn.
    pub(super) open_means_safe: bool,
}

impl StepCache {
    /// Updates the obeyed moves for a new heading.
    #[inline(always)]
    pub(super) fn set_heading(&mut self, heading: Direction) {
        // The shift gives the bit of the reverse move, or 0 if that is obeyed, without a branch.
        // Opposite directions differ only in their second bit. `opposite` would compile to a branch.
        let ignored_move = self.ignores_reversal << (heading as u8 ^ 2);
        self.obeyed_moves = ALL_MOVES ^ ignored_move;
    }
}
