//! Turns a log of Battlesnake's command-line tool into a replay.
//!
//! A log is a series of JSON objects: the game, the board in each turn, and perhaps the result. It
//! has no moves. So `follower` works them out from one board to the next, and plays them in our
//! engine. `fatal_moves` finds the moves of the snakes that vanish, and `compare` checks each turn.

mod compare;
mod fatal_moves;
mod follower;

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Deserializer;

use super::identities::Identities;
use super::json::JsonBoard;
use super::ruleset::Game;
use crate::arena::ArenaReplay;
use crate::formats::FormatError;
use crate::formats::text::line_at;
use crate::{Config, Direction};
use follower::Follower;

/// A game that Battlesnake's own tool played, and with which our engine agrees in every turn. A
/// single request is a log too. It begins from its position, and has no turns.
///
/// ```
/// use snake_core::formats::{Recording, read_recording};
///
/// let text = r#"{"ruleset": {"name": "solo"}}
///     {"turn": 0, "board": {"width": 7, "height": 7, "snakes": [{"id": "a", "name": "Kaa",
///         "health": 100, "body": [{"x": 1, "y": 1}, {"x": 1, "y": 1}, {"x": 1, "y": 1}]}]}}"#;
/// let Recording::Battlesnake(log) = read_recording("game.jsonl", text.as_bytes())? else {
///     unreachable!()
/// };
/// assert_eq!(log.replay.players, ["Kaa"]);
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log {
    /// This is the game. Its `players` are the names of the snakes.
    pub replay: ArenaReplay,
    /// For each seat, this tells whether the cause of its end is a guess. A log has no moves, and
    /// fatal moves with different causes may fit it equally well.
    pub guessed: Vec<bool>,
    /// If the file is a single request, this is the seat of the snake that it asks.
    pub you: Option<usize>,
    /// If the file is a test, a bot passes it with any of these moves. The list is never empty.
    pub accept: Option<Vec<Direction>>,
    pub(super) identities: Identities,
}

/// Tells whether a text begins with the first object of a log, which has a `ruleset`.
pub(in crate::formats) fn is_log(text: &str) -> bool {
    #[derive(Deserialize)]
    struct FirstObject {
        ruleset: Option<IgnoredAny>,
    }

    // Serde would also read a struct from a list, so the brace is checked first.
    if !text.trim_start().starts_with('{') {
        return false;
    }
    let first = FirstObject::deserialize(&mut Deserializer::from_str(text));
    first.is_ok_and(|first| first.ruleset.is_some())
}

pub(in crate::formats) fn read_log(name: &str, text: &str) -> Result<Log, FormatError> {
    let json_error = |error| FormatError::of_json(name, "Battlesnake log", &error);
    let mut json = Deserializer::from_str(text);
    let game = Game::deserialize(&mut json).map_err(json_error)?;
    let config = game.config().map_err(|problem| FormatError::new(name, problem).with_line(1))?;

    let game_object = Deserialize::deserialize(&mut Deserializer::from_str(text));
    let identities = Identities::of_game(game_object.map_err(json_error)?);

    let mut reader = LogReader { config, identities, follower: None, has_result: false };
    let mut lines = json.into_iter();
    while let Some(line) = lines.next() {
        if let Err(problem) = reader.read(line.map_err(json_error)?) {
            let line_number = line_at(text, lines.byte_offset());
            return Err(FormatError::new(name, problem).with_line(line_number));
        }
    }
    let Some(follower) = reader.follower else {
        return Err(FormatError::new(name, "this Battlesnake log has no turn"));
    };
    let (replay, guessed) = follower.finish();
    Ok(Log { replay, guessed, you: None, accept: None, identities: reader.identities })
}

/// A line after the first. It is a turn with its board, or else the result.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a turn or the result")]
struct Line {
    turn: Option<u64>,
    board: Option<JsonBoard>,
    winner_id: Option<String>,
}

/// Checks that the lines come in the right order, and hands them to the follower.
struct LogReader {
    config: Config,
    identities: Identities,
    /// There is no follower until turn 0 has been read.
    follower: Option<Follower>,
    has_result: bool,
}

impl LogReader {
    fn read(&mut self, line: Line) -> Result<(), String> {
        if self.has_result {
            return Err("more follows the result; a log holds one game".into());
        }
        let Some(follower) = &mut self.follower else {
            let Line { turn: Some(0), board: Some(board), .. } = line else {
                return Err("expected turn 0 with its board".into());
            };
            self.identities.add_snakes(&board.snakes);
            self.follower = Some(Follower::start(&self.config, &board)?);
            return Ok(());
        };
        match line {
            Line { turn: Some(turn), board: Some(board), .. } => follower.follow(turn, &board),
            Line { winner_id: Some(winner_id), .. } => {
                self.has_result = true;
                follower.check_winner(&winner_id)
            }
            _ => Err("expected a turn with its board, or the result".into()),
        }
    }
}
