use alloc::vec::Vec;

use super::Drift;
use crate::{Config, Point};

/// What only some rules put on the board.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Extras {
    /// One for each food where food moves, and else none.
    pub(super) drifts: Vec<Drift>,
    /// Oldest first.
    pub(super) poisons: Vec<Point>,
    pub(super) poisons_drawn: u64,
}

impl Extras {
    /// Begins anew, with room for all that the rules allow, so that no step allocates.
    #[inline]
    pub(super) fn reset(&mut self, config: &Config) {
        self.drifts.clear();
        self.poisons.clear();
        self.poisons_drawn = 0;
        if config.food.moves_every > 0 {
            self.drifts.reserve(config.food.limit() as usize);
        }
        self.poisons.reserve(config.poison.count as usize);
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self, config: &Config) {
        self.reset(config);
        if config.food.moves_every > 0 || config.poison.count > 0 {
            self.drifts.extend_from_slice(&source.drifts);
            self.poisons.extend_from_slice(&source.poisons);
            self.poisons_drawn = source.poisons_drawn;
        }
    }
}
