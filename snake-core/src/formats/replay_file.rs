use alloc::string::String;

use serde::{Serialize, de::DeserializeOwned};

use super::text::{decode_file, line_of_key};
use super::{FormatError, battlesnake};
use crate::arena::ArenaReplay;
use crate::serialization::arena_replay::StoredArenaReplay;
use crate::serialization::header::{ARENA_FORMAT, Header, LONE_FORMAT};
use crate::serialization::replay::StoredReplay;
use crate::{Replay, RulesError};

/// The largest replay file that is read: room for [`Replay::MAX_MOVES`] and the largest rules.
pub const MAX_REPLAY_BYTES: usize = 256 << 20;

/// A game of any kind, as a file holds it.
#[derive(Clone, Debug)]
pub enum Recording {
    /// That of a lone snake.
    Lone(Replay),
    /// That of an arena.
    Arena(ArenaReplay),
    /// The `--output` log of Battlesnake's own tool.
    Battlesnake(battlesnake::Log),
}

/// Reads a replay. [`Replay::verify`] checks its result.
///
/// # Errors
///
/// The file is no replay, is from a newer release, or has rules that are not valid.
pub fn read_replay(name: &str, bytes: &[u8]) -> Result<Replay, FormatError> {
    let text = decode_file(name, bytes, MAX_REPLAY_BYTES, "a replay")?;
    read(name, &text, &parse(name, &text)?, LONE_FORMAT, StoredReplay::into_replay)
}

/// Reads a replay of any kind of game. Its `verify` checks its result.
///
/// # Errors
///
/// As for [`read_replay`], or a line of a Battlesnake log disagrees with our engine.
pub fn read_recording(name: &str, bytes: &[u8]) -> Result<Recording, FormatError> {
    let text = decode_file(name, bytes, MAX_REPLAY_BYTES, "a replay")?;
    if battlesnake::is_log(&text) {
        return battlesnake::read_log(name, &text).map(Recording::Battlesnake);
    }
    let header: Header = parse(name, &text)?;
    if header.has_format(ARENA_FORMAT) {
        read(name, &text, &header, ARENA_FORMAT, StoredArenaReplay::into_replay)
            .map(Recording::Arena)
    } else {
        read(name, &text, &header, LONE_FORMAT, StoredReplay::into_replay).map(Recording::Lone)
    }
}

fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, FormatError> {
    serde_json::from_str(text).map_err(|error| FormatError::of_json(name, "replay", &error))
}

/// The header goes first, since a newer version may have changed any other field.
fn read<Stored: DeserializeOwned, T>(
    name: &str,
    text: &str,
    header: &Header,
    format: &str,
    judge: fn(Stored) -> Result<T, RulesError>,
) -> Result<T, FormatError> {
    let blame = |error: &RulesError| FormatError::of_key(name, error);
    header.check(format).map_err(|error| blame(&error).newer(header.is_newer(format)))?;
    judge(parse(name, text)?).map_err(|error| blame(&error).at(line_of(text, error.key())))
}

fn line_of(text: &str, key: &str) -> Option<usize> {
    let outer_keys = ["moves", "rules", "position", "starts", "forfeits", "faults", "players"];
    let is_outer = outer_keys.contains(&key);
    line_of_key(text, (!is_outer).then_some("rules").into_iter().chain(key.split('.')))
}

/// A replay as one line of JSON, with every rule spelled out.
///
/// # Errors
///
/// It has more than [`Replay::MAX_MOVES`] moves, or a position that its rules no longer allow, and
/// so could not be read back.
pub fn write_replay(replay: &Replay) -> Result<String, FormatError> {
    json_line(replay)
}

pub(super) fn json_line(replay: &impl Serialize) -> Result<String, FormatError> {
    let mut json = serde_json::to_string(replay).map_err(|error| FormatError::new("", error))?;
    json.push('\n');
    Ok(json)
}
