use statrs::distribution::{ContinuousCDF, StudentsT};

use super::shares::normal_quantile;

/// A mean and its standard error, from exact sums.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moments {
    pub count: u64,
    pub sum: i128,
    /// Modulo 2^128, which is enough to recover the spread.
    squares: i128,
}

impl Moments {
    pub fn add(&mut self, value: i128) {
        self.count += 1;
        self.sum += value;
        self.squares = self.squares.wrapping_add(value.wrapping_mul(value));
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    pub fn standard_error(&self) -> Option<f64> {
        // Taken about a whole number near the mean, the sum of squares loses no digits.
        let near = self.sum.checked_div(self.count.into())?;
        let (rest, count) = (self.sum % i128::from(self.count), self.count as f64);
        let about_near = self.squares.wrapping_sub(near.wrapping_mul(self.sum + rest)) as u128;
        let squares = (about_near as f64 - (rest as f64).powi(2) / count).max(0.0);
        (self.count > 1).then(|| (squares / (count - 1.0) / count).sqrt())
    }

    /// Student's interval for the mean, which misses it in this share of all runs.
    pub fn interval(&self, risk: f64) -> Option<[f64; 2]> {
        let (mean, error, freedom) =
            (self.mean()?, self.standard_error()?, (self.count - 1) as f64);
        let t = student_quantile(risk, freedom)?;
        Some([mean - t * error, mean + t * error])
    }
}

/// Like [`normal_quantile`], for a deviation that is itself estimated. `None` with no `freedom`.
pub(super) fn student_quantile(risk: f64, freedom: f64) -> Option<f64> {
    // Far out, one term of the expansion around the normal is the more accurate.
    let z = normal_quantile(risk);
    Some(match freedom < 10_000.0 {
        true => StudentsT::new(0.0, 1.0, freedom).ok()?.inverse_cdf(1.0 - risk / 2.0),
        false => z + (z.powi(3) + z) / (4.0 * freedom),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::stats::{RISK, assert_close};

    fn moments(values: impl IntoIterator<Item = i128>) -> Moments {
        let mut moments = Moments::default();
        values.into_iter().for_each(|value| moments.add(value));
        moments
    }

    // The expected values are those of SciPy's `ttest_1samp`.
    #[test]
    fn t_intervals_match_scipy() {
        assert_close(moments([3, -1]).interval(RISK).unwrap(), [-24.41240947, 26.41240947]);
        assert_close(
            moments([4, -2, 7, 0, 3, 9, -5, 1]).interval(RISK).unwrap(),
            [-1.73048496, 5.98048496],
        );
        assert_close(
            moments((0..50_000).map(|n| n * n % 97 - 60)).interval(RISK).unwrap(),
            [-12.26875353, -11.73700647],
        );
        assert_eq!(moments([5]).interval(RISK), None);
    }

    #[test]
    fn huge_values_keep_their_small_spread() {
        let top = i128::from(u64::MAX);
        assert_eq!(moments([top, top - 2]).standard_error(), Some(1.0));
    }
}
