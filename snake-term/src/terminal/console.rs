//! The Windows console, which has events of its own and no job control.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use snake_core::Direction;

use super::{Message, Terminal};
use crate::app::{Input, Key};

/// The thread that listens to the console.
#[derive(Debug)]
pub(super) struct Listener;

impl Listener {
    pub(super) fn start(sender: Sender<Message>) -> io::Result<Self> {
        thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read() {
                if translate(&event).is_some_and(|message| sender.send(message).is_err()) {
                    return;
                }
            }
            let _ = sender.send(Message::Terminate(1));
        })?;
        Ok(Self)
    }

    pub(super) fn request_suspend(&mut self) {}
}

pub(super) fn is_in_background() -> bool {
    false
}

fn translate(event: &Event) -> Option<Message> {
    match event {
        // Windows reports each key twice, down and up.
        Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        Event::Resize(..) => Some(Message::Input(Input::Resize(Terminal::size()))),
        Event::FocusLost => Some(Message::Input(Input::LookedAway)),
        _ => None,
    }
}

fn translate_key(key: &KeyEvent) -> Option<Message> {
    // AltGr arrives as Control and Alt together, and types a plain character.
    let control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let key = match key.code {
        KeyCode::Char('z' | 'Z') if control => return Some(Message::SuspendKey),
        KeyCode::Char('c' | 'C') if control => Key::Interrupt,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j' | 'm') if control => Key::Enter,
        KeyCode::Char(_) if control => return None,
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    };
    Some(Message::Input(Input::Key(key)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_fires_once_although_windows_reports_its_release_too() {
        let event =
            |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind));
        let up = translate(&event(KeyEventKind::Press));
        assert!(matches!(up, Some(Message::Input(Input::Key(Key::Arrow(Direction::Up))))));
        assert!(translate(&event(KeyEventKind::Release)).is_none());
    }
}
