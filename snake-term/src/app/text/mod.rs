//! Builds the parts of a status that several screens share. Each screen puts them together in its
//! own `status.rs`.

pub mod counters;
pub mod ending;
pub mod hints;

use snake_core::Twist;

/// The name of the rules is cut to about this many characters in a status line.
const MAX_RULES_NAME: usize = 32;

/// Cuts a long name, between two words if it has several, and marks the cut.
pub fn shorten_rules_name(name: &str) -> String {
    let Some((end, _)) = name.char_indices().nth(MAX_RULES_NAME) else { return name.into() };
    let end = name[..end].rfind(' ').unwrap_or(end);
    format!("{}...", &name[..end])
}

pub fn capitalise(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    text
}

pub fn describe_twist(twist: Twist) -> &'static str {
    match twist {
        Twist::Zen => "Nothing kills. A move that would crash is not made.",
        Twist::Bricks => "Every meal leaves a wall somewhere.",
        Twist::Portals => "Go in at a letter, and come out at its twin.",
        Twist::Poison => "The crosses cost score and length.",
        Twist::Chase => "The food moves and bounces, slower than you.",
        Twist::Sprint => "The best score in about a minute.",
        _ => "",
    }
}
