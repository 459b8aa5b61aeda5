//! The question that is asked before one key throws away a match, or a game that has a score.

use super::{App, Context, Key, Screen};
use crate::profile::Control;
use crate::status::{Line, Status};
use crate::theme::Tone;

/// What a key would do that cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Loss {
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
    /// This names the key that raised the question.
    key_name: String,
}

impl Confirmation {
    fn new(loss: Loss, key: Key, context: &Context) -> Self {
        let key_name = if key == Key::Tab { "Tab".into() } else { context.key_for(loss.control()) };
        Self { loss, key_name }
    }

    /// Gives the question and how to agree, for a window with no room for the board.
    pub fn sentence(&self) -> String {
        format!("{} Press {} again if so.", self.loss.question(), self.key_name)
    }

    /// Puts the question over the board, and its answers in the line below.
    pub fn show_in(&self, status: &mut Status) {
        const NEVER_DROPPED: u8 = u8::MAX;

        let answers = format!("{} again: yes. Any other key: no.", self.key_name);
        status.panel = vec![(self.loss.question().into(), Tone::Alarm), (answers, Tone::Text)];
        status.below = Line::default();
        status.below.word(NEVER_DROPPED, "Are you sure?", Tone::Alarm);
        status.below.hint(NEVER_DROPPED, &self.key_name, "yes");
        status.below.hint(NEVER_DROPPED, "Esc", "no");
    }
}

impl App {
    /// Gives the key to act on. There is none if the key raises a question or only declines one.
    pub(super) fn confirm(&mut self, key: Key) -> Option<Key> {
        let bound = key.bound(&self.context.profile.settings.keys);
        if let Some(confirmation) = self.confirmation.take() {
            let asked_about = Key::Control(confirmation.loss.control());
            if bound == asked_about || matches!(bound, Key::Char('y' | 'Y')) {
                return Some(asked_about);
            }
            // One of the usual keys for leaving is `n`, which here means no.
            if matches!(bound, Key::Esc | Key::Control(Control::Leave)) {
                return None;
            }
        }
        let Key::Control(control) = bound else { return Some(key) };
        let Some(loss) = self.loss_by(control) else { return Some(key) };
        self.pause();
        self.confirmation = Some(Confirmation::new(loss, key, &self.context));
        None
    }

    fn loss_by(&self, control: Control) -> Option<Loss> {
        let now = self.context.now;
        if control == Control::Quit {
            // A match may wait below the replay of its last round.
            let mut screens = self.below.iter().chain([&self.screen]);
            return screens.find_map(|screen| match screen {
                Screen::Versus(versus) => versus.loss_by(control, now),
                _ => None,
            });
        }
        match &self.screen {
            // A window that is too small takes no other key.
            _ if self.is_hidden() => None,
            Screen::Session(session) => session.loss_by(control),
            Screen::Versus(versus) => versus.loss_by(control, now),
            Screen::Menu(_) | Screen::Viewer(_) => None,
        }
    }
}
