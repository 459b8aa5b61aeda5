//! Intervals for shares, which stay right at none and at all.

use statrs::distribution::{ContinuousCDF, Normal};

use super::RISK;

/// A normal value is further from its mean than this many deviations with chance `risk`.
pub(super) fn normal_quantile(risk: f64) -> f64 {
    Normal::standard().inverse_cdf(1.0 - risk / 2.0)
}

/// Wilson's 95% interval for a share.
pub(super) fn wilson(hits: u64, tries: u64) -> [f64; 2] {
    let (found, all, z) = (hits as f64, tries as f64, normal_quantile(RISK));
    let half = z * (found * (all - found) / all + z * z / 4.0).sqrt();
    let [low, high] = [-half, half].map(|half| (found + z * z / 2.0 + half) / (all + z * z));
    [if hits == 0 { 0.0 } else { low }, if hits == tries { 1.0 } else { high }]
}

/// Tango's score interval for the difference of two shares on the same `pairs`, of which `gained`
/// have only the second and `lost` only the first.
pub(super) fn tango(gained: u64, lost: u64, pairs: u64, risk: f64) -> [f64; 2] {
    let ([gained, lost, pairs], z) =
        ([gained, lost, pairs].map(|n| n as f64), normal_quantile(risk));
    let is_plausible = |difference: f64| {
        // The likeliest share of lost pairs, given this difference, is the root of a quadratic.
        let b = (2.0 * pairs - gained + lost) * difference - gained - lost;
        let c = -lost * difference * (1.0 - difference);
        let lost_share = ((b * b - 8.0 * pairs * c).max(0.0).sqrt() - b) / (4.0 * pairs);
        let variance = pairs * (2.0 * lost_share + difference * (1.0 - difference));
        (gained - lost - pairs * difference).powi(2) <= z * z * variance
    };
    [-1.0, 1.0].map(|limit: f64| {
        let halve = |(inside, outside): (f64, f64), _| {
            let middle = inside.midpoint(outside);
            if is_plausible(middle) { (middle, outside) } else { (inside, middle) }
        };
        (0..60).fold(((gained - lost) / pairs, limit), halve).0
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::assert_close;

    // The expected values are those of SciPy's `binomtest(...).proportion_ci`.
    #[test]
    fn wilson_intervals_match_scipy() {
        assert_close(wilson(7, 20), [0.18119182, 0.56714572]);
        assert_close(wilson(0, 10), [0.00000000, 0.27753280]);
        assert_close(wilson(300, 300), [0.98735703, 1.00000000]);
    }

    #[test]
    fn paired_shares_keep_a_width_at_the_extremes() {
        // With no ties, the difference is twice a share less one. With only ties, it is a share.
        assert_close(tango(10, 0, 10, RISK), wilson(10, 10).map(|share| 2.0 * share - 1.0));
        assert_close(tango(7, 13, 20, RISK), wilson(7, 20).map(|share| 2.0 * share - 1.0));
        assert_close(tango(0, 0, 10, RISK), [-wilson(0, 10)[1], wilson(0, 10)[1]]);
    }
}
