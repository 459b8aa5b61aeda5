//! Gathers what only the report page needs to know of a batch. A run without a page skips this work.

use super::distribution::Distribution;
use super::highlights::{GameRows, Highlight, Highlights};

/// The extra statistics of a batch with `--html`.
#[derive(Debug, Default)]
pub struct PageStats {
    pub highlights: Highlights,
    /// In an arena, each bot has the turns that it lasted here, once it or a later bot has played.
    pub turns_lasted: Vec<Distribution>,
}

impl PageStats {
    pub fn add(&mut self, game: &Highlight) {
        self.highlights.add(game);
        let GameRows::Arena(rows) = &game.rows else { return };
        for row in rows {
            let bot = usize::from(row.place.entry);
            if self.turns_lasted.len() <= bot {
                self.turns_lasted.resize_with(bot + 1, Distribution::default);
            }
            self.turns_lasted[bot].add(row.steps);
        }
    }
}
