//! Gives the moves that the arena's bots make when they have nothing to choose from.

use crate::Direction;
use crate::arena::ArenaSnake;

/// Returns the move of a snake that has no safe one. It goes onto a tail that may yet move up, or
/// else straight on.
#[cold]
pub(super) fn last_resort(snake: ArenaSnake<'_>) -> Direction {
    snake.survivable_moves().iter().next().unwrap_or(straight_on(snake))
}

/// Returns the move that a snake makes without an input.
pub(super) fn straight_on(snake: ArenaSnake<'_>) -> Direction {
    snake.heading().unwrap_or(Direction::Up)
}
