//! Writes what the post-mortem of a lone game found, and how much of it is proved.

use std::io::{self, Write};

use snake_core::{End, Game, Replay};

use super::numbers::whole;
use crate::output::post_mortem::{FULL_BUDGET, Loop, Rescue, final_loop, last_chance};

/// Only this many moves of a rescue are spelled out.
const MOVES_SHOWN: usize = 60;

/// Explains a crash. `crashed` is the game at the end of the replay.
pub fn write_crash(out: &mut impl Write, replay: &Replay, crashed: &Game) -> io::Result<()> {
    let chance = last_chance(replay, crashed, FULL_BUDGET);
    match &chance.rescue {
        Some(rescue) => write_rescue(out, rescue)?,
        None => {
            let step = chance.searched_from;
            writeln!(out, "No way out was found, searching back to step {step}.")?;
        }
    }
    if chance.doomed_from <= crashed.steps() {
        writeln!(
            out,
            "Proved: from step {} on, every way of playing crashes.",
            chance.doomed_from
        )?;
    }
    let unproved = chance.unproved_steps();
    if !unproved.is_empty() {
        let first = unproved.start;
        let last = unproved.end - 1;
        writeln!(out, "Not proved: steps {first} to {last} were too much to search in full.")?;
    }
    if let Some(rescue) = &chance.rescue {
        writeln!(out, "To see the board before that choice, add --at {}", rescue.step - 1)?;
    }
    Ok(())
}

fn write_rescue(out: &mut impl Write, rescue: &Rescue) -> io::Result<()> {
    let Rescue { step, taken, moves, .. } = rescue;
    let better = moves[0];
    writeln!(
        out,
        "The last choice was at step {step}: it went {taken}, and could have gone {better}."
    )?;
    if let Some(asked) = rescue.asked
        && asked != *taken
    {
        writeln!(out, "It asked for {asked}, which is a reversal, and these rules ignore those.")?;
    }

    let mut path: String = moves.iter().take(MOVES_SHOWN).map(|step| step.letter()).collect();
    if moves.len() > MOVES_SHOWN {
        path.push_str("...");
    }
    let outcome = match rescue.end {
        Some(End::Won) => "wins",
        Some(_) => "lasts until the time is up",
        None => "is alive",
    };
    let last_step = step + moves.len() as u64 - 1;
    writeln!(out, "Proved: that way it {outcome} at step {last_step}, by {path}")
}

/// Describes the loop in which a replay ends, if there is one. `last` is the game at its end.
pub fn write_loop(out: &mut impl Write, replay: &Replay, last: &Game) -> io::Result<()> {
    let Some(Loop { since, period }) = final_loop(replay, last) else { return Ok(()) };
    if period == 1 {
        writeln!(out, "It is stuck: since step {since}, every move was blocked.")?;
    } else {
        let laps = whole((last.steps() - since) / period);
        writeln!(
            out,
            "It is in a loop: since step {since} it has gone round the same {period} steps {laps} \
             times."
        )?;
    }
    writeln!(out, "To see the board where that began, add --at {since}")
}
