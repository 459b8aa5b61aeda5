//! Shows the command that plays a finished game again.

use super::Session;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::theme::Tone;

/// A longer command would bury the board, so it is only printed when the program ends.
const LONGEST_SHOWN: usize = 300;

impl Session {
    /// Shows the command in the end panel, or hides it again.
    pub(super) fn toggle_sharing(&mut self, context: &mut Context) {
        if !self.sharing.is_empty() {
            self.sharing.clear();
            return;
        }
        let seed = self.game.seed();
        let Some(command) = self.setup.command(seed) else {
            let advice = format!("Too large for a command. Share the file, and --seed {seed}.");
            self.sharing.push((advice, Tone::Text));
            return;
        };
        if command.len() <= LONGEST_SHOWN {
            self.sharing.push(("To play it again (also printed on exit):".into(), Tone::Faint));
            self.sharing.push((command.clone(), Tone::Text));
        } else {
            let notice = "The command to play it again is long, and is printed on exit.";
            self.sharing.push((notice.into(), Tone::Text));
        }
        context.effects.push(Effect::PrintOnExit(command));
    }
}
