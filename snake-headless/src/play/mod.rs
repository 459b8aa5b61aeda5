//! Plays the games of a batch, on many threads.
//!
//! Each thread has a [`Runner`], with its own instance of every bot: a [`LoneRunner`] for `run` and
//! `compare`, or an [`ArenaRunner`]. For `test`, a [`MoveAsker`] asks for single moves instead.

mod arena;
mod arena_config;
mod arena_messages;
mod lone;
mod parallel;
mod silence;
mod single_move;

pub use arena::ArenaRunner;
pub use arena_config::{ArenaConfig, FixedStart};
pub use lone::{LoneConfig, LoneRunner};
pub use parallel::play_in_parallel;
pub use silence::{SILENT_GAMES, SilenceWatch, Silent};
pub use single_move::{Answer, MoveAsker};

use std::sync::Arc;

use snake_core::Replay;
use snake_core::formats::Recording;

use crate::bots::GameRecord;
use crate::failure::{Failure, Halt};
use crate::results::rows::AnyRow;

/// A longer game is not handed on with its result, so that the games which wait take little memory.
const MOST_MOVES_HANDED_ON: usize = 5_000_000;

/// Plays games on one worker thread.
pub trait Runner: Send {
    type Row: Copy + Into<AnyRow> + Send;

    /// Finds out whether every process can start, before any output is touched. It does so by
    /// asking for the first moves of the game with this seed, which must be played next.
    fn preflight(&mut self, seed: u64, is_cancelled: &impl Fn() -> bool) -> Result<(), Halt>;

    /// Tells whether the results come with replays, and so take much more memory.
    fn hands_on_replays(&self) -> bool;

    /// Plays one seed, writes its replays, and adds a result for each bot that took part.
    fn play(
        &mut self,
        seed: u64,
        is_cancelled: &impl Fn() -> bool,
        results: &mut Vec<GameResult<Self::Row>>,
    ) -> Result<(), Halt>;
}

/// What came of one game for one bot.
#[derive(Debug)]
pub struct GameResult<Row> {
    /// This is an index into the bots that the user gave.
    pub bot: usize,
    pub row: Row,
    pub complaint: Option<Box<Complaint>>,
    /// This is there if the batch has a page, or is an arena with an outside bot, and the game is not
    /// too long. All results of an arena's game share it.
    pub recording: Option<Arc<Recording>>,
}

/// Describes the first fault of an outside bot in one game.
#[derive(Debug)]
pub struct Complaint {
    pub text: String,
    /// The bot gave at least one valid move in this game.
    pub had_answered: bool,
}

impl Complaint {
    fn of(record: &GameRecord) -> Option<Box<Self>> {
        let text = record.complaint.clone()?;
        Some(Box::new(Self { text, had_answered: record.last_move.is_some() }))
    }
}

fn replay_is_full() -> Failure {
    Failure::failed(format!("a replay holds at most {} moves; set --max-steps", Replay::MAX_MOVES))
}
