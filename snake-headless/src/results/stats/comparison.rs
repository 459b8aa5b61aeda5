//! Compares a bot with a baseline, where each has played the same seeds alone.

use std::cmp::Reverse;

use serde::{Serialize, Serializer};

use super::difference::{Conclusion, Difference, Measure, Verdict};
use super::shortlist::Shortlist;
use crate::results::rows::Row;

/// How far apart two games of one seed are. Gaps are ordered by their fields, from the first on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    only_one_won: bool,
    score: u64,
    /// This is 0 unless both games were won.
    steps_to_win: u64,
}

impl Gap {
    /// Returns the gap between two games, unless they are alike in all of its fields.
    pub fn between(one: &Row, other: &Row) -> Option<Self> {
        let both_won = one.is_won() && other.is_won();
        let gap = Self {
            only_one_won: one.is_won() != other.is_won(),
            score: one.score.abs_diff(other.score),
            steps_to_win: if both_won { one.steps.abs_diff(other.steps) } else { 0 },
        };
        (gap != Self::default()).then_some(gap)
    }
}

/// The results of one bot against the baseline.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub win_rate: Difference,
    pub score: Difference,
    /// This covers only the seeds that both bots won.
    pub steps_to_win: Difference,
    /// The widest gap comes first, and among equal gaps the lowest seed.
    furthest_apart: Shortlist<(Reverse<Gap>, u64), [Row; 2]>,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            win_rate: Difference::of_shares(),
            score: Difference::default(),
            steps_to_win: Difference::of_costs(),
            furthest_apart: Shortlist::default(),
        }
    }
}

impl Comparison {
    /// Makes the tests sequential. This many comparisons share the risk.
    pub fn make_sequential(&mut self, comparisons: usize) {
        let tests = comparisons * self.measures().len();
        self.win_rate.make_sequential(tests);
        self.score.make_sequential(tests);
        self.steps_to_win.make_sequential(tests);
    }

    /// Adds the two games of one seed.
    pub fn add(&mut self, baseline: Row, other: Row) {
        self.win_rate.add(baseline.is_won().into(), other.is_won().into());
        self.score.add(baseline.score, other.score);
        if baseline.is_won() && other.is_won() {
            self.steps_to_win.add(baseline.steps, other.steps);
        }
        if let Some(gap) = Gap::between(&baseline, &other) {
            self.furthest_apart.offer((Reverse(gap), baseline.seed), &[baseline, other]);
        }
    }

    /// Lists the measures in the order in which they decide the verdict.
    pub fn measures(&self) -> [Measure<'_>; 3] {
        [
            Measure { name: "win rate", difference: &self.win_rate },
            Measure { name: "score", difference: &self.score },
            Measure { name: "steps to win", difference: &self.steps_to_win },
        ]
    }

    pub fn verdict(&self) -> Verdict {
        Conclusion::of(&self.measures()).verdict
    }

    /// Lists the seeds that differ most. Each has the baseline's row, and then the other bot's.
    pub fn furthest_apart(&self) -> impl Iterator<Item = [Row; 2]> {
        self.furthest_apart.items().copied()
    }
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let verdict = self.verdict();
        let fields = serde_json::json!({
            "verdict": verdict,
            "advice": verdict.advice(),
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
    use crate::results::stats::confidence::RISK;

    /// Draws a game whose measures are independent and skewed, which is the hardest case.
    fn random_row(seed: u64, win_rate: f64, random: &mut ChaCha8Rng) -> Row {
        let is_won = random.random_bool(win_rate);
        let end = if is_won { Ending::WON } else { Ending::Stopped(Stop::Hunger) };
        let score = random.random_range(1..40_u64).pow(2);
        let steps = random.random_range(1..40_u64).pow(2);
        Row { seed, end, score, length: 1, steps }
    }

    /// Returns the share of many runs in which bots with these win rates get a clear verdict.
    fn share_with_a_verdict(games: u64, baseline_win_rate: f64, other_win_rate: f64) -> f64 {
        const RUNS: u32 = 4000;

        let mut random = ChaCha8Rng::seed_from_u64(games);
        let mut clear = 0;
        for _ in 0..RUNS {
            let mut comparison = Comparison::default();
            for seed in 0..games {
                let baseline = random_row(seed, baseline_win_rate, &mut random);
                let other = random_row(seed, other_win_rate, &mut random);
                comparison.add(baseline, other);
            }
            if comparison.verdict() != Verdict::Unclear {
                clear += 1;
            }
        }
        f64::from(clear) / f64::from(RUNS)
    }

    #[test]
    fn equal_bots_get_a_verdict_at_most_one_time_in_twenty() {
        for (games, win_rate) in [(10, 0.5), (30, 0.1), (30, 0.9), (100, 0.5)] {
            let wrong = share_with_a_verdict(games, win_rate, win_rate);
            assert!(wrong <= RISK, "{games} games at {win_rate}: {wrong}");
        }
    }

    #[test]
    fn a_much_better_bot_nearly_always_gets_a_verdict() {
        assert!(share_with_a_verdict(50, 0.2, 0.7) > 0.99);
    }
}
