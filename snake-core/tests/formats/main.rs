//! Tests of rule files, maps, replays and Battlesnake's JSON, as people save them and as they go
//! wrong.

mod arena_positions;
mod arena_replays;
mod arena_rules;
mod bad_input;
mod battlesnake;
mod codes;
mod layers;
mod released;
mod rule_files;
mod saved_differently;

use snake_core::Rules;
use snake_core::formats::read_rules;

/// Reads a rule file that must be valid.
fn rules(text: &str) -> Rules {
    read_rules("test", text.as_bytes()).unwrap()
}

#[track_caller]
fn assert_contains(message: &str, expected: &str) {
    assert!(message.contains(expected), "{message:?} does not contain {expected:?}");
}
