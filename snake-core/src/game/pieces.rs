//! The small values that describe a game.

use core::fmt;

use crate::Point;

/// A food on the board. With serde, it is `[x, y, value]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Triple", into = "Triple"))]
#[non_exhaustive]
pub struct Food {
    /// Its cell.
    pub at: Point,
    /// What it scores.
    pub value: u32,
}

impl Food {
    /// A food in this cell, of this value.
    pub const fn new(at: Point, value: u32) -> Self {
        Self { at, value }
    }
}

/// A bonus on the board. With serde, it is `[x, y, steps left]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Triple", into = "Triple"))]
#[non_exhaustive]
pub struct Bonus {
    /// Its cell.
    pub at: Point,
    /// How many more steps can take it, and what it scores on the next.
    pub steps_left: u32,
}

impl Bonus {
    /// A bonus in this cell, with this many steps left.
    pub const fn new(at: Point, steps_left: u32) -> Self {
        Self { at, steps_left }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
struct Triple(i32, i32, u32);

#[cfg(feature = "serde")]
macro_rules! as_triple {
    ($type:ty, $amount:ident) => {
        impl From<Triple> for $type {
            fn from(Triple(x, y, amount): Triple) -> Self {
                Self::new(Point::new(x, y), amount)
            }
        }

        impl From<$type> for Triple {
            fn from(item: $type) -> Self {
                Self(item.at.x, item.at.y, item.$amount)
            }
        }
    };
}

#[cfg(feature = "serde")]
as_triple!(Food, value);
#[cfg(feature = "serde")]
as_triple!(Bonus, steps_left);

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cell {
    /// Open, with nothing on it.
    Free,
    /// A food.
    Food,
    /// The bonus.
    Bonus,
    /// The snake's head.
    Head,
    /// The rest of the snake.
    Body,
    /// A wall of the map.
    Wall,
    /// Floor that the snake can never reach.
    Sealed,
    /// Not on the board.
    Outside,
}

named_enum! {
    /// Something fatal.
    #[non_exhaustive]
    pub enum Obstacle {
        /// An edge that does not wrap.
        Edge = "edge",
        /// A wall of the map.
        Wall = "wall",
        /// The snake itself.
        Body = "body",
    }
}

/// What the snake hit, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Collision {
    /// What was hit.
    pub obstacle: Obstacle,
    /// The cell that the head tried to enter: just off the board, for an edge.
    pub at: Point,
}

impl fmt::Display for Collision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.obstacle {
            Obstacle::Edge => "the edge",
            Obstacle::Wall => "a wall",
            Obstacle::Body => "its own body",
        };
        write!(f, "hit {what} at {}", self.at)
    }
}

named_enum! {
    /// How a game ended.
    #[non_exhaustive]
    pub enum End {
        /// The board is full, or a goal is reached.
        Won = "won",
        /// The snake ran off the board.
        Edge = "edge",
        /// The snake hit a wall.
        Wall = "wall",
        /// The snake hit itself.
        Body = "body",
    }
}
