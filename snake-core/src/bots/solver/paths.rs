//! Which spots each path of a search's newest layer has entered.

use alloc::vec::Vec;

use crate::bots::lanes::Spot;

/// A set of bits for each path. Spots get their bits as the search comes to them, so the sets grow
/// with the search, and not with the board.
#[derive(Clone, Debug, Default)]
pub(super) struct Paths {
    bits: Vec<u32>,
    /// The spots that have a bit, in order from bit 1.
    numbered: Vec<Spot>,
    words: usize,
    sets: Vec<u64>,
    next_sets: Vec<u64>,
}

impl Paths {
    /// One path, which has entered this spot.
    pub(super) fn begin(&mut self, spots: usize, first: Spot) {
        self.numbered.drain(..).for_each(|spot| self.bits[spot as usize] = 0);
        self.bits.resize(spots, 0);
        self.words = 0;
        self.extend([(0, [first; 3])].into_iter());
    }

    /// The bit of each spot, and the set of one path.
    #[inline]
    pub(super) fn get(&self, place: usize) -> (&[u32], &[u64]) {
        (&self.bits, &self.sets[place * self.words..][..self.words])
    }

    /// How many words a set has.
    pub(super) fn words(&self) -> usize {
        self.words
    }

    /// Replaces the layer. Each new path is the place of its parent, and what it enters.
    #[inline]
    pub(super) fn extend(&mut self, paths: impl ExactSizeIterator<Item = (usize, [Spot; 3])>) {
        let words = ((self.numbered.len() + 3 * paths.len()) / 64 + 1).max(self.words);
        self.next_sets.resize(words * paths.len(), 0);
        for ((parent, spots), set) in paths.zip(self.next_sets.chunks_exact_mut(words)) {
            let (old, new) = set.split_at_mut(self.words);
            old.copy_from_slice(&self.sets[parent * self.words..][..self.words]);
            new.fill(0);
            for spot in spots {
                let bit = &mut self.bits[spot as usize];
                if *bit == 0 {
                    self.numbered.push(spot);
                    *bit = self.numbered.len() as u32;
                }
                set[*bit as usize / 64] |= 1 << (*bit % 64);
            }
        }
        self.words = words;
        core::mem::swap(&mut self.sets, &mut self.next_sets);
    }
}
