//! Declares the arguments of the subcommand `replay`.

use std::path::PathBuf;

use clap::Args;

use crate::options::{ReplayOptions, ReplayView};

#[derive(Debug, Args)]
pub(super) struct ReplayArgs {
    /// A replay from either program, a log of Battlesnake's own tool, or the body of a request
    file: PathBuf,
    /// Print one JSON line for the start, and one after each move
    #[arg(long, group = "view")]
    trace: bool,
    /// Print the messages that an outside bot would receive in this game
    #[arg(long, groups = ["view", "view_of_a_seat"])]
    messages: bool,
    /// Print the /move body that a Battlesnake server would receive after the turn of --at
    #[arg(long, groups = ["view", "view_of_a_seat"])]
    request: bool,
    /// Save the /move body of a loser's last chance, with its good moves, for the subcommand `test`
    #[arg(long, value_name = "FILE", groups = ["view", "view_of_a_seat"], conflicts_with = "at")]
    save_test: Option<PathBuf>,
    /// The seat in an arena, as its number or its letter [default: for --save-test the only
    /// loser, and otherwise a request's `you`, or else 0]
    #[arg(long, value_name = "SEAT", requires = "view_of_a_seat", value_parser = seat_number)]
    seat: Option<usize>,
    /// Print the position as one line, which --from takes
    #[arg(long, group = "view")]
    position: bool,
    /// Draw the board to this file
    #[arg(long, value_name = "FILE", group = "view")]
    svg: Option<PathBuf>,
    /// Write a page on which to step through the game in a browser; it opens at the step of --at
    #[arg(long, value_name = "FILE", groups = ["view", "view_of_a_seat"])]
    html: Option<PathBuf>,
    /// Replace an earlier picture, page or test, instead of moving it aside
    #[arg(long)]
    force: bool,
    /// Stop after this step, instead of at the end
    #[arg(long, value_name = "STEP")]
    at: Option<u64>,
}

impl ReplayArgs {
    pub(super) fn into_options(self) -> ReplayOptions {
        let view = if self.trace {
            ReplayView::Trace
        } else if self.messages {
            ReplayView::Messages
        } else if self.request {
            ReplayView::Request
        } else if let Some(path) = self.save_test {
            ReplayView::Test(path)
        } else if self.position {
            ReplayView::Position
        } else if let Some(path) = self.svg {
            ReplayView::Picture(path)
        } else if let Some(path) = self.html {
            ReplayView::Page(path)
        } else {
            ReplayView::Report
        };
        ReplayOptions { file: self.file, view, at: self.at, seat: self.seat, force: self.force }
    }
}

/// Reads the value of `--seat`. It is a number from 0, or the letter by which reports name a seat.
pub(super) fn seat_number(text: &str) -> Result<usize, String> {
    if let [letter] = text.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Ok(usize::from(letter.to_ascii_uppercase() - b'A'));
    }
    text.parse().map_err(|_| "use a number from 0, or a letter from A".into())
}
