//! Handles the keys of the page that lists a level's settings.

use snake_core::Direction;

use super::settings::Setting;
use super::{Editor, Mode};
use crate::app::input::Key;

/// Typing stops at this many characters, which a status line of 80 columns can still show.
const LONGEST_TEXT: usize = 54;

/// The player's place on the page of settings.
#[derive(Clone, Debug, Default)]
pub struct Form {
    /// This is an index into [`Setting::all`].
    pub selected: usize,
    /// While this is set, the player is typing the value of the selected setting.
    pub typed: Option<String>,
}

impl Form {
    pub fn setting(&self) -> Setting {
        Setting::all()[self.selected]
    }

    /// Adds a character to what is typed, if the setting takes it.
    fn type_character(&mut self, symbol: char) {
        let setting = self.setting();
        if setting.is_text() || (setting.is_number() && symbol.is_ascii_digit()) {
            let typed = self.typed.get_or_insert_default();
            if typed.chars().count() < LONGEST_TEXT {
                typed.push(symbol);
            }
        }
    }
}

impl Editor {
    pub(super) fn handle_in_settings(&mut self, key: Key) {
        match key {
            Key::Char(symbol) => self.form.type_character(symbol),
            Key::Backspace => {
                self.begin_typing();
                self.form.typed.as_mut().and_then(String::pop);
            }
            Key::Esc if self.form.typed.is_some() => self.form.typed = None,
            Key::Enter if self.form.typed.is_some() => self.finish_typing(),
            _ => {
                self.finish_typing();
                self.handle_between_settings(key);
            }
        }
    }

    fn handle_between_settings(&mut self, key: Key) {
        let setting = self.form.setting();
        let count = Setting::all().len();
        let selected = self.form.selected;
        match key {
            Key::Arrow(Direction::Up) => self.form.selected = (selected + count - 1) % count,
            Key::Arrow(Direction::Down) => self.form.selected = (selected + 1) % count,
            Key::Arrow(side) => {
                self.change(|config| setting.step(config, side == Direction::Right))
            }
            Key::Home => self.form.selected = 0,
            Key::End => self.form.selected = count - 1,
            Key::Enter if setting.is_text() || setting.is_number() => self.begin_typing(),
            Key::Enter => self.change(|config| setting.step(config, true)),
            Key::Esc | Key::Tab => self.mode = Mode::Board,
            _ => {}
        }
    }

    /// Lets the player add to a text, or type a number anew.
    fn begin_typing(&mut self) {
        let setting = self.form.setting();
        if setting.is_text() {
            self.form.typed.get_or_insert_with(|| setting.value(&self.config));
        } else if setting.is_number() {
            self.form.typed.get_or_insert_default();
        }
    }

    pub(super) fn finish_typing(&mut self) {
        let setting = self.form.setting();
        if let Some(typed) = self.form.typed.take() {
            self.change(|config| setting.enter(config, &typed));
        }
    }
}
