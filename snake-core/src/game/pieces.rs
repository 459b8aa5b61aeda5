//! The small values that describe a game.

use core::fmt;

use crate::{Direction, Point};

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

named_enum! {
    /// The way in which a food moves.
    pub enum Drift {
        /// Up and right.
        UpRight = "up-right",
        /// Down and right.
        DownRight = "down-right",
        /// Down and left.
        DownLeft = "down-left",
        /// Up and left.
        UpLeft = "up-left",
    }
}

impl Drift {
    /// Its move across, and its move up or down.
    pub const fn parts(self) -> [Direction; 2] {
        match self {
            Self::UpRight => [Direction::Right, Direction::Up],
            Self::DownRight => [Direction::Right, Direction::Down],
            Self::DownLeft => [Direction::Left, Direction::Down],
            Self::UpLeft => [Direction::Left, Direction::Up],
        }
    }

    /// Itself, then turned back across, turned back up or down, and both.
    pub(super) fn bounces(self) -> [Self; 4] {
        [0, 3, 1, 2].map(|flips| Self::VARIANTS[self as usize ^ flips])
    }
}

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
    /// A wall.
    Wall,
    /// Floor that the snake can never reach.
    Sealed,
    /// Not on the board.
    Outside,
    /// A food that does harm.
    Poison,
    /// One of a pair of portals. Nothing ever lies on it.
    Portal,
}

named_enum! {
    /// Something fatal.
    #[non_exhaustive]
    pub enum Obstacle {
        /// An edge that does not wrap.
        Edge = "edge",
        /// A wall.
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
        /// The snake lasted until the `time_limit`.
        TimeUp = "time-up",
    }
}
