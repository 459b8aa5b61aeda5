//! Handles keys while the player types a name, or chooses the key for a control.

use super::row::Editing;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Key;
use crate::profile::Control;

/// Takes one key, and returns what is still being edited after it. Esc cancels.
pub fn handle(editing: Editing, key: Key, context: &mut Context) -> Option<Editing> {
    if key == Key::Esc {
        return None;
    }
    match editing {
        Editing::Name { person, typed } if key == Key::Enter => {
            context.save_name(person, &typed);
            None
        }
        Editing::Name { person, mut typed } => {
            key.edit_name(&mut typed);
            Some(Editing::Name { person, typed })
        }
        Editing::Key(control) => bind_key(control, key, context),
    }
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
