//! Adds a little to the networks' score for gaining on the longest rival.
//!
//! No food appears during a search, so a food that is within reach scores about as well as one that
//! is eaten. Left to the networks, the hunter can put off a meal again and again.

use crate::arena::Arena;
use crate::lookahead::evaluation::weights::Mode;

/// The end of a long rival counts as a gain of no more than this many cells.
const MOST_GAIN: i64 = 20;

/// A reward for each cell of lead that the hunter has gained since the root. The default gives none.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Appetite {
    per_cell: i64,
    lead_at_root: i64,
}

impl Appetite {
    pub(super) fn at(root: &Arena, seat: usize) -> Self {
        // These were chosen by matches on seeds from 2,000,000,000 up.
        let per_cell = match Mode::of(root) {
            Mode::Walled => 10,
            Mode::Wrapped => 25,
            Mode::Trails => 0,
        };
        Self { per_cell, lead_at_root: lead(root, seat) }
    }

    #[inline]
    pub(super) fn score(self, arena: &Arena, seat: usize) -> i32 {
        let gain = lead(arena, seat) - self.lead_at_root;
        (self.per_cell * gain.clamp(-MOST_GAIN, MOST_GAIN)) as i32
    }
}

#[inline]
fn lead(arena: &Arena, seat: usize) -> i64 {
    let length = |seat: usize| i64::from(arena.snake(seat).due_length());
    length(seat) - arena.longest_rival(seat).map_or(0, length)
}
