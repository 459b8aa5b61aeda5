//! The public descriptions of what a cell holds. The grid stores more detail, as a `Tile`.

use crate::config::portal_digit;
use crate::{Board, Point};

/// What a cell holds.
///
/// ```
/// use snake_core::{Cell, Game, Point, Rules};
///
/// let game = Game::new(&Rules::default(), 0);
/// assert_eq!(game.cell(game.head()), Cell::Head);
/// assert_eq!(game.cell(Point::new(-1, 0)), Cell::Outside);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cell {
    /// The cell is open, and nothing lies on it.
    Free,
    /// A food lies here.
    Food,
    /// The bonus lies here.
    Bonus,
    /// A snake's head is here.
    Head,
    /// A part of a snake other than its head is here.
    Body,
    /// The cell is a wall.
    Wall,
    /// The cell is floor that the snake can never reach.
    Sealed,
    /// The point is not on the board.
    Outside,
    /// A poison lies here.
    Poison,
    /// The cell is one of a pair of portals. Nothing ever lies on it.
    Portal,
}

impl Cell {
    /// Returns the character for this cell in an ASCII drawing. A portal needs its board and its
    /// place, because it is drawn as the number of its pair.
    pub(crate) fn symbol(self, board: &Board, at: Point) -> char {
        match self {
            Self::Free => '.',
            Self::Food => '*',
            Self::Bonus => '$',
            Self::Poison => '!',
            Self::Portal => portal_digit(board.portal_at(at).map_or(0, |(pair, _)| pair)),
            Self::Head => '@',
            Self::Body => 'o',
            Self::Wall => '#',
            Self::Sealed | Self::Outside => ' ',
        }
    }
}

named_enum! {
    /// Something that a snake can crash into.
    ///
    /// ```
    /// use snake_core::{Direction, Game, Obstacle, Rules};
    ///
    /// let mut game = Game::from_position(&Rules::default(), &"0,0".parse()?, 0)?;
    /// game.step(Direction::Up);
    /// assert_eq!(game.collision().unwrap().obstacle, Obstacle::Edge);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[non_exhaustive]
    pub enum Obstacle {
        /// The obstacle is an edge that does not wrap.
        Edge = "edge",
        /// The obstacle is a wall.
        Wall = "wall",
        /// The obstacle is the snake's own body.
        Body = "body",
    }
}
