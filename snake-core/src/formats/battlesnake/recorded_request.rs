//! Writes the `/move` request of one turn of a recorded game.

use alloc::string::String;
use core::{fmt, time::Duration};

use super::identities::Identities;
use super::{Log, RequestWriter};
use crate::RulesError;
use crate::arena::{Arena, ArenaReplay, ArenaReplayError};

/// A request has Battlesnake's usual timeout, unless its file gives another.
const DEFAULT_TIMEOUT: Duration = Duration::from_millis(500);

/// Why [`Recording::request`](crate::formats::Recording::request) has no request to give.
///
/// ```
/// use snake_core::arena::{ArenaReplay, ArenaRules};
/// use snake_core::formats::{Recording, battlesnake::RequestError};
///
/// let replay = ArenaReplay::new(ArenaRules::preset("battlesnake").unwrap(), 7);
/// let error = Recording::Arena(replay).request(5, 0).unwrap_err();
/// assert_eq!(error, RequestError::NoSuchTurn { first: 0, last: 0 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RequestError {
    /// The game is one of a lone snake, and not of an arena.
    LoneGame,
    /// The API cannot express one of the rules.
    Rules(RulesError),
    /// The position has walls or portals, which the API cannot express.
    Terrain,
    /// The replay cannot be played.
    Replay(ArenaReplayError),
    /// The rules have no such seat.
    NoSuchSeat {
        /// They have this many seats.
        seats: usize,
    },
    /// The turn is outside the game, or the game is over after it.
    NoSuchTurn {
        /// This is the first turn for which the seat has a request.
        first: u64,
        /// This is the last such turn.
        last: u64,
    },
    /// The seat's snake is out when the recording begins.
    SnakeIsOut,
    /// The game is over when the recording begins.
    GameIsOver,
}

impl fmt::Display for RequestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LoneGame => write!(f, "a game of one snake has no requests; an arena's game has"),
            Self::Rules(error) => write!(f, "{error}"),
            Self::Terrain => write!(f, "Battlesnake's API cannot express walls or portals"),
            Self::Replay(error) => write!(f, "{error}"),
            Self::NoSuchSeat { seats } => write!(f, "the seats are 0 to {}", seats - 1),
            Self::NoSuchTurn { first, last } => {
                write!(f, "the snake has requests only for turns {first} to {last}")
            }
            Self::SnakeIsOut => write!(f, "the snake is out, so it is asked for no move"),
            Self::GameIsOver => write!(f, "the game is over, so no snake is asked for a move"),
        }
    }
}

impl core::error::Error for RequestError {}

impl Log {
    /// Sets the time for a move that the requests of this log state.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use snake_core::formats::{Recording, read_recording};
    ///
    /// let me = r#"{"id": "me", "health": 54, "body": [{"x": 0, "y": 0}]}"#;
    /// let board = format!(r#"{{"width": 7, "height": 7, "snakes": [{me}]}}"#);
    /// let game = r#"{"ruleset": {"name": "solo"}, "timeout": 500}"#;
    /// let body = format!(r#"{{"game": {game}, "turn": 9, "board": {board}, "you": {me}}}"#);
    ///
    /// let mut recording = read_recording("case.json", body.as_bytes())?;
    /// if let Recording::Battlesnake(log) = &mut recording {
    ///     log.set_timeout(Duration::from_millis(80));
    /// }
    /// assert!(recording.request(9, 0)?.contains(r#""timeout":80"#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_timeout(&mut self, timeout: Duration) {
        let milliseconds = u64::try_from(timeout.as_millis()).unwrap_or(u64::MAX);
        self.identities.game.insert("timeout".into(), milliseconds.into());
    }
}

/// Writes the request of a seat after a turn. `log` is the log that holds the replay, if one does.
pub(in crate::formats) fn write_recorded_request(
    replay: &ArenaReplay,
    log: Option<&Log>,
    turn: u64,
    seat: usize,
) -> Result<String, RequestError> {
    let mut writer =
        RequestWriter::new(&replay.rules, DEFAULT_TIMEOUT).map_err(RequestError::Rules)?;
    if let Some(position) = &replay.position
        && !(position.walls.is_empty() && position.portals.is_empty())
    {
        return Err(RequestError::Terrain);
    }
    let arena = play_to_request(replay, turn, seat)?;

    let identities = match log {
        Some(log) => log.identities.clone(),
        None => Identities::of_replay(replay),
    };
    writer.override_game(&identities.game);
    let players = writer.players().iter_mut().zip(&identities.players);
    for (its_seat, (player, identity)) in players.enumerate() {
        player.clone_from(identity);
        player.latency = replay.latency(turn, its_seat).unwrap_or_default();
        player.shout = replay.shout(turn, its_seat).into();
    }
    writer.watch(identities.game_id(), &arena);
    Ok(writer.body(seat))
}

/// Returns the game after a turn, if the seat is asked for a move then.
fn play_to_request(replay: &ArenaReplay, turn: u64, seat: usize) -> Result<Arena, RequestError> {
    let seats = replay.rules.snakes();
    if seat >= seats {
        return Err(RequestError::NoSuchSeat { seats });
    }
    let mut arena = replay.start().map_err(RequestError::Replay)?;
    if arena.snake(seat).fate().is_some() {
        return Err(RequestError::SnakeIsOut);
    }
    if arena.is_over() {
        return Err(RequestError::GameIsOver);
    }
    while arena.turn() != turn {
        let last = arena.turn();
        let has_advanced = replay.advance(&mut arena).map_err(RequestError::Replay)?;
        if !has_advanced || arena.is_over() || arena.snake(seat).fate().is_some() {
            return Err(RequestError::NoSuchTurn { first: replay.first_turn(), last });
        }
    }
    Ok(arena)
}
