//! Sums up the lone games of one bot.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::confidence::Interval;
use super::distribution::Distribution;
use super::seeds::Seeds;
use super::sequential::risk_of_interval;
use super::shares::wilson_interval;
use super::shortlist::Shortlist;
use crate::results::rows::{Ending, Origin, Row};

/// How one bot did.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub origin: Origin,
    pub seeds: Seeds,
    /// The user picked the seeds, so those between them are not missing.
    pub has_picked_seeds: bool,
    /// Intervals must allow for a run that stops when it likes.
    pub is_sequential: bool,
    pub score: Distribution,
    pub length: Distribution,
    pub steps_to_win: Distribution,
    endings: EndingCounts,
    total_steps: u128,
    /// The worst game comes first, and among equal games the lowest seed.
    worst: Shortlist<(Quality, u64), Row>,
}

/// Orders games from bad to good: first the others by their score, and then the wins by speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quality {
    NotWon { score: u64 },
    Won { steps: Reverse<u64> },
}

impl Quality {
    pub fn of(row: &Row) -> Self {
        if row.is_won() {
            Self::Won { steps: Reverse(row.steps) }
        } else {
            Self::NotWon { score: row.score }
        }
    }
}

impl Summary {
    pub fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Adds a row if its seed is new, and tells whether it was.
    pub fn add(&mut self, row: Row) -> bool {
        if !self.seeds.insert(row.seed) {
            return false;
        }
        self.endings.add(row.end);
        self.total_steps += u128::from(row.steps);
        self.score.add(row.score);
        self.length.add(row.length.into());
        if row.is_won() {
            self.steps_to_win.add(row.steps);
        }
        self.worst.offer((Quality::of(&row), row.seed), &row);
        true
    }

    pub fn games(&self) -> u64 {
        self.score.moments.count
    }

    /// Counts the games that ended in this way.
    pub fn count(&self, ending: Ending) -> u64 {
        self.endings.count(ending)
    }

    /// Counts the games that an outside bot lost by a timeout or an error.
    pub fn faults(&self) -> u64 {
        self.count(Ending::BotTimeout) + self.count(Ending::BotError)
    }

    /// Returns the share of the games that ended in this way.
    pub fn rate(&self, ending: Ending) -> f64 {
        self.count(ending) as f64 / self.games() as f64
    }

    /// Returns the 95% interval for [`rate`](Self::rate).
    pub fn rate_interval(&self, ending: Ending) -> Interval {
        let risk = risk_of_interval(self.games(), self.is_sequential);
        wilson_interval(self.count(ending) as f64, self.games() as f64, risk)
    }

    /// Lists the few worst games, beginning with the very worst.
    pub fn worst(&self) -> impl Iterator<Item = Row> {
        self.worst.items().copied()
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("bot", &self.origin.bot)?;
        fields.serialize_entry("rules", &self.origin.rules)?;
        fields.serialize_entry("games", &self.games())?;
        fields.serialize_entry("won", &self.count(Ending::WON))?;
        fields.serialize_entry("win_rate", &self.rate(Ending::WON))?;
        fields.serialize_entry("win_rate_interval", &self.rate_interval(Ending::WON))?;
        fields.serialize_entry("total_steps", &self.total_steps)?;
        fields.serialize_entry("endings", &self.endings)?;
        fields.serialize_entry("score", &self.score)?;
        fields.serialize_entry("length", &self.length)?;
        fields.serialize_entry("steps_to_win", &self.steps_to_win)?;
        self.seeds.write_fields(&mut fields)?;
        fields.serialize_entry("worst", &self.worst().collect::<Vec<_>>())?;
        fields.end()
    }
}

/// How many games ended in each way.
#[derive(Clone, Debug, Default)]
struct EndingCounts(HashMap<Ending, u64>);

impl EndingCounts {
    fn add(&mut self, ending: Ending) {
        *self.0.entry(ending).or_default() += 1;
    }

    fn count(&self, ending: Ending) -> u64 {
        self.0.get(&ending).copied().unwrap_or(0)
    }
}

/// JSON has every ending, in a fixed order, even if it never occurred.
impl Serialize for EndingCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Ending::all().map(|ending| (ending, self.count(ending))))
    }
}
