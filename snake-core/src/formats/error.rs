use alloc::string::{String, ToString};
use core::fmt;

use crate::RulesError;

/// Why a file or an option could not be read. Its message names the place, the cause and what
/// would be accepted, and holds no control codes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FormatError {
    /// A file's name or an option, or nothing.
    source: String,
    line: Option<usize>,
    key: Option<String>,
    message: String,
    newer: bool,
}

impl FormatError {
    pub(super) fn new(source: &str, message: impl ToString) -> Self {
        const LONGEST: usize = 600;
        let mut message = message.to_string();
        // Parsers quote what they were given, however long.
        if let Some((cut, _)) = message.char_indices().nth(LONGEST) {
            message.replace_range(cut.., "...");
        }
        let (source, message) = (printable(source), printable(&message));
        Self { source, line: None, key: None, message, newer: false }
    }

    pub(super) fn of_key(source: &str, error: &RulesError) -> Self {
        Self { key: Some(error.key().into()), ..Self::new(source, error) }
    }

    pub(super) fn of_json(source: &str, expected: &str, error: &serde_json::Error) -> Self {
        let (message, column) = (error.to_string(), error.column());
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Self::new(source, format_args!("this is not a valid {expected}: {cause} (column {column})"))
            .at(error.line().max(1))
    }

    pub(super) fn at(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    /// Names the file or the argument that the error comes from.
    pub(super) fn with_source(self, source: &str) -> Self {
        Self { source: printable(source), ..self }
    }

    pub(super) fn newer(self, newer: bool) -> Self {
        Self { newer, ..self }
    }

    /// The line at fault, counted from 1, where it is known.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The key at fault, if it is one key.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// Whether the file is from a newer release, and so may well be sound.
    pub fn is_newer_version(&self) -> bool {
        self.newer
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.source.as_str(), self.line) {
            ("", None) => Ok(()),
            ("", Some(line)) => write!(f, "line {line}: "),
            (source, None) => write!(f, "{source}: "),
            (source, Some(line)) => write!(f, "{source}, line {line}: "),
        }?;
        f.write_str(&self.message)
    }
}

impl core::error::Error for FormatError {}

/// Text that a terminal will only show: control codes, and marks that reorder a line, become `?`.
///
/// ```
/// assert_eq!(snake_core::formats::frontend::printable("\u{1b}[2Jé\n"), "?[2Jé?");
/// ```
pub fn printable(text: &str) -> String {
    let reorders = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|symbol: char| symbol.is_control() || reorders(symbol), "?")
}
