//! Handles keys while the player types a name, pastes a code, or chooses the key for a control.

use super::Menu;
use super::row::Editing;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Key;
use crate::app::transition::Transition;
use crate::profile::Control;

impl Menu {
    /// Takes one key, and keeps what is still being edited after it. Esc cancels.
    pub(super) fn handle_while_editing(
        &mut self,
        editing: Editing,
        key: Key,
        context: &mut Context,
    ) -> Transition {
        match editing {
            _ if key == Key::Esc => {}
            Editing::Name { person, typed } if key == Key::Enter => {
                context.save_name(person, &typed)
            }
            Editing::Name { person, mut typed } => {
                key.edit_name(&mut typed);
                self.editing = Some(Editing::Name { person, typed });
            }
            Editing::Key(control) => self.editing = bind_key(control, key, context),
            Editing::Code(code) => return self.handle_code_key(code, key, context),
        }
        Transition::Stay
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
