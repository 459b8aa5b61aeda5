//! Builds the parts of a status that several screens share. Each screen puts them together in its
//! own `status.rs`.

pub mod counters;
pub mod ending;
pub mod hints;

/// The name of the rules is cut to about this many characters in a status line.
const MAX_RULES_NAME: usize = 32;

/// Cuts a long name, between two words if it has several, and marks the cut.
pub fn shorten_rules_name(name: &str) -> String {
    let Some((end, _)) = name.char_indices().nth(MAX_RULES_NAME) else { return name.into() };
    let end = name[..end].rfind(' ').unwrap_or(end);
    format!("{}...", &name[..end])
}
