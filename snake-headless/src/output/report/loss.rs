//! What a post-mortem found, and how much of it is proved.

use std::io::{self, Write};

use snake_core::{End, Game, Replay};

use super::count;
use crate::output::post_mortem::{Rescue, last_chance, last_lap};

const MOVES_SHOWN: usize = 60;

pub fn write_crash(out: &mut impl Write, replay: &Replay, crashed: &Game) -> io::Result<()> {
    let found = last_chance(replay, crashed);
    let first_in_doubt =
        found.rescue.as_ref().map_or(found.searched_from, |rescue| rescue.step + 1);
    match &found.rescue {
        Some(rescue) => write_rescue(out, rescue)?,
        None => writeln!(out, "No way out was found, searching back to step {first_in_doubt}.")?,
    }
    if found.doomed_from <= crashed.steps() {
        writeln!(out, "Proved: from step {} on, every way of playing crashes.", found.doomed_from)?;
    }
    if first_in_doubt < found.doomed_from {
        let last = found.doomed_from - 1;
        writeln!(
            out,
            "Not proved: steps {first_in_doubt} to {last} were too much to search in full."
        )?;
    }
    found.rescue.map_or(Ok(()), |rescue| {
        writeln!(out, "To see the board before that choice, add --at {}", rescue.step - 1)
    })
}

fn write_rescue(out: &mut impl Write, rescue: &Rescue) -> io::Result<()> {
    let &Rescue { step, asked, taken, ref moves, end } = rescue;
    writeln!(
        out,
        "The last choice was at step {step}: it went {taken}, and could have gone {}.",
        moves[0]
    )?;
    if let Some(asked) = asked.filter(|&asked| asked != taken) {
        writeln!(out, "It asked for {asked}, which is a reversal, and these rules ignore those.")?;
    }
    let letters: String = moves.iter().take(MOVES_SHOWN).map(|way| way.letter()).collect();
    let more = if moves.len() > MOVES_SHOWN { "..." } else { "" };
    let outcome = match end {
        Some(End::Won) => "wins",
        Some(_) => "lasts until the time is up",
        None => "is alive",
    };
    let last = step + moves.len() as u64 - 1;
    writeln!(out, "Proved: that way it {outcome} at step {last}, by {letters}{more}")
}

/// Nothing, unless the game ends in a loop.
pub fn write_loop(out: &mut impl Write, replay: &Replay, last: &Game) -> io::Result<()> {
    let Some(lap) = last_lap(replay, last) else { return Ok(()) };
    let (since, laps) = (lap.since, count((last.steps() - lap.since) / lap.steps));
    match lap.steps {
        1 => writeln!(out, "It is stuck: since step {since}, every move was blocked."),
        steps => writeln!(
            out,
            "It is in a loop: since step {since} it has gone round the same {steps} steps {laps} times."
        ),
    }?;
    writeln!(out, "To see the board where that began, add --at {since}")
}
