//! Describes why, where and when a snake went out.

use crate::Point;

named_enum! {
    /// Why a snake is out. A cause that a lone snake can have too has the name of its
    /// [`End`](crate::End).
    ///
    /// ```
    /// use snake_core::End;
    /// use snake_core::arena::Cause;
    ///
    /// assert_eq!(Cause::Edge.name(), End::Edge.name());
    /// assert_eq!("starved".parse(), Ok(Cause::Starved));
    /// ```
    #[non_exhaustive]
    pub enum Cause {
        /// A hazard took the last of the snake's health.
        Hazard = "hazard",
        /// The snake's health ran out.
        Starved = "starved",
        /// The snake left the board.
        Edge = "edge",
        /// The snake hit a wall.
        Wall = "wall",
        /// The snake hit itself.
        Body = "body",
        /// The snake hit a rival's body.
        Snake = "snake",
        /// The snake met the head of a rival that was at least as long.
        Head = "head",
        /// The snake forfeited, because its bot did not answer in time.
        BotTimeout = "bot-timeout",
        /// The snake forfeited, because its bot failed.
        BotError = "bot-error",
    }
}

impl Cause {
    /// This lists the causes in the order in which the rules judge them, and then the forfeits.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Tells whether the cause comes from [`Arena::forfeit`](super::Arena::forfeit), and not from
    /// the rules.
    pub const fn is_forfeit(self) -> bool {
        matches!(self, Self::BotTimeout | Self::BotError)
    }
}

/// How a snake went out.
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules, Cause};
/// use snake_core::{Direction, Point};
///
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// while !arena.is_over() {
///     arena.step(&[Some(Direction::Up), None]);
/// }
/// let fate = arena.snake(0).fate().unwrap();
/// assert_eq!(fate.cause, Cause::Edge);
/// assert_eq!(fate.at, Point::new(7, -1));
/// assert_eq!(fate.turn, 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fate {
    /// This is why the snake went out.
    pub cause: Cause,
    /// For [`Cause::Snake`] and [`Cause::Head`], this is the rival's seat.
    pub by: Option<usize>,
    /// The head went to this cell. For an edge, the cell is just off the board.
    pub at: Point,
    /// The snake went out in this turn. The first turn is 1.
    pub turn: u64,
}
