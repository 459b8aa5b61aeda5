//! Picks the most telling games of a batch for its report page, in bounded memory.
//!
//! Each [`Reason`] for showing a game has a shortlist. The page takes games from those in turn.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use snake_core::formats::Recording;

use super::comparison::Gap;
use super::shortlist::Shortlist;
use super::summary::Quality;
use crate::results::rows::{Ending, Finish, Row, SeatRow};

/// A page lists at most this many games. That is the size of a batch by default.
const MOST_HIGHLIGHTS: usize = 100;
/// Each reason, apart from [`Reason::First`], gives at most this many of them.
const MOST_PER_REASON: usize = 20;

/// Why a game is shown. The more telling reasons come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// A bot had a timeout or an error.
    Fault,
    /// Two bots that each played this seed alone fared very differently.
    Gap,
    /// The game is among the worst of the bot with this index.
    Worst(usize),
    /// No snake won an arena's game.
    Draw,
    /// The game is among the best of one snake, or the longest of an arena.
    Best,
    /// The game is among the first of the batch, and fills the room that is left.
    First,
}

/// This is a seed, and the index of the bot if it played alone. No two games of a batch have the same.
type GameId = (u64, usize);

/// The rows of one game.
#[derive(Clone, Debug)]
pub enum GameRows {
    /// The bot with this index played alone.
    Lone { bot: usize, row: Row },
    /// There is a row for each seat.
    Arena(Vec<SeatRow>),
}

impl GameRows {
    pub fn id(&self) -> GameId {
        match self {
            Self::Lone { bot, row } => (row.seed, *bot),
            Self::Arena(rows) => (rows[0].seed, 0),
        }
    }
}

/// A game that may be shown.
#[derive(Clone, Debug)]
pub struct Highlight {
    pub rows: GameRows,
    /// A game has no recording if its rows were read from a file, or if it was very long.
    pub recording: Option<Arc<Recording>>,
}

/// Orders the games of one reason, from the most telling on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Equal,
    Widest(Reverse<Gap>),
    Worst(Quality),
    Best(Reverse<Quality>),
    Shortest(u64),
    Longest(Reverse<u64>),
}

/// The candidates for a page, of all games so far. They do not depend on the order of the games.
#[derive(Debug, Default)]
pub struct Highlights {
    shortlists: BTreeMap<Reason, Shortlist<(Rank, GameId), Highlight>>,
    games: u64,
}

impl Highlights {
    fn add_lone(&mut self, game: &Highlight, bot: usize, row: Row) {
        if matches!(row.end, Ending::BotTimeout | Ending::BotError) {
            self.offer(Reason::Fault, Rank::Equal, game);
        }
        let quality = Quality::of(&row);
        self.offer(Reason::Worst(bot), Rank::Worst(quality), game);
        self.offer(Reason::Best, Rank::Best(Reverse(quality)), game);
    }

    fn add_arena(&mut self, game: &Highlight, rows: &[SeatRow]) {
        if rows.iter().any(|row| row.replies.faults() > 0) {
            self.offer(Reason::Fault, Rank::Equal, game);
        }
        for row in rows.iter().filter(|row| matches!(row.end, Finish::Out(_))) {
            self.offer(Reason::Worst(row.place.entry.into()), Rank::Shortest(row.steps), game);
        }
        if rows.len() > 1 && rows.iter().all(|row| row.end != Finish::Won) {
            self.offer(Reason::Draw, Rank::Equal, game);
        }
        let turns = rows.iter().map(|row| row.steps).max().unwrap_or(0);
        self.offer(Reason::Best, Rank::Longest(Reverse(turns)), game);
    }

    /// Offers a game.
    pub fn add(&mut self, game: &Highlight) {
        self.games += 1;
        match &game.rows {
            GameRows::Lone { bot, row } => self.add_lone(game, *bot, *row),
            GameRows::Arena(rows) => self.add_arena(game, rows),
        }
        self.offer(Reason::First, Rank::Equal, game);
    }

    /// Offers the games that the first bot and another have each played alone on one seed.
    pub fn add_pair(&mut self, baseline: &Highlight, other: &Highlight) {
        let GameRows::Lone { row: baseline_row, .. } = &baseline.rows else { return };
        let GameRows::Lone { row: other_row, .. } = &other.rows else { return };
        if let Some(gap) = Gap::between(baseline_row, other_row) {
            self.offer(Reason::Gap, Rank::Widest(Reverse(gap)), baseline);
            self.offer(Reason::Gap, Rank::Widest(Reverse(gap)), other);
        }
    }

    fn offer(&mut self, reason: Reason, rank: Rank, game: &Highlight) {
        let length = if reason == Reason::First { MOST_HIGHLIGHTS } else { MOST_PER_REASON };
        let shortlist = self.shortlists.entry(reason).or_insert_with(|| Shortlist::new(length));
        shortlist.offer((rank, game.rows.id()), game);
    }

    /// Lists the games to show, the most telling first. In a batch of few games, a reason gives
    /// only a few, since otherwise the worst games would include the best.
    pub fn choose(&self) -> Vec<(Reason, Highlight)> {
        let places = self.games.div_ceil(10).min(MOST_PER_REASON as u64) as usize;
        let mut candidates = Vec::new();
        for place in 0..places {
            for (&reason, shortlist) in self.shortlists.range(..Reason::First) {
                candidates.extend(shortlist.items().nth(place).map(|game| (reason, game)));
            }
        }
        if let Some(first_games) = self.shortlists.get(&Reason::First) {
            candidates.extend(first_games.items().map(|game| (Reason::First, game)));
        }

        let mut seen = BTreeSet::new();
        candidates.retain(|(_, game)| seen.insert(game.rows.id()));
        candidates.truncate(MOST_HIGHLIGHTS);
        candidates.into_iter().map(|(reason, game)| (reason, game.clone())).collect()
    }
}
