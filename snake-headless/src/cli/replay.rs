//! Declares the arguments of the subcommand `replay`.

use std::path::PathBuf;

use clap::Args;

use crate::options::{ReplayOptions, ReplayView};

#[derive(Debug, Args)]
pub(super) struct ReplayArgs {
    /// A replay from either program, or a log of Battlesnake's own tool
    file: PathBuf,
    /// Print one JSON line for the start, and one after each move
    #[arg(long, group = "view")]
    trace: bool,
    /// Print the messages that an outside bot would receive in this game
    #[arg(long, group = "view")]
    messages: bool,
    /// The seat whose messages to print, in an arena [default: 0]
    #[arg(long, value_name = "SEAT", requires = "messages")]
    seat: Option<usize>,
    /// Print the position as one line, which --from takes
    #[arg(long, group = "view")]
    position: bool,
    /// Draw the board to this file
    #[arg(long, value_name = "FILE", group = "view")]
    svg: Option<PathBuf>,
    /// Replace an earlier picture, instead of moving it aside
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
        } else if self.position {
            ReplayView::Position
        } else if let Some(path) = self.svg {
            ReplayView::Picture(path)
        } else {
            ReplayView::Report
        };
        ReplayOptions { file: self.file, view, at: self.at, seat: self.seat, force: self.force }
    }
}
