//! Reads a rule file that is TOML.

use alloc::{format, vec::Vec};

use serde::Deserialize;
use toml::de::DeTable;

use super::{KeyLines, RuleFile};
use crate::formats::FormatError;
use crate::formats::text::line_at;
use crate::formats::toml_tokens::prepare_toml;
use crate::rules::Key;
use crate::serialization::{Layer, Value};
use crate::{Config, Map};

/// Lines are found for this many names, since each takes a pass over the text. The rules have fewer
/// keys, so a file with more is refused at an unknown one.
const MAX_LOCATED_NAMES: usize = 100;

/// Tells whether a text is valid TOML, whatever its keys are.
pub(super) fn is_toml(text: &str) -> bool {
    prepare_toml("", text).is_ok_and(|text| DeTable::parse(&text).is_ok())
}

pub(super) fn read(name: &str, text: &str) -> Result<RuleFile, FormatError> {
    let text = prepare_toml(name, text)?;
    let (table, key_lines) = parse(name, &text)?;
    let layer = Layer::new(table).map_err(|error| key_lines.locate(&error))?;
    let mut config = Config::default();
    if let Err(error) = layer.apply(&mut config) {
        return Err(point_into_map(key_lines.locate(&error), &layer, &text));
    }
    let gives_snakes = layer.get(Key::Snakes).is_some();
    Ok(RuleFile { config, key_lines, gives_snakes })
}

/// Parses the text into a table of values, and the lines of its keys.
fn parse(name: &str, text: &str) -> Result<(Value, KeyLines), FormatError> {
    let line_of = |error: &toml::de::Error| Some(line_at(text, error.span()?.start));
    let document = DeTable::parse(text).map_err(|error| {
        let message = format!("this is not valid TOML: {}", error.message());
        FormatError::new(name, message).with_line(line_of(&error))
    })?;
    if document.get_ref().is_empty() {
        let message = "the file holds only comments; expected keys such as width = 20, or a map";
        return Err(FormatError::new(name, message));
    }
    let key_lines = find_key_lines(name, text, document.get_ref());
    let table = Value::deserialize(toml::Deserializer::from(document))
        .map_err(|error| FormatError::new(name, error.message()).with_line(line_of(&error)))?;
    Ok((table, key_lines))
}

/// Finds the lines of the top-level names, and of the names in the tables directly below them.
fn find_key_lines(file_name: &str, text: &str, document: &DeTable<'_>) -> KeyLines {
    let mut offsets = Vec::new();
    for (outer, value) in document {
        offsets.push((format!("{outer}"), outer.span().start));
        let Some(table) = value.get_ref().as_table() else { continue };
        for inner in table.keys().take(MAX_LOCATED_NAMES) {
            offsets.push((format!("{outer}.{inner}"), inner.span().start));
        }
        if offsets.len() >= MAX_LOCATED_NAMES {
            break;
        }
    }
    let mut key_lines = KeyLines::new(file_name);
    for (name, offset) in offsets.into_iter().take(MAX_LOCATED_NAMES) {
        key_lines.insert(&name, line_at(text, offset));
    }
    key_lines
}

/// Moves an error about the map from the line of its key to the line of the row at fault. That is
/// possible if the rows stand on lines of their own, below the opening quotes.
fn point_into_map(error: FormatError, layer: &Layer, text: &str) -> FormatError {
    if error.key() == Some(Key::Map.name())
        && let Some(key_line) = error.line()
        && text.lines().nth(key_line - 1).is_some_and(opens_multi_line_string)
        && let Some(Value::Text(rows)) = layer.get(Key::Map)
        && let Err(map_error) = Map::with_starts(rows)
    {
        return error.with_line(key_line + map_error.line());
    }
    error
}

fn opens_multi_line_string(line: &str) -> bool {
    let line = line.trim_end();
    line.ends_with("\"\"\"") || line.ends_with("'''")
}
