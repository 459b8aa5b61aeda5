//! Tests a mean in a way that allows for looking at it again and again, as `--until-clear` does.
//!
//! An ordinary interval misses by chance sooner or later, if it is checked after every game. The
//! intervals here are a confidence sequence: the risk covers all looks together, so a run may stop
//! whenever it likes.
//!
//! The method is Robbins's normal mixture, in self-normalised form. Let S be the sum of the values'
//! deviations from a supposed mean, and V the sum of their squares. The evidence against that mean
//! is √(ρ / (V + ρ)) × exp(S² / 2(V + ρ)), for a constant ρ. If the values are symmetric around
//! the mean, then by Ville's inequality the evidence ever reaches 1 / risk in at most that share
//! of runs. The differences between two equal bots are symmetric, however skewed their results
//! are. For other values the bound is an approximation, which improves with their number.

use statrs::distribution::{ContinuousCDF, Normal};

use super::confidence::{BISECTION_STEPS, Interval, RISK};
use super::moments::Moments;

/// For values with a known limit, √ρ is this many limits. A smaller ρ would find huge differences
/// a little sooner, and the usual ones later.
const LIMITS_PER_SCALE: f64 = 2.0;
/// For other values, √ρ is one of these. The values choose among them, so they share the risk.
const SCALES: [u64; 8] = [2, 8, 32, 128, 512, 2048, 8192, 32_768];

/// A test of one mean.
#[derive(Clone, Copy, Debug)]
pub(super) struct SequentialTest {
    risk: f64,
    rho: f64,
}

impl SequentialTest {
    /// Makes the test for differences of values that lie between 0 and `limit`.
    pub fn with_limit(risk: f64, limit: u64) -> Self {
        Self { risk, rho: (LIMITS_PER_SCALE * limit as f64).powi(2) }
    }

    /// Makes the test for differences of values that so far lie within `range` of each other.
    pub fn with_range(risk: f64, range: u64) -> Self {
        let largest = SCALES[SCALES.len() - 1];
        let scale = SCALES.into_iter().find(|&scale| 2 * scale >= range).unwrap_or(largest);
        Self { risk: risk / SCALES.len() as f64, rho: (scale as f64).powi(2) }
    }

    /// Tells whether the values rule out a mean of 0.
    pub fn excludes_zero(&self, values: &Moments) -> bool {
        values.mean().is_some_and(|mean| self.excludes(values, mean.abs()))
    }

    /// Returns the means that are not ruled out. Too few values rule out none, and give `None`.
    pub fn interval(&self, values: &Moments) -> Option<Interval> {
        let mean = values.mean()?;
        let mut inside = 0.0;
        // The search starts from 0 where it can, so the interval always agrees with the verdict.
        let mut outside = mean.abs();
        if !self.excludes(values, outside) {
            inside = outside;
            outside = outside.max(self.distance_of_most_evidence(values));
            if !self.excludes(values, outside) {
                return None;
            }
        }
        for _ in 0..BISECTION_STEPS {
            let middle = inside.midpoint(outside);
            if self.excludes(values, middle) {
                outside = middle;
            } else {
                inside = middle;
            }
        }
        Some([mean - inside, mean + inside])
    }

    /// Tells whether the values rule out a mean that is at this distance from their own.
    fn excludes(&self, values: &Moments, distance: f64) -> bool {
        let count = values.count as f64;
        let sum = count * distance;
        let squares = values.squared_deviations() + count * distance * distance;
        sum * sum >= self.squared_boundary(squares)
    }

    /// Returns the S² at which the evidence is 1 / risk, where V is `squares`.
    fn squared_boundary(&self, squares: f64) -> f64 {
        let padded = squares + self.rho;
        padded * (padded / (self.rho * self.risk * self.risk)).ln()
    }

    /// The evidence rises with the distance up to this one, and very slowly falls beyond it.
    fn distance_of_most_evidence(&self, values: &Moments) -> f64 {
        let count = values.count as f64;
        ((values.squared_deviations() + self.rho) * (count - 1.0) / count).sqrt()
    }
}

/// Returns the risk that an ordinary interval over this many trials must be given, for it to hold
/// in 95% of runs. In a sequential run that is less than 5%, which widens it to the mixture's
/// boundary for values with a variance of 1.
pub(super) fn risk_of_interval(trials: u64, is_sequential: bool) -> f64 {
    if !is_sequential {
        return RISK;
    }
    let trials = trials.max(1) as f64;
    let z = (SequentialTest::with_limit(RISK, 1).squared_boundary(trials) / trials).sqrt();
    2.0 * Normal::standard().cdf(-z)
}

#[cfg(test)]
mod tests;
