use std::ops::RangeInclusive;

use rangemap::RangeInclusiveSet;
use serde::ser::SerializeMap;
use snake_core::formats::Seed;

/// A set of seeds, as runs of consecutive ones.
#[derive(Clone, Debug, Default)]
pub struct Seeds(RangeInclusiveSet<u64>);

impl Seeds {
    /// Whether the seed is new.
    pub fn insert(&mut self, seed: u64) -> bool {
        let is_new = !self.0.contains(&seed);
        self.insert_run(seed..=seed);
        is_new
    }

    pub fn insert_run(&mut self, seeds: RangeInclusive<u64>) {
        self.0.insert(seeds);
    }

    /// The least and the greatest.
    pub fn span(&self) -> (u64, u64) {
        self.0.first().zip(self.0.last()).map_or((0, 0), |(low, high)| (*low.start(), *high.end()))
    }

    /// The first and the last seed of each gap.
    pub fn gaps(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0
            .iter()
            .zip(self.0.iter().skip(1))
            .map(|(run, next)| (run.end() + 1, next.start() - 1))
    }

    /// Adds what is covered to a summary in JSON.
    pub(super) fn write_fields<M: SerializeMap>(&self, fields: &mut M) -> Result<(), M::Error> {
        const GAPS_LISTED: usize = 1000;

        let (first, last) = self.span();
        let gaps = self.gaps().take(GAPS_LISTED).map(|(from, to)| [Seed(from), Seed(to)]);
        fields.serialize_entry("first_seed", &Seed(first))?;
        fields.serialize_entry("last_seed", &Seed(last))?;
        fields.serialize_entry("missing_seeds", &self.missing())?;
        fields.serialize_entry("gaps", &gaps.collect::<Vec<_>>())
    }

    pub fn missing(&self) -> u64 {
        self.gaps().map(|(first, last)| last - first + 1).sum()
    }
}
