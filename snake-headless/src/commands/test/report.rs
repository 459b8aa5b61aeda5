//! Writes the results of `test` for people: a line for each case, the board of each that failed,
//! and the totals.

use std::io::{self, Write};

use snake_core::arena::Arena;
use snake_core::formats::Coordinates;
use snake_core::formats::frontend::printable;

use super::results::{CaseResult, Results, Verdict};
use crate::input::TestCase;
use crate::output::board::with_axes;
use crate::output::game_words::any_of;
use crate::output::report::counted;
use crate::output::svg::seat_letter;

pub(super) fn write_case(
    out: &mut impl Write,
    result: &CaseResult,
    case: &TestCase,
    arena: &Arena,
) -> io::Result<()> {
    writeln!(out, "{}", printable(&format!("{}: {}", result.file, describe(result))))?;
    if result.result == Verdict::Failed {
        write_position(out, case, arena)?;
    }
    out.flush()
}

fn describe(result: &CaseResult) -> String {
    let Some(direction) = result.direction else {
        return format!("FAILED: {}", result.error.as_deref().unwrap_or_default());
    };
    match &result.accept {
        None => direction.to_string(),
        Some(_) if result.result == Verdict::Passed => format!("passed with {direction}"),
        Some(moves) => format!(
            "FAILED: it moved {direction}; the test accepts {}",
            any_of(moves.iter().copied())
        ),
    }
}

fn write_position(out: &mut impl Write, case: &TestCase, arena: &Arena) -> io::Result<()> {
    let coordinates = Coordinates::of(arena.rules());
    writeln!(out, "\n{}", with_axes(arena, coordinates))?;
    let snake = arena.snake(case.seat);
    let letter = seat_letter(case.seat);
    let head = coordinates.name(snake.head());
    write!(out, "Turn {}. The bot is {letter}, at {head}, with ", arena.turn())?;
    if let Some(health) = snake.health() {
        write!(out, "health {health} and ")?;
    }
    writeln!(out, "length {}.\n", snake.due_length())
}

pub(super) fn write_totals(out: &mut impl Write, results: &Results) -> io::Result<()> {
    write!(out, "{}: {} passed, {} failed", results.bot, results.passed, results.failed)?;
    if results.unchecked > 0 {
        write!(out, ", {} without \"accept\"", results.unchecked)?;
    }
    if results.bad > 0 {
        write!(out, ", {}", counted(results.bad, "bad file"))?;
    }
    writeln!(out, ".")
}
