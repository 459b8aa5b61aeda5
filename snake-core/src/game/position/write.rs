//! Writes a position as one line of text, which `parse.rs` reads back.

use alloc::string::ToString;
use core::fmt::{self, Display, Formatter};

use super::Position;
use crate::position_text::{cell_text, item_text, pair_text, write_body, write_count, write_list};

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
