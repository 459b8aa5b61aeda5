//! Takes the code of a level as it is pasted. The level is played, and kept among the player's own.

use snake_core::formats::RuleLayers;

use super::Menu;
use super::row::Editing;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Key;
use crate::app::transition::{Destination, Transition};
use crate::profile::Playable;

/// The menu takes this many bytes of a code, since it reads all of them again at each line break.
pub const LONGEST_CODE: usize = 100_000;

impl Menu {
    /// Plays the level of a code, or says what is wrong with the code.
    pub(in crate::app) fn take_code(&mut self, code: &str, context: &mut Context) -> Transition {
        match read(code) {
            Ok(playable) => {
                self.editing = None;
                keep_and_play(playable, context)
            }
            Err(error) => {
                context.warnings.push(error);
                Transition::Stay
            }
        }
    }

    /// Takes one key from a terminal that does not mark pasted text. A line break in a wrapped code
    /// arrives as Enter there, so a code that cannot be read yet stays open for more.
    pub(super) fn handle_code_key(
        &mut self,
        mut code: String,
        key: Key,
        context: &mut Context,
    ) -> Transition {
        match key {
            Key::Char(symbol) if code.len() <= LONGEST_CODE => code.push(symbol),
            Key::Backspace => code.clear(),
            Key::Enter => {
                self.editing = Some(Editing::Code(code.clone()));
                return self.take_code(&code, context);
            }
            _ => {}
        }
        self.editing = Some(Editing::Code(code));
        Transition::Stay
    }
}

fn read(code: &str) -> Result<Playable, String> {
    if code.len() > LONGEST_CODE {
        return Err("this code is too long for the menu; ask for the level's file".into());
    }
    RuleLayers::from_code(code).and_then(Playable::build).map_err(|error| error.to_string())
}

fn keep_and_play(playable: Playable, context: &mut Context) -> Transition {
    context.effects.push(Effect::AddLevel(playable.clone().into()));
    context.effects.push(Effect::LoadLevels);
    Transition::Open(Destination::playing(playable, context))
}
