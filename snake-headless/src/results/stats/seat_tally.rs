//! Sums up an arena's rows from files, as the run that wrote them did.
//!
//! [`Standings`] take the games board by board, but files may have their rows in any order. So the
//! rows of each board are held here until all of them have come.
//!
//! A *board* is a group of games that share a start, one for each seat. See [`super::standings`].

use std::collections::BTreeMap;

use super::conditions::{Conditions, duplicate_seed};
use super::highlights::{GameRows, Highlight};
use super::page_stats::PageStats;
use super::seeds::Seeds;
use super::standings::Standings;
use crate::results::rows::{Origin, SeatRow};
use crate::secrets::mask_command;

/// The statistics of the rows that have been read so far.
#[derive(Debug)]
pub struct SeatTally {
    standings: Standings,
    conditions: Conditions,
    /// This has the rows of each board that still lacks some.
    open_boards: BTreeMap<u64, Vec<SeatRow>>,
    seen_boards: Seeds,
    /// This is there if a report page is wanted.
    page: Option<PageStats>,
}

impl SeatTally {
    /// Starts a tally for rows like this one, which it does not add. Each bot is nameless until
    /// one of its rows comes.
    pub fn new(row: &SeatRow, origin: &Origin, page: Option<PageStats>) -> Self {
        let nameless = Origin { bot: String::new(), command: None, ..origin.clone() };
        let origins = vec![nameless; row.place.entries.into()];
        Self {
            standings: Standings::new(origins, row.place.seats.into()),
            conditions: Conditions::default(),
            open_boards: BTreeMap::new(),
            seen_boards: Seeds::default(),
            page,
        }
    }

    /// Adds a row, unless it is a duplicate or belongs to another kind of run.
    pub fn add(&mut self, row: SeatRow, origin: &Origin) -> Result<(), String> {
        self.conditions.check(origin)?;
        self.check_size_of_run(&row)?;
        self.check_opponents(origin)?;
        self.learn_or_check_name(row.place.entry, origin)?;

        let board = self.standings.schedule.board(row.seed);
        let rows = self.open_boards.entry(board).or_default();
        if rows.is_empty() {
            // A board that has been seen and has no open rows was closed, so it had all of them.
            let is_new_board = self.seen_boards.insert(board);
            if !is_new_board {
                return Err(duplicate_seed(row.seed));
            }
        }
        if rows.iter().any(|earlier| is_duplicate(earlier, &row)) {
            return Err(duplicate_seed(row.seed));
        }
        rows.push(row);
        if rows.len() == self.standings.rows_per_board() {
            self.close_board(board)?;
        }
        Ok(())
    }

    /// Adds the boards that lack some of their games, and returns the statistics.
    pub fn finish(mut self) -> Result<(Standings, Option<PageStats>), String> {
        while let Some((&board, _)) = self.open_boards.first_key_value() {
            self.close_board(board)?;
        }
        if self.conditions.sequential_comparisons > 0 {
            self.standings.make_sequential();
        }
        Ok((self.standings, self.page))
    }

    /// Hands a board's rows to the standings. Each of its games must be whole.
    fn close_board(&mut self, board: u64) -> Result<(), String> {
        let seats = self.standings.seats;
        let mut rows = self.open_boards.remove(&board).unwrap_or_default();
        rows.sort_by_key(|row| (row.seed, row.place.seat));
        for game in rows.chunk_by(|one, next| one.seed == next.seed) {
            if game.len() < seats {
                let seed = game[0].seed;
                let found = game.len();
                return Err(format!(
                    "game {seed} has {found} of its {seats} rows; keep every seat's"
                ));
            }
            if let Some(page) = &mut self.page {
                page.add(&Highlight { rows: GameRows::Arena(game.into()), recording: None });
            }
        }
        self.standings.extend(rows.into_iter());
        self.standings.close_board();
        Ok(())
    }

    /// Refuses a row of a run that had another number of bots or of seats.
    fn check_size_of_run(&self, row: &SeatRow) -> Result<(), String> {
        let bots = self.standings.bots.len();
        let seats = self.standings.seats;
        if usize::from(row.place.entries) == bots && usize::from(row.place.seats) == seats {
            return Ok(());
        }
        let here = format!("{} bots for {} seats", row.place.entries, row.place.seats);
        let before = format!("{bots} bots for {seats} seats");
        Err(mixed_bots(&here, &before))
    }

    /// Refuses a row of a run in which other bots were opponents, since its games are other games.
    fn check_opponents(&self, origin: &Origin) -> Result<(), String> {
        let before = self.standings.opponents;
        if usize::from(origin.opponents) == before {
            return Ok(());
        }
        Err(mixed_bots(&format!("{} after --against", origin.opponents), &before.to_string()))
    }

    /// Takes a bot's name from its first row, and refuses a later row that has another. The `entry`
    /// is the bot's index among the bots of the run.
    fn learn_or_check_name(&mut self, entry: u8, origin: &Origin) -> Result<(), String> {
        let known = &mut self.standings.bots[usize::from(entry)].origin;
        if known.bot.is_empty() {
            known.clone_from(origin);
        } else if known.bot != origin.bot {
            let here = format!("{:.80} as entry {entry}", mask_command(&origin.bot));
            let before = format!("{:.80}", mask_command(&known.bot));
            return Err(mixed_bots(&here, &before));
        }
        Ok(())
    }
}

/// Tells whether two rows claim the same seat or the same bot in one game.
fn is_duplicate(one: &SeatRow, other: &SeatRow) -> bool {
    one.seed == other.seed
        && (one.place.seat == other.place.seat || one.place.entry == other.place.entry)
}

fn mixed_bots(here: &str, before: &str) -> String {
    format!("mixed bots: this row has {here}, and earlier ones {before}; sum each run up alone")
}
