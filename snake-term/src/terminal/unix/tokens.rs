//! Recognises the key or escape sequence at the start of a terminal's bytes.

use std::ops::RangeInclusive;

use snake_core::Direction;

use super::mouse;
use crate::app::{Input, Key};
use crate::terminal::message::Message;

pub(super) const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const CTRL_H: u8 = 0x08;
const CTRL_Z: u8 = 0x1a;
const DELETE: u8 = 0x7f;

/// An escape sequence begins with `ESC [` or `ESC O`.
const INTRODUCER_LENGTH: usize = 2;
/// The parameters of a sequence consist of these bytes, which include the digits and `;`.
const PARAMETER_BYTES: RangeInclusive<u8> = b'0'..=b'?';
/// A sequence whose parameters grow longer than this is dropped.
const LONGEST_PARAMETERS: usize = 64;

/// One key or escape sequence.
pub(super) struct Token {
    /// This is `None` if the bytes mean nothing to the game.
    pub message: Option<Message>,
    pub length: usize,
}

impl Token {
    fn new(message: Message, length: usize) -> Self {
        Self { message: Some(message), length }
    }

    fn one_byte_key(key: Key) -> Self {
        Self::new(Message::key(key), 1)
    }

    fn ignored(length: usize) -> Self {
        Self { message: None, length }
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.message, Some(Message::Input(Input::Key(Key::Arrow(_)))))
    }
}

/// Returns the token that the bytes begin with, or `None` if it is not complete yet.
pub(super) fn first_token(bytes: &[u8]) -> Option<Token> {
    match bytes {
        [] | [ESC] | [ESC, b'[', b'['] => None,
        // The Linux console sends its function keys as these four bytes.
        [ESC, b'[', b'[', b'A'..=b'E', ..] => Some(Token::ignored(4)),
        // An older terminal reports the mouse in the three bytes after `ESC [ M`.
        &[ESC, b'[', b'M', button, x, y, ..] => {
            Some(Token { message: mouse::from_bytes([button, x, y]), length: 6 })
        }
        [ESC, b'[', b'M', ..] => None,
        [ESC, b'[' | b'O', body @ ..] => escape_sequence(body),
        [ESC, ..] => Some(Token::one_byte_key(Key::Esc)),
        [CTRL_Z, ..] => Some(Token::new(Message::SuspendKey, 1)),
        [CTRL_C, ..] => Some(Token::one_byte_key(Key::Interrupt)),
        [CTRL_H | DELETE, ..] => Some(Token::one_byte_key(Key::Backspace)),
        [b'\t', ..] => Some(Token::one_byte_key(Key::Tab)),
        [b'\r' | b'\n', ..] => Some(Token::one_byte_key(Key::Enter)),
        _ => utf8_character(bytes),
    }
}

/// Reads a sequence from what follows its introducer: any parameters, and then a final byte.
fn escape_sequence(body: &[u8]) -> Option<Token> {
    let Some(end) = body.iter().position(|byte| !PARAMETER_BYTES.contains(byte)) else {
        if body.len() > LONGEST_PARAMETERS {
            return Some(Token::ignored(INTRODUCER_LENGTH + body.len()));
        }
        return None;
    };
    let final_byte = body[end];
    if !final_byte.is_ascii_graphic() {
        // A byte such as Ctrl-C cuts the sequence short, and is then read as a key of its own.
        return Some(Token::ignored(INTRODUCER_LENGTH + end));
    }
    let message = meaning(&body[..end], final_byte);
    Some(Token { message, length: INTRODUCER_LENGTH + end + 1 })
}

fn meaning(parameters: &[u8], final_byte: u8) -> Option<Message> {
    let first_parameter = parameters.split(|&byte| byte == b';').next().unwrap_or_default();
    let key = match (first_parameter, final_byte) {
        (_, b'A') => Key::Arrow(Direction::Up),
        (_, b'B') => Key::Arrow(Direction::Down),
        (_, b'C') => Key::Arrow(Direction::Right),
        (_, b'D') => Key::Arrow(Direction::Left),
        (_, b'H') | (b"1" | b"7", b'~') => Key::Home,
        (_, b'F') | (b"4" | b"8", b'~') => Key::End,
        ([b'<', ..], b'M') => return mouse::from_parameters(&parameters[1..]),
        (b"200", b'~') => return Some(Message::Input(Input::PasteBegins)),
        (b"201", b'~') => return Some(Message::Input(Input::PasteEnds)),
        // The terminal sends this when its window loses focus.
        (b"", b'O') => return Some(Message::Input(Input::LookedAway)),
        _ => return None,
    };
    Some(Message::key(key))
}

/// Reads one character. Control characters and bytes that are not UTF-8 are ignored.
fn utf8_character(bytes: &[u8]) -> Option<Token> {
    for length in 1..=bytes.len() {
        match str::from_utf8(&bytes[..length]) {
            Ok(text) => {
                let symbol = text.chars().find(|symbol| !symbol.is_control());
                let message = symbol.map(|symbol| Message::key(Key::Char(symbol)));
                return Some(Token { message, length });
            }
            Err(error) if error.error_len().is_some() => return Some(Token::ignored(1)),
            // The character may be complete with the next byte.
            Err(_) => {}
        }
    }
    None
}
