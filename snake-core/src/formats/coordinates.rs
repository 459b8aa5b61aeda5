//! How the cells of an arena are named in text for people.

use alloc::{format, string::String};

use super::battlesnake;
use crate::arena::ArenaRules;
use crate::{Board, Point};

/// The coordinates that people know an arena's cells by. Under rules that Battlesnake's API can
/// express they are Battlesnake's, whose y grows up. Under any others they are those of a [`Point`].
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
    /// Where y grows up, this is the row at which it is 0.
    bottom_row: Option<i32>,
}

impl Coordinates {
    /// The coordinates for a game under these rules.
    pub fn of(rules: &ArenaRules) -> Self {
        if battlesnake::check_expressible(rules.config()).is_ok() {
            Self::battlesnake(rules.board())
        } else {
            Self { bottom_row: None }
        }
    }

    pub(super) fn battlesnake(board: &Board) -> Self {
        Self { bottom_row: Some(i32::from(board.height()) - 1) }
    }

    /// Whether they are Battlesnake's, which begin at the bottom left.
    pub fn is_battlesnake(self) -> bool {
        self.bottom_row.is_some()
    }

    /// The y of a row, which is counted from the top as in a [`Point`].
    pub fn y(self, row: i32) -> i32 {
        self.bottom_row.map_or(row, |bottom| bottom.saturating_sub(row))
    }

    /// A cell as text: `(x, y)` in Battlesnake's coordinates, and `[x, y]` in ours.
    pub fn name(self, at: Point) -> String {
        if self.is_battlesnake() {
            format!("({}, {})", at.x, self.y(at.y))
        } else {
            format!("{at}")
        }
    }
}
