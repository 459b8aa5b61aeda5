//! Gives the mean of whole numbers, its standard error, and Student's t interval for it.
//!
//! The sums are kept in integers. They are exact, so the order of the values does not matter.

use super::confidence::{Interval, student_critical_value};

/// The count, the sum and the sum of squares of some values.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    pub count: u64,
    sum: i128,
    /// This sum may wrap around. The squared deviations that are computed from it are far smaller,
    /// so they still come out right.
    sum_of_squares: i128,
}

impl Moments {
    pub fn add(&mut self, value: i128) {
        self.count += 1;
        self.sum += value;
        self.sum_of_squares = self.sum_of_squares.wrapping_add(value.wrapping_mul(value));
    }

    pub fn mean(&self) -> Option<f64> {
        if self.count == 0 {
            return None;
        }
        Some(self.sum as f64 / self.count as f64)
    }

    /// Returns the standard error of the mean, √(sample variance / n). It takes two values.
    pub fn standard_error(&self) -> Option<f64> {
        if self.count < 2 {
            return None;
        }
        let count = self.count as f64;
        let variance = self.squared_deviations() / (count - 1.0);
        Some((variance / count).sqrt())
    }

    /// Returns Student's interval, mean ± t × standard error, with n − 1 degrees of freedom.
    pub fn interval(&self, risk: f64) -> Option<Interval> {
        let mean = self.mean()?;
        let error = self.standard_error()?;
        let t = student_critical_value(risk, (self.count - 1) as f64)?;
        Some([mean - t * error, mean + t * error])
    }

    /// Returns Σ(x − mean)². It takes one value.
    ///
    /// The textbook's Σx² − (Σx)² / n would lose all digits of a small spread among large values.
    /// So the sum is split as Σx = n × q + r, where q is a whole number near the mean. Then
    /// Σ(x − q)² = Σx² − q × (Σx + r) is exact in integers, and only r² / n is left to subtract.
    pub(super) fn squared_deviations(&self) -> f64 {
        let quotient = self.sum / i128::from(self.count);
        let remainder = self.sum % i128::from(self.count);
        let shift = quotient.wrapping_mul(self.sum + remainder);
        let around_quotient = self.sum_of_squares.wrapping_sub(shift) as u128;
        let correction = (remainder as f64).powi(2) / self.count as f64;
        (around_quotient as f64 - correction).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::stats::confidence::{RISK, assert_close};

    fn moments(values: impl IntoIterator<Item = i128>) -> Moments {
        let mut moments = Moments::default();
        for value in values {
            moments.add(value);
        }
        moments
    }

    // The expected values come from SciPy's `ttest_1samp`.
    #[test]
    fn t_intervals_match_scipy() {
        let two = moments([3, -1]);
        assert_close(two.interval(RISK).unwrap(), [-24.41240947, 26.41240947]);
        let few = moments([4, -2, 7, 0, 3, 9, -5, 1]);
        assert_close(few.interval(RISK).unwrap(), [-1.73048496, 5.98048496]);
        let many = moments((0..50_000).map(|n| n * n % 97 - 60));
        assert_close(many.interval(RISK).unwrap(), [-12.26875353, -11.73700647]);
        assert_eq!(moments([5]).interval(RISK), None);
    }

    #[test]
    fn huge_values_keep_their_small_spread() {
        let top = i128::from(u64::MAX);
        assert_eq!(moments([top, top - 2]).standard_error(), Some(1.0));
    }
}
