//! Reads and writes replay files, and tells the kinds of recorded game apart.

use alloc::{string::String, vec::Vec};

use serde::{Serialize, de::DeserializeOwned};

use super::battlesnake::{Content, RequestError, guess_content, write_recorded_request};
use super::text::{MIB, decode_file, line_of_json_key, without_cut_character};
use super::{FormatError, battlesnake};
use crate::arena::ArenaReplay;
use crate::serialization::{ARENA_FORMAT, Header, LONE_FORMAT, StoredArenaReplay, StoredReplay};
use crate::{Replay, RulesError};

/// A replay file has at most this many bytes, which is enough for [`Replay::MAX_MOVES`] and the
/// largest rules.
pub const MAX_REPLAY_BYTES: usize = 256 * MIB;

/// An error may name one of these fields of a replay. Any other name is a key of its rules.
const TOP_LEVEL_FIELDS: &[&str] = &[
    "moves",
    "rules",
    "position",
    "starts",
    "forfeits",
    "faults",
    "players",
    "colors",
    "latencies_ms",
];

/// A recorded game of any kind, as [`read_recording`] finds it in a file.
///
/// ```
/// use snake_core::formats::{Recording, read_recording};
///
/// let json = br#"{"format": "snake-arena-replay", "version": 1, "seed": 7,
///                 "rules": {"preset": "duel"}, "moves": ["UU", "DD"]}"#;
/// let Recording::Arena(replay) = read_recording("game.json", json)? else { unreachable!() };
/// assert_eq!(replay.verify()?.turn(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub enum Recording {
    /// The file is a replay of one snake.
    Lone(Replay),
    /// The file is a replay of an arena.
    Arena(ArenaReplay),
    /// The file is a log that Battlesnake's own tool wrote, or a single request of its API.
    Battlesnake(battlesnake::Log),
}

impl Recording {
    /// Returns the body of the `/move` request that a Battlesnake server in this seat is sent after
    /// `turn` turns, as one line of JSON. It plays the game up to that turn.
    ///
    /// A log or a request keeps its own ids, names, looks and `game` object. A replay has none, so
    /// it gets ids that are always the same, and a timeout of 500 ms.
    ///
    /// ```
    /// use snake_core::arena::{ArenaReplay, ArenaRules};
    /// use snake_core::formats::{Recording, battlesnake::read_request};
    ///
    /// let replay = ArenaReplay::new(ArenaRules::preset("battlesnake").unwrap(), 7);
    /// let body = Recording::Arena(replay).request(0, 2)?;
    /// assert_eq!(read_request(body.as_bytes())?.you(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The seat has no move to make after that turn, or the API cannot express the game.
    pub fn request(&self, turn: u64, seat: usize) -> Result<String, RequestError> {
        match self {
            Self::Lone(_) => Err(RequestError::LoneGame),
            Self::Arena(replay) => write_recorded_request(replay, None, turn, seat),
            Self::Battlesnake(log) => write_recorded_request(&log.replay, Some(log), turn, seat),
        }
    }
}

/// Reads a replay of one snake. It does not play the moves: [`Replay::verify`] checks the result.
///
/// ```
/// use snake_core::formats::{read_replay, write_replay};
///
/// let json = br#"{"format": "snake-replay", "version": 1, "seed": 7,
///                 "rules": {"preset": "rush"}, "moves": "RR.DDL"}"#;
/// let replay = read_replay("game.json", json)?;
/// assert_eq!(replay.verify()?.steps(), 6);
///
/// let written = write_replay(&replay)?;
/// assert_eq!(read_replay("copy.json", written.as_bytes())?, replay);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The file is not such a replay, is from a newer release, or has rules that are not valid.
pub fn read_replay(name: &str, bytes: &[u8]) -> Result<Replay, FormatError> {
    let text = decode_file(name, bytes, MAX_REPLAY_BYTES, "a replay")?;
    ReplayFile::new(name, &text)?.read_lone()
}

/// Reads a recorded game of any kind. The `verify` of its replay checks the result.
///
/// # Errors
///
/// The file is not a replay, a Battlesnake log or a request, is from a newer release, or has rules
/// that are not valid. It is also an error if a line of a log disagrees with our engine.
pub fn read_recording(name: &str, bytes: &[u8]) -> Result<Recording, FormatError> {
    // A log may be cut at any byte.
    let text = decode_file(name, without_cut_character(bytes), MAX_REPLAY_BYTES, "a replay")?;
    if battlesnake::is_log(&text) {
        return battlesnake::read_log(name, &text).map(Recording::Battlesnake);
    }
    if guess_content(&text) == Content::Request {
        return battlesnake::Log::from_request(name, bytes).map(Recording::Battlesnake);
    }
    let file = ReplayFile::new(name, &text)?;
    if file.header.has_format(ARENA_FORMAT) {
        file.read_arena().map(Recording::Arena)
    } else {
        file.read_lone().map(Recording::Lone)
    }
}

/// Returns a replay as one line of JSON, which does not depend on any preset.
///
/// # Errors
///
/// The replay could not be read back. It has more than [`Replay::MAX_MOVES`] moves, or a position
/// that its rules no longer allow.
pub fn write_replay(replay: &Replay) -> Result<String, FormatError> {
    json_line(replay)
}

pub(super) fn json_line(replay: &impl Serialize) -> Result<String, FormatError> {
    let mut json = serde_json::to_string(replay).map_err(|error| FormatError::new("", error))?;
    json.push('\n');
    Ok(json)
}

/// A replay file of which only the header has been read. The header is checked before the rest is
/// parsed, because a newer version may have changed any other field.
struct ReplayFile<'a> {
    name: &'a str,
    text: &'a str,
    header: Header,
}

impl<'a> ReplayFile<'a> {
    fn new(name: &'a str, text: &'a str) -> Result<Self, FormatError> {
        Ok(Self { name, text, header: parse(name, text)? })
    }

    fn read_lone(&self) -> Result<Replay, FormatError> {
        self.check_header(LONE_FORMAT)?;
        let stored: StoredReplay = parse(self.name, self.text)?;
        stored.into_replay().map_err(|error| self.locate(&error))
    }

    fn read_arena(&self) -> Result<ArenaReplay, FormatError> {
        self.check_header(ARENA_FORMAT)?;
        let stored: StoredArenaReplay = parse(self.name, self.text)?;
        stored.into_replay().map_err(|error| self.locate(&error))
    }

    fn check_header(&self, format: &str) -> Result<(), FormatError> {
        self.header.check(format).map_err(|error| {
            FormatError::of_key(self.name, &error).with_newer_version(self.header.is_newer(format))
        })
    }

    /// Adds the file's name and the line of the key to an error.
    fn locate(&self, error: &RulesError) -> FormatError {
        let mut path: Vec<&str> = error.key().split('.').collect();
        if !TOP_LEVEL_FIELDS.contains(&error.key()) {
            path.insert(0, "rules");
        }
        FormatError::of_key(self.name, error).with_line(line_of_json_key(self.text, &path))
    }
}

fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, FormatError> {
    serde_json::from_str(text).map_err(|error| FormatError::of_json(name, "replay", &error))
}
