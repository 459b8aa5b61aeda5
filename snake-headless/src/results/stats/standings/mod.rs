//! Sums up the games of an arena, board by board.
//!
//! A board is one seed of the game. As many games are played on it as there are seats, and its bots
//! move up a seat in each. Those games tend to go alike, so the statistics treat a whole board, and
//! not a game, as one independent trial. The first bot is the baseline that the others are judged
//! against.
//!
//! In a gauntlet the last bots are opponents. Each of the others, the candidates, plays those games
//! of a board against them, and only candidates are judged. Without opponents, all are candidates.

mod json;

use std::mem;

use snake_core::arena::MAX_SNAKES;

use super::meetings::{HeadToHead, Meetings};
use super::ratings::Rating;
use super::seeds::Seeds;
use super::shares::BoardShare;
use super::shortlist::Shortlist;
use super::standing::Standing;
use crate::results::rows::{Finish, Origin, Replies, SeatRow};
use crate::schedule::Schedule;

const BASELINE: usize = 0;

/// How all bots of an arena did.
#[derive(Debug)]
pub struct Standings {
    /// The bots are in the order given.
    pub bots: Vec<Standing>,
    /// The last this many bots are the opponents of a gauntlet.
    pub opponents: usize,
    pub seats: usize,
    pub(super) schedule: Schedule,
    /// These are the numbers of the games.
    pub seeds: Seeds,
    /// The user picked the games, so those between them are not missing.
    pub has_picked_seeds: bool,
    /// A run that a dead bot cut short gives no verdicts.
    pub has_verdicts: bool,
    /// A bot has had the same seat twice on one board, as when all games begin from one position.
    /// The seats may then decide more than the bots do.
    pub has_fixed_seats: bool,
    is_sequential: bool,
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
    /// This has one bit set for each seat that the bot has had.
    seats_taken: u32,
    wins: u64,
    points: u64,
    games_ahead_of_baseline: u64,
    games_behind_baseline: u64,
}

impl BoardTotals {
    fn different_seats(&self) -> usize {
        self.seats_taken.count_ones() as usize
    }

    fn had_every_seat(&self, seats: usize) -> bool {
        self.seats_taken == (1 << seats) - 1
    }
}

impl Standings {
    /// Starts the standings of a run. There is one origin for each bot.
    pub fn new(origins: Vec<Origin>, seats: usize) -> Self {
        let opponents = usize::from(origins[BASELINE].opponents);
        Self {
            schedule: Schedule::new(origins.len(), opponents, seats),
            opponents,
            meetings: Meetings::new(origins.len()),
            board_totals: vec![BoardTotals::default(); origins.len()],
            bots: origins.into_iter().map(|origin| Standing::new(origin, seats)).collect(),
            seats,
            seeds: Seeds::default(),
            has_picked_seeds: false,
            has_verdicts: true,
            has_fixed_seats: false,
            is_sequential: false,
            games: 0,
            draws: 0,
            total_turns: 0,
            worst: Shortlist::default(),
            open_board: Vec::new(),
        }
    }

    /// Makes every verdict and interval allow for a run that stops when it likes.
    pub fn make_sequential(&mut self) {
        self.is_sequential = true;
        let comparisons = (self.candidates().len() - 1).max(1);
        for bot in &mut self.bots {
            bot.share.is_sequential = true;
            bot.lead.make_sequential(comparisons);
        }
    }

    pub fn is_sequential(&self) -> bool {
        self.is_sequential
    }

    /// Takes the rows of whole games, in the order of the games and their seats. A board that lacks
    /// games does not count until [`close_board`](Self::close_board) is called or another begins.
    pub fn extend(&mut self, rows: impl Iterator<Item = SeatRow>) {
        for row in rows {
            let begins_a_game = row.place.seat == 0;
            if begins_a_game
                && let Some(last) = self.open_board.last()
                && self.schedule.board(last.seed) != self.schedule.board(row.seed)
            {
                self.close_board();
            }
            // A loss counts at once, since the size of the sample decides whether the next is searched.
            if let Some(kind) = row.loss {
                self.bots[usize::from(row.place.entry)].losses.add(kind);
            }
            self.open_board.push(row);
            if self.open_board.len() == self.rows_per_board() {
                self.close_board();
            }
        }
    }

    pub(super) fn rows_per_board(&self) -> usize {
        self.schedule.games_per_board() * self.seats
    }

    /// Tells whether all rows so far have been summed up.
    pub fn is_between_boards(&self) -> bool {
        self.open_board.is_empty()
    }

    /// Sums up the open board, whether or not all of its games were played.
    pub fn close_board(&mut self) {
        if self.open_board.is_empty() {
            return;
        }
        let mut rows = mem::take(&mut self.open_board);
        self.add_seeds(&rows);
        for game in rows.chunks(self.seats) {
            self.add_game(game);
        }
        if self.opponents > 0 {
            self.compare_places_by_seat(&rows);
        }
        self.add_meetings(&rows);
        self.add_board_totals();
        // The next board reuses the buffer.
        rows.clear();
        self.open_board = rows;
    }

    /// Notes the numbers of a board's games. A whole board is quicker to add as one range.
    fn add_seeds(&mut self, rows: &[SeatRow]) {
        if rows.len() == self.rows_per_board() {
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
            totals.seats_taken |= 1 << row.place.seat;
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
            self.worst.offer((baseline.survival(), baseline.seed), baseline);
        }
    }

    /// Counts the seats in which each candidate of a gauntlet got a better or a worse place than
    /// the baseline, whose games come first on a board.
    fn compare_places_by_seat(&mut self, rows: &[SeatRow]) {
        let candidates = self.candidates().len();
        let mut places_of_baseline = [0; MAX_SNAKES];
        for game in rows.chunks(self.seats) {
            for row in game {
                let entry = usize::from(row.place.entry);
                let of_baseline = &mut places_of_baseline[usize::from(row.place.seat)];
                if entry == BASELINE {
                    *of_baseline = net_snakes_outlasted(row, game);
                } else if entry < candidates {
                    let place = net_snakes_outlasted(row, game);
                    let totals = &mut self.board_totals[entry];
                    totals.games_ahead_of_baseline += u64::from(place > *of_baseline);
                    totals.games_behind_baseline += u64::from(place < *of_baseline);
                }
            }
        }
    }

    /// Notes for each two snakes of a board's games which of them lasted longer. The board counts
    /// for the ratings only if all of its bots have had every seat.
    fn add_meetings(&mut self, rows: &[SeatRow]) {
        let is_fair = |bot: &BoardTotals| bot.games == 0 || bot.had_every_seat(self.seats);
        let is_rated = self.board_totals.iter().all(is_fair);
        let mut group = self.meetings.begin_board(self.schedule.board(rows[0].seed), is_rated);
        for game in rows.chunks(self.seats) {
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
    }

    /// Moves each bot's totals on the board into its standing.
    fn add_board_totals(&mut self) {
        let candidates = self.candidates().len();
        let baseline = self.board_totals[BASELINE];
        for (entry, bot) in self.bots.iter_mut().enumerate() {
            let totals = mem::take(&mut self.board_totals[entry]);
            if totals.games == 0 {
                continue;
            }
            bot.share.add_board(totals.games, totals.points);
            if entry >= candidates {
                continue;
            }
            // A comparison is only fair if both bots have had every seat.
            if !totals.had_every_seat(self.seats) {
                self.has_fixed_seats |= totals.games > totals.different_seats() as u64;
            } else if entry != BASELINE && baseline.had_every_seat(self.seats) {
                bot.lead.wins.add(baseline.wins, totals.wins);
                let order = &mut bot.lead.finishing_order;
                order.add(totals.games_behind_baseline, totals.games_ahead_of_baseline);
            }
        }
    }

    pub fn baseline(&self) -> &Standing {
        &self.bots[BASELINE]
    }

    /// Lists the bots that are not opponents, beginning with the baseline.
    pub fn candidates(&self) -> &[Standing] {
        &self.bots[..self.bots.len() - self.opponents]
    }

    /// Lists the bots that get a verdict against the baseline.
    pub fn challengers(&self) -> &[Standing] {
        if !self.has_verdicts || self.has_fixed_seats {
            return &[];
        }
        &self.candidates()[BASELINE + 1..]
    }

    /// Tells whether bots take turns in the seats, so that a verdict leaves out the boards on
    /// which only one of its two bots played.
    pub fn has_unpaired_boards(&self) -> bool {
        self.opponents == 0 && self.bots.len() > self.seats
    }

    /// Returns the rating of each bot. One that has met no other on a whole board has none.
    pub fn ratings(&self) -> Vec<Option<Rating>> {
        self.meetings.ratings(self.is_sequential)
    }

    /// Returns, for more than two bots, how the bot of each row did against the bot of each
    /// column. Two bots that never met have no record.
    pub fn head_to_head(&self) -> Option<Vec<Vec<Option<HeadToHead>>>> {
        let bots = self.bots.len();
        if bots <= 2 {
            return None;
        }
        let mut table = Vec::new();
        for bot in 0..bots {
            table.push((0..bots).map(|other| self.meetings.between(bot, other)).collect());
        }
        Some(table)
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

/// Counts the snakes of a game that this one outlasted, less those that outlasted it.
fn net_snakes_outlasted(row: &SeatRow, game: &[SeatRow]) -> i32 {
    let survival = row.survival();
    let outlasted = game.iter().filter(|other| other.survival() < survival).count();
    let outlasted_by = game.iter().filter(|other| other.survival() > survival).count();
    outlasted as i32 - outlasted_by as i32
}

#[cfg(test)]
mod tests;
