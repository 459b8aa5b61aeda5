use crate::{Cell, Direction, Obstacle};

/// What a slot of the grid holds. `Free` is zero, and all that is fatal comes from `Wall` on.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
#[rustfmt::skip]
pub(crate) enum Tile {
    Free, Food, Bonus, Poison,
    // In an arena, a tail that gives way in the next turn. It is named for the way that it goes.
    TailU = 4, TailR, TailD, TailL,
    Wall, Sealed, Edge, Portal, Head,
    // A body is named for the move that entered its cell, and the move that left it.
    UU = 16, UR, UD, UL, RU, RR, RD, RL, DU, DR, DD, DL, LU, LR, LD, LL,
}

use Tile::*;

impl Tile {
    /// This match compiles to an addition, where a table would be a load on every step.
    #[inline(always)]
    #[rustfmt::skip]
    pub(super) fn body(entered: Direction, left: Direction) -> Self {
        match 4 * entered as u8 + left as u8 {
            0 => UU, 1 => UR, 2 => UD, 3 => UL, 4 => RU, 5 => RR, 6 => RD, 7 => RL,
            8 => DU, 9 => DR, 10 => DD, 11 => DL, 12 => LU, 13 => LR, 14 => LD, _ => LL,
        }
    }

    /// This tile of a tail, as one that gives way or as one that does not.
    #[inline(always)]
    pub(crate) fn as_tail(self, gives_way: bool) -> Self {
        match (gives_way, self.left()) {
            (true, Direction::Up) => TailU,
            (true, Direction::Right) => TailR,
            (true, Direction::Down) => TailD,
            (true, Direction::Left) => TailL,
            (false, left) => Self::body(left, left),
        }
    }

    /// Whether this is a tail that gives way in the next turn.
    #[inline(always)]
    pub(crate) fn is_moving_tail(self) -> bool {
        matches!(self, TailU | TailR | TailD | TailL)
    }

    /// Of a body.
    #[inline(always)]
    pub(super) fn entered(self) -> Direction {
        Direction::from_bits(self as u8 >> 2)
    }

    /// Of a body or a tail.
    #[inline(always)]
    pub(super) fn left(self) -> Direction {
        Direction::from_bits(self as u8)
    }

    #[inline(always)]
    pub(crate) fn is_fatal(self) -> bool {
        self as u8 >= Wall as u8
    }

    pub(crate) fn obstacle(self) -> Option<Obstacle> {
        match self.cell() {
            Cell::Free | Cell::Food | Cell::Bonus | Cell::Poison => None,
            Cell::Wall | Cell::Sealed | Cell::Portal => Some(Obstacle::Wall),
            Cell::Outside => Some(Obstacle::Edge),
            Cell::Head | Cell::Body => Some(Obstacle::Body),
        }
    }

    #[inline]
    #[rustfmt::skip]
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
            TailU | TailR | TailD | TailL => Cell::Body,
            UU | UR | UD | UL | RU | RR | RD | RL | DU | DR | DD | DL | LU | LR | LD | LL => Cell::Body,
        }
    }
}
