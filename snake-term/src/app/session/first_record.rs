//! Asks for a name when a player who has given none sets their first record.
//!
//! The game is stored when the question closes, so that its score and its replay have the name. The
//! question also closes when the program ends or is suspended.

use super::Session;
use crate::app::context::Context;
use crate::app::input::Key;
use crate::status::{Status, priority};
use crate::theme::Tone;

impl Session {
    /// Tells whether the game that has just ended raises the question.
    pub(super) fn needs_a_name(&self, context: &Context) -> bool {
        let is_first_record = self.place == Some(0) && !context.profile.scores.has_a_record();
        is_first_record && context.chosen_name().is_none()
    }

    pub(in crate::app) fn is_asking_for_name(&self) -> bool {
        self.typed_name.is_some()
    }

    pub(super) fn handle_name_key(&mut self, key: Key, context: &mut Context) {
        let Some(typed) = &mut self.typed_name else { return };
        match key {
            Key::Enter => {
                context.save_name(0, typed);
                self.replay.player = Some(context.player_name());
                self.stop_asking_for_name(context);
            }
            Key::Esc => self.stop_asking_for_name(context),
            _ => key.edit_name(typed),
        }
    }

    /// Closes the question if it is open, and stores the game.
    pub(super) fn stop_asking_for_name(&mut self, context: &mut Context) {
        if self.typed_name.take().is_some() {
            self.store_finished(context);
        }
    }
}

/// Adds the question to the end panel, and puts its keys below the board.
pub(super) fn show_question(typed: &str, status: &mut Status) {
    status.panel.push((format!("Your name: {typed}_"), Tone::Accent));
    status.below.add_text(priority::game_over::CONTINUE_KEY, "Type your name", Tone::Accent);
    status.below.add_hint(priority::HIGHEST, "Enter", "done");
    status.below.add_hint(priority::HIGHEST, "Esc", "skip");
}
