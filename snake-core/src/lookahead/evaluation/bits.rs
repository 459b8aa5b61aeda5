//! Provides a set of cells with one bit for each, so that a flood fill moves its whole front at
//! once. Shifting the set by 1 moves every cell along its row, and shifting it by the board's width
//! moves every cell to the next row.
//!
//! The bits are kept in *blocks* of 128, which `simd/` provides.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

use super::simd::{self, Block, block_of, number_of};

pub(super) const BLOCK_BITS: usize = u128::BITS as usize;
/// One shift moves bits by no more than this many places.
pub(super) const LONGEST_SHIFT: u32 = 63;

const NO_BITS: Block = block_of(0);

/// Each of these blocks has just one bit set, apart from the last, which has none.
static SINGLE_BITS: [Block; BLOCK_BITS + 1] = {
    let mut blocks = [NO_BITS; BLOCK_BITS + 1];
    let mut bit = 0;
    while bit < BLOCK_BITS {
        blocks[bit] = block_of(1 << bit);
        bit += 1;
    }
    blocks
};

/// A set of bits. The first block has the lowest ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bits<const BLOCKS: usize>([Block; BLOCKS]);

impl<const BLOCKS: usize> Default for Bits<BLOCKS> {
    fn default() -> Self {
        Self([NO_BITS; BLOCKS])
    }
}

impl<const BLOCKS: usize> Bits<BLOCKS> {
    /// Returns a smaller set, which has only the first blocks of this one.
    #[inline(always)]
    pub(super) fn truncate<const FEWER: usize>(&self) -> Bits<FEWER> {
        Bits(from_fn(|block| self.0[block]))
    }

    /// Sets a bit. A bit that lies beyond the last block is ignored.
    #[inline(always)]
    pub(super) fn insert(&mut self, bit: u16) {
        let bit = usize::from(bit);
        if BLOCKS == 1 {
            // This needs no branch, and lets the set stay in a register.
            self.0[0] |= SINGLE_BITS[bit.min(BLOCK_BITS)];
        } else if let Some(block) = self.0.get_mut(bit / BLOCK_BITS) {
            *block |= SINGLE_BITS[bit % BLOCK_BITS];
        }
    }

    /// Clears a bit. A bit that lies beyond the last block is ignored.
    #[inline(always)]
    pub(super) fn remove(&mut self, bit: u16) {
        let bit = usize::from(bit);
        if let Some(block) = self.0.get_mut(bit / BLOCK_BITS) {
            *block &= !SINGLE_BITS[bit % BLOCK_BITS];
        }
    }

    #[inline(always)]
    pub(super) fn contains(&self, bit: u16) -> bool {
        let bit = usize::from(bit);
        let block = self.0.get(bit / BLOCK_BITS);
        block.is_some_and(|&block| !simd::is_zero(block & SINGLE_BITS[bit % BLOCK_BITS]))
    }

    /// Returns the set of all bits if the condition holds, and otherwise the empty set.
    #[inline(always)]
    pub(super) fn all_if(condition: bool) -> Self {
        Self([block_of(u128::from(condition).wrapping_neg()); BLOCKS])
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        // Combining all blocks needs no branch for each.
        simd::is_zero(self.0.iter().fold(NO_BITS, |any, &block| any | block))
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|&block| number_of(block).count_ones()).sum()
    }

    /// Moves every bit to a higher place, by 1 to [`LONGEST_SHIFT`] places.
    #[inline(always)]
    pub(super) fn shift_up(self, places: u32) -> Self {
        Self(from_fn(|block| {
            let below = if block > 0 { self.0[block - 1] } else { NO_BITS };
            simd::shift_up(self.0[block], below, places)
        }))
    }

    /// Moves every bit to a lower place, by 1 to [`LONGEST_SHIFT`] places.
    #[inline(always)]
    pub(super) fn shift_down(self, places: u32) -> Self {
        Self(from_fn(|block| {
            let above = if block + 1 < BLOCKS { self.0[block + 1] } else { NO_BITS };
            simd::shift_down(self.0[block], above, places)
        }))
    }

    /// Moves the bits of `low` up and those of `high` down, by any number of places, and returns
    /// their union. Where the board wraps, this moves the cells of the top row to the bottom row,
    /// and those of the bottom row to the top.
    #[inline(always)]
    pub(super) fn swap_ends(mut low: Self, mut high: Self, mut places: u32) -> Self {
        if BLOCKS == 1 {
            let both = number_of(low.0[0]) << places | number_of(high.0[0]) >> places;
            return Self([block_of(both); BLOCKS]);
        }
        while places > 0 {
            let part = places.min(LONGEST_SHIFT);
            low = low.shift_up(part);
            high = high.shift_down(part);
            places -= part;
        }
        low | high
    }
}

impl<const BLOCKS: usize> BitOr for Bits<BLOCKS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|block| self.0[block] | other.0[block]))
    }
}

impl<const BLOCKS: usize> BitAnd for Bits<BLOCKS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|block| self.0[block] & other.0[block]))
    }
}

impl<const BLOCKS: usize> Not for Bits<BLOCKS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|block| !self.0[block]))
    }
}
