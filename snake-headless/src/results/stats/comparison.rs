//! Two bots on the same seeds. Pairing takes out the luck that they share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::moments::Moments;
use super::{RISK, offer, shares};
use crate::results::rows::Row;

/// Any of up to three measures can decide the verdict, so each gets a third of its risk.
const RISK_A_MEASURE: f64 = RISK / 3.0;
/// With fewer seeds that differ, even all of them going one way is likelier than that.
const FEWEST_DIFFERING: u64 = 7;
/// So many values all fall below their median in less than one run in a hundred.
const FEWEST_TO_SHOW_A_LIMIT: u64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Better,
    Worse,
    #[serde(rename = "no clear difference")]
    Unclear,
}

impl Verdict {
    /// Tells the user what to do about this verdict, if it settles nothing.
    pub fn advice(self) -> Option<&'static str> {
        match self {
            Self::Better | Self::Worse => None,
            Self::Unclear => Some("More games are needed to tell which is better, if either is."),
        }
    }
}

/// One measure: the other bot's value less the baseline's, on each seed.
#[derive(Clone, Debug, Default)]
pub struct Difference {
    pub moments: Moments,
    pub better: u64,
    pub worse: u64,
    less_is_better: bool,
    pub is_share: bool,
    /// No value can exceed this. Rows do not tell the limit of a score or of steps.
    limit: Option<u64>,
    /// This is the largest value that either bot has had.
    largest_seen: u64,
}

impl Difference {
    /// Starts a measure whose values lie between 0 and `limit`.
    pub(super) fn up_to(limit: u64) -> Self {
        Self { limit: Some(limit), ..Self::default() }
    }

    pub(super) fn add(&mut self, baseline: u64, other: u64) {
        self.largest_seen = self.largest_seen.max(baseline).max(other);
        self.moments.add(i128::from(other) - i128::from(baseline));
        let is_better = (other < baseline) == self.less_is_better;
        self.better += u64::from(other != baseline && is_better);
        self.worse += u64::from(other != baseline && !is_better);
    }

    pub fn tied(&self) -> u64 {
        self.moments.count - self.better - self.worse
    }

    /// Gives the 95% interval for the mean, cut to the differences that are possible.
    ///
    /// Where the limit is unknown, the largest value seen stands in for it. A few seeds may all
    /// fall far short of the limit, so they give no interval rather than one that is cut too short.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let [low, high] = self.interval_at(RISK)?;
        let limit = self.limit.unwrap_or(self.largest_seen) as f64;
        if -limit <= low && high <= limit {
            return Some([low, high]);
        }
        if self.limit.is_none() && self.moments.count < FEWEST_TO_SHOW_A_LIMIT {
            return None;
        }
        Some([low.max(-limit), high.min(limit)])
    }

    fn interval_at(&self, risk: f64) -> Option<[f64; 2]> {
        match self.moments.count {
            pairs @ 1.. if self.is_share => {
                Some(shares::tango(self.better, self.worse, pairs, risk))
            }
            _ => self.moments.interval(risk),
        }
    }

    pub fn verdict(&self) -> Verdict {
        let has_enough = self.better + self.worse >= FEWEST_DIFFERING;
        match self.interval_at(RISK_A_MEASURE).filter(|_| has_enough) {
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
            "interval": self.interval(),
            "better": better,
            "worse": worse,
            "tied": self.tied(),
            "verdict": self.verdict(),
        });
        fields.serialize(serializer)
    }
}

pub(super) fn first_clear<'a>(
    measures: impl IntoIterator<Item = (&'static str, &'a Difference)>,
) -> (Verdict, &'static str) {
    let mut verdicts = measures.into_iter().map(|(name, measure)| (measure.verdict(), name));
    verdicts.find(|&(verdict, _)| verdict != Verdict::Unclear).unwrap_or((Verdict::Unclear, ""))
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
            win_rate: Difference { is_share: true, ..Difference::up_to(1) },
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
        first_clear(self.measures())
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
            "advice": self.verdict().0.advice(),
            "win_rate": self.win_rate,
            "score": self.score,
            "steps_to_win": self.steps_to_win,
            "furthest_apart": self.furthest_apart().collect::<Vec<_>>(),
        });
        fields.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;
    use snake_core::Stop;

    use super::*;
    use crate::results::rows::Ending;

    /// In what share of many runs bots that win these shares of their games get a verdict.
    fn verdicts(games: u64, win_rates: [f64; 2]) -> f64 {
        const RUNS: u32 = 4000;
        let mut luck = ChaCha8Rng::seed_from_u64(games);
        let has_verdict = |_: &u32| {
            let mut comparison = Comparison::default();
            for seed in 0..games {
                // The measures are independent and skewed, which is the hardest case.
                let [baseline, other] = win_rates.map(|rate| {
                    let end = if luck.random_bool(rate) {
                        Ending::WON
                    } else {
                        Ending::Stopped(Stop::Hunger)
                    };
                    let [score, steps] = [(); 2].map(|()| luck.random_range(1..40_u64).pow(2));
                    Row { seed, end, score, length: 1, steps }
                });
                comparison.add(baseline, other);
            }
            comparison.verdict().0 != Verdict::Unclear
        };
        (0..RUNS).filter(has_verdict).count() as f64 / f64::from(RUNS)
    }

    fn with_pairs(mut measure: Difference, pairs: &[[u64; 2]]) -> Difference {
        for &[baseline, other] in pairs {
            measure.add(baseline, other);
        }
        measure
    }

    #[test]
    fn an_interval_is_cut_at_a_known_limit() {
        let wins = with_pairs(Difference::up_to(2), &[[0, 2], [1, 1]]);
        assert_eq!(wins.interval(), Some([-2.0, 2.0]));
    }

    #[test]
    fn without_a_known_limit_an_interval_stays_within_the_largest_value_seen() {
        let few = with_pairs(Difference::default(), &[[0, 35], [9, 35]]);
        assert_eq!(few.interval(), None);

        let many = with_pairs(few, &[[0, 35]; 8]);
        let [student_low, student_high] = many.moments.interval(RISK).unwrap();
        assert!(student_high > 35.0);
        assert_eq!(many.interval(), Some([student_low, 35.0]));
    }

    #[test]
    fn equal_bots_get_a_verdict_at_most_one_time_in_twenty() {
        let runs = [(10, 0.5), (30, 0.1), (30, 0.9), (100, 0.5)];
        let wrong = runs.map(|(games, rate)| verdicts(games, [rate; 2]));
        assert!(wrong.iter().all(|&share| share <= RISK), "{wrong:?}");
        assert!(verdicts(50, [0.2, 0.7]) > 0.99);
    }
}
