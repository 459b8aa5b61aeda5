//! From a terminal's bytes to keys, however they are cut into reads. crossterm's parser takes an
//! arrow for letters when it follows an Esc or arrives in pieces.

use std::time::Duration;

use snake_core::Direction;

use crate::app::{Input, Key};
use crate::terminal::Message;

const ESC: u8 = 0x1b;
/// How long an ESC must stand alone to be the Esc key.
const ESC_DELAY: Duration = Duration::from_millis(50);
/// After this long, only the rest of an arrow is joined to an unfinished sequence.
const STALE: Duration = Duration::from_secs(1);
const LONGEST_SEQUENCE: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Decoder {
    unfinished: Vec<u8>,
    /// The first unfinished byte was given out as Esc, but may yet prove to begin a sequence.
    gave_esc: bool,
}

impl Decoder {
    /// How long to wait for more bytes before [`give_up_waiting`](Self::give_up_waiting).
    pub(super) fn patience(&self) -> Option<Duration> {
        (self.unfinished == [ESC] && !self.gave_esc).then_some(ESC_DELAY)
    }

    pub(super) fn give_up_waiting(&mut self) -> Message {
        self.gave_esc = true;
        key(Key::Esc)
    }

    /// Decodes bytes that came after a silence of the given length.
    pub(super) fn feed(&mut self, bytes: &[u8], silence: Duration) -> Vec<Message> {
        let joined = [&self.unfinished, bytes].concat();
        let mut rest = &joined[..];
        let is_arrow =
            matches!(first(rest), Some((Some(Message::Input(Input::Key(Key::Arrow(_)))), _)));
        if silence > STALE && !is_arrow && self.patience().is_none() {
            (rest, self.gave_esc) = (bytes, false);
        }
        let mut messages = Vec::new();
        while let Some((message, length)) = first(rest) {
            let is_repeat = std::mem::take(&mut self.gave_esc) && length == 1;
            messages.extend(message.filter(|_| !is_repeat));
            rest = &rest[length..];
        }
        self.unfinished = rest.to_vec();
        messages
    }
}

fn key(key: Key) -> Message {
    Message::Input(Input::Key(key))
}

/// What the bytes begin with, if it means anything, and its length. `None` if it is unfinished.
fn first(bytes: &[u8]) -> Option<(Option<Message>, usize)> {
    let single = match bytes {
        [] | [ESC] | [ESC, b'[', b'['] => return None,
        // The Linux console's function keys.
        [ESC, b'[', b'[', b'A'..=b'E', ..] => return Some((None, 4)),
        [ESC, b'[' | b'O', body @ ..] => {
            return sequence(body).map(|(message, length)| (message, 2 + length));
        }
        [0x1a, ..] => return Some((Some(Message::SuspendKey), 1)),
        [ESC, ..] => Key::Esc,
        [0x03, ..] => Key::Interrupt,
        [0x08 | 0x7f, ..] => Key::Backspace,
        [b'\t', ..] => Key::Tab,
        [b'\r' | b'\n', ..] => Key::Enter,
        _ => return character(bytes),
    };
    Some((Some(key(single)), 1))
}

/// Reads what follows `ESC [` or `ESC O`: parameters, and one byte that ends them.
fn sequence(body: &[u8]) -> Option<(Option<Message>, usize)> {
    let Some(end) = body.iter().position(|byte| !(b'0'..=b'?').contains(byte)) else {
        return (body.len() > LONGEST_SEQUENCE).then_some((None, body.len()));
    };
    let number = body[..end].split(|&byte| byte == b';').next().unwrap_or_default();
    let message = match (number, body[end]) {
        (_, b'A') => key(Key::Arrow(Direction::Up)),
        (_, b'B') => key(Key::Arrow(Direction::Down)),
        (_, b'C') => key(Key::Arrow(Direction::Right)),
        (_, b'D') => key(Key::Arrow(Direction::Left)),
        (_, b'H') | (b"1" | b"7", b'~') => key(Key::Home),
        (_, b'F') | (b"4" | b"8", b'~') => key(Key::End),
        (b"", b'O') => Message::Input(Input::LookedAway),
        // Any other byte cuts the sequence short, and counts in its own right.
        (_, last) => return Some((None, end + usize::from(last.is_ascii_graphic()))),
    };
    Some((Some(message), end + 1))
}

fn character(bytes: &[u8]) -> Option<(Option<Message>, usize)> {
    for length in 1..=bytes.len() {
        match str::from_utf8(&bytes[..length]) {
            Ok(text) => {
                let symbol = text.chars().find(|symbol| !symbol.is_control());
                return Some((symbol.map(Key::Char).map(key), length));
            }
            Err(error) if error.error_len().is_some() => return Some((None, 1)),
            Err(_) => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    const UP: Key = Key::Arrow(Direction::Up);

    /// The keys in some reads, with the same silence after each.
    fn keys(reads: &[&[u8]], silence: Duration) -> Vec<Key> {
        let mut decoder = Decoder::default();
        let mut messages = Vec::new();
        for (index, bytes) in reads.iter().enumerate() {
            messages.extend(decoder.feed(bytes, silence));
            let is_last = index + 1 == reads.len();
            if decoder.patience().is_some_and(|patience| is_last || silence >= patience) {
                messages.push(decoder.give_up_waiting());
            }
        }
        assert_eq!(decoder.patience(), None, "nothing is left to wake for");
        let as_key = |message| match message {
            Message::Input(Input::Key(key)) => key,
            other => panic!("{other:?}"),
        };
        messages.into_iter().map(as_key).collect()
    }

    #[test]
    fn keys_are_the_same_wherever_the_bytes_are_cut() {
        let cases: [(&[u8], &[Key]); 9] = [
            (b"\x1b\x1b[A", &[Key::Esc, UP]),
            (b"\x1b\x1b\x1bOA\x1b", &[Key::Esc, Key::Esc, UP, Key::Esc]),
            (b"\x1b[1;5Aw", &[UP, Key::Char('w')]),
            (b"\x1bw", &[Key::Esc, Key::Char('w')]),
            (b"\x1b[H\x1b[1~\x1bOF\x1b[8~", &[Key::Home, Key::Home, Key::End, Key::End]),
            (b"\x1b[15~\x1bOQ\x1b[[A\x1b[I\x1b[7$\x01", &[]),
            (b"\x1b[\x03\x1b[1\x1b[A", &[Key::Interrupt, UP]),
            ("ë🐍\r".as_bytes(), &[Key::Char('ë'), Key::Char('🐍'), Key::Enter]),
            (b"\xff\xc3q\t\x7f", &[Key::Char('q'), Key::Tab, Key::Backspace]),
        ];
        for (bytes, expected) in cases {
            for cut in 0..=bytes.len() {
                let (head, tail) = bytes.split_at(cut);
                assert_eq!(keys(&[head, tail], ESC_DELAY / 2), expected, "{head:?} {tail:?}");
            }
            let singly: Vec<_> = bytes.chunks(1).collect();
            assert_eq!(keys(&singly, ESC_DELAY / 2), expected);
        }
    }

    #[test]
    fn the_late_end_of_an_arrow_still_turns_and_other_late_keys_count_once() {
        for silence in [ESC_DELAY * 2, STALE * 2] {
            assert_eq!(keys(&[b"\x1b[", b"A"], silence), [UP]);
            assert_eq!(keys(&[b"\x1b", b"[A"], silence), [Key::Esc, UP]);
            assert_eq!(keys(&[b"\x1b", b"\x1b[A"], silence), [Key::Esc, UP]);
            assert_eq!(keys(&[b"\x1b", b"\x1b"], silence), [Key::Esc, Key::Esc]);
            assert_eq!(keys(&[b"\x1b", b"q"], silence), [Key::Esc, Key::Char('q')]);
        }
        assert_eq!(keys(&[b"\x1b", b"[", b"A"], ESC_DELAY * 2), [Key::Esc, UP]);
        assert_eq!(keys(&[b"\x1b[", b"q"], STALE * 2), [Key::Char('q')]);
        assert_eq!(keys(&[b"\x1b", b"O"], STALE * 2), [Key::Esc, Key::Char('O')]);
    }
}
