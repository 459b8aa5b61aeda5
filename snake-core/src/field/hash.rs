//! Provides the steps from which a game and an arena build the hash of a position.

use crate::{Direction, Point};

/// This number stands for a missing heading. No direction has it.
pub(crate) const NO_HEADING: u64 = Direction::ALL.len() as u64;

/// The kinds of thing that a hash tells apart.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Body = 0,
    Food = 1,
    Bonus = 2,
    Poison = 3,
    Portal = 4,
    Brick = 5,
    Opening = 6,
    Hazard = 7,
}

/// Packs a thing into one word. From the lowest bit up, it has 12 bits for x, 12 for y, 8 for the
/// kind, and 32 for an amount such as a food's value.
pub(crate) fn pack(kind: Kind, at: Point, amount: u32) -> u64 {
    (u64::from(amount) << 32) | ((kind as u64) << 24) | ((at.y as u64) << 12) | at.x as u64
}

/// Adds a word to a hash. The constants are those of SplitMix64, in which every bit of the input
/// affects every bit of the result.
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let mixed = (hash ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

/// Adds things that have no amount to a hash, in their order.
pub(crate) fn mix_cells(hash: u64, kind: Kind, cells: impl Iterator<Item = Point>) -> u64 {
    cells.fold(hash, |hash, at| mix(hash, pack(kind, at, 0)))
}
