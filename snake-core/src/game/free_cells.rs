use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::grid::Slot;

/// One bit for each free cell, to count and select them 64 at a time.
#[derive(Clone)]
pub(super) struct FreeCells(Vec<u64>);

impl FreeCells {
    pub(super) fn none(slots: usize) -> Self {
        Self(vec![0; slots.div_ceil(64)])
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }

    #[inline]
    pub(super) fn insert(&mut self, slot: Slot) {
        self.0[slot as usize / 64] |= 1 << (slot % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, slot: Slot) {
        self.0[slot as usize / 64] &= !(1 << (slot % 64));
    }

    /// The words that a span touches, each with its first slot, less the bits outside the span.
    fn words(&self, span: Range<Slot>) -> impl Iterator<Item = (Slot, u64)> {
        (span.start / 64..span.end.div_ceil(64)).map(move |index| {
            let first = index * 64;
            let from_start = u64::MAX << span.start.saturating_sub(first);
            let to_end = u64::MAX >> (first + 64).saturating_sub(span.end);
            (first, self.0[index as usize] & from_start & to_end)
        })
    }

    pub(super) fn count(&self, spans: impl Iterator<Item = Range<Slot>>) -> u32 {
        spans.flat_map(|span| self.words(span)).map(|(_, word)| word.count_ones()).sum()
    }

    /// The free cell of the spans that has `rank` of them before it.
    pub(super) fn select(
        &self,
        spans: impl Iterator<Item = Range<Slot>>,
        mut rank: u32,
    ) -> Option<Slot> {
        for (first, word) in spans.flat_map(|span| self.words(span)) {
            if rank < word.count_ones() {
                let rest = (0..rank).fold(word, |rest, _| rest & (rest - 1));
                return Some(first + rest.trailing_zeros());
            }
            rank -= word.count_ones();
        }
        None
    }
}
