//! Copies and compares games.
//!
//! `Clone` is written by hand for two reasons. A copy must reserve room in its lists, so that its
//! steps never allocate, and `clone_from` must reuse the buffers that it has.

use super::{Extras, Game};
use crate::Rules;
use crate::field::Foods;

impl Game {
    /// Becomes a copy of `source` that plays under `rules`. These may differ from the source's
    /// rules only in `food.script` and `reversal`.
    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self, rules: &Rules) {
        self.rules.share(rules);
        self.grid.copy_from(&source.grid);
        self.foods.copy_from(&source.foods, rules.config().food.limit());
        self.terrain.copy_from(&source.terrain);
        self.extras.copy_from(&source.extras, rules.config());
        self.snake = source.snake;
        self.state = source.state;
        self.chance = source.chance;
        self.cache = source.cache;
    }

    fn has_same_board(&self, other: &Self) -> bool {
        // Games usually share the board of their rules, which spares a comparison of every cell.
        core::ptr::eq(self.board(), other.board()) || self.board() == other.board()
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let mut clone = Self {
            rules: self.rules.clone(),
            grid: self.grid.clone(),
            terrain: self.terrain.clone(),
            foods: Foods::default(),
            extras: Extras::default(),
            ..*self
        };
        clone.foods.copy_from(&self.foods, self.rules.config().food.limit());
        clone.extras.copy_from(&self.extras, self.rules.config());
        clone
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.copy_from(source, &source.rules);
    }
}

// The grid and the caches follow from what is compared here.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
            && self.foods == other.foods
            && self.body().eq(other.body())
            && self.extras == other.extras
            && self.has_same_board(other)
            && self.rules == other.rules
    }
}

impl Eq for Game {}
