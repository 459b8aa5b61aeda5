//! Shows the replay of a game of several snakes, or the log of a Battlesnake game.
//!
//! `shown` plays the game as far as it is shown. `report` writes it for people, with the help of
//! `board`, `caption` and `faults`, and `json` writes it for programs.

mod board;
mod caption;
mod faults;
mod json;
mod report;
mod shown;

use std::io::Write;

use snake_core::arena::ArenaReplay;

use super::common::{in_file, save_svg};
use crate::failure::Failure;
use crate::options::{ReplayOptions, ReplayView};
use crate::output::svg::draw_arena;
use shown::ShownGame;

/// Shows a game. `guessed` tells for each seat whether the cause of its end is a guess, as it can
/// be in a log. It is empty for a replay of ours.
pub(super) fn show(
    replay: &ArenaReplay,
    guessed: &[bool],
    options: &ReplayOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let shown = ShownGame::new(replay, guessed, options)?;
    let seat = options.seat.unwrap_or(0);
    let seats = replay.rules.snakes();
    if seat >= seats {
        return Err(Failure::refused(format!("--seat: use 0 to {}", seats - 1)));
    }
    match &options.view {
        ReplayView::Report => report::write_report(out, &shown)?,
        ReplayView::Trace => json::write_trace(out, &shown)?,
        ReplayView::Messages => json::write_messages(out, &shown, seat)?,
        ReplayView::Position => writeln!(out, "{}", shown.arena.position())?,
        ReplayView::Picture(path) => {
            let svg = draw_arena(&shown.arena, &shown.previous, &caption::caption(&shown));
            save_svg(path, svg, options)?;
        }
    }
    replay.verify().map_err(|error| Failure::failed(in_file(options, error)))?;
    Ok(())
}
