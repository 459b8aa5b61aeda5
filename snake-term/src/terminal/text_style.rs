//! Writes the shortest escape sequence that changes the terminal's colours and attributes.
//!
//! The sequence is `ESC [ CODE ; CODE ... m`, known as SGR. It can make all changes at once,
//! whereas crossterm would write a sequence for each.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::theme::Colours;

pub(super) const RESET: &[u8] = b"\x1b[m";

const BOLD_ON: &str = "1";
const BOLD_OFF: &str = "22";
const UNDERLINE_ON: &str = "4";
const UNDERLINE_OFF: &str = "24";
const REVERSE_ON: &str = "7";
const REVERSE_OFF: &str = "27";

/// The codes that set the colour of the foreground, or of the background.
struct ColourCodes {
    /// This code and the next seven select colours 0 to 7.
    first_basic: u8,
    /// This code and the next seven select colours 8 to 15.
    first_bright: u8,
    /// This code is followed by `5;INDEX` or by `2;RED;GREEN;BLUE`.
    extended: u8,
    default: u8,
}

const FOREGROUND: ColourCodes =
    ColourCodes { first_basic: 30, first_bright: 90, extended: 38, default: 39 };
const BACKGROUND: ColourCodes =
    ColourCodes { first_basic: 40, first_bright: 100, extended: 48, default: 49 };

impl ColourCodes {
    fn select(&self, colour: Color) -> String {
        match colour {
            Color::Indexed(index @ 0..8) => (self.first_basic + index).to_string(),
            Color::Indexed(index @ 8..16) => (self.first_bright + index - 8).to_string(),
            Color::Indexed(index) => format!("{};5;{index}", self.extended),
            Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", self.extended),
            _ => self.default.to_string(),
        }
    }
}

/// The style in which the terminal prints a character.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TextStyle {
    pub foreground: Color,
    pub background: Color,
    pub is_bold: bool,
    pub is_underlined: bool,
    pub is_reversed: bool,
}

impl TextStyle {
    /// Returns the style of a cell, in the colours that the terminal has.
    pub fn of(cell: &Cell, colours: Colours) -> Self {
        Self {
            foreground: colours.nearest(cell.fg),
            background: colours.nearest(cell.bg),
            is_bold: cell.modifier.contains(Modifier::BOLD),
            is_underlined: cell.modifier.contains(Modifier::UNDERLINED),
            is_reversed: cell.modifier.contains(Modifier::REVERSED),
        }
    }

    /// Writes the sequence that changes the style from `old` to this one, if they differ.
    pub fn write_change_from(self, old: Self, out: &mut Vec<u8>) -> io::Result<()> {
        let changes = self.codes_from(old).join(";");
        if changes.is_empty() {
            return Ok(());
        }
        // An empty code resets everything, and starting from there is sometimes shorter.
        let mut from_reset = vec![String::new()];
        from_reset.extend(self.codes_from(Self::default()));
        let from_reset = from_reset.join(";");

        let shortest = if changes.len() <= from_reset.len() { changes } else { from_reset };
        write!(out, "\x1b[{shortest}m")
    }

    fn codes_from(self, old: Self) -> Vec<String> {
        let mut codes = Vec::new();
        if self.is_bold != old.is_bold {
            let code = if self.is_bold { BOLD_ON } else { BOLD_OFF };
            codes.push(code.into());
        }
        if self.is_underlined != old.is_underlined {
            let code = if self.is_underlined { UNDERLINE_ON } else { UNDERLINE_OFF };
            codes.push(code.into());
        }
        if self.is_reversed != old.is_reversed {
            let code = if self.is_reversed { REVERSE_ON } else { REVERSE_OFF };
            codes.push(code.into());
        }
        if self.foreground != old.foreground {
            codes.push(FOREGROUND.select(self.foreground));
        }
        if self.background != old.background {
            codes.push(BACKGROUND.select(self.background));
        }
        codes
    }
}
