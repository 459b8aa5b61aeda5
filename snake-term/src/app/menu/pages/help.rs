//! Builds the help page, which lists the keys as the player has bound them.

use crate::app::menu::row::{Action, Row};
use crate::profile::{Control, Keys};

const NOTE: &str = "Eat, grow, and do not crash. The autopilot or a rewind makes a game unranked. \
                    For seeds, ghosts and rule files, see snake-term --help.";

pub fn rows(keys: &Keys) -> Vec<Row> {
    let keys_of = |control| list_keys(keys, control);
    let mut rows = Vec::new();
    for control in Control::all() {
        if let Control::Steer(direction) = control {
            rows.push(help_row(keys_of(control), &format!("steer {direction}")));
        }
    }
    rows.extend([
        help_row(format!("Space, {}", keys_of(Control::Pause)), "pause, and go on"),
        help_row(keys_of(Control::Hurry), "hurry to the next turn"),
        help_row(keys_of(Control::Autopilot), "autopilot on and off"),
        help_row(keys_of(Control::Menu), "the menu, while paused"),
        help_row(keys_of(Control::Quit), "save the game and quit"),
        help_row(keys_of(Control::Restart), "start again"),
        help_row(keys_of(Control::Rewind), "rewind after a crash"),
        help_row(keys_of(Control::Replay), "view the replay"),
        help_row("Left, Right", "step through a replay"),
        help_row("Home, End", "its start and its end"),
        help_row("+, -", "watch faster or slower"),
    ]);
    rows
}

fn help_row(key_names: impl Into<String>, effect: &str) -> Row {
    Row::new(key_names, Action::Back).with_value(effect).with_note(NOTE)
}

/// Lists the characters that are bound to a control, and the key that always works for it.
fn list_keys(keys: &Keys, control: Control) -> String {
    let mut names: Vec<String> = keys.of(control).collect();
    if let Some(fixed_key) = control.fixed_key() {
        names.push(fixed_key.into());
    }
    if names.is_empty() { "(no key)".into() } else { names.join(", ") }
}
