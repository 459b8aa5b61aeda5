//! Reads and writes a file of rules. It is TOML, a bare map or an nSnake level, and its content
//! tells which.

mod key_lines;
mod nsnake;
mod toml_file;

use alloc::{format, string::String};

pub(super) use key_lines::KeyLines;

use super::FormatError;
use super::text::{MIB, decode_file};
use crate::rules::Key;
use crate::{Config, Map, Rules};

/// A rule file has at most this many bytes. The largest valid rules take half as many.
pub const MAX_RULES_BYTES: usize = 32 * MIB;

/// Returns the rules as TOML, which does not depend on any preset.
///
/// ```
/// use snake_core::Rules;
///
/// let toml = snake_core::formats::write_rules(&Rules::default());
/// assert!(toml.starts_with("name = \"classic\"\nwidth = 30\n"));
/// ```
pub fn write_rules(rules: &Rules) -> String {
    toml::to_string(rules).expect("valid rules hold only values that TOML has")
}

/// The keys of a file on top of the defaults. They are not validated yet.
pub(super) struct RuleFile {
    pub(super) config: Config,
    pub(super) key_lines: KeyLines,
    /// The file has the key `snakes` itself, and not just through its preset.
    pub(super) gives_snakes: bool,
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<RuleFile, FormatError> {
    let text = decode_file(name, bytes, MAX_RULES_BYTES, "rules or a map")?;
    // TOML can have a line that says `start` too, inside a string of several lines.
    if let Some(start_line) = nsnake::start_line(&text)
        && !toml_file::is_toml(&text)
    {
        let config = nsnake::read(name, &text, start_line)?;
        return Ok(RuleFile { config, key_lines: KeyLines::new(name), gives_snakes: false });
    }
    if text.trim_start().starts_with('{') {
        let message = "this is JSON, perhaps a replay; rules are TOML or a map";
        return Err(FormatError::new(name, message));
    }
    // No map has either of these symbols, and any TOML with a key has one.
    if text.contains(['=', '[']) { toml_file::read(name, &text) } else { read_map(name, &text) }
}

fn read_map(name: &str, text: &str) -> Result<RuleFile, FormatError> {
    let map = Map::with_starts(text).map_err(|error| {
        let message = format!("{}; {}", error.problem, error.fix);
        FormatError::new(name, message).with_line(error.line())
    })?;
    let mut key_lines = KeyLines::new(name);
    // A map with several starts is refused later if it is played with one snake. Reading it for
    // one snake now finds the line of the second start, for that error.
    if map.markers().len() > 1
        && let Err(second_start) = text.parse::<Map>()
    {
        key_lines.insert(Key::Map.name(), second_start.line());
    }
    let mut config = Config::default();
    config.set_map(map);
    Ok(RuleFile { config, key_lines, gives_snakes: false })
}
