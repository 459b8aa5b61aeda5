use std::collections::{BTreeMap, HashMap};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::seeds::Seeds;
use super::{Distribution, offer, shares};
use crate::results::rows::{Ending, Origin, Row};

/// How many games ended in each way.
#[derive(Clone, Debug, Default)]
struct Endings(HashMap<Ending, u64>);

impl Serialize for Endings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Ending::all().map(|end| (end, self.0.get(&end).unwrap_or(&0))))
    }
}

/// How one bot did.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub origin: Origin,
    pub seeds: Seeds,
    /// The user picked the seeds, so those between them are not missing.
    pub has_picked_seeds: bool,
    pub score: Distribution,
    pub length: Distribution,
    pub steps_to_win: Distribution,
    endings: Endings,
    total_steps: u128,
    /// Games not won by their score, then wins by their steps, most first, then by seed.
    worst: BTreeMap<(bool, u64, u64), Row>,
}

impl Summary {
    pub fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Whether the row's seed is new. If not, the row is left out.
    pub fn add(&mut self, row: Row) -> bool {
        if !self.seeds.insert(row.seed) {
            return false;
        }
        *self.endings.0.entry(row.end).or_default() += 1;
        self.total_steps += u128::from(row.steps);
        self.score.add(row.score);
        self.length.add(row.length.into());
        if row.is_won() {
            self.steps_to_win.add(row.steps);
        }
        let merit = if row.is_won() { !row.steps } else { row.score };
        offer(&mut self.worst, (row.is_won(), merit, row.seed), row);
        true
    }

    pub fn games(&self) -> u64 {
        self.score.moments.count
    }

    pub fn count(&self, ending: Ending) -> u64 {
        self.endings.0.get(&ending).copied().unwrap_or(0)
    }

    /// The games that an outside bot lost by failing.
    pub fn faults(&self) -> u64 {
        self.count(Ending::BotTimeout) + self.count(Ending::BotError)
    }

    pub fn rate(&self, ending: Ending) -> f64 {
        self.count(ending) as f64 / self.games() as f64
    }

    /// That of the rate.
    pub fn interval(&self, ending: Ending) -> [f64; 2] {
        shares::wilson(self.count(ending), self.games())
    }

    pub fn worst(&self) -> impl Iterator<Item = Row> {
        self.worst.values().copied()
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
        fields.serialize_entry("win_rate_interval", &self.interval(Ending::WON))?;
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
