//! Reads a position from JSON strictly. Serde alone would ignore a field whose name is mistyped.

use alloc::{collections::BTreeMap, format, string::String};

use serde::de::IgnoredAny;

use super::text::{decode_file, line_of_json_key};
use super::{FormatError, MAX_RULES_BYTES};
use crate::named::quote;
use crate::serialization::closest;
use crate::{Position, Rules};

/// These are the fields of a [`Position`].
#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "body", "heading", "growing", "foods", "bonus", "score", "steps",
    "drifts", "poisons", "portals", "walls", "openings",
];

/// Reads a position from JSON. Every field must be known, and the position must pass
/// [`Position::check`].
///
/// ```
/// let json = br#"{"body": [[1, 0], [0, 0]], "headng": "right"}"#;
/// let error = snake_core::formats::read_position("", json, &Default::default()).unwrap_err();
/// assert!(error.to_string().ends_with("is not a field of a position; did you mean heading?"));
/// ```
///
/// # Errors
///
/// The file is not a position, or the position cannot occur under these rules.
pub fn read_position(name: &str, bytes: &[u8], rules: &Rules) -> Result<Position, FormatError> {
    let text = decode_file(name, bytes, MAX_RULES_BYTES, "a position")?;
    let json_error = |error| FormatError::of_json(name, "position", &error);
    let fields: BTreeMap<String, IgnoredAny> = serde_json::from_str(&text).map_err(json_error)?;
    if let Some(unknown) = fields.keys().find(|field| !FIELDS.contains(&field.as_str())) {
        let line = line_of_json_key(&text, &[unknown]);
        return Err(FormatError::new(name, about_unknown_field(unknown)).with_line(line));
    }
    let position: Position = serde_json::from_str(&text).map_err(json_error)?;
    position.check(rules).map_err(|error| FormatError::new(name, error))?;
    Ok(position)
}

fn about_unknown_field(field: &str) -> String {
    let fix = match closest(field, FIELDS) {
        Some(meant) => format!("did you mean {meant}?"),
        None => format!("use {}", FIELDS.join(", ")),
    };
    format!("{} is not a field of a position; {fix}", quote(field))
}
