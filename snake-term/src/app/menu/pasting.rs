//! Takes the code of a level as it is pasted. The level is played, and kept among the player's own.

use snake_core::formats::RuleLayers;

use super::Menu;
use super::row::Editing;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Key;
use crate::app::transition::{Destination, Transition};
use crate::profile::{LevelFile, Playable};

/// The menu takes this many bytes of a code, since it reads all of them again at each line break.
const LONGEST_CODE: usize = 100_000;

impl Menu {
    /// Takes one key. A line break in a wrapped code arrives as Enter, so a code that cannot be
    /// read yet stays open for more.
    pub(super) fn handle_code_key(
        &mut self,
        mut code: String,
        key: Key,
        context: &mut Context,
    ) -> Transition {
        match key {
            Key::Char(symbol) if code.len() <= LONGEST_CODE => code.push(symbol),
            Key::Backspace => code.clear(),
            Key::Enter => match read(&code) {
                Ok(playable) => return keep_and_play(playable, context),
                Err(error) => context.warnings.push(error),
            },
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
    let config = playable.config();
    let mut own = context.profile.own_levels.iter().filter_map(|level| level.rules.as_ref().ok());
    let is_known = own.any(|level| {
        level.fingerprint() == playable.fingerprint() && level.config().name == config.name
    });
    if !is_known {
        context.effects.push(Effect::AddLevel(LevelFile::unsaved(config.clone()).into()));
        context.effects.push(Effect::LoadLevels);
    }
    Transition::Open(Destination::playing(playable, context))
}
