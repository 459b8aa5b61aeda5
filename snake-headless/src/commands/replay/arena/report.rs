//! Writes an arena's replay for people: the board, what became of each snake, the faults, and
//! where the game was lost.

use std::io::{self, Write};

use super::caption::caption;
use super::shown::ShownGame;
use super::{faults, losses};
use crate::output::board::with_axes;

pub(super) fn write_report(out: &mut impl Write, shown: &ShownGame<'_>) -> io::Result<()> {
    let caption = caption(shown);
    let title = &caption[0];
    writeln!(out, "{title}\n")?;
    write_boards(out, shown)?;
    for line in &caption[1..] {
        writeln!(out, "{line}")?;
    }
    if !shown.faults().is_empty() {
        for line in faults::list(shown.faults(), |seat| shown.seat_name(seat)) {
            writeln!(out, "{line}")?;
        }
    }
    write_hint(out, shown)?;
    losses::write_losses(out, shown)
}

/// Writes the board. A snake leaves it on going out, so then the board before is written too.
fn write_boards(out: &mut impl Write, shown: &ShownGame<'_>) -> io::Result<()> {
    let ShownGame { previous, arena, .. } = shown;
    if arena.living().len() < previous.living().len() {
        writeln!(out, "After turn {}:", previous.turn())?;
        writeln!(out, "{}", with_axes(previous, shown.coordinates()))?;
        writeln!(out, "After turn {}:", arena.turn())?;
    }
    writeln!(out, "{}", with_axes(arena, shown.coordinates()))
}

/// Tells how to see a snake that went out before the turn that is shown.
fn write_hint(out: &mut impl Write, shown: &ShownGame<'_>) -> io::Result<()> {
    let fates = shown.arena.snakes().filter_map(|snake| snake.fate());
    if let Some(turn) = fates.map(|fate| fate.turn).min()
        && turn < shown.arena.turn()
    {
        writeln!(out, "To see how a snake went out, add --at and its turn, such as --at {turn}")?;
    }
    Ok(())
}
