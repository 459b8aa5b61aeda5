//! Remembers which seeds have been played, to find duplicates and gaps.

use std::ops::RangeInclusive;

use rangemap::RangeInclusiveSet;
use serde::ser::SerializeMap;
use snake_core::formats::Seed;

/// A summary in JSON lists at most this many gaps.
const GAPS_LISTED: usize = 1000;

/// A set of seeds. It stores ranges, so a batch without gaps takes constant memory.
#[derive(Clone, Debug, Default)]
pub struct Seeds(RangeInclusiveSet<u64>);

impl Seeds {
    /// Adds a seed, and tells whether it is new.
    pub fn insert(&mut self, seed: u64) -> bool {
        let is_new = !self.0.contains(&seed);
        self.insert_range(seed..=seed);
        is_new
    }

    pub fn insert_range(&mut self, seeds: RangeInclusive<u64>) {
        self.0.insert(seeds);
    }

    /// Returns the lowest seed, or 0 if there is none.
    pub fn first(&self) -> u64 {
        self.0.first().map_or(0, |range| *range.start())
    }

    /// Returns the highest seed, or 0 if there is none.
    pub fn last(&self) -> u64 {
        self.0.last().map_or(0, |range| *range.end())
    }

    /// Lists the first and the last missing seed of each gap.
    pub fn gaps(&self) -> impl Iterator<Item = (u64, u64)> {
        let neighbours = self.0.iter().zip(self.0.iter().skip(1));
        neighbours.map(|(before, after)| (before.end() + 1, after.start() - 1))
    }

    /// Counts the seeds in all gaps.
    pub fn missing(&self) -> u64 {
        self.gaps().map(|(first, last)| last - first + 1).sum()
    }

    /// Adds the fields about seeds to a summary in JSON.
    pub(super) fn write_fields<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        let gaps = self.gaps().take(GAPS_LISTED);
        let gaps: Vec<_> = gaps.map(|(first, last)| [Seed(first), Seed(last)]).collect();
        fields.serialize_entry("first_seed", &Seed(self.first()))?;
        fields.serialize_entry("last_seed", &Seed(self.last()))?;
        fields.serialize_entry("missing_seeds", &self.missing())?;
        fields.serialize_entry("gaps", &gaps)
    }
}
