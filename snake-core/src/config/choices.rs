//! The enums for the rules that have a few named values.

use crate::{Direction, Point};

named_enum! {
    /// The edges that lead to the opposite side of the board.
    ///
    /// ```
    /// use snake_core::{Direction, Wrap};
    ///
    /// let wrap: Wrap = "horizontal".parse()?;
    /// assert!(wrap.lets_through(Direction::Left));
    /// assert!(!wrap.lets_through(Direction::Up));
    /// # Ok::<(), snake_core::UnknownName>(())
    /// ```
    #[non_exhaustive]
    pub enum Wrap {
        /// Every edge is fatal.
        None = "none",
        /// The left and right edges are joined.
        Horizontal = "horizontal",
        /// The top and bottom edges are joined.
        Vertical = "vertical",
        /// Both pairs of edges are joined.
        Both = "both",
    }
}

impl Wrap {
    /// Tells whether a move in this direction passes through the edge.
    #[inline]
    pub const fn lets_through(self, direction: Direction) -> bool {
        match direction {
            Direction::Left | Direction::Right => matches!(self, Self::Horizontal | Self::Both),
            Direction::Up | Direction::Down => matches!(self, Self::Vertical | Self::Both),
        }
    }
}

named_enum! {
    /// The rule for a head that enters the cell which the tail leaves in the same step.
    ///
    /// ```
    /// use snake_core::{Config, Direction, Game, Tail};
    ///
    /// let mut config = Config::default();
    /// config.start.length = 4;
    /// config.tail = Tail::Solid;
    ///
    /// let mut game = Game::new(&config.validate()?, 0);
    /// for direction in [Direction::Up, Direction::Left, Direction::Down] {
    ///     game.step(direction);
    /// }
    /// assert!(game.is_over());
    /// # Ok::<(), snake_core::RulesError>(())
    /// ```
    #[non_exhaustive]
    pub enum Tail {
        /// The head may enter that cell, unless the snake is growing.
        Passable = "passable",
        /// Entering that cell is fatal.
        Solid = "solid",
    }
}

named_enum! {
    /// The rule for an input that is opposite to the heading.
    ///
    /// ```
    /// use snake_core::{Config, Direction, End, Game, Reversal};
    ///
    /// let mut config = Config::default();
    /// config.reversal = Reversal::Obeyed;
    ///
    /// // The snake is heading right, so it turns into its own neck.
    /// let mut game = Game::new(&config.validate()?, 0);
    /// game.step(Direction::Left);
    /// assert_eq!(game.end(), Some(End::Body));
    /// # Ok::<(), snake_core::RulesError>(())
    /// ```
    #[non_exhaustive]
    pub enum Reversal {
        /// Such an input is dropped, and the snake goes straight on.
        Ignored = "ignored",
        /// Such an input is a move like any other.
        Obeyed = "obeyed",
    }
}

named_enum! {
    /// The rule for when a food makes the snake longer.
    ///
    /// ```
    /// use snake_core::{Config, Direction, Game, Growth, Point};
    ///
    /// let mut config = Config::default();
    /// config.growth = Growth::NextStep;
    /// config.food.script = vec![Point::new(16, 10)]; // This is just ahead of the snake.
    ///
    /// let mut game = Game::new(&config.validate()?, 0);
    /// game.step(Direction::Right);
    /// assert_eq!(game.length(), 3);
    /// game.step(Direction::Right);
    /// assert_eq!(game.length(), 4);
    /// # Ok::<(), snake_core::RulesError>(())
    /// ```
    #[non_exhaustive]
    pub enum Growth {
        /// The tail stays where it is in the step in which the snake eats.
        Immediate = "immediate",
        /// The tail stays where it is one step later.
        NextStep = "next-step",
    }
}

/// The place where the head begins.
///
/// ```
/// use snake_core::{Config, Game, Point, StartAt};
///
/// let mut config = Config::default();
/// config.start.at = StartAt::Cell(Point::new(4, 2));
/// assert_eq!(Game::new(&config.validate()?, 0).head(), Point::new(4, 2));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StartAt {
    /// The head begins at half the width and half the height, rounded down. Several snakes are
    /// spread around that cell.
    Centre,
    /// The seed picks any cell of the largest region.
    Random,
    /// The head begins on this cell.
    Cell(Point),
    /// In an arena, the snakes begin on the markers of the map, in reading order.
    Marked,
    /// In an arena, the snakes begin at Battlesnake's corners and sides, with its first foods.
    Battlesnake,
}
