//! Provides a set of cells with one bit for each, so that a flood fill moves its whole front at
//! once. Shifting the set by 1 moves every cell along its row, and shifting it by the board's width
//! moves every cell to the next row.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

pub(super) const WORD_BITS: u32 = u64::BITS;

/// A set of bits. The first word has the lowest ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> Bits<WORDS> {
    /// Returns a smaller set, which has only the first words of this one.
    #[inline(always)]
    pub(super) fn truncate<const FEWER: usize>(&self) -> Bits<FEWER> {
        Bits(from_fn(|word| self.0[word]))
    }

    /// Sets a bit. A bit that lies beyond the last word is ignored.
    #[inline(always)]
    pub(super) fn insert(&mut self, bit: u16) {
        let index = usize::from(bit) / WORD_BITS as usize;
        let mask = 1 << (u32::from(bit) % WORD_BITS);
        if WORDS <= 2 {
            // Indexing by a variable would force the words out of registers and into memory.
            self.0 = from_fn(|word| self.0[word] | if word == index { mask } else { 0 });
        } else if let Some(word) = self.0.get_mut(index) {
            *word |= mask;
        }
    }

    pub(super) fn contains(self, bit: u16) -> bool {
        let index = usize::from(bit) / WORD_BITS as usize;
        self.0.get(index).is_some_and(|word| word >> (u32::from(bit) % WORD_BITS) & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        // Combining all words needs no branch for each.
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Moves every bit to a higher place, by 1 to 63 places.
    #[inline(always)]
    pub(super) fn shift_up(self, places: u32) -> Self {
        Self(from_fn(|word| {
            let carry = if word > 0 { self.0[word - 1] >> (WORD_BITS - places) } else { 0 };
            self.0[word] << places | carry
        }))
    }

    /// Moves every bit to a lower place, by 1 to 63 places.
    #[inline(always)]
    pub(super) fn shift_down(self, places: u32) -> Self {
        Self(from_fn(|word| {
            let carry = if word + 1 < WORDS { self.0[word + 1] << (WORD_BITS - places) } else { 0 };
            self.0[word] >> places | carry
        }))
    }

    /// Moves the bits of `low` up and those of `high` down, by any number of places, and returns
    /// their union. Where the board wraps, this moves the cells of the top row to the bottom row,
    /// and those of the bottom row to the top.
    pub(super) fn swap_ends(low: Self, high: Self, places: u32) -> Self {
        let whole_words = (places / WORD_BITS) as usize;
        let rest = places % WORD_BITS;
        let low =
            Self(from_fn(|word| if word >= whole_words { low.0[word - whole_words] } else { 0 }));
        let high = Self(from_fn(|word| high.0.get(word + whole_words).copied().unwrap_or(0)));
        if rest == 0 { low | high } else { low.shift_up(rest) | high.shift_down(rest) }
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
