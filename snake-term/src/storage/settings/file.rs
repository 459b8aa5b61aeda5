//! Parses `settings.toml` one value at a time, and notes the line of each value that is bad.

use anyhow::Result;
use serde::Deserialize;
use snake_core::formats;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml::{Spanned, Value};

use super::values;
use crate::profile::{Control, Settings};
use crate::storage::format::{FileFormat, ParseError, VERSION, check_version};

/// Only this many problems of a file are reported.
pub(super) const MOST_PROBLEMS: usize = 10;
/// A message quotes at most this many characters of a key.
const LONGEST_KEY: usize = 40;
/// A control takes at most this many characters.
const LONGEST_BINDING: usize = 32;

#[derive(Debug, Default)]
pub(super) struct SettingsFile {
    /// After parsing, these settings have the default keys. The player's are in `bindings`.
    pub settings: Settings,
    pub bindings: Vec<(Control, String)>,
    /// Each message says what could not be read, and on which line.
    pub problems: Vec<String>,
}

/// One value of the file, with a key such as `play.size` in lower case.
struct Assignment {
    key: String,
    value: Result<Value, toml::de::Error>,
    /// The value begins at this byte of the text.
    offset: usize,
}

struct Problem {
    offset: usize,
    message: String,
}

impl SettingsFile {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    fn apply(&mut self, assignment: Assignment) -> Result<()> {
        let text = values::to_text(&assignment.key, assignment.value?)?;
        match assignment.key.strip_prefix("keys.") {
            Some(name) => {
                let characters = text.chars().take(LONGEST_BINDING).collect();
                self.bindings.push((values::parse_control(name)?, characters));
            }
            None => values::set(&mut self.settings, &assignment.key, text)?,
        }
        Ok(())
    }
}

impl FileFormat for SettingsFile {
    const MAX_BYTES: usize = 1024 * 1024;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, ParseError> {
        let text = formats::frontend::decode_toml(name, bytes)?;
        let (document, syntax_errors) = DeTable::parse_recoverable(&text);
        let mut problems = Vec::new();
        for error in syntax_errors {
            let offset = error.span().unwrap_or_default().start;
            problems.push(Problem { offset, message: error.message().to_owned() });
        }

        let mut file = Self::default();
        for assignment in assignments(document.get_ref()) {
            if let Some(version) = assignment.version() {
                check_version(name, version)?;
                continue;
            }
            let offset = assignment.offset;
            let key: String = assignment.key.chars().take(LONGEST_KEY).collect();
            if let Err(error) = file.apply(assignment) {
                problems.push(Problem { offset, message: format!("{key}: {error}") });
            }
        }
        file.problems = describe(problems, name, &text);
        file.bindings.sort();
        Ok(file)
    }

    fn to_text(&self) -> Result<String> {
        let settings = toml::to_string(&self.settings)?;
        Ok(format!("version = {VERSION}\n{settings}"))
    }
}

impl Assignment {
    fn new(key: &str, value: &Spanned<DeValue>) -> Self {
        Self {
            key: key.to_ascii_lowercase(),
            value: Value::deserialize(ValueDeserializer::from(value.clone())),
            offset: value.span().start,
        }
    }

    /// Returns the version of the file, if this assignment states it.
    fn version(&self) -> Option<u64> {
        match self.value {
            Ok(Value::Integer(number)) if self.key == "version" => number.try_into().ok(),
            _ => None,
        }
    }
}

/// Lists the values at the top of the document and in its tables.
fn assignments(document: &DeTable) -> Vec<Assignment> {
    let mut assignments = Vec::new();
    for (key, value) in document {
        let Some(table) = value.get_ref().as_table() else {
            assignments.push(Assignment::new(key.get_ref(), value));
            continue;
        };
        for (inner_key, inner_value) in table {
            assignments.push(Assignment::new(&format!("{key}.{inner_key}"), inner_value));
        }
    }
    assignments
}

/// Turns the first problems into messages, in the order of the file and at most one for a line.
fn describe(mut problems: Vec<Problem>, file_name: &str, text: &str) -> Vec<String> {
    problems.sort_by_key(|problem| problem.offset);
    let mut messages = Vec::new();
    let mut previous_line = None;
    for problem in problems.iter().take(MOST_PROBLEMS) {
        let line = 1 + text.bytes().take(problem.offset).filter(|&byte| byte == b'\n').count();
        if previous_line != Some(line) {
            messages.push(format!("{file_name}, line {line}: {}", problem.message));
        }
        previous_line = Some(line);
    }
    messages
}
