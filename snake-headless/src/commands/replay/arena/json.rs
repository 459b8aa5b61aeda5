//! Writes the views of an arena's replay that are JSON lines: `--trace` and `--messages`.

use std::io::{self, Write};

use serde::Serialize;
use snake_core::Food;
use snake_core::arena::{Arena, ArenaEvent, BotFault};

use super::faults;
use super::shown::ShownGame;
use crate::bots::process::protocol::{PublicRules, seat_end_line, seat_move_line, seat_start_line};
use crate::output::trace::{ArenaState, write_json_line};
use crate::results::rows::Finish;

/// One line of `--trace`.
#[derive(Serialize)]
struct TraceLine<'a> {
    #[serde(flatten)]
    state: ArenaState<'a>,
    foods: &'a [Food],
    events: Vec<ArenaEvent>,
    /// These seats are out for a cause that is only a guess.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    guessed: Vec<usize>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    faults: &'a [BotFault],
}

impl<'a> TraceLine<'a> {
    fn new(shown: &ShownGame<'a>, arena: &'a Arena) -> Self {
        let seats = 0..shown.replay.rules.snakes();
        Self {
            state: ArenaState::of(arena.view()),
            foods: arena.foods(),
            events: arena.events().collect(),
            guessed: seats.filter(|&seat| shown.is_out_by_a_guess(arena, seat)).collect(),
            faults: faults::in_turn(&shown.replay.faults, arena.turn()),
        }
    }
}

/// Writes a line for the start, and one after each turn.
pub(super) fn write_trace(out: &mut impl Write, shown: &ShownGame<'_>) -> io::Result<()> {
    let mut arena = shown.start.clone();
    write_json_line(out, &TraceLine::new(shown, &arena))?;
    while shown.advance(&mut arena) {
        write_json_line(out, &TraceLine::new(shown, &arena))?;
    }
    Ok(())
}

/// Writes the lines that a bot's process in this seat would receive.
pub(super) fn write_messages(
    out: &mut impl Write,
    shown: &ShownGame<'_>,
    seat: usize,
) -> io::Result<()> {
    let rules = PublicRules::for_arena(&shown.replay.rules);
    let mut arena = shown.start.clone();
    out.write_all(&seat_start_line(&rules, &arena, seat))?;
    while arena.turn() < shown.arena.turn() {
        let is_alive = arena.snake(seat).fate().is_none();
        if is_alive {
            out.write_all(&seat_move_line(&rules, arena.view(), seat))?;
        }
        shown.advance(&mut arena);
    }
    if let Some(line) = last_message(shown, &rules, seat) {
        out.write_all(&line)?;
    }
    Ok(())
}

/// Returns the message that follows the last turn that is shown, if there is one.
fn last_message(shown: &ShownGame<'_>, rules: &PublicRules, seat: usize) -> Option<Vec<u8>> {
    let arena = &shown.arena;
    match Finish::of(arena, seat) {
        // If the bot failed, its author wants the last line to be the one that it did not answer.
        Finish::Out(cause) if cause.is_forfeit() => None,
        Finish::Out(_) if shown.is_cut() => None,
        _ if shown.is_cut() => Some(seat_move_line(rules, arena.view(), seat)),
        // A game that was not stopped by a limit is simply unfinished.
        Finish::MaxSteps if shown.replay.stopped.is_none() => {
            Some(seat_end_line(arena, seat, None))
        }
        finish => Some(seat_end_line(arena, seat, Some(finish))),
    }
}
