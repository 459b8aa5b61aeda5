//! Holds the row of a game of one snake.

use serde::{Serialize, Serializer};
use snake_core::Config;
use snake_core::formats::Seed;

use super::endings::Ending;

/// The result of a lone game. Summaries in JSON list rows in the form that is derived here.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Row {
    #[serde(serialize_with = "serialize_seed")]
    pub seed: u64,
    pub end: Ending,
    pub score: u64,
    pub length: u32,
    pub steps: u64,
}

impl Row {
    pub fn is_won(&self) -> bool {
        self.end == Ending::WON
    }

    /// Tells whether the game counts as lost. Under rules without a goal, a snake only has to last
    /// until the time is up.
    pub fn is_lost(&self, rules: &Config) -> bool {
        if self.end == Ending::TIME_UP {
            return rules.goal.is_set();
        }
        !self.is_won()
    }
}

fn serialize_seed<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    Seed(*seed).serialize(serializer)
}
