//! Turns a terminal's bytes into keys, however the bytes are split between reads.
//!
//! An arrow key is a sequence that begins with the same byte as the Esc key, so only time tells
//! them apart. crossterm's parser is not used, because it reads an arrow as letters when the arrow
//! follows an Esc or arrives in pieces.

use std::mem;
use std::time::Duration;

use super::tokens::{ESC, first_token};
use crate::app::Key;
use crate::terminal::message::Message;

/// An ESC byte counts as the Esc key when nothing follows it for this long.
const ESC_DELAY: Duration = Duration::from_millis(50);
/// After this long, an unfinished sequence is dropped, unless the next bytes make it an arrow.
const STALE_AFTER: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(super) struct Decoder {
    /// These bytes begin a token that is not complete yet.
    unfinished: Vec<u8>,
    /// The first unfinished byte was reported as Esc. It is kept, as it may still begin a sequence.
    has_reported_esc: bool,
}

impl Decoder {
    /// Returns how long to wait for more bytes before calling [`time_out`](Self::time_out).
    pub(super) fn timeout(&self) -> Option<Duration> {
        if self.has_unreported_esc() { Some(ESC_DELAY) } else { None }
    }

    /// Reports the waiting ESC byte as the Esc key.
    pub(super) fn time_out(&mut self) -> Message {
        self.has_reported_esc = true;
        Message::key(Key::Esc)
    }

    /// Decodes bytes that came after a silence of the given length.
    pub(super) fn feed(&mut self, bytes: &[u8], silence: Duration) -> Vec<Message> {
        let joined = [&self.unfinished, bytes].concat();
        let makes_an_arrow = first_token(&joined).is_some_and(|token| token.is_arrow());
        let is_stale = silence > STALE_AFTER && !makes_an_arrow && !self.has_unreported_esc();
        let mut rest = joined.as_slice();
        if is_stale {
            rest = bytes;
            self.has_reported_esc = false;
        }

        let mut messages = Vec::new();
        while let Some(token) = first_token(rest) {
            // If the reported byte turns out to stand alone, it must not count a second time.
            let is_reported_esc = mem::take(&mut self.has_reported_esc) && token.length == 1;
            if !is_reported_esc && let Some(message) = token.message {
                messages.push(message);
            }
            rest = &rest[token.length..];
        }
        self.unfinished = rest.to_vec();
        messages
    }

    fn has_unreported_esc(&self) -> bool {
        self.unfinished == [ESC] && !self.has_reported_esc
    }
}

#[cfg(test)]
mod tests {
    use snake_core::Direction;

    use super::*;
    use crate::app::Input;

    const UP: Key = Key::Arrow(Direction::Up);

    /// Decodes some reads, with the same silence after each.
    fn keys(reads: &[&[u8]], silence: Duration) -> Vec<Key> {
        let mut decoder = Decoder::default();
        let mut messages = Vec::new();
        for (index, bytes) in reads.iter().enumerate() {
            messages.extend(decoder.feed(bytes, silence));
            let is_last = index + 1 == reads.len();
            if decoder.timeout().is_some_and(|timeout| is_last || silence >= timeout) {
                messages.push(decoder.time_out());
            }
        }
        assert_eq!(decoder.timeout(), None, "nothing is left to wake for");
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
            let byte_by_byte: Vec<_> = bytes.chunks(1).collect();
            assert_eq!(keys(&byte_by_byte, ESC_DELAY / 2), expected);
        }
    }

    #[test]
    fn the_late_end_of_an_arrow_still_turns_and_other_late_keys_count_once() {
        for silence in [ESC_DELAY * 2, STALE_AFTER * 2] {
            assert_eq!(keys(&[b"\x1b[", b"A"], silence), [UP]);
            assert_eq!(keys(&[b"\x1b", b"[A"], silence), [Key::Esc, UP]);
            assert_eq!(keys(&[b"\x1b", b"\x1b[A"], silence), [Key::Esc, UP]);
            assert_eq!(keys(&[b"\x1b", b"\x1b"], silence), [Key::Esc, Key::Esc]);
            assert_eq!(keys(&[b"\x1b", b"q"], silence), [Key::Esc, Key::Char('q')]);
        }
        assert_eq!(keys(&[b"\x1b", b"[", b"A"], ESC_DELAY * 2), [Key::Esc, UP]);
        assert_eq!(keys(&[b"\x1b[", b"q"], STALE_AFTER * 2), [Key::Char('q')]);
        assert_eq!(keys(&[b"\x1b", b"O"], STALE_AFTER * 2), [Key::Esc, Key::Char('O')]);
    }
}
