//! Builds the page of settings: the player's name, the theme, the bell, motion and the keys.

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
        name_row(context, editing),
        Row::choice("Theme", theme, Choice::Theme)
            .with_note("With auto, each preset has its own look."),
        Row::choice("Bell", bell, Choice::Bell)
            .with_note("Ring on eating. With auto, only the feast look does."),
        Row::choice("Motion", motion, Choice::Motion).with_note("Gliding, and the short effects."),
    ];
    for control in Control::all() {
        rows.push(key_row(control, &settings.keys, editing));
    }
    rows.push(Row::new("Reset the keys", Action::ResetKeys).with_note("Back to WASD and hjkl."));
    rows
}

fn name_row(context: &Context, editing: Option<&Editing>) -> Row {
    let row = Row::new("Name", Action::Edit(Editing::Name(String::new())));
    if let Some(Editing::Name(typed)) = editing {
        row.with_value(format!("{typed}_")).with_note("Type a name, then Enter.")
    } else {
        row.with_value(context.player_name()).with_note("The name on your scores and replays.")
    }
}

fn key_row(control: Control, keys: &Keys, editing: Option<&Editing>) -> Row {
    let value = if editing == Some(&Editing::Key(control)) {
        "press a key".into()
    } else {
        keys.of(control).collect::<Vec<_>>().join(" ")
    };
    let note = match control {
        Control::Steer(_) => "Any character but Space. Of two people, player 2 has these.",
        Control::Arrow(_) => "Of two people, player 1 has the arrows, and these too.",
        _ => "Any character but Space. The arrows, Esc, Tab and Ctrl-C always work.",
    };
    Row::new(format!("Key for {}", control.name()), Action::Edit(Editing::Key(control)))
        .with_value(value)
        .with_note(note)
}
