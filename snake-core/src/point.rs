//! The coordinates of a cell.

use core::fmt;

use crate::Direction;

/// The coordinates of a cell. `(0, 0)` is the top left, x grows to the right and y grows downward.
///
/// Coordinates are signed so that they can also name the place of a crash just off the board. With
/// serde, a point is `[x, y]`.
///
/// ```
/// use snake_core::{Direction, Point};
///
/// let point = Point::new(3, 4);
/// assert_eq!(point.toward(Direction::Up), Point::new(3, 3));
/// assert_eq!(point.distance(Point::new(0, 0)), 7);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(i32, i32)", into = "(i32, i32)"))]
pub struct Point {
    /// This is the column, counted from the left.
    pub x: i32,
    /// This is the row, counted from the top.
    pub y: i32,
}

impl Point {
    /// Returns the cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Returns the next cell in a direction, as if the board were endless. Use [`Board::neighbour`]
    /// to take edges and portals into account.
    ///
    /// [`Board::neighbour`]: crate::Board::neighbour
    #[inline]
    #[must_use]
    pub const fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// Returns the Manhattan distance, ignoring wrap.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}
