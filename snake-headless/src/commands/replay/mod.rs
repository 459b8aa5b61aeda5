//! Does the work of `replay`: checks a recorded game, and shows it in the view that was asked for.
//!
//! A replay whose stated result disagrees with its moves is shown all the same, to help find out
//! why. The command fails afterwards.

mod arena;
mod common;
mod lone;

use std::io::Write;

use snake_core::formats::Recording;

use crate::failure::Failure;
use crate::input;
use crate::options::ReplayOptions;

pub fn replay(options: &ReplayOptions, out: &mut impl Write) -> Result<(), Failure> {
    let recording = input::read_recording(&options.file)?;
    match recording {
        Recording::Lone(replay) => lone::show(replay, options, out),
        Recording::Arena(ref replay) => arena::show(&recording, replay, options, out),
        Recording::Battlesnake(ref log) => arena::show(&recording, &log.replay, options, out),
    }
}
