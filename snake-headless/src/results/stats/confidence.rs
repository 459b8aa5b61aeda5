//! Gives the critical values from which every confidence interval is built.
//!
//! The risk of an interval is the share of all runs in which it misses the true value, so a 95%
//! interval has a risk of 0.05. A critical value says how many standard errors wide each half of
//! the interval must be for that.

use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// An interval may miss, and equal bots may get a verdict, in this share of all runs.
pub(super) const RISK: f64 = 0.05;

/// From this many degrees of freedom on, a series is more accurate than the library's inverse.
const MANY_DEGREES_OF_FREEDOM: f64 = 10_000.0;

/// After this many halvings, a bisection is as exact as an `f64`.
pub(super) const BISECTION_STEPS: usize = 60;

/// The low end and the high end of a confidence interval.
pub type Interval = [f64; 2];

/// Returns the two-sided critical value z of the normal distribution, such as 1.96 for 0.05.
pub(super) fn normal_critical_value(risk: f64) -> f64 {
    Normal::standard().inverse_cdf(1.0 - risk / 2.0)
}

/// Returns the two-sided critical value t of Student's distribution, which takes the place of z
/// where the standard error is itself estimated. Without a degree of freedom there is none.
pub(super) fn student_critical_value(risk: f64, degrees_of_freedom: f64) -> Option<f64> {
    if degrees_of_freedom < MANY_DEGREES_OF_FREEDOM {
        let student = StudentsT::new(0.0, 1.0, degrees_of_freedom).ok()?;
        return Some(student.inverse_cdf(1.0 - risk / 2.0));
    }
    // This is the Cornish-Fisher expansion of t around z, up to its first correction.
    let z = normal_critical_value(risk);
    Some(z + (z.powi(3) + z) / (4.0 * degrees_of_freedom))
}

#[cfg(test)]
#[track_caller]
pub(super) fn assert_close(found: Interval, expected: Interval) {
    for (found_end, expected_end) in found.into_iter().zip(expected) {
        assert!((found_end - expected_end).abs() < 1e-6, "{found:?}");
    }
}
