//! Counts the kinds of a bot's losses, over the sample of them that was searched.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use snake_core::loss::LossKind;

/// How many of a bot's searched losses were of each kind.
#[derive(Clone, Debug, Default)]
pub struct LossCounts {
    counts: BTreeMap<LossKind, u64>,
}

impl LossCounts {
    pub(super) fn add(&mut self, kind: LossKind) {
        *self.counts.entry(kind).or_default() += 1;
    }

    pub fn count(&self, kind: LossKind) -> u64 {
        self.counts.get(&kind).copied().unwrap_or(0)
    }

    pub fn sample_size(&self) -> u64 {
        self.counts.values().sum()
    }

    /// Returns `null` if no loss was searched.
    pub(super) fn to_json(&self) -> Value {
        if self.counts.is_empty() {
            return Value::Null;
        }
        let mut kinds = Map::new();
        for &kind in LossKind::ALL {
            kinds.insert(kind.name().into(), self.count(kind).into());
        }
        json!({"sample": self.sample_size(), "kinds": kinds})
    }
}
