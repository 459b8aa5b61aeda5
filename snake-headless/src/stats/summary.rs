use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use snake_core::formats::Seed;

use super::seeds::Seeds;
use super::{Distribution, Smallest, moments};
use crate::rows::{Ending, Origin, Row};

/// How one bot did.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub origin: Origin,
    pub seeds: Seeds,
    pub score: Distribution,
    pub length: Distribution,
    pub steps_to_win: Distribution,
    endings: [u64; Ending::ALL.len()],
    total_steps: u128,
    /// Losses by their score, then wins by their steps, most first.
    worst: Smallest<(bool, u64, Row)>,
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
        self.endings[row.end as usize] += 1;
        self.total_steps += u128::from(row.steps);
        self.score.add(row.score);
        self.length.add(row.length.into());
        if row.is_won() {
            self.steps_to_win.add(row.steps);
        }
        self.worst.offer((row.is_won(), if row.is_won() { !row.steps } else { row.score }, row));
        true
    }

    pub fn games(&self) -> u64 {
        self.score.moments.count
    }

    pub fn count(&self, ending: Ending) -> u64 {
        self.endings[ending as usize]
    }

    /// The games that an outside bot lost by failing.
    pub fn faults(&self) -> u64 {
        self.count(Ending::BotTimeout) + self.count(Ending::BotError)
    }

    pub fn win_rate(&self) -> f64 {
        self.count(Ending::Won) as f64 / self.games() as f64
    }

    pub fn win_rate_interval(&self) -> [f64; 2] {
        moments::wilson(self.count(Ending::Won), self.games())
    }

    pub fn worst(&self) -> impl Iterator<Item = Row> {
        self.worst.0.iter().map(|&(_, _, row)| row)
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const GAPS_LISTED: usize = 1000;

        #[derive(Serialize)]
        struct Fields<'a> {
            bot: &'a str,
            rules: &'a str,
            games: u64,
            won: u64,
            win_rate: f64,
            win_rate_interval: [f64; 2],
            total_steps: u128,
            endings: BTreeMap<Ending, u64>,
            score: &'a Distribution,
            length: &'a Distribution,
            steps_to_win: &'a Distribution,
            first_seed: Seed,
            last_seed: Seed,
            missing_seeds: u64,
            gaps: Vec<[Seed; 2]>,
            worst: Vec<Row>,
        }

        let fields = Fields {
            bot: &self.origin.bot,
            rules: &self.origin.rules,
            games: self.games(),
            won: self.count(Ending::Won),
            win_rate: self.win_rate(),
            win_rate_interval: self.win_rate_interval(),
            total_steps: self.total_steps,
            endings: Ending::ALL.into_iter().zip(self.endings).collect(),
            score: &self.score,
            length: &self.length,
            steps_to_win: &self.steps_to_win,
            first_seed: Seed(self.seeds.span().0),
            last_seed: Seed(self.seeds.span().1),
            missing_seeds: self.seeds.missing(),
            gaps: self
                .seeds
                .gaps()
                .take(GAPS_LISTED)
                .map(|(first, last)| [Seed(first), Seed(last)])
                .collect(),
            worst: self.worst().collect(),
        };
        fields.serialize(serializer)
    }
}
