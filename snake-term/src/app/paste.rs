//! Collects pasted text, so that its letters never act as commands.

use super::App;
use super::input::Key;
use super::menu::LONGEST_CODE;
use super::screen::Screen;

impl App {
    pub(super) fn handle_pasted_key(&mut self, key: Key) {
        let symbol = match key {
            Key::Char(symbol) => symbol,
            Key::Enter | Key::Tab => ' ',
            // No text holds such a key, so the mark at the end of the paste has been lost.
            _ => {
                self.pasted = None;
                return self.handle_key(key);
            }
        };
        if let Some(text) = &mut self.pasted
            && text.len() <= LONGEST_CODE
        {
            text.push(symbol);
        }
    }

    /// Types the text where a name is being typed. Elsewhere in the menu it is a level's code.
    pub(super) fn finish_paste(&mut self) {
        let Some(text) = self.pasted.take() else { return };
        let takes_words = match &self.screen {
            Screen::Menu(menu) => menu.is_typing_a_name(),
            Screen::Editor(editor) => editor.is_in_settings(),
            other => other.is_taking_text(),
        };
        if takes_words {
            for symbol in text.chars() {
                self.handle_key(Key::Char(symbol));
            }
        } else if let Screen::Menu(menu) = &mut self.screen {
            self.context.warnings.clear();
            let transition = menu.take_code(&text, &mut self.context);
            self.follow(transition);
        }
    }
}
