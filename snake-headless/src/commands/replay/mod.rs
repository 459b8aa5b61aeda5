mod arena;
mod lone;

use std::io::Write;
use std::path::Path;

use snake_core::formats::Recording;

use crate::failure::Failure;
use crate::files::{FileKind, OutputFile, OutputPolicy, begins_with};
use crate::input;
use crate::options::ReplayOptions;

const PICTURE: FileKind = FileKind {
    option: "--svg",
    description: "a picture of a game",
    is_held_by: |path| begins_with(path, b"<svg "),
};

pub fn replay(options: &ReplayOptions, out: &mut impl Write) -> Result<(), Failure> {
    match input::read_recording(&options.file)? {
        Recording::Lone(replay) => lone::replay(replay, options, out),
        Recording::Arena(replay) => arena::replay(&replay, &[], options, out),
        Recording::Battlesnake(log) => arena::replay(&log.replay, &log.guessed, options, out),
    }
}

/// Whether `--at` stops before the last step.
fn is_cut(at: Option<u64>, first: u64, last: u64) -> Result<bool, Failure> {
    match at {
        Some(step) if !(first..=last).contains(&step) => {
            let place = if step > last { "past the end" } else { "before the start" };
            Err(Failure::refused(format!("--at: {step} is {place}; use {first} to {last}")))
        }
        _ => Ok(at.is_some_and(|step| step < last)),
    }
}

fn save_svg(path: &Path, svg: String, options: &ReplayOptions) -> Result<(), Failure> {
    let policy =
        OutputPolicy { inputs: vec![options.file.clone()], replaces_earlier: options.force };
    OutputFile::check(path, PICTURE, &policy)?.write(svg)
}
