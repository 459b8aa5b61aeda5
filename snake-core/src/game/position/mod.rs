//! Defines `Position`, which says where everything lies, without rules or a seed.
//!
//! `convert.rs` turns a game into a position and back. `write.rs` and `parse.rs` handle the
//! one-line text form.

mod convert;
mod parse;
mod write;

use alloc::vec::Vec;

use crate::{Bonus, Direction, Drift, Food, Point};

/// A position to start a game from, for puzzles, tests and training.
///
/// `Display` writes it as one line, which `parse` reads back. Serde ignores unknown fields, so that
/// a bot's `move` message can be read as a position. `formats::read_position` refuses them.
///
/// ```
/// use snake_core::{Direction, Food, Game, Point, Position, Rules};
///
/// let mut position = Position::new([Point::new(1, 0), Point::new(1, 1), Point::new(0, 1)]);
/// position.heading = Some(Direction::Up);
/// position.foods.push(Food::new(Point::new(0, 0), 7));
///
/// let mut game = Game::from_position(&Rules::default(), &position, 0)?;
/// game.step(Direction::Left);
/// assert_eq!(game.score(), 7);
/// assert_eq!(game.length(), 4);
/// # Ok::<(), snake_core::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Position {
    /// The snake covers these cells. The head comes first.
    pub body: Vec<Point>,
    /// The snake keeps this direction if there is no input.
    pub heading: Option<Direction>,
    /// The tail stays in place for this many more steps.
    pub growing: u32,
    /// The foods are listed oldest first. If there are fewer than `food.min`, one appears in each
    /// step.
    pub foods: Vec<Food>,
    /// This is the bonus, if one is on the board.
    pub bonus: Option<Bonus>,
    /// The snake has scored this many points so far.
    pub score: u64,
    /// The game has taken this many steps so far.
    pub steps: u64,
    /// If food moves, these are the directions of the `foods`. A food without an entry goes up and
    /// right.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub drifts: Vec<Drift>,
    /// These cells have poison. The oldest comes first.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub poisons: Vec<Point>,
    /// These are the pairs of portals. The map's own may be left out, and the seed adds none.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub portals: Vec<[Point; 2]>,
    /// These walls appeared or were put during the game. They are added after the `openings`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub walls: Vec<Point>,
    /// These walls of the map were taken away.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub openings: Vec<Point>,
}

impl Position {
    /// Creates a position with only a snake, whose cells are given head first.
    pub fn new(body: impl IntoIterator<Item = Point>) -> Self {
        Self { body: body.into_iter().collect(), ..Self::default() }
    }
}
