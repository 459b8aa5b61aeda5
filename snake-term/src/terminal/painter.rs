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
use snake_core::formats::frontend::printable;

use super::text_style::{RESET, TextStyle};
use crate::theme::Abilities;

/// An update of at most this many bytes arrives in one piece, so it cannot be seen half drawn.
const SMALL_UPDATE: usize = 256;
const BELL: u8 = 0x07;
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
            self.set_style_for(&mut out, cell)?;
            let symbol = self.sanitise(cell.symbol());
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

    fn set_style_for(&mut self, out: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
        let mut style = TextStyle::of(cell, self.abilities.colours);
        // A blank shows only its background, so the rest of the style need not change.
        if cell.symbol() == " " && !style.is_reversed && !self.style.is_reversed {
            style.foreground = self.style.foreground;
            style.is_bold = self.style.is_bold;
        }
        style.write_change_from(self.style, out)?;
        self.style = style;
        Ok(())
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
