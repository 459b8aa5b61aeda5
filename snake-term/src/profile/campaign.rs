//! Lists the built-in levels in their order, and counts the stars that a player has earned.

use std::sync::LazyLock;

use snake_core::{Preset, Rules};

use super::scores::Scores;

pub const MOST_STARS: usize = 3;

/// The levels are built once, because validating their rules is too slow to repeat for each frame.
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let mut levels = Vec::new();
    for (index, preset) in Preset::levels().iter().enumerate() {
        levels.push(Level { index, preset, rules: preset.rules() });
    }
    levels
});

#[derive(Debug)]
pub struct Level {
    /// This is the level's place in the campaign, from 0.
    pub index: usize,
    pub preset: &'static Preset,
    pub rules: Rules,
}

impl Level {
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// Finds the level that has these rules, under any name.
    pub fn with(rules: &Rules) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.rules.fingerprint() == rules.fingerprint())
    }

    /// Lists the title and the levels of each chapter.
    pub fn chapters() -> impl Iterator<Item = (&'static str, &'static [Self])> {
        let chapters = Self::all().chunk_by(|level, next| level.chapter() == next.chapter());
        chapters.map(|levels| (levels[0].chapter(), levels))
    }

    fn chapter(&self) -> &'static str {
        self.preset.chapter().unwrap_or_default()
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().get(self.index + 1)
    }

    /// Returns the most steps that a win may take and still earn every star.
    pub fn par(&self) -> u64 {
        self.preset.par().unwrap_or_default()
    }

    /// Returns the stars of the player's quickest win.
    pub fn stars(&self, scores: &Scores) -> usize {
        match scores.fewest_steps(&self.rules) {
            Some(steps) => self.preset.stars(steps).into(),
            // A win whose steps are not stored earns one star.
            None if scores.has_won(&self.rules) => 1,
            None => 0,
        }
    }
}

/// Returns a text such as `7 of 12 stars`.
pub fn total_of_stars(levels: &[Level], scores: &Scores) -> String {
    let earned: usize = levels.iter().map(|level| level.stars(scores)).sum();
    format!("{earned} of {} stars", MOST_STARS * levels.len())
}
