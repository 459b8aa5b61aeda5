//! Words the things that several reports mention: a bot, its rules, its seeds and a game.

use snake_core::formats::frontend::printable;

use super::numbers::whole;
use crate::results::rows::{Origin, Row};
use crate::results::stats::Seeds;

/// Returns a bot's name, without control codes.
pub fn bot_name(origin: &Origin) -> String {
    printable(&origin.bot)
}

/// Describes the rules by their setup and their fingerprint.
pub fn describe_rules(origin: &Origin) -> String {
    let setup = if origin.setup.is_empty() { "rules" } else { &origin.setup };
    printable(&format!("{setup} [{}]", origin.rules))
}

pub fn describe_seeds(seeds: &Seeds, are_picked: bool) -> String {
    let first = seeds.first();
    let last = seeds.last();
    if first == last {
        format!("seed {first}")
    } else if are_picked {
        format!("chosen seeds from {first} to {last}")
    } else {
        format!("seeds {first} to {last}")
    }
}

pub fn describe_game(row: &Row) -> String {
    format!("{}, score {}, {} steps", row.end.name(), whole(row.score), whole(row.steps))
}
