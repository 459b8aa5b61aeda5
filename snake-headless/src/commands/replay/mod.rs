mod arena;
mod lone;

use std::io::Write;
use std::path::Path;

use snake_core::formats::Recording;

use crate::cli::ReplayArgs;
use crate::failure::Failure;
use crate::input;
use crate::outputs::{FileKind, OutputFile, OutputPolicy};

pub fn replay(args: &ReplayArgs, out: &mut impl Write) -> Result<(), Failure> {
    match input::recording(&args.file)? {
        Recording::Lone(replay) => lone::replay(replay, args, out),
        Recording::Arena(replay) => arena::replay(&replay, &[], args, out),
        Recording::Battlesnake(log) => arena::replay(&log.replay, &log.guessed, args, out),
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

fn save_svg(path: &Path, svg: String, args: &ReplayArgs) -> Result<(), Failure> {
    let policy = OutputPolicy { inputs: vec![args.file.clone()], replaces_earlier: args.force };
    OutputFile::check(path, FileKind::Picture, &policy)?.write(svg)
}
