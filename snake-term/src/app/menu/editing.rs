//! Handles keys while the player types a name, or chooses the key for a control.

use super::row::Editing;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Key;
use crate::profile::{Control, tidy_name};

/// Takes one key, and returns what is still being edited after it. Esc cancels.
pub fn handle(editing: Editing, key: Key, context: &mut Context) -> Option<Editing> {
    if key == Key::Esc {
        return None;
    }
    match editing {
        Editing::Name(typed) => edit_name(typed, key, context),
        Editing::Key(control) => bind_key(control, key, context),
    }
}

fn edit_name(mut typed: String, key: Key, context: &mut Context) -> Option<Editing> {
    match key {
        Key::Char(symbol) => {
            typed.push(symbol);
            typed = tidy_name(&typed);
        }
        Key::Backspace => {
            typed.pop();
        }
        Key::Enter => {
            if !typed.is_empty() {
                save_name(typed.trim(), context);
            }
            return None;
        }
        _ => {}
    }
    Some(Editing::Name(typed))
}

fn save_name(name: &str, context: &mut Context) {
    context.profile.settings.name = name.into();
    // A name from the command line would otherwise hide the new one.
    context.options.name = None;
    context.effects.push(Effect::SaveSettings);
}

fn bind_key(control: Control, key: Key, context: &mut Context) -> Option<Editing> {
    match key {
        Key::Char(symbol) if symbol != ' ' => {
            let conflicts = context.profile.settings.keys.bind(control, &symbol.to_string());
            context.warnings.extend(conflicts);
            context.effects.push(Effect::SaveSettings);
            None
        }
        _ => Some(Editing::Key(control)),
    }
}
