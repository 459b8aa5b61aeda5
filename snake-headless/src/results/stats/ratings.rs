//! Fits ratings to the points that bots took from each other, by the Bradley-Terry model.
//!
//! The model gives each bot a strength s, such that bot i finishes ahead of bot j with the chance
//! 1 / (1 + exp(sⱼ − sᵢ)). The strengths under which the results are most likely are found by
//! Newton's method, and are shown on the Elo scale. In every matrix of points, row i and column j
//! hold the points that bot i took from bot j.
//!
//! A *board* is a group of games that share a start, one for each seat. See [`super::standings`].

use std::f64::consts::LN_10;

use super::confidence::{Interval, RISK, normal_critical_value, student_critical_value};
use super::matrix::{self, Matrix};

/// On the Elo scale, a lead of 400 means odds of 10 to 1.
const ELO_PER_STRENGTH: f64 = 400.0 / LN_10;
const MOST_NEWTON_STEPS: usize = 200;
/// The fit is done when no strength changes by this much in a step.
const TOLERANCE: f64 = 1e-10;

/// A bot's rating. The ratings of all bots that played have a mean of 0.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub elo: f64,
    /// This is the 95% interval. A single board gives none.
    pub interval: Option<Interval>,
}

/// Rates the bots. Each matrix has the points of one independent group of games.
///
/// The intervals use the cluster-robust "sandwich" variance, since the meetings within a group are
/// not independent. A group's influence is how far it alone pulls the strengths from the fit. For
/// g groups, the variance of a strength is Σ influence² × g / (g − 1).
pub(super) fn fit_ratings(groups: &[Matrix], bots: usize, risk: f64) -> Vec<Rating> {
    let points = total_points(groups, bots);
    let strengths = most_likely_strengths(&points);
    let covariance = covariance(&points, &strengths);
    let mut influences = Vec::new();
    for group in groups {
        influences.push(matrix::multiply(&covariance, &excess_points(group, &strengths)));
    }

    let group_count = groups.len() as f64;
    // A lower risk widens the interval as it would a normal one. With few groups, Student's far
    // tail would give millions of points.
    let widening = normal_critical_value(risk) / normal_critical_value(RISK);
    let t = student_critical_value(RISK, group_count - 1.0).map(|t| t * widening);
    let mut ratings = Vec::new();
    for (bot, strength) in strengths.iter().enumerate() {
        let squares: f64 = influences.iter().map(|influence| influence[bot].powi(2)).sum();
        let robust_variance = squares * group_count / (group_count - 1.0);
        // Groups that all went alike show no variance, so the model's own variance is the floor.
        let variance = robust_variance.max(covariance[bot][bot]);
        let elo = ELO_PER_STRENGTH * strength;
        let half_width = t.map(|t| ELO_PER_STRENGTH * t * variance.sqrt());
        let interval = half_width.map(|half_width| [elo - half_width, elo + half_width]);
        ratings.push(Rating { elo, interval });
    }
    ratings
}

/// Adds up the groups. Each bot is also given one tie, spread over its rivals, so that a bot that
/// wins every game still gets a finite rating.
fn total_points(groups: &[Matrix], bots: usize) -> Matrix {
    matrix::from_fn(bots, |i, j| {
        let played: f64 = groups.iter().map(|group| group[i][j]).sum();
        let part_of_tie = if i == j { 0.0 } else { 0.5 / (bots - 1) as f64 };
        played + part_of_tie
    })
}

/// Maximises the likelihood by Newton's method, starting from equal strengths.
fn most_likely_strengths(points: &Matrix) -> Vec<f64> {
    let mut strengths = vec![0.0; points.len()];
    for _ in 0..MOST_NEWTON_STEPS {
        let gradient = excess_points(points, &strengths);
        let step = matrix::multiply(&covariance(points, &strengths), &gradient);
        let largest_change = step.iter().map(|change| change.abs()).fold(0.0, f64::max);
        // A long step could overshoot, so it is scaled until no strength changes by more than 1.
        let damping = largest_change.max(1.0);
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change / damping;
        }
        if largest_change < TOLERANCE {
            break;
        }
    }
    strengths
}

/// Returns the chance of finishing ahead of a bot whose strength is less by `lead`.
fn win_chance(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// Returns each bot's points, less those that the strengths predict. This is the gradient of the
/// log-likelihood, so it is 0 at the best fit.
fn excess_points(points: &Matrix, strengths: &[f64]) -> Vec<f64> {
    let by_rival = matrix::from_fn(points.len(), |i, j| {
        let meetings = points[i][j] + points[j][i];
        points[i][j] - meetings * win_chance(strengths[i] - strengths[j])
    });
    by_rival.iter().map(|row| row.iter().sum()).collect()
}

/// Returns the covariance that the strengths would have if all meetings were independent, which is
/// the inverse of the Fisher information.
///
/// The information is singular, since results tell only the differences of strengths. Adding 1 / n
/// to each cell, inverting, and taking 1 / n off again gives its pseudo-inverse, which holds the
/// mean strength at 0.
fn covariance(points: &Matrix, strengths: &[f64]) -> Matrix {
    let bots = points.len();
    // Each weight is the binomial variance of the points that two bots take from each other.
    let weights = matrix::from_fn(bots, |i, j| {
        let meetings = points[i][j] + points[j][i];
        let lead = strengths[i] - strengths[j];
        meetings * win_chance(lead) * win_chance(-lead)
    });
    let offset = 1.0 / bots as f64;
    let information = matrix::from_fn(bots, |i, j| {
        let diagonal = if i == j { weights[i].iter().sum() } else { 0.0 };
        diagonal - weights[i][j] + offset
    });
    let inverse = matrix::invert(information);
    matrix::from_fn(bots, |i, j| inverse[i][j] - offset)
}
