//! Remembers which cells, blocks and faces each path of the newest layer has entered.
//!
//! Each path has a bit set. A spot is given its bit when the search first comes to it, so the sets
//! grow with the area that is searched, and not with the board. That keeps them cheap to copy.

use alloc::vec::Vec;
use core::iter::once;
use core::mem::swap;

use crate::bots::lanes::{ReleaseTimes, Spot, Time};
use crate::bots::solver::cost::PathView;

/// A spot that no path has entered has this bit, which is never set.
const UNUSED_BIT: u32 = 0;

/// A move enters a cell, a block and a face.
const SPOTS_PER_MOVE: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct PathSets {
    /// For each spot, this holds the number of its bit.
    bit_numbers: Vec<u32>,
    /// These are the spots that have been given a bit, in order from bit 1.
    numbered_spots: Vec<Spot>,
    /// Each set has this many words.
    words: usize,
    /// These are the sets of the layer's paths, one after another.
    sets: Vec<u64>,
    /// The next layer's sets are built in this buffer.
    next_sets: Vec<u64>,
}

impl PathSets {
    /// Starts afresh with a single path, which has entered only the spot `first`.
    pub(super) fn begin(&mut self, spot_count: usize, first: Spot) {
        for spot in self.numbered_spots.drain(..) {
            self.bit_numbers[spot as usize] = UNUSED_BIT;
        }
        self.bit_numbers.resize(spot_count, UNUSED_BIT);
        // With sets of no words, the parent of the first path is an empty set.
        self.words = 0;
        self.advance(once((0, [first; SPOTS_PER_MOVE])));
    }

    /// Returns the board as it is seen by the path at `place` in the layer, after `time` moves.
    #[inline]
    pub(super) fn view<'a>(
        &'a self,
        place: usize,
        body: &'a ReleaseTimes,
        time: Time,
    ) -> PathView<'a> {
        let entered = &self.sets[place * self.words..][..self.words];
        PathView { body, bit_numbers: &self.bit_numbers, entered, time }
    }

    /// Returns the number of words in each set.
    pub(super) fn words(&self) -> usize {
        self.words
    }

    /// Replaces the layer with the next. Each new path is given as the place of its parent in the
    /// old layer, and the spots that its last move enters.
    #[inline]
    pub(super) fn advance(
        &mut self,
        paths: impl ExactSizeIterator<Item = (usize, [Spot; SPOTS_PER_MOVE])>,
    ) {
        let highest_possible_bit = self.numbered_spots.len() + SPOTS_PER_MOVE * paths.len();
        let words = (highest_possible_bit / u64::BITS as usize + 1).max(self.words);
        self.next_sets.resize(words * paths.len(), 0);

        for ((parent, spots), set) in paths.zip(self.next_sets.chunks_exact_mut(words)) {
            let (inherited, added) = set.split_at_mut(self.words);
            inherited.copy_from_slice(&self.sets[parent * self.words..][..self.words]);
            added.fill(0);
            for spot in spots {
                let bit = &mut self.bit_numbers[spot as usize];
                if *bit == UNUSED_BIT {
                    self.numbered_spots.push(spot);
                    *bit = self.numbered_spots.len() as u32;
                }
                set[(*bit / u64::BITS) as usize] |= 1 << (*bit % u64::BITS);
            }
        }
        self.words = words;
        swap(&mut self.sets, &mut self.next_sets);
    }
}
