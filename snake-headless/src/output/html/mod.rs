//! Writes the page of `--html`: one file that holds a report, its games and a viewer for them.
//!
//! The report and its charts are plain HTML, which the modules here write. `game` works out what
//! changes in each step of a game, and the script in `page/` only draws that. `document` puts all
//! of it into one file.

mod arena_report;
mod charts;
mod colors;
mod document;
mod game;
mod game_list;
mod lone_report;
mod report;
mod verdicts;
mod viewer;

use std::path::Path;

use snake_core::formats::Recording;

pub use arena_report::arena_page;
pub use game::Focus;
pub use lone_report::lone_page;
pub use report::BatchFacts;

use crate::failure::Failure;
use crate::files::{FileKind, OutputFile, OutputPolicy, begins_with};
use game::{GameData, Presentation};

/// The games of a page take at most this many bytes, so that the whole page stays under 5 MB.
const BYTES_FOR_GAMES: usize = 4_000_000;

const PAGE: FileKind = FileKind {
    option: "--html",
    description: "a page that this program wrote",
    is_held_by: |path| begins_with(path, document::FIRST_BYTES.as_bytes()),
};

/// Checks the path of a page, before any game is played.
pub fn check_page_path(path: &Path, policy: &OutputPolicy) -> Result<OutputFile, Failure> {
    OutputFile::check(path, PAGE, policy)
}

/// Returns the page of a single game. The recording must be one that can be played to its end.
pub fn replay_page(recording: &Recording, focus: Focus) -> Result<String, Failure> {
    let presentation = Presentation { focus, games_on_page: 1, bots: Vec::new() };
    let Some(game) = GameData::pack(recording, &presentation, BYTES_FOR_GAMES) else {
        return Err(Failure::failed("--html: this board holds too much to fit in a page of 5 MB"));
    };
    let body = maud::html! {
        (viewer::viewer(false))
        (game.embed("only"))
    };
    Ok(document::document(&game.title, &body))
}
