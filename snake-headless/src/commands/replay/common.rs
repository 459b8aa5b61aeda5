//! Handles the options of `replay` that mean the same for one snake and for several.

use std::fmt::Display;
use std::path::Path;

use snake_core::formats::Recording;

use crate::failure::Failure;
use crate::files::{FileKind, OutputFile, OutputPolicy, begins_with};
use crate::options::ReplayOptions;
use crate::output::html::{Focus, check_page_path, replay_page};

const PICTURE: FileKind = FileKind {
    option: "--svg",
    description: "a picture of a game",
    is_held_by: |path| begins_with(path, b"<svg "),
};

/// Returns the step up to which a game is shown. It refuses an `--at` that is outside the game.
pub(super) fn step_to_show(options: &ReplayOptions, first: u64, last: u64) -> Result<u64, Failure> {
    let step = options.at.unwrap_or(last);
    if (first..=last).contains(&step) {
        return Ok(step);
    }
    let place = if step > last { "past the end" } else { "before the start" };
    Err(Failure::refused(format!("--at: {step} is {place}; use {first} to {last}")))
}

pub(super) fn save_svg(path: &Path, svg: String, options: &ReplayOptions) -> Result<(), Failure> {
    OutputFile::check(path, PICTURE, &output_policy(options))?.write(svg)
}

/// Writes the page of a whole game, which opens at the step of `--at`.
pub(super) fn save_page(
    path: &Path,
    recording: &Recording,
    options: &ReplayOptions,
) -> Result<(), Failure> {
    let file = check_page_path(path, &output_policy(options))?;
    file.write(replay_page(recording, Focus { step: options.at, seat: options.seat })?)
}

pub(super) fn output_policy(options: &ReplayOptions) -> OutputPolicy {
    OutputPolicy { inputs: vec![options.file.clone()], replaces_earlier: options.force }
}

/// Puts the name of the replay's file before an error in it.
pub(super) fn in_file(options: &ReplayOptions, error: impl Display) -> String {
    format!("{}: {error}", options.file.display())
}
