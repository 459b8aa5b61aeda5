//! Lets users read one snake of an arena. Its safe moves are in `safety.rs`.

use core::fmt;

use super::seat::Seat;
use super::{Arena, Cause, Fate};
use crate::{Body, Direction, Point};

/// One snake of an [`Arena`], whether it is alive or out.
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules};
/// use snake_core::{Direction, Point};
///
/// let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// let snake = arena.snake(0);
/// assert_eq!(snake.head(), Point::new(7, 4));
/// assert_eq!(snake.tail(), Point::new(4, 4));
/// assert_eq!(snake.heading(), Some(Direction::Right));
/// assert_eq!(snake.end(), None);
/// ```
#[derive(Clone, Copy)]
pub struct ArenaSnake<'a> {
    pub(super) arena: &'a Arena,
    pub(super) seat: &'a Seat,
}

impl<'a> ArenaSnake<'a> {
    #[inline]
    pub(super) fn new(arena: &'a Arena, seat: usize) -> Self {
        Self { arena, seat: &arena.seats[seat] }
    }

    /// Returns the snake's cells, head first. A snake that is out has none, but
    /// [`LastBodies`](super::LastBodies) can remember them.
    #[inline]
    pub fn body(self) -> Body<'a> {
        self.seat.snake.body(&self.arena.grid)
    }

    /// Returns the head's cell. For a snake that is out, this is the cell of its [`Fate`].
    #[inline]
    pub fn head(self) -> Point {
        match self.seat.fate {
            Some(fate) => fate.at,
            None => self.arena.grid.point(self.seat.snake.head),
        }
    }

    /// Returns the tail's cell. It equals the [`head`](Self::head) if the snake has one cell or is
    /// out.
    #[inline]
    pub fn tail(self) -> Point {
        match self.seat.fate {
            Some(fate) => fate.at,
            None => self.arena.grid.point(self.seat.snake.tail),
        }
    }

    /// Returns how many cells the snake covers.
    #[inline]
    pub fn length(self) -> u32 {
        self.seat.snake.length
    }

    /// Returns the length that the snake is growing to. This is what counts when heads meet.
    #[inline]
    pub fn due_length(self) -> u32 {
        self.seat.due_length
    }

    /// Returns the direction of the snake's last move, or of its start.
    #[inline]
    pub fn heading(self) -> Option<Direction> {
        self.seat.heading
    }

    /// Returns the snake's health, or `None` if the rules have no health.
    #[inline]
    pub fn health(self) -> Option<u32> {
        self.arena.rules.config().health.and(Some(self.seat.health))
    }

    /// Returns the sum of the values of all foods that the snake ate.
    pub fn score(self) -> u64 {
        self.seat.score
    }

    /// Returns the value of what the snake ate in the last turn that it played.
    #[inline]
    pub(crate) fn points_of_last_turn(self) -> u32 {
        self.seat.last_move.food_value
    }

    /// Returns why the snake is out, or `None` while it lives.
    #[inline]
    pub fn end(self) -> Option<Cause> {
        self.seat.fate.map(|fate| fate.cause)
    }

    /// Returns why, where, when and by whom the snake was put out, or `None` while it lives.
    #[inline]
    pub fn fate(self) -> Option<Fate> {
        self.seat.fate
    }
}

impl fmt::Debug for ArenaSnake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position().fmt(f)
    }
}
