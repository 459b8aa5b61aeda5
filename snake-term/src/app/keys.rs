//! Handles the keys that work on every screen: quitting, and the answers to a confirmation. Any
//! other key goes to the top screen.

use super::App;
use super::confirmation::{Confirmation, Loss};
use super::effect::Effect;
use super::input::Key;
use crate::profile::Control;

impl App {
    pub(super) fn handle_key(&mut self, key: Key) {
        // Ctrl-C is not pressed by accident, so it needs no confirmation.
        if key == Key::Interrupt {
            self.context.effects.push(Effect::Quit);
            return;
        }
        let Some(key) = self.confirm(key) else { return };
        let is_quit = key.bound(self.context.keys()) == Key::Control(Control::Quit);
        let is_text = self.screen.is_taking_text() && !self.is_window_too_small();
        if is_quit && !is_text {
            self.context.effects.push(Effect::Quit);
            return;
        }
        if self.is_window_too_small() {
            return;
        }
        self.context.warnings.clear();
        let transition = self.screen.handle(key, &mut self.context);
        self.follow(transition);
    }

    /// Returns the key to act on, or `None` if the key raises a question or only declines one.
    fn confirm(&mut self, key: Key) -> Option<Key> {
        let bound = key.bound(self.context.keys());
        if let Some(confirmation) = self.confirmation.take() {
            if confirmation.is_agreed_by(key, bound) {
                return Some(Key::Control(confirmation.control()));
            }
            // One of the default keys for leaving is `n`, which here means no.
            if matches!(bound, Key::Esc | Key::Control(Control::Leave)) {
                return None;
            }
        }
        // Esc leaves a game as the menu key does, so it raises the same question.
        let meaning = if bound == Key::Esc { Key::Control(Control::Menu) } else { bound };
        if let Key::Control(control) = meaning
            && let Some(loss) = self.loss_by(control)
        {
            self.screen.pause();
            self.confirmation = Some(Confirmation::new(loss, key, &self.context));
            return None;
        }
        Some(key)
    }

    /// Returns what the player would lose if this control acted now.
    fn loss_by(&self, control: Control) -> Option<Loss> {
        let now = self.context.now;
        if control == Control::Quit {
            // Quitting closes every screen, and a match may wait below the replay of its round.
            let mut screens = self.below.iter().chain([&self.screen]);
            return screens.find_map(|screen| screen.loss_by(control, now));
        }
        // In a window that is too small, no other control acts.
        if self.is_window_too_small() {
            return None;
        }
        self.screen.loss_by(control, now)
    }
}
