//! Tests the app through its keys, with a simulated clock. The tests of a match are in `versus`.

mod campaign;
mod menu;
mod player;
mod playing;
mod ranking;
mod screens;
mod status;
mod timing;

pub use player::{Player, every_key, rules, short_replay};
