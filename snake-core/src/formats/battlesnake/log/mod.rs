//! Turns a log of Battlesnake's command-line tool into a replay.
//!
//! A log is a series of JSON objects: the game, the board in each turn, and perhaps the result. It
//! has no moves. So `follower` works them out from one board to the next, and plays them in our
//! engine. `fatal_moves` finds the moves of the snakes that vanish, and `compare` checks each turn.
//! `items` finds what appeared or faded, and `lines` splits the text.

mod compare;
mod fatal_moves;
mod follower;
mod items;
mod lines;

use alloc::{string::String, vec::Vec};

use super::identities::Identities;
use super::ruleset::{Game, is_constrictor};
use crate::arena::ArenaReplay;
use crate::formats::FormatError;
use crate::{Config, Direction};
use follower::Follower;
use lines::{Line, LogText};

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

/// Tells whether a text is meant as a log.
pub(in crate::formats) fn is_log(text: &str) -> bool {
    LogText::recognise(text).is_some()
}

pub(in crate::formats) fn read_log(name: &str, text: &str) -> Result<Log, FormatError> {
    let json_error = |error| FormatError::of_json(name, "Battlesnake log", &error);
    let Some(log) = LogText::recognise(text) else {
        return Err(FormatError::new(name, "this is not a Battlesnake log"));
    };
    let game: Game = log.game().map_err(json_error)?;
    let mut config =
        game.config().map_err(|problem| FormatError::new(name, problem).with_line(1))?;
    if is_constrictor(&config) {
        // The rules must be known from the start, and the deepest stack may come in any turn.
        for board in log.lines().map_while(Result::ok).filter_map(|line| line.board) {
            board.allow_for_stacks(&mut config);
        }
    }
    let identities = Identities::of_game(log.game().map_err(json_error)?);

    let mut reader = LogReader { config, identities, follower: None, has_result: false };
    for line in log.lines() {
        let line = line.map_err(json_error)?;
        let end = line.end;
        if let Err(problem) = reader.read(line) {
            return Err(FormatError::new(name, problem).with_line(log.line_number(end)));
        }
    }
    let Some(follower) = reader.follower else {
        return Err(FormatError::new(name, "this Battlesnake log has no whole turn"));
    };
    let (replay, guessed) = follower.finish();
    Ok(Log { replay, guessed, you: None, accept: None, identities: reader.identities })
}

/// Checks that the lines come in the right order, and hands them to the follower.
struct LogReader {
    config: Config,
    identities: Identities,
    /// There is no follower until the first turn has been read.
    follower: Option<Follower>,
    has_result: bool,
}

impl LogReader {
    fn read(&mut self, line: Line) -> Result<(), String> {
        if self.has_result {
            return Err("more follows the result; a log holds one game".into());
        }
        let Some(follower) = &mut self.follower else {
            let Line { turn: Some(turn), board: Some(board), .. } = line else {
                return Err("expected a turn with its board".into());
            };
            self.identities.add_snakes(&board.snakes);
            self.follower = Some(Follower::start(&self.config, turn, &board)?);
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
