//! A set of cells with a bit for each, so that a flood moves its whole front at once.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl<const WORDS: usize> Bits<WORDS> {
    /// The first words alone.
    #[inline(always)]
    pub(super) fn cut<const FEWER: usize>(&self) -> Bits<FEWER> {
        Bits(from_fn(|word| self.0[word]))
    }

    /// A bit beyond the last word is dropped.
    #[inline(always)]
    pub(super) fn insert(&mut self, bit: u16) {
        let (place, mask) = (usize::from(bit / 64), 1 << (bit % 64));
        if WORDS <= 2 {
            // With no index, the words can stay in registers.
            self.0 = from_fn(|word| self.0[word] | if word == place { mask } else { 0 });
        } else if let Some(word) = self.0.get_mut(place) {
            *word |= mask;
        }
    }

    pub(super) fn contains(self, bit: u16) -> bool {
        self.0.get(usize::from(bit / 64)).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Every bit moved up by 1 to 63 places.
    #[inline(always)]
    pub(super) fn up(self, by: u32) -> Self {
        let carry = |word: usize| word.checked_sub(1).map_or(0, |lower| self.0[lower] >> (64 - by));
        Self(from_fn(|word| self.0[word] << by | carry(word)))
    }

    /// Every bit moved down by 1 to 63 places.
    #[inline(always)]
    pub(super) fn down(self, by: u32) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |higher| higher << (64 - by));
        Self(from_fn(|word| self.0[word] >> by | carry(word)))
    }

    /// The bits of `low` moved up by any number of places, and those of `high` down.
    pub(super) fn crossed(low: Self, high: Self, by: u32) -> Self {
        let (words, rest) = (by as usize / 64, by % 64);
        let low = Self(from_fn(|word| word.checked_sub(words).map_or(0, |from| low.0[from])));
        let high = Self(from_fn(|word| high.0.get(word + words).copied().unwrap_or(0)));
        if rest == 0 { low | high } else { low.up(rest) | high.down(rest) }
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
