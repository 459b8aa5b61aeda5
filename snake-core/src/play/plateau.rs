//! Notices when a snake's best length has stopped rising.

use super::limits::Limits;
use crate::Game;

/// Follows the best length of one game, for [`Limits::max_plateau`].
///
/// It goes by the due length, which changes only at a meal, so plain moves need no update.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plateau {
    max_steps: u64,
    best_length: u32,
    /// Play stops at this step, unless the snake beats its best length first.
    pub(super) deadline: u64,
}

impl Plateau {
    /// Starts counting from where the game stands.
    #[inline]
    pub(super) fn new(game: &Game, limits: Limits) -> Self {
        let max_steps = limits.max_plateau.unwrap_or(u64::MAX);
        let deadline = game.steps().saturating_add(max_steps);
        Self { max_steps, best_length: game.due_length(), deadline }
    }

    /// Puts off the deadline if the snake is longer than ever.
    #[inline]
    pub(super) fn update(&mut self, game: &Game) {
        if game.due_length() > self.best_length {
            self.best_length = game.due_length();
            self.deadline = game.steps().saturating_add(self.max_steps);
        }
    }
}
