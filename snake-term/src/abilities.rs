//! Finds out what the terminal can show, from environment variables and terminfo.

use std::env;

use termini::{NumberCapability, TermInfo};

use crate::theme::{Abilities, Colours};

/// The first of these variables that is set names the locale.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

pub fn detect() -> Abilities {
    Abilities {
        colours: detect_colours(),
        is_no_color_set: variable("NO_COLOR").is_some(),
        unicode: has_utf8(),
    }
}

/// Reads an environment variable. An empty one counts as unset.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn has_utf8() -> bool {
    match LOCALE_VARIABLES.into_iter().find_map(variable) {
        Some(locale) => locale.to_ascii_lowercase().replace('-', "").contains("utf8"),
        // Windows sets no locale variable, and its console shows Unicode.
        None => cfg!(windows),
    }
}

fn detect_colours() -> Colours {
    let colorterm = variable("COLORTERM");
    let claims_true_colour = matches!(colorterm.as_deref(), Some("truecolor" | "24bit"));
    match terminfo_colour_count() {
        Some(..8) => Colours::None,
        Some(257..) => Colours::True,
        _ if claims_true_colour || cfg!(windows) => Colours::True,
        Some(8..256) => Colours::Sixteen,
        // A terminal that terminfo does not know is probably a recent one, with 256 colours.
        Some(256) | None => Colours::Indexed,
    }
}

/// Returns `None` if terminfo has no entry for this terminal.
fn terminfo_colour_count() -> Option<i32> {
    let entry = TermInfo::from_env().ok()?;
    Some(entry.number_cap(NumberCapability::MaxColors).unwrap_or(0))
}
