//! Two bots on the same seeds. Pairing takes out the luck that they share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::moments::Moments;
use super::offer;
use crate::rows::Row;

/// With fewer seeds that differ, even all of them going one way is chance more than one time in 20.
const FEWEST_DIFFERING: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Better,
    Worse,
    #[serde(rename = "no clear difference")]
    Unclear,
}

/// One measure: the other bot's value less the baseline's, on each seed.
#[derive(Clone, Debug, Default)]
pub struct Difference {
    pub moments: Moments,
    pub better: u64,
    pub worse: u64,
    less_is_better: bool,
}

impl Difference {
    fn add(&mut self, baseline: u64, other: u64) {
        self.moments.add(i128::from(other) - i128::from(baseline));
        let is_better = (other < baseline) == self.less_is_better;
        self.better += u64::from(other != baseline && is_better);
        self.worse += u64::from(other != baseline && !is_better);
    }

    pub fn tied(&self) -> u64 {
        self.moments.count - self.better - self.worse
    }

    pub fn verdict(&self) -> Verdict {
        match self.moments.interval().filter(|_| self.better + self.worse >= FEWEST_DIFFERING) {
            Some([low, high]) if low <= 0.0 && 0.0 <= high => Verdict::Unclear,
            Some([_, high]) if (high < 0.0) == self.less_is_better => Verdict::Better,
            Some(_) => Verdict::Worse,
            None => Verdict::Unclear,
        }
    }
}

impl Serialize for Difference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { moments, better, worse, .. } = self;
        let fields = serde_json::json!({
            "seeds": moments.count,
            "mean": moments.mean(),
            "interval": moments.interval(),
            "better": better,
            "worse": worse,
            "tied": self.tied(),
            "verdict": self.verdict(),
        });
        fields.serialize(serializer)
    }
}

/// Whether only one won, then how far apart the scores are, then the steps of two wins.
type Gap = Reverse<(bool, u64, u64)>;

#[derive(Clone, Debug)]
pub struct Comparison {
    pub win_rate: Difference,
    pub score: Difference,
    /// Over the seeds that both won.
    pub steps_to_win: Difference,
    /// By gap, then seed.
    furthest_apart: BTreeMap<(Gap, u64), [Row; 2]>,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            win_rate: Difference::default(),
            score: Difference::default(),
            steps_to_win: Difference { less_is_better: true, ..Difference::default() },
            furthest_apart: BTreeMap::new(),
        }
    }
}

impl Comparison {
    pub fn add(&mut self, baseline: Row, other: Row) {
        self.win_rate.add(baseline.is_won().into(), other.is_won().into());
        self.score.add(baseline.score, other.score);
        let mut gap =
            (baseline.is_won() != other.is_won(), baseline.score.abs_diff(other.score), 0);
        if baseline.is_won() && other.is_won() {
            self.steps_to_win.add(baseline.steps, other.steps);
            gap.2 = baseline.steps.abs_diff(other.steps);
        }
        if gap != (false, 0, 0) {
            offer(&mut self.furthest_apart, (Reverse(gap), baseline.seed), [baseline, other]);
        }
    }

    /// In the order in which they decide the verdict.
    pub fn measures(&self) -> [(&'static str, &Difference); 3] {
        [("win rate", &self.win_rate), ("score", &self.score), ("steps to win", &self.steps_to_win)]
    }

    /// The first clear difference, and its measure.
    pub fn verdict(&self) -> (Verdict, &'static str) {
        let mut verdicts =
            self.measures().into_iter().map(|(name, measure)| (measure.verdict(), name));
        verdicts.find(|&(verdict, _)| verdict != Verdict::Unclear).unwrap_or((Verdict::Unclear, ""))
    }

    /// The baseline's row, and the other's.
    pub fn furthest_apart(&self) -> impl Iterator<Item = [Row; 2]> {
        self.furthest_apart.values().copied()
    }
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = serde_json::json!({
            "verdict": self.verdict().0,
            "win_rate": self.win_rate,
            "score": self.score,
            "steps_to_win": self.steps_to_win,
            "furthest_apart": self.furthest_apart().collect::<Vec<_>>(),
        });
        fields.serialize(serializer)
    }
}
