//! Holds the seeds that a batch plays. In an arena they are the numbers of the games.

/// One or more seeds, in rising order.
#[derive(Debug)]
pub enum SeedList {
    Range {
        first: u64,
        count: u64,
    },
    /// The user picked these, so the seeds between them do not count as missing.
    Picked(Vec<u64>),
}

impl SeedList {
    pub fn count(&self) -> u64 {
        match self {
            Self::Range { count, .. } => *count,
            Self::Picked(seeds) => seeds.len() as u64,
        }
    }

    pub fn is_picked(&self) -> bool {
        matches!(self, Self::Picked(_))
    }

    pub fn contains(&self, seed: u64) -> bool {
        match self {
            Self::Range { first, count } => seed >= *first && seed - first < *count,
            Self::Picked(seeds) => seeds.binary_search(&seed).is_ok(),
        }
    }

    /// Gives the seed of the batch's game with this index. Indices count from 0.
    pub fn of_game(&self, index: u64) -> u64 {
        match self {
            Self::Range { first, .. } => first + index,
            Self::Picked(seeds) => seeds[index as usize],
        }
    }
}
