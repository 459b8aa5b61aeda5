//! The errors of checking a position or an edit, for one snake and for an arena.

use core::fmt;

use crate::{Direction, Point};

/// The reason why a position cannot occur under the rules, or an edit cannot be made.
///
/// ```
/// use snake_core::{Game, PositionError, Rules};
///
/// let mut game = Game::new(&Rules::default(), 0);
/// let head = game.head();
/// assert_eq!(game.put_wall(head), Err(PositionError::Overlap(head)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionError {
    /// The body has no cell.
    NoBody,
    /// Something lies on a wall, on sealed floor or off the board.
    NotOpen(Point),
    /// Two things lie on this cell.
    Overlap(Point),
    /// This cell of the body is not a neighbour of the next.
    Disconnected(Point),
    /// The body and its growth exceed `max_length`.
    TooLong,
    /// There are more foods than `food.max`.
    TooManyFoods,
    /// The food or bonus in this cell has a value of 0.
    Worthless(Point),
    /// This heading does not lead from the second cell to the head. Only
    /// [`Position::check`](crate::Position::check) reports it.
    ImpossibleHeading(Direction),
    /// An arena's position does not have one snake for each seat.
    SnakeCount,
    /// The health of this seat is 0, or more than the rules give.
    Health(usize),
    /// There are more poisons than `poison.count`.
    TooManyPoisons,
    /// This portal touches another, is within 2 cells of its twin, or belongs to an eleventh pair.
    CrowdedPortal(Point),
    /// This cell has no food to take.
    NoFood(Point),
    /// This cell has no wall to take.
    NoWall(Point),
    /// The game is over, so it cannot be edited.
    GameOver,
    /// This cell has no hazard to take.
    NoHazard(Point),
    /// The arena has no seat with this number.
    NoSeat(usize),
    /// The snake of this seat is out, so it cannot be edited.
    SnakeOut(usize),
    /// This cell would have more than 255 layers of hazard.
    TooManyLayers(Point),
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBody => write!(f, "body: it needs at least one cell"),
            Self::NotOpen(at) => write!(f, "{at} is not an open cell"),
            Self::Overlap(at) => write!(f, "{at} is used twice"),
            Self::Disconnected(at) => write!(f, "body: {at} is not a neighbour of the next cell"),
            Self::TooLong => write!(f, "body: with its growth, it exceeds max_length"),
            Self::TooManyFoods => write!(f, "foods: there are more than food.max"),
            Self::Worthless(at) => write!(f, "the item at {at} needs a value of at least 1"),
            Self::TooManyPoisons => write!(f, "poisons: there are more than poison.count"),
            Self::CrowdedPortal(at) => {
                write!(f, "portals: {at} is too near another, or one too many")
            }
            Self::NoFood(at) => write!(f, "there is no food at {at}"),
            Self::NoWall(at) => write!(f, "there is no wall at {at}"),
            Self::NoHazard(at) => write!(f, "there is no hazard at {at}"),
            Self::TooManyLayers(at) => write!(f, "hazards: {at} has more than 255 layers"),
            Self::NoSeat(seat) => write!(f, "there is no seat {seat}"),
            Self::SnakeOut(seat) => write!(f, "the snake of seat {seat} is out"),
            Self::GameOver => write!(f, "the game is over"),
            Self::SnakeCount => write!(f, "snakes: there must be one for each seat of the rules"),
            Self::Health(seat) => {
                write!(f, "health: seat {seat} needs from 1 to the rules' health")
            }
            Self::ImpossibleHeading(heading) => {
                write!(f, "heading: {heading} does not lead from the second cell to the head")
            }
        }
    }
}

impl core::error::Error for PositionError {}
