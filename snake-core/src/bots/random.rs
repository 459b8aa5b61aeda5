use super::{Bot, straight_on};
use crate::draws::{Purpose, Stream};
use crate::{Direction, View};

/// Picks uniformly among the safe moves.
#[derive(Clone, Debug)]
pub(super) struct Random(Stream);

impl Default for Random {
    fn default() -> Self {
        Self(Stream::new(0, Purpose::Bot, 0))
    }
}

impl Bot for Random {
    fn start(&mut self, _: View<'_>, seed: u64) {
        self.0 = Stream::new(seed, Purpose::Bot, 0);
    }

    #[inline]
    fn choose(&mut self, view: View<'_>) -> Direction {
        // Every count of moves divides 12, so the draw need not wait for the count.
        let twelfths = self.0.below(12) as usize;
        let safe = view.safe_moves();
        safe.get(twelfths * safe.len() / 12).unwrap_or_else(|| straight_on(view))
    }
}
