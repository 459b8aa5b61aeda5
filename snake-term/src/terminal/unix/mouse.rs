//! Reads the two forms in which terminals report the mouse. Both hold a code for the button, and
//! then the column and the row, counted from 1.

use ratatui::layout::Position;

use crate::app::{Input, Mouse};
use crate::terminal::message::Message;

const LEFT_BUTTON: u16 = 0;
const RIGHT_BUTTON: u16 = 2;
/// These bits of a code stand for Shift, Alt and Ctrl.
const MODIFIER_BITS: u16 = 4 | 8 | 16;
/// This bit of a code says that the mouse has moved.
const MOTION_BIT: u16 = 32;
/// The older form adds this to each number, to make it a printable byte.
const BYTE_OFFSET: u8 = 32;

/// Reads the numbers of the SGR form, such as `0;12;5`.
pub(super) fn from_parameters(parameters: &[u8]) -> Option<Message> {
    let mut numbers = str::from_utf8(parameters).ok()?.split(';').map(str::parse);
    let mut next = || numbers.next()?.ok();
    report([next()?, next()?, next()?])
}

/// Reads the older form, which has a byte for each number.
pub(super) fn from_bytes(bytes: [u8; 3]) -> Option<Message> {
    report(bytes.map(|byte| byte.saturating_sub(BYTE_OFFSET).into()))
}

/// Makes a message of a press or a drag of the left or right button, and ignores all else.
fn report([code, column, row]: [u16; 3]) -> Option<Message> {
    let is_right_button = match code & !(MODIFIER_BITS | MOTION_BIT) {
        LEFT_BUTTON => false,
        RIGHT_BUTTON => true,
        _ => return None,
    };
    let at = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    let is_drag = code & MOTION_BIT != 0;
    Some(Message::Input(Input::Mouse(Mouse { at, is_drag, is_right_button })))
}

#[cfg(test)]
mod tests {
    use super::super::tokens::first_token;
    use super::*;

    fn read(bytes: &[u8]) -> Option<Mouse> {
        for cut in 0..bytes.len() {
            assert!(first_token(&bytes[..cut]).is_none(), "no part of a report is a key");
        }
        let token = first_token(bytes).unwrap();
        assert_eq!(token.length, bytes.len());
        match token.message? {
            Message::Input(Input::Mouse(mouse)) => Some(mouse),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn presses_and_drags_are_read_in_both_forms_and_nothing_else_is() {
        let press = Mouse { at: Position::new(80, 4), is_drag: false, is_right_button: false };
        assert_eq!(read(b"\x1b[<0;81;5M"), Some(press));
        assert_eq!(read(b"\x1b[M q%"), Some(press));
        let right_drag = Mouse { is_drag: true, is_right_button: true, ..press };
        assert_eq!(read(b"\x1b[<34;81;5M"), Some(right_drag));

        // These are a release, a move without a button, the wheel, and two that are malformed.
        for other in ["0;1;1m", "35;1;1M", "64;1;1M", "0;0;0M", "0;99999;1M"] {
            assert_eq!(read(format!("\x1b[<{other}").as_bytes()), None);
        }
    }
}
