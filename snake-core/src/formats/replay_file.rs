use alloc::string::String;

use super::FormatError;
use super::text::{decode_file, line_of_key};
use crate::Replay;
use crate::keys::replay::{Header, StoredReplay};

/// The largest replay file that is read: room for [`Replay::MAX_MOVES`] and the largest rules.
pub const MAX_REPLAY_BYTES: usize = 256 << 20;

/// Reads a replay. [`Replay::verify`] checks its result.
///
/// # Errors
///
/// The file is no replay, is from a newer release, or has rules that are not valid.
pub fn read_replay(name: &str, bytes: &[u8]) -> Result<Replay, FormatError> {
    let text = decode_file(name, bytes, MAX_REPLAY_BYTES, "a replay")?;
    let json_error = |error| FormatError::of_json(name, "replay", &error);
    // The header goes first, since a newer version may have changed any other field.
    let header: Header = serde_json::from_str(&text).map_err(json_error)?;
    header.check().map_err(|error| FormatError::of_key(name, &error).newer(header.is_newer()))?;
    let stored: StoredReplay = serde_json::from_str(&text).map_err(json_error)?;
    stored
        .into_replay()
        .map_err(|error| FormatError::of_key(name, &error).at(line_of(&text, error.key())))
}

fn line_of(text: &str, key: &str) -> Option<usize> {
    let outer = (key != "moves" && key != "rules").then_some("rules");
    line_of_key(text, outer.into_iter().chain(key.split('.')))
}

/// A replay as one line of JSON, with every rule spelled out.
///
/// # Errors
///
/// It has more than [`Replay::MAX_MOVES`] moves, and so could not be read back.
pub fn write_replay(replay: &Replay) -> Result<String, FormatError> {
    let mut json = serde_json::to_string(replay).map_err(|error| FormatError::new("", error))?;
    json.push('\n');
    Ok(json)
}
