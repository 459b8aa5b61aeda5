//! Gives confidence intervals for shares, such as a win rate.
//!
//! All are score intervals: they hold every true value from which the result would lie within z
//! standard errors. Unlike result ± z × standard error, they keep a width at 0% and at 100%.
//!
//! A *board* is a group of games that share a start, one for each seat. See [`super::standings`].

use super::confidence::{
    BISECTION_STEPS, Interval, RISK, normal_critical_value, student_critical_value,
};
use super::sequential::risk_of_interval;

/// Returns Wilson's score interval for the share of successes in independent trials.
///
/// With k successes in n trials, its ends are (k + z²/2 ± z × √(k(n − k)/n + z²/4)) / (n + z²).
/// The counts need not be whole, so that an effective number of trials can be given.
pub(super) fn wilson_interval(successes: f64, trials: f64, risk: f64) -> Interval {
    let z = normal_critical_value(risk);
    let centre = successes + z * z / 2.0;
    let half_width = z * (successes * (trials - successes) / trials + z * z / 4.0).sqrt();
    let scale = trials + z * z;
    // Rounding would otherwise leave these ends a little off 0 and 1.
    let low = if successes == 0.0 { 0.0 } else { (centre - half_width) / scale };
    let high = if successes == trials { 1.0 } else { (centre + half_width) / scale };
    [low, high]
}

/// A bot's share of the points in an arena.
///
/// Several games are played on each board, and they tend to go alike. So the boards are the
/// independent trials here, and the games are clusters within them.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardShare {
    boards: u64,
    pub games: u64,
    points: u128,
    /// The following sums go over the boards, and give the variance between them.
    games_squared: u128,
    games_times_points: u128,
    points_squared: u128,
    /// The interval must allow for a run that stops when it likes.
    pub(super) is_sequential: bool,
}

impl BoardShare {
    /// A game is worth this many points. Every number up to 16 divides it, so the snakes that draw
    /// a game can always split it evenly.
    pub const POINTS_PER_GAME: u32 = 720_720;

    pub fn add_board(&mut self, games: u64, points: u64) {
        self.boards += 1;
        self.games += games;
        self.points += u128::from(points);
        self.games_squared += u128::from(games * games);
        self.games_times_points += u128::from(games * points);
        self.points_squared += u128::from(points * points);
    }

    pub fn share(&self) -> Option<f64> {
        if self.games == 0 {
            return None;
        }
        Some(self.points as f64 / f64::from(Self::POINTS_PER_GAME) / self.games as f64)
    }

    /// Returns Wilson's 95% interval for the effective number of games.
    pub fn interval(&self) -> Option<Interval> {
        let share = self.share()?;
        let games = self.effective_games(share);
        Some(wilson_interval(
            share * games,
            games,
            risk_of_interval(self.boards, self.is_sequential),
        ))
    }

    /// Returns how many independent games would tell as much as these do, by the method of Korn
    /// and Graubard. The result lies between the number of boards and the number of games.
    ///
    /// A share p of n independent games has the variance p(1 − p) / n. That is solved for n, with
    /// the variance that the boards show. The factor (z / t)² allows for its being an estimate.
    fn effective_games(&self, share: f64) -> f64 {
        let boards = self.boards as f64;
        let Some(t) = student_critical_value(RISK, boards - 1.0) else { return boards };
        if share <= 0.0 || share >= 1.0 {
            return boards;
        }
        let z = normal_critical_value(RISK);
        let games = share * (1.0 - share) / self.variance(share) * (z / t).powi(2);
        games.clamp(boards, self.games as f64)
    }

    /// Estimates the variance of the share from the differences between the boards.
    ///
    /// A board's residual is the games that the bot won there, less share × the games it played
    /// there. For b boards, the variance is Σ residual² × b / (b − 1) / games².
    fn variance(&self, share: f64) -> f64 {
        let unit = f64::from(Self::POINTS_PER_GAME);
        let squared_residuals = self.points_squared as f64 / (unit * unit)
            - 2.0 * share * self.games_times_points as f64 / unit
            + share * share * self.games_squared as f64;
        let boards = self.boards as f64;
        squared_residuals.max(f64::EPSILON) * boards / (boards - 1.0) / (self.games as f64).powi(2)
    }
}

/// Two bots' wins on the same seeds. Seeds that both won or both lost count only in `pairs`.
#[derive(Clone, Copy, Debug)]
pub(super) struct PairedWins {
    /// Only the second bot won this many seeds.
    pub gained: f64,
    /// Only the first bot won this many seeds.
    pub lost: f64,
    pub pairs: f64,
}

impl PairedWins {
    /// Returns Tango's score interval for the second bot's win rate less the first's.
    pub fn tango_interval(self, risk: f64) -> Interval {
        let z = normal_critical_value(risk);
        [self.furthest_plausible(-1.0, z), self.furthest_plausible(1.0, z)]
    }

    /// Finds by bisection the end of the interval between the observed difference and `limit`.
    fn furthest_plausible(self, limit: f64, z: f64) -> f64 {
        let mut inside = (self.gained - self.lost) / self.pairs;
        let mut outside = limit;
        for _ in 0..BISECTION_STEPS {
            let middle = inside.midpoint(outside);
            if self.is_plausible(middle, z) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        inside
    }

    /// Tells whether the result lies within z standard errors of a supposed true difference d.
    ///
    /// If a seed is lost with the chance q, then gained − lost has the mean n × d and the variance
    /// n × (2q + d(1 − d)). The most likely q is the greater root of 2n × q² + b × q + c = 0.
    fn is_plausible(self, difference: f64, z: f64) -> bool {
        let Self { gained, lost, pairs } = self;
        let b = (2.0 * pairs - gained + lost) * difference - gained - lost;
        let c = -lost * difference * (1.0 - difference);
        let discriminant = (b * b - 8.0 * pairs * c).max(0.0);
        let chance_of_loss = (discriminant.sqrt() - b) / (4.0 * pairs);
        let variance = pairs * (2.0 * chance_of_loss + difference * (1.0 - difference));
        (gained - lost - pairs * difference).powi(2) <= z * z * variance
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::stats::confidence::assert_close;

    // The expected values come from SciPy's `binomtest(...).proportion_ci`.
    #[test]
    fn wilson_intervals_match_scipy() {
        assert_close(wilson_interval(7.0, 20.0, RISK), [0.18119182, 0.56714572]);
        assert_close(wilson_interval(0.0, 10.0, RISK), [0.00000000, 0.27753280]);
        assert_close(wilson_interval(300.0, 300.0, RISK), [0.98735703, 1.00000000]);
    }

    #[test]
    fn without_ties_the_paired_difference_is_twice_a_share_less_one() {
        for (gained, lost) in [(10.0, 0.0), (7.0, 13.0)] {
            let pairs = gained + lost;
            let expected = wilson_interval(gained, pairs, RISK).map(|share| 2.0 * share - 1.0);
            assert_close(PairedWins { gained, lost, pairs }.tango_interval(RISK), expected);
        }
    }

    #[test]
    fn with_only_ties_the_paired_interval_keeps_a_width() {
        let ties = PairedWins { gained: 0.0, lost: 0.0, pairs: 10.0 };
        let [_, high] = wilson_interval(0.0, 10.0, RISK);
        assert_close(ties.tango_interval(RISK), [-high, high]);
    }
}
