//! Encodes what a slot of the grid holds, in one byte.
//!
//! The numbers of the variants are chosen so that a step can use arithmetic in place of branches
//! and tables. A `Direction` takes two bits, which are written `ee` for the move that entered a
//! cell and `xx` for the move that left it.
//!
//! | Number | Bits | Tile |
//! | --- | --- | --- |
//! | 0 | | free |
//! | 1 to 3 | | something to eat |
//! | 4 to 7 | `0_01_xx` | in an arena, a tail that moves away in the next turn |
//! | 8 to 12 | | a wall, sealed floor, the frame, a portal or a head |
//! | 16 to 31 | `1_ee_xx` | a part of a body |
//!
//! Other code relies on three facts. `Free` is zero, so the fast step can multiply by a tile.
//! Every tile from `Wall` on is fatal, so one comparison tells safety. A tail and a body both keep
//! their exit in the two lowest bits.

use super::{Cell, Obstacle};
use crate::Direction;

/// The contents of one slot of the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
#[rustfmt::skip]
pub(crate) enum Tile {
    Free, Food, Bonus, Poison,
    // A moving tail is named for the direction in which it will go.
    TailUp = 4, TailRight, TailDown, TailLeft,
    Wall, Sealed, Edge, Portal, Head,
    // A part of a body is named for the move that entered its cell, and then the move that left it.
    UpUp = 16, UpRight, UpDown, UpLeft,
    RightUp, RightRight, RightDown, RightLeft,
    DownUp, DownRight, DownDown, DownLeft,
    LeftUp, LeftRight, LeftDown, LeftLeft,
}

use Tile::*;

impl Tile {
    /// Returns the tile for a cell that the head entered by `entry` and left by `exit`.
    ///
    /// The arms are in the order of the variants, so the match compiles to an addition. A table
    /// would cost a load from memory in every step.
    #[inline(always)]
    #[rustfmt::skip]
    pub(super) fn body(entry: Direction, exit: Direction) -> Self {
        match 4 * entry as u8 + exit as u8 {
            0 => UpUp, 1 => UpRight, 2 => UpDown, 3 => UpLeft,
            4 => RightUp, 5 => RightRight, 6 => RightDown, 7 => RightLeft,
            8 => DownUp, 9 => DownRight, 10 => DownDown, 11 => DownLeft,
            12 => LeftUp, 13 => LeftRight, 14 => LeftDown, _ => LeftLeft,
        }
    }

    /// Converts the tile of a snake's last cell to a moving tail if `is_moving`, and otherwise to
    /// an ordinary part of the body. Only the exit is kept, because nothing reads a tail's entry.
    #[inline(always)]
    pub(crate) fn as_tail(self, is_moving: bool) -> Self {
        // A table has no branch, and a `match` on the exit would be compiled to one.
        const TILES: [[Tile; 4]; 2] =
            [[UpUp, RightRight, DownDown, LeftLeft], [TailUp, TailRight, TailDown, TailLeft]];

        TILES[usize::from(is_moving)][self.exit() as usize]
    }

    /// Returns the tile of a tail that moves away by this tile's exit. The arms are in the order of
    /// the variants, so the match compiles to an addition.
    #[inline(always)]
    pub(crate) fn as_moving_tail(self) -> Self {
        match self.exit() {
            Direction::Up => TailUp,
            Direction::Right => TailRight,
            Direction::Down => TailDown,
            Direction::Left => TailLeft,
        }
    }

    /// Tells whether this is a tail that moves away in an arena's next turn.
    #[inline(always)]
    pub(crate) fn is_moving_tail(self) -> bool {
        matches!(self, TailUp | TailRight | TailDown | TailLeft)
    }

    /// Returns the move by which the head entered this cell. The tile must be part of a body.
    #[inline(always)]
    pub(super) fn entry(self) -> Direction {
        Direction::from_bits(self as u8 >> 2)
    }

    /// Returns the move by which the head left this cell. The tile must be a body's or a tail's.
    #[inline(always)]
    pub(super) fn exit(self) -> Direction {
        Direction::from_bits(self as u8)
    }

    /// Tells whether a head that moves onto this tile crashes.
    #[inline(always)]
    pub(crate) fn is_fatal(self) -> bool {
        self as u8 >= Wall as u8
    }

    /// Returns what a head would hit here. A moving tail counts as a body.
    pub(crate) fn obstacle(self) -> Option<Obstacle> {
        match self.cell() {
            Cell::Free | Cell::Food | Cell::Bonus | Cell::Poison => None,
            Cell::Wall | Cell::Sealed | Cell::Portal => Some(Obstacle::Wall),
            Cell::Outside => Some(Obstacle::Edge),
            Cell::Head | Cell::Body => Some(Obstacle::Body),
        }
    }

    /// Returns the public description of this tile.
    #[inline]
    pub(super) fn cell(self) -> Cell {
        match self {
            Free => Cell::Free,
            Food => Cell::Food,
            Bonus => Cell::Bonus,
            Poison => Cell::Poison,
            Portal => Cell::Portal,
            Wall => Cell::Wall,
            Sealed => Cell::Sealed,
            Edge => Cell::Outside,
            Head => Cell::Head,
            TailUp | TailRight | TailDown | TailLeft => Cell::Body,
            UpUp | UpRight | UpDown | UpLeft => Cell::Body,
            RightUp | RightRight | RightDown | RightLeft => Cell::Body,
            DownUp | DownRight | DownDown | DownLeft => Cell::Body,
            LeftUp | LeftRight | LeftDown | LeftLeft => Cell::Body,
        }
    }
}
