//! Words the question that is asked before one key throws away a match, or a game with a score.

use super::context::Context;
use super::input::Key;
use crate::profile::Control;
use crate::status::{Line, Status, priority};
use crate::theme::Tone;

/// Something that a key would do, and that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    QuitMatch,
    RestartMatch,
    LeaveMatch,
    RestartGame,
    /// The autopilot takes a game out of the high scores for good.
    StartAutopilot,
}

impl Loss {
    fn control(self) -> Control {
        match self {
            Self::QuitMatch => Control::Quit,
            Self::RestartMatch | Self::RestartGame => Control::Restart,
            Self::LeaveMatch => Control::Menu,
            Self::StartAutopilot => Control::Autopilot,
        }
    }

    fn question(self) -> &'static str {
        match self {
            Self::QuitMatch => "Quit, and give up this match?",
            Self::RestartMatch => "Restart the match from round 1?",
            Self::LeaveMatch => "Give up this match, and go to the menu?",
            Self::RestartGame => "Give up this game, and start again?",
            Self::StartAutopilot => "Use the autopilot, and make this game unranked?",
        }
    }
}

/// A question that waits for the next key.
#[derive(Clone, Debug)]
pub struct Confirmation {
    loss: Loss,
    /// This names a key that agrees.
    key_name: String,
    /// That key has also raised the question.
    is_same_key: bool,
}

impl Confirmation {
    pub(super) fn new(loss: Loss, key: Key, context: &Context) -> Self {
        let key_name = match key {
            Key::Tab => "Tab".into(),
            // Esc always declines, so that pressing it once too often loses nothing.
            Key::Esc => "y".into(),
            _ => context.key_for(loss.control()),
        };
        Self { loss, key_name, is_same_key: key != Key::Esc }
    }

    fn how_to_agree(&self) -> String {
        if self.is_same_key { format!("{} again", self.key_name) } else { self.key_name.clone() }
    }

    /// Returns the control that acts if the player agrees.
    pub(super) fn control(&self) -> Control {
        self.loss.control()
    }

    /// Tells whether a key agrees. `bound` is that key after the player's bindings.
    pub(super) fn is_agreed_by(&self, key: Key, bound: Key) -> bool {
        // Where the question names `y`, that key agrees even if it is bound to a control.
        let letter = if self.is_same_key { bound } else { key };
        bound == Key::Control(self.control()) || matches!(letter, Key::Char('y' | 'Y'))
    }

    /// Returns the question and how to agree, for a window with no room for the board.
    pub fn sentence(&self) -> String {
        format!("{} Press {} if so.", self.loss.question(), self.how_to_agree())
    }

    /// Puts the question over the board, and its answers in the line below.
    pub fn show_in(&self, status: &mut Status) {
        let answers = format!("{}: yes. Any other key: no.", self.how_to_agree());
        status.panel = vec![(self.loss.question().into(), Tone::Alarm), (answers, Tone::Text)];
        status.below = Line::default();
        status.below.add_text(priority::HIGHEST, "Are you sure?", Tone::Alarm);
        status.below.add_hint(priority::HIGHEST, &self.key_name, "yes");
        status.below.add_hint(priority::HIGHEST, "Esc", "no");
    }
}
