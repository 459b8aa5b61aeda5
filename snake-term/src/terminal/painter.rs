//! Turns a frame into the few bytes that change the previous frame into it.
//!
//! The painter remembers what the screen shows, where the cursor is and which style is set. A frame
//! in which nothing has changed costs no bytes.

use std::io;
use std::ops::RangeInclusive;

use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, SetTitle,
};
use crossterm::{cursor, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::Color;
use snake_core::formats::frontend::printable;

use super::text_style::{RESET, TextStyle};
use crate::theme::Abilities;

/// An update of at most this many bytes arrives in one piece, so it cannot be seen half drawn.
const SMALL_UPDATE: usize = 256;
const BELL: u8 = 0x07;
const FULL_BLOCK: &str = "█";
/// These characters are lines, blocks and geometric shapes, which are one column wide.
const DRAWING_CHARACTERS: RangeInclusive<char> = '\u{2500}'..='\u{25ef}';

#[derive(Debug)]
pub(super) struct Painter {
    abilities: Abilities,
    /// This is the frame on the screen, if that is known.
    shown: Option<Buffer>,
    title: String,
    style: TextStyle,
    /// This is the position of the cursor, if that is known.
    cursor: Option<Position>,
}

impl Painter {
    pub(super) fn new(abilities: Abilities) -> Self {
        Self {
            abilities,
            shown: None,
            title: String::new(),
            style: TextStyle::default(),
            cursor: None,
        }
    }

    /// Forgets what the screen shows, so that the next frame is painted in full.
    pub(super) fn reset(&mut self) {
        *self = Self::new(self.abilities);
    }

    pub(super) fn paint(
        &mut self,
        frame: Buffer,
        title: &str,
        rings_bell: bool,
    ) -> io::Result<Vec<u8>> {
        let mut out = self.paint_changes(frame)?;
        if out.len() > SMALL_UPDATE {
            out = synchronised(&out)?;
        }
        if title != self.title {
            self.title = title.to_owned();
            queue!(out, SetTitle(self.sanitise(title)))?;
        }
        if rings_bell {
            out.push(BELL);
        }
        Ok(out)
    }

    fn paint_changes(&mut self, frame: Buffer) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        let previous = match self.shown.take() {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                self.reset();
                out.extend(RESET);
                queue!(out, Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        for (x, y, cell) in previous.diff(&frame) {
            self.move_cursor(&mut out, Position::new(x, y))?;
            let (symbol, style) = self.cheapest_form(cell);
            style.write_change_from(self.style, &mut out)?;
            self.style = style;
            let symbol = self.sanitise(symbol);
            out.extend(symbol.as_bytes());

            // Terminals differ on where the cursor is after the last column, or a wide character.
            let is_cursor_known = is_one_column_wide(&symbol) && x + 1 < frame.area.width;
            self.cursor = if is_cursor_known { Some(Position::new(x + 1, y)) } else { None };
        }
        self.shown = Some(frame);
        Ok(out)
    }

    fn move_cursor(&self, out: &mut Vec<u8>, to: Position) -> io::Result<()> {
        match self.cursor {
            Some(cursor) if cursor == to => Ok(()),
            Some(cursor) if cursor.y == to.y => queue!(out, cursor::MoveToColumn(to.x)),
            _ => queue!(out, cursor::MoveTo(to.x, to.y)),
        }
    }

    /// Returns the symbol and the style that show a cell in the fewest bytes.
    fn cheapest_form<'a>(&self, cell: &'a Cell) -> (&'a str, TextStyle) {
        let mut symbol = cell.symbol();
        let mut style = TextStyle::of(cell, self.abilities.colours);
        let is_plain = !style.is_reversed && !style.is_underlined;
        // A coloured blank is shorter than a full block, and no font leaves gaps around it.
        if symbol == FULL_BLOCK && is_plain && style.foreground != Color::Reset {
            symbol = " ";
            style.background = style.foreground;
        }
        // A blank shows only its background, so the rest of the style need not change.
        if symbol == " " && is_plain && !self.style.is_reversed {
            style.foreground = self.style.foreground;
            style.is_bold = self.style.is_bold;
        }
        (symbol, style)
    }

    /// Replaces control codes, and what the locale cannot show. All text passes through here, so no
    /// name in a file can send a command to the terminal.
    fn sanitise(&self, text: &str) -> String {
        let text = printable(text);
        if self.abilities.unicode {
            return text;
        }
        text.replace(|symbol: char| !symbol.is_ascii(), "?")
    }
}

/// Wraps an update in the sequences that make the terminal show all of it at once.
fn synchronised(update: &[u8]) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    queue!(out, BeginSynchronizedUpdate)?;
    out.extend(update);
    queue!(out, EndSynchronizedUpdate)?;
    Ok(out)
}

/// Tells whether a symbol is sure to take one column.
fn is_one_column_wide(symbol: &str) -> bool {
    let Ok(character) = symbol.parse::<char>() else { return false };
    character.is_ascii() || character == '·' || DRAWING_CHARACTERS.contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Key;
    use crate::app::tests::Player;
    use crate::theme::Colours;
    use crate::view::draw;

    #[test]
    fn a_step_of_classic_costs_at_most_400_bytes_at_any_length_and_a_pause_costs_none() {
        const STEPS: usize = 100;
        /// A step of `classic` is shown in two frames of this many milliseconds.
        const FRAME_MS: u64 = 60;

        let mut player = Player::playing("classic", &[]);
        let abilities =
            Abilities { colours: Colours::True, ..player.app.context.options.abilities };
        let mut painter = Painter::new(abilities);
        let mut paint =
            |player: &Player| painter.paint(draw(&player.app), "", false).unwrap().len();
        player.press(Key::Tab);
        for length in [3, 30, 160, 430] {
            while player.game().length() < length {
                player.wait(2 * FRAME_MS);
            }
            paint(&player);
            let bytes: usize = (0..2 * STEPS).map(|_| paint(player.wait(FRAME_MS))).sum();
            assert!(bytes <= 400 * STEPS, "{} bytes a step at length {length}", bytes / STEPS);
        }
        paint(player.types("p"));
        assert_eq!(paint(player.wait(10_000)), 0);
    }
}
