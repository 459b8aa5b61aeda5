//! The games of an arena, summed up board by board.

use std::collections::BTreeMap;
use std::mem;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use snake_core::formats::Seed;

use super::ratings::{Meetings, Rating};
use super::shares::BoardShare;
use super::standing::Lead;
use super::{Seeds, Standing, offer};
use crate::results::rows::{Finish, Origin, Replies, SeatRow};
use crate::schedule::board_of;

#[derive(Debug)]
pub struct Standings {
    pub bots: Vec<Standing>,
    pub seats: usize,
    /// The numbers of the games.
    pub seeds: Seeds,
    /// The user picked them, so those between them are not missing.
    pub has_picked_seeds: bool,
    /// A run that a dead bot cut short gives no verdicts.
    pub has_verdicts: bool,
    pub games: u64,
    pub draws: u64,
    pub total_turns: u128,
    meetings: Meetings,
    /// The games that the first bot did not win, by how soon it was out.
    worst: BTreeMap<(u64, u64), SeatRow>,
    /// The rows of a board that may have more to come.
    open_board: Vec<SeatRow>,
    /// For each bot, while a board is summed up.
    on_board: Vec<OnBoard>,
}

#[derive(Clone, Copy, Debug, Default)]
struct OnBoard {
    games: u64,
    wins: u64,
    points: u64,
    /// Of the first bot.
    ahead: u64,
    behind: u64,
}

impl Standings {
    pub fn new(origins: Vec<Origin>, seats: usize) -> Self {
        Self {
            meetings: Meetings::new(origins.len()),
            on_board: vec![OnBoard::default(); origins.len()],
            bots: origins
                .into_iter()
                .map(|origin| Standing { origin, lead: Lead::new(seats), ..Default::default() })
                .collect(),
            seats,
            seeds: Seeds::default(),
            has_picked_seeds: false,
            has_verdicts: true,
            games: 0,
            draws: 0,
            total_turns: 0,
            worst: BTreeMap::new(),
            open_board: Vec::new(),
        }
    }

    /// Takes rows in the order of their games, each game whole. The last board stays open.
    pub fn extend(&mut self, rows: impl Iterator<Item = SeatRow>) {
        for row in rows {
            if row.seat == 0
                && let Some(last) = self.open_board.last()
                && board_of(last.seed, self.seats) != board_of(row.seed, self.seats)
            {
                self.close_board();
            }
            self.open_board.push(row);
        }
    }

    /// Sums up the open board, whether or not all of its games were played.
    pub fn close_board(&mut self) {
        let mut rows = mem::take(&mut self.open_board);
        let Some(first) = rows.first().map(|row| row.seed) else { return };
        let whole = self.seats as u64;
        if rows.len() == self.seats * self.seats {
            self.seeds.insert_run(first..=first + (whole - 1));
        } else {
            rows.iter().for_each(|row| _ = self.seeds.insert(row.seed));
        }
        let board = board_of(first, self.seats);
        rows.chunks(self.seats).for_each(|game| self.add_game(board, game));
        // Only in a whole rotation have two bots had the same seats.
        let first = self.on_board[0];
        for (entry, (bot, found)) in self.bots.iter_mut().zip(&mut self.on_board).enumerate() {
            let OnBoard { games, wins, points, ahead, behind } = mem::take(found);
            if games > 0 {
                bot.share.add_board(games, points);
            }
            if first.games == whole && games == whole && entry > 0 {
                bot.lead.wins.add(first.wins, wins);
                bot.lead.order.add(behind, ahead);
            }
        }
        rows.clear();
        self.open_board = rows;
    }

    fn add_game(&mut self, board: u64, game: &[SeatRow]) {
        let longest = game.iter().map(SeatRow::endurance).max().unwrap_or(0);
        let leaders = game.iter().filter(|row| row.endurance() == longest).count() as u32;
        let is_draw = game.iter().all(|row| row.end != Finish::Won);
        self.games += 1;
        self.draws += u64::from(is_draw);
        self.total_turns += u128::from(game.iter().map(|row| row.steps).max().unwrap_or(0));

        let points = u64::from(BoardShare::WHOLE as u32 / leaders);
        let first = game.iter().find(|row| row.entry == 0);
        let mut meet = self.meetings.on_board(board);
        for row in game {
            let (entry, endurance) = (usize::from(row.entry), row.endurance());
            let (bot, found) = (&mut self.bots[entry], &mut self.on_board[entry]);
            bot.endings[row.end.index()] += 1;
            bot.draws += u64::from(is_draw && endurance == longest);
            bot.replies.merge(&row.replies);
            found.games += 1;
            found.wins += u64::from(row.end == Finish::Won);
            found.points += u64::from(endurance == longest) * points;
            if let Some(first) = first {
                found.ahead += u64::from(endurance > first.endurance());
                found.behind += u64::from(endurance < first.endurance());
            }
            for other in game.iter().filter(|other| other.entry != row.entry) {
                meet(entry, other.entry.into(), endurance.cmp(&other.endurance()));
            }
        }
        if let Some(row) = first.filter(|row| row.is_a_miss()) {
            offer(&mut self.worst, (row.endurance(), row.seed), *row);
        }
    }

    /// One for each bot.
    pub fn ratings(&self) -> Vec<Option<Rating>> {
        self.meetings.ratings()
    }

    pub fn worst(&self) -> impl Iterator<Item = &SeatRow> {
        self.worst.values()
    }

    pub fn total_replies(&self) -> Replies {
        let mut total = Replies::default();
        self.bots.iter().for_each(|bot| total.merge(&bot.replies));
        total
    }
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bots = self.bots.iter().zip(self.ratings()).map(|(bot, rating)| bot.to_json(rating));
        let worst = self.worst().map(|row| {
            serde_json::json!({"seed": Seed(row.seed), "end": row.end.name(), "steps": row.steps})
        });
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("rules", &self.bots[0].origin.rules)?;
        fields.serialize_entry("seats", &self.seats)?;
        fields.serialize_entry("games", &self.games)?;
        fields.serialize_entry("draws", &self.draws)?;
        fields.serialize_entry("total_turns", &self.total_turns)?;
        fields.serialize_entry("bots", &bots.collect::<Vec<_>>())?;
        let rivals = if self.has_verdicts { &self.bots[1..] } else { &[] };
        let comparisons = rivals.iter().map(|bot| bot.lead.to_json());
        fields.serialize_entry("comparisons", &comparisons.collect::<Vec<_>>())?;
        self.seeds.write_fields(&mut fields)?;
        fields.serialize_entry("worst", &worst.collect::<Vec<_>>())?;
        fields.end()
    }
}

#[cfg(test)]
mod tests;
