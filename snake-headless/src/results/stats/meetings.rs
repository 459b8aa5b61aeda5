//! Counts who finished ahead of whom in an arena, which is what the ratings are fitted to.
//!
//! Each two snakes of a game make one meeting. The one that lasted longer takes a point, and a tie
//! gives each a half.
//!
//! A *board* is a group of games that share a start, one for each seat. See [`super::standings`].

use std::cmp::Ordering;

use serde::Serialize;

use super::matrix::{self, Matrix};
use super::ratings::{Rating, fit_ratings};
use super::sequential::risk_of_interval;

/// The boards are dealt into this many groups, and a rating's interval comes from how the groups
/// differ. All meetings on a board are in one group, so they need not be independent.
const GROUPS: usize = 127;

/// How one bot did in the games that it shared with another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct HeadToHead {
    /// It lasted longer than the other in this many games.
    pub ahead: u64,
    pub behind: u64,
    pub tied: u64,
}

impl HeadToHead {
    pub fn games(&self) -> u64 {
        self.ahead + self.behind + self.tied
    }

    pub fn points(&self) -> f64 {
        self.ahead as f64 + self.tied as f64 / 2.0
    }
}

/// The results of all meetings, by group of boards.
#[derive(Clone, Debug)]
pub(super) struct Meetings {
    bots: usize,
    /// Each group has a table of `bots` rows and columns here. A cell says how the bot of its row
    /// did against the bot of its column. One more table, at the end, is for the unrated boards.
    records: Vec<HeadToHead>,
    rated_boards: u64,
}

/// The table of one group, to which meetings are added.
pub(super) struct Group<'a> {
    bots: usize,
    records: &'a mut [HeadToHead],
}

impl Group<'_> {
    /// Notes how long `bot` lasted, compared with `other`. The reverse needs a call of its own.
    #[inline]
    pub fn add(&mut self, bot: usize, other: usize, survival: Ordering) {
        let record = &mut self.records[bot * self.bots + other];
        record.ahead += u64::from(survival.is_gt());
        record.behind += u64::from(survival.is_lt());
        record.tied += u64::from(survival.is_eq());
    }
}

impl Meetings {
    pub fn new(bots: usize) -> Self {
        let records = vec![HeadToHead::default(); (GROUPS + 1) * bots * bots];
        Self { bots, records, rated_boards: 0 }
    }

    /// Returns the table to which the meetings of a new board are added.
    #[inline]
    pub fn begin_board(&mut self, board: u64, is_rated: bool) -> Group<'_> {
        self.rated_boards += u64::from(is_rated);
        let group = if is_rated { (board % GROUPS as u64) as usize } else { GROUPS };
        let start = group * self.bots * self.bots;
        Group { bots: self.bots, records: &mut self.records[start..] }
    }

    /// Returns how `bot` did against `other` on all boards, if they have met.
    pub fn between(&self, bot: usize, other: usize) -> Option<HeadToHead> {
        let mut total = HeadToHead::default();
        for table in self.records.chunks(self.bots * self.bots) {
            let record = table[bot * self.bots + other];
            total.ahead += record.ahead;
            total.behind += record.behind;
            total.tied += record.tied;
        }
        Some(total).filter(|total| total.games() > 0)
    }

    /// Returns the rating of each bot. A bot that has met no other on a rated board has none.
    pub fn ratings(&self, is_sequential: bool) -> Vec<Option<Rating>> {
        let rated: Vec<usize> = (0..self.bots).filter(|&bot| self.is_rated(bot)).collect();
        let mut groups = Vec::new();
        for table in self.rated_tables() {
            if has_games(table) {
                groups.push(self.points_among(&rated, table));
            }
        }
        let risk = risk_of_interval(self.rated_boards, is_sequential);
        let mut ratings = vec![None; self.bots];
        for (&bot, rating) in rated.iter().zip(fit_ratings(&groups, rated.len(), risk)) {
            ratings[bot] = Some(rating);
        }
        ratings
    }

    fn rated_tables(&self) -> impl Iterator<Item = &[HeadToHead]> {
        self.records.chunks(self.bots * self.bots).take(GROUPS)
    }

    fn is_rated(&self, bot: usize) -> bool {
        let row = bot * self.bots..(bot + 1) * self.bots;
        self.rated_tables().any(|table| has_games(&table[row.clone()]))
    }

    /// Returns a group's table in points, with the rows and columns of only these bots.
    fn points_among(&self, bots: &[usize], table: &[HeadToHead]) -> Matrix {
        matrix::from_fn(bots.len(), |i, j| table[bots[i] * self.bots + bots[j]].points())
    }
}

fn has_games(records: &[HeadToHead]) -> bool {
    records.iter().any(|record| record.games() > 0)
}
