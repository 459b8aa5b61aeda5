use alloc::{collections::BTreeMap, format, string::String};

use serde::de::IgnoredAny;

use super::text::{decode_file, line_of_key};
use super::{FormatError, MAX_RULES_BYTES};
use crate::named::quote;
use crate::serialization::suggest;
use crate::{Position, Rules};

#[rustfmt::skip]
const FIELDS: [&str; 12] = [
    "body", "heading", "growing", "foods", "bonus", "score", "steps",
    "drifts", "poisons", "portals", "walls", "openings",
];

/// Reads a position from JSON strictly: every field is known, and it passes [`Position::check`].
///
/// ```
/// let json = br#"{"body": [[1, 0], [0, 0]], "headng": "right"}"#;
/// let error = snake_core::formats::read_position("", json, &Default::default()).unwrap_err();
/// assert!(error.to_string().ends_with("is no field of a position; did you mean heading?"));
/// ```
///
/// # Errors
///
/// The file is no position, or none that can occur under these rules.
pub fn read_position(name: &str, bytes: &[u8], rules: &Rules) -> Result<Position, FormatError> {
    let text = decode_file(name, bytes, MAX_RULES_BYTES, "a position")?;
    let json_error = |error| FormatError::of_json(name, "position", &error);
    let given: BTreeMap<String, IgnoredAny> = serde_json::from_str(&text).map_err(json_error)?;
    if let Some(field) = given.keys().find(|field| !FIELDS.contains(&field.as_str())) {
        let fix = match suggest::closest(field, FIELDS.into_iter()) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("use {}", FIELDS.join(", ")),
        };
        let message = format!("{} is no field of a position; {fix}", quote(field));
        return Err(FormatError::new(name, message).at(line_of_key(&text, [field.as_str()])));
    }
    let position: Position = serde_json::from_str(&text).map_err(json_error)?;
    position.check(rules).map_err(|error| FormatError::new(name, error))?;
    Ok(position)
}
