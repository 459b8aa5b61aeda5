//! Builds the parts of a status that several screens share. Each screen puts them together in its
//! own `status.rs`.

pub mod counters;
pub mod ending;
pub mod hints;

/// The name of the rules is cut to this many characters in a status line.
const MAX_RULES_NAME: usize = 24;

pub fn shorten_rules_name(name: &str) -> String {
    name.chars().take(MAX_RULES_NAME).collect()
}
