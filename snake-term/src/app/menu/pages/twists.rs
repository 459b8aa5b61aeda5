//! Builds the page of twists. A twist is an extra rule, such as portals, that can be added to any
//! preset. A *mix* is a preset together with the twists that are switched on.

use snake_core::Twist;

use super::play_note;
use crate::app::context::Context;
use crate::app::menu::row::{Action, Choice, Row, between_arrows};
use crate::app::text::describe_twist;

/// Returns a row that starts the game, and then a row for each twist.
pub fn rows(context: &Context) -> Vec<Row> {
    let play = &context.profile.settings.play;
    let preset = play.preset();
    let play_row = Row::new("Play", Action::Play)
        .with_value(between_arrows(preset.name()))
        .with_note(play_note(context, "Each mix has its own high scores and saved game."));
    let mut rows = vec![play_row];

    let rules = play.rules(context.size);
    for &twist in Twist::ALL {
        let label = format!("  {twist}");
        // While the mix cannot be played, every row says why.
        let note = match &rules {
            Ok(_) => describe_twist(twist).into(),
            Err(error) => error.to_string(),
        };
        if twist.is_in(&preset.config()) {
            let note = format!("{note}\nIt is part of the game {}.", preset.name());
            rows.push(Row::new(label, Action::None).with_value("  always on").with_note(note));
        } else {
            let state = if play.twists.contains(&twist) { "on" } else { "off" };
            rows.push(Row::choice(&label, state, Choice::Twist(twist)).with_note(note));
        }
    }
    rows
}
