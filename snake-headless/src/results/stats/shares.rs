//! Intervals for shares, which stay right at none and at all.

use statrs::distribution::{ContinuousCDF, Normal};

use super::RISK;
use super::moments::student_quantile;

/// A normal value is further from its mean than this many deviations with chance `risk`.
pub(super) fn normal_quantile(risk: f64) -> f64 {
    Normal::standard().inverse_cdf(1.0 - risk / 2.0)
}

/// Wilson's 95% interval for a share.
pub(super) fn wilson(hits: u64, tries: u64) -> [f64; 2] {
    wilson_around(hits as f64, tries as f64)
}

fn wilson_around(found: f64, all: f64) -> [f64; 2] {
    let z = normal_quantile(RISK);
    let half = z * (found * (all - found) / all + z * z / 4.0).sqrt();
    let [low, high] = [-half, half].map(|half| (found + z * z / 2.0 + half) / (all + z * z));
    [if found == 0.0 { 0.0 } else { low }, if found == all { 1.0 } else { high }]
}

/// A share of games that come in boards, and are not independent within one.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardShare {
    boards: u64,
    pub games: u64,
    points: u128,
    /// Over the boards: games squared, games times points, and points squared.
    products: [u128; 3],
}

impl BoardShare {
    /// The points for a game, which any number of snakes can split evenly.
    pub const WHOLE: u64 = 720_720;

    pub fn add_board(&mut self, games: u64, points: u64) {
        self.boards += 1;
        self.games += games;
        self.points += u128::from(points);
        let products = [games * games, games * points, points * points];
        self.products.iter_mut().zip(products).for_each(|(sum, more)| *sum += u128::from(more));
    }

    pub fn share(&self) -> Option<f64> {
        (self.games > 0).then(|| self.points as f64 / Self::WHOLE as f64 / self.games as f64)
    }

    /// Wilson's, for as many independent games as the spread between boards is worth (Korn and
    /// Graubard): at least one for each board, and no more than there are.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (share, boards, games) = (self.share()?, self.boards as f64, self.games as f64);
        let (whole, [games_squared, both, points_squared]) =
            (Self::WHOLE as f64, self.products.map(|sum| sum as f64));
        let squares = points_squared / (whole * whole) - 2.0 * share * both / whole
            + share * share * games_squared;
        let worth = match student_quantile(RISK, boards - 1.0) {
            Some(t) if 0.0 < share && share < 1.0 => {
                let variance = squares.max(f64::EPSILON) * boards / (boards - 1.0) / games.powi(2);
                share * (1.0 - share) / variance * (normal_quantile(RISK) / t).powi(2)
            }
            _ => boards,
        };
        let worth = worth.clamp(boards, games);
        Some(wilson_around(share * worth, worth))
    }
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
    use crate::results::stats::assert_close;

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
