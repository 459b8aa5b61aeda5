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
use crate::profile::Leaderboard;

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
