//! Saves the level, and asks before changes are left behind.

use super::{Editor, Exit, Mode};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::Key;
use crate::app::transition::Transition;
use crate::profile::LevelFile;
use crate::theme::Tone;

/// The outcome of an [`Effect::SaveLevel`] that worked.
pub struct SavedLevel {
    pub file: LevelFile,
    /// This says where the level went, and where any version that it replaced is kept.
    pub message: String,
}

impl Editor {
    pub(super) fn has_changes(&self) -> bool {
        self.config != self.file.config
    }

    fn changed_file(&self) -> Box<LevelFile> {
        Box::new(LevelFile { config: self.config.clone(), ..self.file.clone() })
    }

    pub(super) fn save(&self, context: &mut Context) {
        context.effects.push(Effect::SaveLevel(self.changed_file()));
    }

    /// Takes the outcome of [`save`](Self::save). If that failed, the editor stays open.
    pub(in crate::app) fn finish_saving(
        &mut self,
        outcome: Result<SavedLevel, String>,
        context: &mut Context,
    ) -> Transition {
        let mode = std::mem::replace(&mut self.mode, Mode::Board);
        match outcome {
            Ok(saved) => {
                self.file = saved.file;
                self.say(saved.message, Tone::Accent);
                if let Mode::Leaving(exit) = mode {
                    return self.leave(exit, context);
                }
            }
            Err(error) => self.say(format!("Not saved: {error}"), Tone::Alarm),
        }
        Transition::Stay
    }

    pub(super) fn ask_to_leave(&mut self, exit: Exit, context: &mut Context) -> Transition {
        if !self.has_changes() {
            return self.leave(exit, context);
        }
        self.mode = Mode::Leaving(exit);
        Transition::Stay
    }

    pub(super) fn handle_answer(
        &mut self,
        key: Key,
        exit: Exit,
        context: &mut Context,
    ) -> Transition {
        match key {
            Key::Char('y' | 's') | Key::Enter => self.save(context),
            Key::Char('n') => {
                self.config = self.file.config.clone();
                return self.leave(exit, context);
            }
            _ => self.mode = Mode::Board,
        }
        Transition::Stay
    }

    fn leave(&self, exit: Exit, context: &mut Context) -> Transition {
        context.effects.push(Effect::DropUnsavedLevel);
        if exit == Exit::Quit {
            context.effects.push(Effect::Quit);
            return Transition::Stay;
        }
        Transition::BackOrQuit
    }

    /// Asks for any changes to be kept apart from the level's file, since the program may end
    /// without a chance to ask.
    pub(in crate::app) fn keep_unsaved(&mut self, context: &mut Context) {
        self.finish_typing();
        if self.has_changes() {
            context.effects.push(Effect::KeepUnsavedLevel(self.changed_file()));
        }
    }
}
