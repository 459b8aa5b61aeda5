//! The bytes of a grid or a window.

/// Open, with nothing on it.
pub const FREE: u8 = 0;
/// A wall, sealed floor, or what lies beyond an edge.
pub const WALL: u8 = 1;
/// A food that keeps still.
pub const FOOD: u8 = 2;
/// The snake, between its head and its tail.
pub const BODY: u8 = 3;
/// Its last cell, unless that is the head.
pub const TAIL: u8 = 4;
/// The head: this plus its heading, from 0 for up to 3 for left, or plus 4 if it has none.
pub const HEAD: u8 = 5;
/// The bonus.
pub const BONUS: u8 = 10;
/// A poison.
pub const POISON: u8 = 11;
/// A food that moves: this plus its [`Drift`](crate::Drift), clockwise from 0 for up and right.
pub const MOVING_FOOD: u8 = 12;
/// A portal: this plus the number of its pair, from 0 to 9.
pub const PORTAL: u8 = 16;
/// A hazard with nothing on it.
pub const HAZARD: u8 = 26;
/// Another snake, between its head and its tail.
pub const RIVAL_BODY: u8 = 27;
/// Its last cell, unless that is the head.
pub const RIVAL_TAIL: u8 = 28;
/// The head of a rival that would lose if the heads met.
pub const SHORTER_HEAD: u8 = 29;
/// The head of any other rival.
pub const RIVAL_HEAD: u8 = 30;
/// The highest mark.
pub const LAST: u8 = RIVAL_HEAD;
