//! Sums up the games of an arena, board by board.
//!
//! A board is one seed of the game. As many games are played on it as there are seats, and its bots
//! move up a seat in each. Those games tend to go alike, so the statistics treat a whole board, and
//! not a game, as one independent trial. The first bot is the baseline that the others are judged
//! against.

use std::mem;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;
use snake_core::formats::Seed;

use super::meetings::Meetings;
use super::ratings::Rating;
use super::seeds::Seeds;
use super::shares::BoardShare;
use super::shortlist::Shortlist;
use super::standing::Standing;
use crate::results::rows::{Finish, Origin, Replies, SeatRow};
use crate::schedule::board_of;

const BASELINE: usize = 0;

/// How all bots of an arena did.
#[derive(Debug)]
pub struct Standings {
    /// The bots are in the order given.
    pub bots: Vec<Standing>,
    pub seats: usize,
    /// These are the numbers of the games.
    pub seeds: Seeds,
    /// The user picked the games, so those between them are not missing.
    pub has_picked_seeds: bool,
    /// A run that a dead bot cut short gives no verdicts.
    pub has_verdicts: bool,
    pub games: u64,
    pub draws: u64,
    pub total_turns: u128,
    meetings: Meetings,
    /// These are games that the baseline did not win, by how long it lasted and then by number.
    worst: Shortlist<(u64, u64), SeatRow>,
    /// These are the rows of the latest board, of which more may come.
    open_board: Vec<SeatRow>,
    /// Each bot has its totals here while a board is summed up. In between, all are zero.
    board_totals: Vec<BoardTotals>,
}

/// What one bot achieved on one board.
#[derive(Clone, Copy, Debug, Default)]
struct BoardTotals {
    games: u64,
    wins: u64,
    points: u64,
    games_ahead_of_baseline: u64,
    games_behind_baseline: u64,
}

impl Standings {
    /// Starts the standings of a run. There is one origin for each bot.
    pub fn new(origins: Vec<Origin>, seats: usize) -> Self {
        Self {
            meetings: Meetings::new(origins.len()),
            board_totals: vec![BoardTotals::default(); origins.len()],
            bots: origins.into_iter().map(|origin| Standing::new(origin, seats)).collect(),
            seats,
            seeds: Seeds::default(),
            has_picked_seeds: false,
            has_verdicts: true,
            games: 0,
            draws: 0,
            total_turns: 0,
            worst: Shortlist::default(),
            open_board: Vec::new(),
        }
    }

    /// Takes the rows of whole games, in the order of the games and their seats. The last board
    /// does not count until [`close_board`](Self::close_board) is called or another board begins.
    pub fn extend(&mut self, rows: impl Iterator<Item = SeatRow>) {
        for row in rows {
            let begins_a_game = row.place.seat == 0;
            if begins_a_game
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
        if self.open_board.is_empty() {
            return;
        }
        let mut rows = mem::take(&mut self.open_board);
        self.add_seeds(&rows);
        let board = board_of(rows[0].seed, self.seats);
        for game in rows.chunks(self.seats) {
            self.add_game(game);
            self.add_meetings(board, game);
        }
        self.add_board_totals();
        // The next board reuses the buffer.
        rows.clear();
        self.open_board = rows;
    }

    /// Notes the numbers of a board's games. A whole board is quicker to add as one range.
    fn add_seeds(&mut self, rows: &[SeatRow]) {
        if rows.len() == self.seats * self.seats {
            self.seeds.insert_range(rows[0].seed..=rows[rows.len() - 1].seed);
            return;
        }
        for row in rows {
            self.seeds.insert(row.seed);
        }
    }

    fn add_game(&mut self, game: &[SeatRow]) {
        let is_draw = game.iter().all(|row| row.end != Finish::Won);
        self.games += 1;
        self.draws += u64::from(is_draw);
        self.total_turns += u128::from(game.iter().map(|row| row.steps).max().unwrap_or(0));

        // The leaders are the snakes that lasted longest, and they split the game's points.
        let longest = game.iter().map(SeatRow::survival).max().unwrap_or(0);
        let leaders = game.iter().filter(|row| row.survival() == longest).count() as u32;
        let points_per_leader = u64::from(BoardShare::POINTS_PER_GAME / leaders);
        let baseline = game.iter().find(|row| usize::from(row.place.entry) == BASELINE);

        // Conditions are added as 0 or 1, since a branch on who won cannot be predicted.
        for row in game {
            let entry = usize::from(row.place.entry);
            let survival = row.survival();
            let is_leader = survival == longest;

            let bot = &mut self.bots[entry];
            bot.finishes[row.end.index()] += 1;
            bot.draws += u64::from(is_draw && is_leader);
            bot.replies.merge(&row.replies);

            let totals = &mut self.board_totals[entry];
            totals.games += 1;
            totals.wins += u64::from(row.end == Finish::Won);
            totals.points += u64::from(is_leader) * points_per_leader;
            if let Some(baseline) = baseline {
                totals.games_ahead_of_baseline += u64::from(survival > baseline.survival());
                totals.games_behind_baseline += u64::from(survival < baseline.survival());
            }
        }
        if let Some(baseline) = baseline
            && baseline.is_lost()
        {
            self.worst.offer((baseline.survival(), baseline.seed), *baseline);
        }
    }

    /// Notes for each two snakes of a game which of them lasted longer.
    fn add_meetings(&mut self, board: u64, game: &[SeatRow]) {
        let mut group = self.meetings.group_of(board);
        for row in game {
            let survival = row.survival();
            for other in game {
                if other.place.entry != row.place.entry {
                    let order = survival.cmp(&other.survival());
                    group.add(row.place.entry.into(), other.place.entry.into(), order);
                }
            }
        }
    }

    /// Moves each bot's totals on the board into its standing.
    fn add_board_totals(&mut self) {
        let games_per_board = self.seats as u64;
        let baseline = self.board_totals[BASELINE];
        for (entry, bot) in self.bots.iter_mut().enumerate() {
            let totals = mem::take(&mut self.board_totals[entry]);
            if totals.games > 0 {
                bot.share.add_board(totals.games, totals.points);
            }
            // A comparison is only fair if both bots have had every seat.
            let is_fair = baseline.games == games_per_board && totals.games == games_per_board;
            if is_fair && entry != BASELINE {
                bot.lead.wins.add(baseline.wins, totals.wins);
                let order = &mut bot.lead.finishing_order;
                order.add(totals.games_behind_baseline, totals.games_ahead_of_baseline);
            }
        }
    }

    pub fn baseline(&self) -> &Standing {
        &self.bots[BASELINE]
    }

    /// Lists the bots that get a verdict against the baseline.
    pub fn challengers(&self) -> &[Standing] {
        if self.has_verdicts { &self.bots[BASELINE + 1..] } else { &[] }
    }

    /// Returns the rating of each bot. A bot that has met no other has none.
    pub fn ratings(&self) -> Vec<Option<Rating>> {
        self.meetings.ratings()
    }

    /// Lists the baseline's rows of the few games in which it was out soonest.
    pub fn worst(&self) -> impl Iterator<Item = &SeatRow> {
        self.worst.items()
    }

    pub fn total_replies(&self) -> Replies {
        let mut total = Replies::default();
        for bot in &self.bots {
            total.merge(&bot.replies);
        }
        total
    }
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rated_bots = self.bots.iter().zip(self.ratings());
        let bots: Vec<_> = rated_bots.map(|(bot, rating)| bot.to_json(rating)).collect();
        let comparisons: Vec<_> = self.challengers().iter().map(|bot| bot.lead.to_json()).collect();
        let mut worst = Vec::new();
        for row in self.worst() {
            worst.push(json!({"seed": Seed(row.seed), "end": row.end.name(), "steps": row.steps}));
        }

        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("rules", &self.baseline().origin.rules)?;
        fields.serialize_entry("seats", &self.seats)?;
        fields.serialize_entry("games", &self.games)?;
        fields.serialize_entry("draws", &self.draws)?;
        fields.serialize_entry("total_turns", &self.total_turns)?;
        fields.serialize_entry("bots", &bots)?;
        fields.serialize_entry("comparisons", &comparisons)?;
        self.seeds.write_fields(&mut fields)?;
        fields.serialize_entry("worst", &worst)?;
        fields.end()
    }
}

#[cfg(test)]
mod tests;
