use std::collections::BTreeMap;

/// A set of seeds as runs of consecutive ones, each from its first to its last.
#[derive(Clone, Debug, Default)]
pub struct Seeds(BTreeMap<u64, u64>);

impl Seeds {
    /// Whether the seed is new.
    pub fn insert(&mut self, seed: u64) -> bool {
        let before = self.0.range(..=seed).next_back().map(|(&first, &last)| (first, last));
        let first = match before {
            Some((_, last)) if last >= seed => return false,
            Some((first, last)) if last + 1 == seed => first,
            _ => seed,
        };
        let last = seed.checked_add(1).and_then(|next| self.0.remove(&next)).unwrap_or(seed);
        self.0.insert(first, last);
        true
    }

    /// The least and the greatest.
    pub fn span(&self) -> (u64, u64) {
        let (first, last) = (self.0.keys().next(), self.0.values().next_back());
        (first.copied().unwrap_or(0), last.copied().unwrap_or(0))
    }

    /// The first and the last seed of each gap.
    pub fn gaps(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0.values().zip(self.0.keys().skip(1)).map(|(last, next)| (last + 1, next - 1))
    }

    pub fn missing(&self) -> u64 {
        self.gaps().map(|(first, last)| last - first + 1).sum()
    }
}
