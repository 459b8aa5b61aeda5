//! Counts who finished ahead of whom in an arena, which is what the ratings are fitted to.
//!
//! Each two snakes of a game make one meeting. The one that lasted longer takes a point, and a tie
//! gives each a half.
//!
//! A *board* is a group of games that share a start, one for each seat. See [`super::standings`].

use std::cmp::Ordering;

use super::matrix::{self, Matrix};
use super::ratings::{Rating, fit_ratings};

/// The boards are dealt into this many groups, and a rating's interval comes from how the groups
/// differ. All meetings on a board are in one group, so they need not be independent.
const GROUPS: usize = 127;

/// The results of all meetings, by group of boards.
#[derive(Clone, Debug)]
pub(super) struct Meetings {
    bots: usize,
    /// Each group has a table of `bots` rows and columns here. A cell has the half points that the
    /// bot of its row took from the bot of its column.
    half_points: Vec<u64>,
}

/// The table of one group, to which meetings are added.
pub(super) struct Group<'a> {
    bots: usize,
    half_points: &'a mut [u64],
}

impl Group<'_> {
    /// Notes how long `bot` lasted, compared with `other`. The reverse needs a call of its own.
    #[inline]
    pub fn add(&mut self, bot: usize, other: usize, survival: Ordering) {
        self.half_points[bot * self.bots + other] += match survival {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        };
    }
}

impl Meetings {
    pub fn new(bots: usize) -> Self {
        Self { bots, half_points: vec![0; GROUPS * bots * bots] }
    }

    #[inline]
    pub fn group_of(&mut self, board: u64) -> Group<'_> {
        let group = (board % GROUPS as u64) as usize;
        let start = group * self.bots * self.bots;
        Group { bots: self.bots, half_points: &mut self.half_points[start..] }
    }

    /// Returns the rating of each bot. A bot that has met no other has none.
    pub fn ratings(&self) -> Vec<Option<Rating>> {
        let rated: Vec<usize> = (0..self.bots).filter(|&bot| self.has_met_another(bot)).collect();
        let mut groups = Vec::new();
        for table in self.tables() {
            if table.iter().any(|&half_points| half_points > 0) {
                groups.push(self.points_among(&rated, table));
            }
        }
        let mut ratings = vec![None; self.bots];
        for (&bot, rating) in rated.iter().zip(fit_ratings(&groups, rated.len())) {
            ratings[bot] = Some(rating);
        }
        ratings
    }

    fn tables(&self) -> impl Iterator<Item = &[u64]> {
        self.half_points.chunks(self.bots * self.bots)
    }

    fn has_met_another(&self, bot: usize) -> bool {
        for table in self.tables() {
            for other in 0..self.bots {
                if table[bot * self.bots + other] > 0 || table[other * self.bots + bot] > 0 {
                    return true;
                }
            }
        }
        false
    }

    /// Returns a group's table in whole points, with the rows and columns of only these bots.
    fn points_among(&self, bots: &[usize], table: &[u64]) -> Matrix {
        matrix::from_fn(bots.len(), |i, j| table[bots[i] * self.bots + bots[j]] as f64 / 2.0)
    }
}
