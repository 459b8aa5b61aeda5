//! Builds the rows of each page of the menu, with one file for each page.

pub mod ending;
pub mod help;
pub mod levels;
pub mod main;
pub mod recent;
pub mod scores;
pub mod settings;
pub mod twists;
pub mod versus;

use crate::app::context::Context;
use crate::app::menu::row::{Action, Choice, Editing, Row};
use crate::profile::{Leaderboard, Speed};

/// Returns a row that shows the name of a speed. `own_ms` applies if none is chosen.
fn speed_row(chosen_ms: Option<u32>, own_ms: u32, choice: Choice) -> Row {
    Row::choice("  Speed", Speed::nearest(chosen_ms.unwrap_or(own_ms)).name, choice)
}

/// Returns a row with the name of person 0 or 1, or with as much of a new one as they have typed.
fn name_row(label: &str, name: String, person: usize, editing: Option<&Editing>) -> Row {
    let row = Row::new(label, Action::Edit(Editing::Name { person, typed: String::new() }));
    match editing {
        Some(Editing::Name { person: typist, typed }) if *typist == person => {
            row.with_value(format!("{typed}_")).with_note("Type a name, then Enter.")
        }
        _ => row.with_value(name).with_note("Enter: change the name on scores and replays."),
    }
}

/// Returns the note of a Play row: `text` and the best score of the chosen game, or else the reason
/// why that game cannot be played.
fn play_note(context: &Context, text: &str) -> String {
    match context.profile.settings.play.rules(context.size) {
        Ok(rules) => {
            let best = context.profile.scores.best(Leaderboard::Rules(&rules));
            format!("{text} Best score: {best}.")
        }
        Err(error) => error.to_string(),
    }
}
