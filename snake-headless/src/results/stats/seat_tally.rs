//! An arena's rows from files, in any order, summed up as the run that wrote them did.

use std::collections::BTreeMap;

use super::tally::{Conditions, duplicate};
use super::{Seeds, Standings};
use crate::results::rows::{Origin, SeatRow};
use crate::schedule::board_of;
use crate::secrets::mask_command;

#[derive(Debug)]
pub struct SeatTally {
    standings: Standings,
    conditions: Conditions,
    /// The rows of each board that still lacks some.
    open_boards: BTreeMap<u64, Vec<SeatRow>>,
    seen_boards: Seeds,
}

impl SeatTally {
    /// For rows like this one.
    pub fn new(row: &SeatRow, origin: &Origin) -> Self {
        let unknown = Origin { bot: String::new(), command: None, ..origin.clone() };
        let standings = Standings::new(vec![unknown; row.entries.into()], row.seats.into());
        let (conditions, open_boards, seen_boards) = Default::default();
        Self { standings, conditions, open_boards, seen_boards }
    }

    pub fn add(&mut self, row: SeatRow, origin: &Origin) -> Result<(), String> {
        self.conditions.check(origin)?;
        self.check_bot(&row, origin)?;
        let (seats, board) = (self.standings.seats, board_of(row.seed, self.standings.seats));
        let rows = self.open_boards.entry(board).or_default();
        let is_twin = |other: &SeatRow| {
            other.seed == row.seed && (other.seat == row.seat || other.entry == row.entry)
        };
        if rows.iter().any(is_twin) || (rows.is_empty() && !self.seen_boards.insert(board)) {
            return Err(duplicate(row.seed));
        }
        rows.push(row);
        if rows.len() == seats * seats {
            self.close(board)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Standings, String> {
        while let Some((&board, _)) = self.open_boards.first_key_value() {
            self.close(board)?;
        }
        Ok(self.standings)
    }

    fn close(&mut self, board: u64) -> Result<(), String> {
        let mut rows = self.open_boards.remove(&board).unwrap_or_default();
        rows.sort_by_key(|row| (row.seed, row.seat));
        let (seats, mut games) = (self.standings.seats, rows.chunk_by(|a, b| a.seed == b.seed));
        if let Some(game) = games.find(|game| game.len() < seats) {
            let (seed, found) = (game[0].seed, game.len());
            return Err(format!("game {seed} has {found} of its {seats} rows; keep every seat's"));
        }
        self.standings.extend(rows.into_iter());
        self.standings.close_board();
        Ok(())
    }

    fn check_bot(&mut self, row: &SeatRow, origin: &Origin) -> Result<(), String> {
        let mixed = |here: String, before: String| {
            Err(format!(
                "mixed bots: this row has {here}, and earlier ones {before}; sum each run up alone"
            ))
        };
        let field = |(entries, seats): (usize, usize)| format!("{entries} bots for {seats} seats");
        let here = (row.entries.into(), row.seats.into());
        let before = (self.standings.bots.len(), self.standings.seats);
        if here != before {
            return mixed(field(here), field(before));
        }
        let known = &mut self.standings.bots[usize::from(row.entry)].origin;
        if known.bot.is_empty() {
            known.clone_from(origin);
        } else if known.bot != origin.bot {
            let here = format!("{:.80} as entry {}", mask_command(&origin.bot), row.entry);
            return mixed(here, format!("{:.80}", mask_command(&known.bot)));
        }
        Ok(())
    }
}
