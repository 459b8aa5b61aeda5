//! Holds the state of two optional rules: moving food and poison.

use alloc::vec::Vec;

use crate::{Config, Drift, Point};

/// The drifts and the poisons of a game. Both lists stay empty under most rules.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Extras {
    /// If food moves, each food has its drift here, at the same index. Otherwise this is empty.
    pub(super) drifts: Vec<Drift>,
    /// These cells have poison. The oldest comes first.
    pub(super) poisons: Vec<Point>,
    /// This many poisons have been drawn, so it is also the number of the next one.
    pub(super) poisons_drawn: u64,
}

impl Extras {
    /// Empties the lists, and reserves all the room that the rules can need, so that no step
    /// allocates.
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

    /// Becomes a copy of `source`. It skips the lists under rules that leave them empty.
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
