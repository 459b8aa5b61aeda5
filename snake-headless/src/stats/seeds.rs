use rangemap::RangeInclusiveSet;

/// A set of seeds, as runs of consecutive ones.
#[derive(Clone, Debug, Default)]
pub struct Seeds(RangeInclusiveSet<u64>);

impl Seeds {
    /// Whether the seed is new.
    pub fn insert(&mut self, seed: u64) -> bool {
        let is_new = !self.0.contains(&seed);
        self.0.insert(seed..=seed);
        is_new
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

    pub fn missing(&self) -> u64 {
        self.gaps().map(|(first, last)| last - first + 1).sum()
    }
}
