//! Decides whether one bot is clearly better than another.
//!
//! The bot that is judged and the baseline play the same seeds, and only the difference on each
//! seed is looked at. This pairing takes out the luck that they share. Several measures, such as
//! wins and score, are tried in a fixed order, and the first clear one gives the verdict.
//!
//! A run of a fixed length is tested once, at its end. A run with `--until-clear` is sequential: it
//! is tested after every seed, and needs the wider intervals of `sequential`.

use serde::{Serialize, Serializer};

use super::confidence::{Interval, RISK};
use super::history::History;
use super::moments::Moments;
use super::sequential::SequentialTest;
use super::shares::PairedWins;

/// Any of up to three measures can decide the verdict, so each gets a third of the risk. This is
/// Bonferroni's correction.
const RISK_PER_MEASURE: f64 = RISK / 3.0;
/// A verdict needs this many seeds that differ. With fewer, the chance that all of them go the
/// same way by luck is above the risk of a measure.
const FEWEST_DIFFERING: u64 = 7;
/// With this many seeds, the largest value seen may stand in for an unknown limit. The chance that
/// all of them fall below their median is then less than one in a hundred.
const FEWEST_TO_SHOW_A_LIMIT: u64 = 7;

/// How a bot did against the baseline.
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

/// A difference, with the name that reports give it.
#[derive(Clone, Copy, Debug)]
pub struct Measure<'a> {
    pub name: &'static str,
    pub difference: &'a Difference,
}

/// The verdict over several measures.
#[derive(Clone, Copy, Debug)]
pub struct Conclusion {
    pub verdict: Verdict,
    /// The measure of this name gave the verdict. An unclear verdict has none.
    pub decided_by: Option<&'static str>,
}

impl Conclusion {
    /// Takes the verdict of the first measure that has a clear one.
    pub fn of(measures: &[Measure<'_>]) -> Self {
        for measure in measures {
            let verdict = measure.difference.verdict();
            if verdict != Verdict::Unclear {
                return Self { verdict, decided_by: Some(measure.name) };
            }
        }
        Self { verdict: Verdict::Unclear, decided_by: None }
    }
}

/// A difference as it stood at some point of a sequential run.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    /// This many seeds, or in an arena boards, had been compared.
    #[serde(rename = "seeds")]
    pub pairs: u64,
    pub mean: f64,
    pub interval: Option<Interval>,
}

/// All that a sequential test needs to know of the seeds so far.
#[derive(Clone, Copy, Debug, Default)]
struct Sample {
    differences: Moments,
    /// These are the extremes of the values that either bot has had.
    smallest_seen: u64,
    largest_seen: u64,
}

/// A bot's value less the baseline's, over the seeds that both played. By default, more is better.
#[derive(Clone, Debug, Default)]
pub struct Difference {
    sample: Sample,
    history: History<Sample>,
    /// The bot did better than the baseline on this many seeds.
    pub better: u64,
    pub worse: u64,
    less_is_better: bool,
    /// Each value is 0 or 1, so the mean is a difference of two shares.
    pub is_share: bool,
    /// No value can exceed this. Rows do not tell the limit of a score or of steps.
    limit: Option<u64>,
    /// In a sequential run, this is the measure's part of the risk.
    sequential_risk: Option<f64>,
}

impl Difference {
    /// Starts a difference of values that lie between 0 and `limit`.
    pub(super) fn up_to(limit: u64) -> Self {
        Self { limit: Some(limit), ..Self::default() }
    }

    /// Starts a difference of values that are 1 for a win, and otherwise 0.
    pub(super) fn of_shares() -> Self {
        Self { is_share: true, ..Self::up_to(1) }
    }

    /// Starts a difference of values of which less is better.
    pub(super) fn of_costs() -> Self {
        Self { less_is_better: true, ..Self::default() }
    }

    /// Makes the test sequential, as one of this many that share the risk. That holds for the seeds
    /// that have been added too.
    pub(super) fn make_sequential(&mut self, tests: usize) {
        self.sequential_risk = Some(RISK / tests as f64);
    }

    pub fn is_sequential(&self) -> bool {
        self.sequential_risk.is_some()
    }

    /// Adds the values of the two bots on one seed.
    pub(super) fn add(&mut self, baseline: u64, other: u64) {
        let sample = &mut self.sample;
        if sample.differences.count == 0 {
            sample.smallest_seen = baseline;
        }
        sample.smallest_seen = sample.smallest_seen.min(baseline).min(other);
        sample.largest_seen = sample.largest_seen.max(baseline).max(other);
        sample.differences.add(i128::from(other) - i128::from(baseline));
        self.history.record(sample);
        if other == baseline {
            return;
        }
        let is_better = if self.less_is_better { other < baseline } else { other > baseline };
        if is_better {
            self.better += 1;
        } else {
            self.worse += 1;
        }
    }

    /// Counts the seeds that were compared.
    pub fn pairs(&self) -> u64 {
        self.sample.differences.count
    }

    pub fn tied(&self) -> u64 {
        self.pairs() - self.better - self.worse
    }

    pub fn mean(&self) -> Option<f64> {
        self.sample.differences.mean()
    }

    /// Gives the 95% interval for the mean, cut to the differences that are possible. In a
    /// sequential run, the intervals of all measures and comparisons have that confidence together.
    pub fn interval(&self) -> Option<Interval> {
        match self.sequential_risk {
            Some(risk) => self.sequential_interval(&self.sample, risk),
            None => self.cut_to_limit(self.uncut_interval(RISK)?, &self.sample),
        }
    }

    /// Lists how the estimate went, at evenly spaced points that end with the present one. Only a
    /// sequential run has any, since no other interval may be read along the way.
    pub fn history(&self) -> Vec<Estimate> {
        let mut estimates = Vec::new();
        let Some(risk) = self.sequential_risk else { return estimates };
        for sample in self.history.ending_with(self.sample) {
            if let Some(mean) = sample.differences.mean() {
                let interval = self.sequential_interval(&sample, risk);
                estimates.push(Estimate { pairs: sample.differences.count, mean, interval });
            }
        }
        estimates
    }

    /// Where the limit is unknown, the largest value seen stands in for it. A few seeds may all
    /// fall far short of the limit, so they give no interval rather than one that is cut too short.
    fn cut_to_limit(&self, [low, high]: Interval, sample: &Sample) -> Option<Interval> {
        let limit = self.limit.unwrap_or(sample.largest_seen) as f64;
        if -limit <= low && high <= limit {
            return Some([low, high]);
        }
        if self.limit.is_none() && sample.differences.count < FEWEST_TO_SHOW_A_LIMIT {
            return None;
        }
        Some([low.max(-limit), high.min(limit)])
    }

    fn sequential_test(&self, sample: &Sample, risk: f64) -> SequentialTest {
        match self.limit {
            Some(limit) => SequentialTest::with_limit(risk, limit),
            None => SequentialTest::with_range(risk, sample.largest_seen - sample.smallest_seen),
        }
    }

    fn sequential_interval(&self, sample: &Sample, risk: f64) -> Option<Interval> {
        if sample.differences.count == 0 {
            return None;
        }
        match self.sequential_test(sample, risk).interval(&sample.differences) {
            Some(interval) => self.cut_to_limit(interval, sample),
            // Nothing is ruled out yet, except by the limit.
            None => self.limit.map(|limit| [-(limit as f64), limit as f64]),
        }
    }

    /// Gives Tango's interval for shares, and the interval of a paired t-test for other values.
    fn uncut_interval(&self, risk: f64) -> Option<Interval> {
        if !self.is_share || self.pairs() == 0 {
            return self.sample.differences.interval(risk);
        }
        let wins = PairedWins {
            gained: self.better as f64,
            lost: self.worse as f64,
            pairs: self.pairs() as f64,
        };
        Some(wins.tango_interval(risk))
    }

    pub fn verdict(&self) -> Verdict {
        let Some(mean) = self.mean().filter(|_| self.is_clear()) else { return Verdict::Unclear };
        let is_better = if self.less_is_better { mean < 0.0 } else { mean > 0.0 };
        if is_better { Verdict::Better } else { Verdict::Worse }
    }

    /// Tells whether the test rules out a difference of 0.
    fn is_clear(&self) -> bool {
        if let Some(risk) = self.sequential_risk {
            return self
                .sequential_test(&self.sample, risk)
                .excludes_zero(&self.sample.differences);
        }
        if self.better + self.worse < FEWEST_DIFFERING {
            return false;
        }
        self.uncut_interval(RISK_PER_MEASURE).is_some_and(|[low, high]| low > 0.0 || high < 0.0)
    }
}

impl Serialize for Difference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serde_json::json!({
            "seeds": self.pairs(),
            "mean": self.mean(),
            "interval": self.interval(),
            "better": self.better,
            "worse": self.worse,
            "tied": self.tied(),
            "verdict": self.verdict(),
        });
        if self.is_sequential() {
            fields["history"] = serde_json::json!(self.history());
        }
        fields.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_is_cut_at_a_known_limit() {
        let mut wins = Difference::up_to(2);
        wins.add(0, 2);
        wins.add(1, 1);
        assert_eq!(wins.interval(), Some([-2.0, 2.0]));
    }

    #[test]
    fn without_a_known_limit_an_interval_stays_within_the_largest_value_seen() {
        let mut score = Difference::default();
        score.add(0, 35);
        score.add(9, 35);
        assert_eq!(score.interval(), None);

        for _ in 0..8 {
            score.add(0, 35);
        }
        let [student_low, student_high] = score.sample.differences.interval(RISK).unwrap();
        assert!(student_high > 35.0);
        assert_eq!(score.interval(), Some([student_low, 35.0]));
    }
}
