//! Bradley-Terry ratings from who finished ahead of whom, on the Elo scale.

use std::f64::consts::LN_10;

use super::RISK;
use super::moments::student_quantile;

/// Boards are dealt into this many groups, and the intervals come from how the groups differ. All
/// pairs of a game and all games of a board are in one group, so they may be as alike as they like.
const GROUPS: usize = 127;
const ELO: f64 = 400.0 / LN_10;

type Matrix = Vec<Vec<f64>>;

/// For each group and each two bots, the half points that the first took from the second.
#[derive(Clone, Debug)]
pub struct Meetings {
    bots: usize,
    halves: Vec<u64>,
}

/// From the mean of all bots that played.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub elo: f64,
    /// At 95%. One board gives none.
    pub interval: Option<[f64; 2]>,
}

impl Meetings {
    pub fn new(bots: usize) -> Self {
        Self { bots, halves: vec![0; GROUPS * bots * bots] }
    }

    /// Notes how `bot` finished, compared with `other`. The reverse needs a call of its own.
    #[inline]
    pub fn on_board(&mut self, board: u64) -> impl FnMut(usize, usize, std::cmp::Ordering) {
        let (bots, start) = (self.bots, (board % GROUPS as u64) as usize * self.bots * self.bots);
        let group = &mut self.halves[start..];
        move |bot, other, finish| group[bot * bots + other] += (finish as i64 + 1) as u64
    }

    /// `None` for a bot that met no other.
    pub fn ratings(&self) -> Vec<Option<Rating>> {
        let (bots, all) = (self.bots, self.halves.chunks(self.bots * self.bots));
        let groups: Vec<_> = all.filter(|group| group.iter().any(|&halves| halves > 0)).collect();
        let has_met = |&bot: &usize| {
            let met = |group: &[u64], other| group[bot * bots + other] + group[other * bots + bot];
            groups.iter().any(|group| (0..bots).any(|other| met(group, other) > 0))
        };
        let rated: Vec<_> = (0..bots).filter(has_met).collect();
        let points = |group: &&[u64]| {
            matrix(rated.len(), |i, j| group[rated[i] * bots + rated[j]] as f64 / 2.0)
        };
        let groups: Vec<_> = groups.iter().map(points).collect();
        let mut ratings = vec![None; bots];
        for (&bot, rating) in rated.iter().zip(rate(&groups, rated.len())) {
            ratings[bot] = Some(rating);
        }
        ratings
    }
}

fn rate(groups: &[Matrix], bots: usize) -> Vec<Rating> {
    // Each bot is given one draw, spread over the others, so that no rating is infinite.
    let prior = |i, j| if i == j { 0.0 } else { 0.5 / (bots - 1) as f64 };
    let points = matrix(bots, |i, j| groups.iter().map(|g| g[i][j]).sum::<f64>() + prior(i, j));
    let mut strengths = vec![0.0; bots];
    for _ in 0..200 {
        let step = product(&covariance(&points, &strengths), &surprise(&points, &strengths));
        let longest = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
        strengths.iter_mut().zip(step).for_each(|(now, part)| *now += part / longest.max(1.0));
        if longest < 1e-10 {
            break;
        }
    }
    let (covariance, count) = (covariance(&points, &strengths), groups.len() as f64);
    let pulls: Vec<_> =
        groups.iter().map(|group| product(&covariance, &surprise(group, &strengths))).collect();
    let quantile = student_quantile(RISK, count - 1.0);
    let rating = |bot: usize| {
        let spread =
            pulls.iter().map(|pull| pull[bot].powi(2)).sum::<f64>() * count / (count - 1.0);
        // Groups that all went alike show no spread, which is no reason to be sure.
        let half = quantile.map(|t| ELO * t * spread.max(covariance[bot][bot]).sqrt());
        let elo = ELO * strengths[bot];
        Rating { elo, interval: half.map(|half| [elo - half, elo + half]) }
    };
    (0..bots).map(rating).collect()
}

fn chance(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// The points of each bot, less those that its strength would have it expect.
fn surprise(points: &Matrix, strengths: &[f64]) -> Vec<f64> {
    let against = |i: usize, j: usize| {
        points[i][j] - (points[i][j] + points[j][i]) * chance(strengths[i] - strengths[j])
    };
    (0..points.len()).map(|i| (0..points.len()).map(|j| against(i, j)).sum()).collect()
}

/// That of strengths with a mean of 0, if all meetings were independent.
fn covariance(points: &Matrix, strengths: &[f64]) -> Matrix {
    let size = points.len();
    let weights = matrix(size, |i, j| {
        let lead = strengths[i] - strengths[j];
        (points[i][j] + points[j][i]) * chance(lead) * chance(-lead)
    });
    // Only differences are known. Adding a constant pins the mean, and is undone afterwards.
    let share = 1.0 / size as f64;
    let own = |i: usize, j| if i == j { weights[i].iter().sum() } else { 0.0 };
    let inverse = invert(matrix(size, |i, j| own(i, j) - weights[i][j] + share));
    matrix(size, |i, j| inverse[i][j] - share)
}

fn matrix(size: usize, cell: impl Fn(usize, usize) -> f64) -> Matrix {
    (0..size).map(|i| (0..size).map(|j| cell(i, j)).collect()).collect()
}

fn product(matrix: &Matrix, vector: &[f64]) -> Vec<f64> {
    matrix.iter().map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum()).collect()
}

/// By Gauss-Jordan, which needs no pivoting for a positive definite matrix.
fn invert(mut cells: Matrix) -> Matrix {
    for at in 0..cells.len() {
        let pivot = std::mem::replace(&mut cells[at][at], 1.0);
        let scaled: Vec<_> = cells[at].iter().map(|cell| cell / pivot).collect();
        for row in &mut cells {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut().zip(&scaled).for_each(|(cell, part)| *cell -= factor * part);
        }
        cells[at] = scaled;
    }
    cells
}
