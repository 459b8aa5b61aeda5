//! Listens to the Windows console, which sends events in place of bytes and has no job control.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use snake_core::Direction;

use super::message::Message;
use super::window;
use crate::app::{Input, Key, Mouse};

/// This status says that the console could no longer be read.
const FAILURE: u8 = 1;

/// The handle of the thread that waits for the console's events.
#[derive(Debug)]
pub(super) struct Listener;

impl Listener {
    pub(super) fn start(sender: Sender<Message>) -> io::Result<Self> {
        thread::Builder::new().spawn(move || {
            while let Ok(event) = event::read() {
                let Some(message) = translate(&event) else { continue };
                if sender.send(message).is_err() {
                    return;
                }
            }
            let _ = sender.send(Message::Terminate(FAILURE));
        })?;
        Ok(Self)
    }

    /// Does nothing, because Windows cannot suspend a job.
    pub(super) fn request_suspend(&mut self) {}
}

fn translate(event: &Event) -> Option<Message> {
    match event {
        // Windows reports each key twice: when it is pressed, and when it is released.
        Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        Event::Mouse(mouse) => translate_mouse(mouse),
        Event::Resize(..) => Some(Message::Input(Input::Resize(window::size()))),
        Event::FocusLost => Some(Message::Input(Input::LookedAway)),
        _ => None,
    }
}

fn translate_mouse(event: &MouseEvent) -> Option<Message> {
    let (button, is_drag) = match event.kind {
        MouseEventKind::Down(button) => (button, false),
        MouseEventKind::Drag(button) => (button, true),
        _ => return None,
    };
    let is_right_button = match button {
        MouseButton::Left => false,
        MouseButton::Right => true,
        MouseButton::Middle => return None,
    };
    let at = Position::new(event.column, event.row);
    Some(Message::Input(Input::Mouse(Mouse { at, is_drag, is_right_button })))
}

fn translate_key(key: &KeyEvent) -> Option<Message> {
    // AltGr arrives as Control and Alt together, and types a plain character.
    let has_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let key = match key.code {
        KeyCode::Char('z' | 'Z') if has_control => return Some(Message::SuspendKey),
        KeyCode::Char('c' | 'C') if has_control => Key::Interrupt,
        KeyCode::Char('h') if has_control => Key::Backspace,
        KeyCode::Char('j' | 'm') if has_control => Key::Enter,
        KeyCode::Char(_) if has_control => return None,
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
    Some(Message::key(key))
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
