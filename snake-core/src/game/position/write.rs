//! Writes a position as one line of text, which `parse.rs` reads back.

use alloc::string::ToString;
use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};

use super::Position;
use crate::{Direction, Point};

/// Writes the body, and then each field that is not at its default:
///
/// ```text
/// 15,10LLU heading=right growing=1 foods=3,4,1/20,7,5 score=7 steps=40
/// ```
///
/// The body is the head's cell, and then a letter for the direction to each next cell. If that cell
/// is not adjacent, as after a wrap, a `/` and its coordinates are written in place of the letter.
impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Every field is named here, so that the compiler reports a new one that is not written.
        let Self {
            body,
            heading,
            growing,
            foods,
            bonus,
            score,
            steps,
            drifts,
            poisons,
            portals,
            walls,
            openings,
        } = self;
        write_body(f, body)?;
        if let Some(heading) = heading {
            write!(f, " heading={heading}")?;
        }
        write_count(f, "growing", u64::from(*growing))?;
        write_list(f, "foods", foods, |food| item_text(&food.at, food.value))?;
        if let Some(bonus) = bonus {
            write!(f, " bonus={}", item_text(&bonus.at, bonus.steps_left))?;
        }
        write_count(f, "score", *score)?;
        write_count(f, "steps", *steps)?;
        write_list(f, "drifts", drifts, ToString::to_string)?;
        write_list(f, "poisons", poisons, cell_text)?;
        write_list(f, "portals", portals, pair_text)?;
        write_list(f, "walls", walls, cell_text)?;
        write_list(f, "openings", openings, cell_text)
    }
}

/// Writes the cells of a body, or `-` if it has none.
fn write_body(f: &mut Formatter<'_>, body: &[Point]) -> fmt::Result {
    let Some(head) = body.first() else { return f.write_str("-") };
    f.write_str(&cell_text(head))?;
    for (from, to) in body.iter().zip(&body[1..]) {
        match Direction::ALL.into_iter().find(|&direction| from.toward(direction) == *to) {
            Some(direction) => write!(f, "{}", direction.letter())?,
            None => write!(f, "/{}", cell_text(to))?,
        }
    }
    Ok(())
}

/// Writes a field that is a number, unless it is 0.
fn write_count(f: &mut Formatter<'_>, name: &str, count: u64) -> fmt::Result {
    if count > 0 {
        write!(f, " {name}={count}")?;
    }
    Ok(())
}

/// Writes a field that is a list, unless it is empty.
fn write_list<T>(
    f: &mut Formatter<'_>,
    name: &str,
    entries: &[T],
    to_text: impl Fn(&T) -> String,
) -> fmt::Result {
    if entries.is_empty() {
        return Ok(());
    }
    let texts: Vec<String> = entries.iter().map(to_text).collect();
    write!(f, " {name}={}", texts.join("/"))
}

fn cell_text(at: &Point) -> String {
    format!("{},{}", at.x, at.y)
}

fn item_text(at: &Point, amount: u32) -> String {
    format!("{},{amount}", cell_text(at))
}

fn pair_text([first, twin]: &[Point; 2]) -> String {
    format!("{},{}", cell_text(first), cell_text(twin))
}
