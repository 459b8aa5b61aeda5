//! The built-in levels in their order, and how far a player has come in them.

use std::sync::LazyLock;

use snake_core::{Preset, Rules};

use super::Scores;

pub const MOST_STARS: usize = 3;

/// Validating their rules is too slow for every draw.
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let level =
        |(index, preset): (_, &'static Preset)| Level { index, preset, rules: preset.rules() };
    Preset::levels().iter().enumerate().map(level).collect()
});

#[derive(Debug)]
pub struct Level {
    pub index: usize,
    pub preset: &'static Preset,
    pub rules: Rules,
}

impl Level {
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// The level that has these rules, under any name.
    pub fn with(rules: &Rules) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.rules.fingerprint() == rules.fingerprint())
    }

    /// Each with its title.
    pub fn chapters() -> impl Iterator<Item = (&'static str, &'static [Self])> {
        let chapters =
            Self::all().chunk_by(|one, next| one.preset.chapter() == next.preset.chapter());
        chapters.map(|levels| (levels[0].preset.chapter().unwrap_or_default(), levels))
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().get(self.index + 1)
    }

    pub fn par(&self) -> u64 {
        self.preset.par().unwrap_or_default()
    }

    /// A win whose steps are no longer known has one.
    pub fn stars(&self, scores: &Scores) -> usize {
        let by_steps = scores.fewest_steps(&self.rules).map(|steps| self.preset.stars(steps));
        by_steps.unwrap_or(scores.has_won(&self.rules).into()).into()
    }
}

/// Such as `7 of 12 stars`.
pub fn total_of_stars(levels: &[Level], scores: &Scores) -> String {
    let earned: usize = levels.iter().map(|level| level.stars(scores)).sum();
    format!("{earned} of {} stars", MOST_STARS * levels.len())
}
