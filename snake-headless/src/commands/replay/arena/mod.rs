//! Shows the replay of a game of several snakes, or a log or a request of Battlesnake.
//!
//! `shown` plays the game as far as it is shown. `report` writes it for people, with the help of
//! `caption`, `faults` and `losses`. `json`, `request` and `save_test` write it for programs.

mod caption;
mod faults;
mod json;
mod losses;
mod report;
mod request;
mod save_test;
mod shown;

use std::io::Write;

use snake_core::arena::ArenaReplay;
use snake_core::formats::Recording;

use super::common::{in_file, save_page, save_svg};
use crate::failure::Failure;
use crate::options::{ReplayOptions, ReplayView};
use crate::output::svg::{draw_arena, seat_letter};
use shown::ShownGame;

/// Shows a game. `replay` is the one that the recording holds.
pub(super) fn show(
    recording: &Recording,
    replay: &ArenaReplay,
    options: &ReplayOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let shown = ShownGame::new(recording, replay, options)?;
    let seat = options.seat.or(shown.asked_seat()).unwrap_or(0);
    let seats = replay.rules.snakes();
    if seat >= seats {
        let last = seats - 1;
        return Err(Failure::refused(format!(
            "--seat: use 0 to {last}, or A to {}",
            seat_letter(last)
        )));
    }
    match &options.view {
        ReplayView::Report => report::write_report(out, &shown)?,
        ReplayView::Trace => json::write_trace(out, &shown)?,
        ReplayView::Messages => json::write_messages(out, &shown, seat)?,
        ReplayView::Request => writeln!(out, "{}", request::request(&shown, seat)?)?,
        ReplayView::Test(path) => save_test::save_test(out, path, &shown, options)?,
        ReplayView::Position => writeln!(out, "{}", shown.arena.position())?,
        ReplayView::Page(path) => save_page(path, recording, options)?,
        ReplayView::Picture(path) => {
            let svg = draw_arena(&shown.arena, &shown.previous, &caption::caption(&shown));
            save_svg(path, svg, options)?;
        }
    }
    replay.verify().map_err(|error| Failure::failed(in_file(options, error)))?;
    Ok(())
}
