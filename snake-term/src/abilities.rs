//! What the environment says that the terminal can show.

use std::env;

use termini::{NumberCapability, TermInfo};

use crate::theme::{Abilities, Colours};

pub fn detect() -> Abilities {
    let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    let is_utf8 = |name: String| name.to_ascii_lowercase().replace('-', "").contains("utf8");
    let listed = TermInfo::from_env().map(|info| info.number_cap(NumberCapability::MaxColors));
    let has_true_colour = matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
    let colours = match listed.map(Option::unwrap_or_default) {
        Ok(..8) => Colours::None,
        Ok(257..) => Colours::True,
        _ if has_true_colour || cfg!(windows) => Colours::True,
        Ok(8..256) => Colours::Sixteen,
        // The terminals that a system has never heard of are the new ones.
        Ok(256) | Err(_) => Colours::Indexed,
    };
    Abilities {
        colours,
        shuns_colour: set("NO_COLOR").is_some(),
        unicode: locale.map_or(cfg!(windows), is_utf8),
    }
}
