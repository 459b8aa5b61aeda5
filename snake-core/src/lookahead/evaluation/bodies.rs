//! Follows the snakes' bodies along a line of play, so that a flood fill need not walk along them.
//!
//! A snake's *track* lists its body at the root, from the tail, and then each cell that its head has
//! entered since. At any depth, its body is the last cells of the track up to there.

use alloc::vec::Vec;

use super::bits::Bits;
use super::window::{LARGE_BLOCKS, Window};
use crate::arena::{Arena, MAX_SNAKES};

#[derive(Clone, Debug, Default)]
pub(super) struct Bodies {
    tracks: [Track; MAX_SNAKES],
    /// Each depth has the cells that bodies cover there.
    covered: Vec<Bits<LARGE_BLOCKS>>,
}

#[derive(Clone, Debug, Default)]
struct Track {
    bits: Vec<u16>,
    length_at_root: usize,
}

impl Track {
    #[inline(always)]
    fn body(&self, depth: usize, length: u32) -> &[u16] {
        let end = self.length_at_root + depth;
        &self.bits[end - length as usize..end]
    }
}

impl Bodies {
    pub(super) fn start(&mut self, window: &Window, root: &Arena) {
        let mut covered = Bits::default();
        for seat in root.living() {
            let track = &mut self.tracks[seat];
            track.bits.clear();
            track.bits.extend(root.snake(seat).body().rev().map(|at| window.bit(at)));
            track.length_at_root = track.bits.len();
            for &bit in &track.bits {
                covered.insert(bit);
            }
        }
        self.covered.clear();
        self.covered.push(covered);
    }

    /// Notes the turn that leads from the position at `depth` to the next.
    #[inline]
    pub(super) fn follow(&mut self, window: &Window, depth: usize, before: &Arena, after: &Arena) {
        self.covered.truncate(depth + 1);
        self.covered.extend_from_within(depth..);
        let covered = &mut self.covered[depth + 1];
        for seat in before.living() {
            let old_body = self.tracks[seat].body(depth, before.snake(seat).length());
            // All but the new head is kept from the old body. A snake that went out has length 0.
            let kept = after.snake(seat).length().saturating_sub(1) as usize;
            for &bit in &old_body[..old_body.len() - kept] {
                covered.remove(bit);
            }
        }
        for seat in after.living() {
            let head = window.bit(after.snake(seat).head());
            let track = &mut self.tracks[seat];
            track.bits.truncate(track.length_at_root + depth);
            track.bits.push(head);
            covered.insert(head);
        }
    }

    /// Returns the bits of a living snake in the position at `depth`, from its tail to its head.
    #[inline(always)]
    pub(super) fn body(&self, depth: usize, arena: &Arena, seat: usize) -> &[u16] {
        self.tracks[seat].body(depth, arena.snake(seat).length())
    }

    #[inline(always)]
    pub(super) fn covered(&self, depth: usize) -> &Bits<LARGE_BLOCKS> {
        &self.covered[depth]
    }
}
