//! The error of every reader and writer in `formats`. Its message is safe to print on a terminal.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use crate::RulesError;

/// A message is cut after this many characters, because parsers quote their input however long.
const MAX_MESSAGE_LENGTH: usize = 600;

/// The reason why a file or a value could not be read or written.
///
/// Its message names the place, the cause and what would be accepted, and holds no control codes.
///
/// ```
/// let error = snake_core::formats::read_rules("mine.toml", b"width = 9\nheight = 1").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert_eq!(error.key(), Some("height"));
/// assert_eq!(error.to_string(), "mine.toml, line 2: height: 1 is not accepted; use 2 to 1024");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FormatError {
    /// This names the file or the argument that the error is in. It may be empty.
    source: String,
    line: Option<usize>,
    key: Option<String>,
    message: String,
    is_newer_version: bool,
}

impl FormatError {
    pub(super) fn new(source: &str, message: impl ToString) -> Self {
        let mut message = message.to_string();
        if let Some((offset, _)) = message.char_indices().nth(MAX_MESSAGE_LENGTH) {
            message.replace_range(offset.., "...");
        }
        Self {
            source: printable(source),
            line: None,
            key: None,
            message: printable(&message),
            is_newer_version: false,
        }
    }

    /// Wraps an error about one key.
    pub(super) fn of_key(source: &str, error: &RulesError) -> Self {
        Self { key: Some(error.key().into()), ..Self::new(source, error) }
    }

    /// Wraps an error of the JSON parser. `expected` says what the text should be, as in "replay".
    pub(super) fn of_json(source: &str, expected: &str, error: &serde_json::Error) -> Self {
        let message = format!("this is not a valid {expected}: {}", describe_json_error(error));
        Self::new(source, message).with_line(error.line().max(1))
    }

    /// Wraps an error of the JSON parser that comes with the path of its field.
    pub(super) fn of_json_field(
        source: &str,
        expected: &str,
        error: &serde_path_to_error::Error<serde_json::Error>,
    ) -> Self {
        let plain = Self::of_json(source, expected, error.inner());
        // The path is a dot at the top level, and ends with `?` where a key could not be read.
        let path = error.path().to_string();
        let field = path.trim_end_matches(['.', '?']);
        if field.is_empty() {
            return plain;
        }
        Self::of_field(source, field, describe_json_error(error.inner())).with_line(plain.line)
    }

    /// Describes a problem with one field of a JSON file, such as `board.snakes[1].health`.
    pub(super) fn of_field(source: &str, field: &str, problem: impl fmt::Display) -> Self {
        Self { key: Some(printable(field)), ..Self::new(source, format!("{field}: {problem}")) }
    }

    pub(super) fn with_source(self, source: &str) -> Self {
        Self { source: printable(source), ..self }
    }

    pub(super) fn with_line(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    pub(super) fn with_newer_version(self, is_newer_version: bool) -> Self {
        Self { is_newer_version, ..self }
    }

    /// Returns the line at fault, counted from 1, if it is known.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Returns the key at fault, if the error is about one key.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// Tells whether the file is from a newer release. Such a file may have nothing wrong with it,
    /// so do not overwrite it.
    ///
    /// ```
    /// let json = br#"{"format": "snake-replay", "version": 2}"#;
    /// assert!(snake_core::formats::read_replay("game.json", json).unwrap_err().is_newer_version());
    /// ```
    pub fn is_newer_version(&self) -> bool {
        self.is_newer_version
    }
}

/// Returns the parser's message with its column. The line is left out, since we show it elsewhere.
fn describe_json_error(error: &serde_json::Error) -> String {
    let full_message = error.to_string();
    let cause = match full_message.rsplit_once(" at line ") {
        Some((cause, _place)) => cause,
        None => &full_message,
    };
    format!("{cause} (column {})", error.column())
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = &self.message;
        match (self.source.as_str(), self.line) {
            ("", None) => write!(f, "{message}"),
            ("", Some(line)) => write!(f, "line {line}: {message}"),
            (source, None) => write!(f, "{source}: {message}"),
            (source, Some(line)) => write!(f, "{source}, line {line}: {message}"),
        }
    }
}

impl core::error::Error for FormatError {}

/// Makes anyone's text safe for a terminal. Control codes, and marks that break or reorder a line,
/// become `?`.
///
/// ```
/// assert_eq!(snake_core::formats::frontend::printable("\u{1b}[2Jé\n"), "?[2Jé?");
/// ```
pub fn printable(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() || changes_the_layout(symbol), "?")
}

/// Tells whether a character is one of Unicode's line separators or controls of text direction.
fn changes_the_layout(symbol: char) -> bool {
    matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
