//! Names the cells of an arena in text for people, in Battlesnake's coordinates or in ours.

use alloc::format;
use alloc::string::{String, ToString};

use super::expressible::check_expressible;
use crate::arena::ArenaRules;
use crate::{Board, Point};

/// The coordinates by which people know an arena's cells.
///
/// Under rules that Battlesnake's API can express, they are Battlesnake's, in which y grows upward.
/// Under any other rules they are those of a [`Point`].
///
/// ```
/// use snake_core::Point;
/// use snake_core::arena::ArenaRules;
/// use snake_core::formats::Coordinates;
///
/// let under = |preset| Coordinates::of(&ArenaRules::preset(preset).unwrap());
/// assert_eq!(under("battlesnake").name(Point::new(0, 7)), "(0, 3)");
/// assert_eq!(under("duel").name(Point::new(0, 7)), "[0, 7]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    /// In Battlesnake's coordinates, y is 0 on this row. In ours, this is `None`.
    bottom_row: Option<i32>,
}

impl Coordinates {
    /// Returns the coordinates for a game under these rules.
    pub fn of(rules: &ArenaRules) -> Self {
        if check_expressible(rules.config()).is_ok() {
            Self::battlesnake(rules.board())
        } else {
            Self { bottom_row: None }
        }
    }

    pub(super) fn battlesnake(board: &Board) -> Self {
        Self { bottom_row: Some(i32::from(board.height()) - 1) }
    }

    /// Tells whether these are Battlesnake's coordinates, which begin at the bottom left.
    pub fn is_battlesnake(self) -> bool {
        self.bottom_row.is_some()
    }

    /// Returns the y of a row. The row is counted from the top, as in a [`Point`].
    pub fn y(self, row: i32) -> i32 {
        match self.bottom_row {
            Some(bottom_row) => bottom_row.saturating_sub(row),
            None => row,
        }
    }

    /// Returns a cell as text: `(x, y)` in Battlesnake's coordinates, and `[x, y]` in ours.
    pub fn name(self, at: Point) -> String {
        if self.is_battlesnake() { format!("({}, {})", at.x, self.y(at.y)) } else { at.to_string() }
    }
}
