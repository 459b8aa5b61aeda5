//! Builds the page of settings: the player's name, the theme, the bell, motion and the keys.

use super::name_row;
use crate::app::context::Context;
use crate::app::menu::row::{Action, Choice, Editing, Row};
use crate::profile::{Bell, Control, Keys};

/// Returns the rows. `editing` is the setting that the player is typing in, if there is one.
pub fn rows(context: &Context, editing: Option<&Editing>) -> Vec<Row> {
    let settings = &context.profile.settings;
    let theme = match context.options.theme {
        Some(from_command_line) => from_command_line.name,
        None => settings.theme.as_deref().unwrap_or("auto"),
    };
    let bell = match settings.bell {
        Bell::Auto => "auto",
        Bell::On => "on",
        Bell::Off => "off",
    };
    let motion = if settings.is_motion_off { "off" } else { "on" };

    let mut rows = vec![
        name_row("Name", context.player_name(), 0, editing),
        Row::choice("Theme", theme, Choice::Theme)
            .with_note("With auto, each game has its own look."),
        Row::choice("Bell", bell, Choice::Bell)
            .with_note("Ring on eating. With auto, only the feast look does."),
        Row::choice("Motion", motion, Choice::Motion).with_note("Gliding, and the short effects."),
        Row::choice("Speed of levels", settings.level_speed_name(), Choice::LevelSpeed)
            .with_note("Right is faster. Stars count steps, so any speed earns them."),
    ];
    for (index, control) in Control::all().enumerate() {
        let row = key_row(control, &settings.keys, editing);
        rows.push(if index == 0 { row.below_heading("Keys") } else { row });
    }
    rows.push(Row::new("Reset the keys", Action::ResetKeys).with_note("Back to WASD and hjkl."));
    rows
}

fn key_row(control: Control, keys: &Keys, editing: Option<&Editing>) -> Row {
    let value = if editing == Some(&Editing::Key(control)) {
        "press a key".into()
    } else {
        keys.of(control).collect::<Vec<_>>().join(" ")
    };
    let note = match control {
        Control::Steer(_) => "Enter, then any key but Space. When two play, this is player 2's.",
        Control::Arrow(_) => "When two play, player 1 has the arrows, and this key too.",
        _ => "Enter, then any key but Space. The arrows, Esc, Tab and Ctrl-C always work.",
    };
    Row::new(format!("  {}", control.label()), Action::Edit(Editing::Key(control)))
        .with_value(value)
        .with_note(note)
}
