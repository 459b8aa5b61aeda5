//! Describes how a game of one snake ends.

use core::fmt;

use crate::{Obstacle, Point};

named_enum! {
    /// How a game ended.
    ///
    /// ```
    /// use snake_core::{Direction, End, Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::default(), 0);
    /// while !game.is_over() {
    ///     game.step(Direction::Up);
    /// }
    /// assert_eq!(game.end(), Some(End::Edge));
    /// ```
    #[non_exhaustive]
    pub enum End {
        /// The snake filled the board or reached a goal.
        Won = "won",
        /// The snake ran off the board.
        Edge = "edge",
        /// The snake hit a wall.
        Wall = "wall",
        /// The snake hit itself.
        Body = "body",
        /// The snake lasted until the `time_limit`.
        TimeUp = "time-up",
    }
}

/// What the snake hit, and where.
///
/// ```
/// use snake_core::{Direction, Game, Rules};
///
/// // The snake is a single cell at (0, 4).
/// let mut game = Game::from_position(&Rules::default(), &"0,4".parse()?, 0)?;
/// game.step(Direction::Left);
/// assert_eq!(game.collision().unwrap().to_string(), "hit the edge at [-1, 4]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Collision {
    /// The snake hit this kind of obstacle.
    pub obstacle: Obstacle,
    /// The head tried to enter this cell. For an edge, the cell is just off the board.
    pub at: Point,
}

impl fmt::Display for Collision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let obstacle = match self.obstacle {
            Obstacle::Edge => "the edge",
            Obstacle::Wall => "a wall",
            Obstacle::Body => "its own body",
        };
        write!(f, "hit {obstacle} at {}", self.at)
    }
}
