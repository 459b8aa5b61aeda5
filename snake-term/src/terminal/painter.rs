//! From one frame to the next in few bytes. The cursor and the pen are remembered between frames,
//! and an unchanged frame costs nothing.

use std::io::{self, Write};

use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, SetTitle,
};
use crossterm::{cursor, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::theme::Abilities;

/// A frame this small arrives in one piece, and cannot tear.
const SMALL_FRAME: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Pen {
    ink: Option<u8>,
    paper: Option<u8>,
    bold: bool,
    reversed: bool,
}

#[derive(Debug)]
pub(super) struct Painter {
    abilities: Abilities,
    shown: Option<Buffer>,
    title: String,
    pen: Pen,
    cursor: Option<(u16, u16)>,
}

impl Painter {
    pub(super) fn new(abilities: Abilities) -> Self {
        Self { abilities, shown: None, title: String::new(), pen: Pen::default(), cursor: None }
    }

    /// Assumes nothing about the screen any more.
    pub(super) fn forget(&mut self) {
        *self = Self::new(self.abilities);
    }

    pub(super) fn paint(&mut self, frame: Buffer, title: &str, bell: bool) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        let shown = match self.shown.take().filter(|shown| shown.area == frame.area) {
            Some(shown) => shown,
            None => {
                self.forget();
                out.extend(b"\x1b[m");
                queue!(out, Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        for (x, y, cell) in shown.diff(&frame) {
            self.put(&mut out, x, y, cell)?;
        }
        self.shown = Some(frame);
        if out.len() > SMALL_FRAME {
            let cells = std::mem::take(&mut out);
            queue!(out, BeginSynchronizedUpdate)?;
            out.extend(cells);
            queue!(out, EndSynchronizedUpdate)?;
        }
        if title != self.title {
            title.clone_into(&mut self.title);
            queue!(out, SetTitle(self.showable(title)))?;
        }
        out.extend(bell.then_some(b'\x07'));
        Ok(out)
    }

    /// The last guard between anyone's text and the terminal.
    fn showable(&self, text: &str) -> String {
        let text = snake_core::formats::printable(text);
        if self.abilities.unicode { text } else { text.replace(|c: char| !c.is_ascii(), "?") }
    }

    fn put(&mut self, out: &mut Vec<u8>, x: u16, y: u16, cell: &Cell) -> io::Result<()> {
        if self.cursor != Some((x, y)) {
            queue!(out, cursor::MoveTo(x, y))?;
        }
        let indexed = |colour| match colour {
            Color::Indexed(index) if self.abilities.colour => Some(index),
            _ => None,
        };
        let mut pen = Pen {
            ink: indexed(cell.fg),
            paper: indexed(cell.bg),
            bold: cell.modifier.contains(Modifier::BOLD),
            reversed: cell.modifier.contains(Modifier::REVERSED),
        };
        if cell.symbol() == " " && !pen.reversed {
            (pen.ink, pen.bold) = (self.pen.ink, self.pen.bold);
        }
        self.change_pen(out, pen)?;
        let symbol = self.showable(cell.symbol());
        out.extend(symbol.as_bytes());
        // Terminals disagree on the width of other characters, so the next cell is sought anew.
        let is_narrow = |c: char| c.is_ascii() || ('\u{2500}'..='\u{25ef}').contains(&c);
        self.cursor =
            (symbol.chars().count() == 1 && symbol.chars().all(is_narrow)).then_some((x + 1, y));
        Ok(())
    }

    /// One escape sequence for all that differs, where crossterm would write one for each.
    fn change_pen(&mut self, out: &mut Vec<u8>, pen: Pen) -> io::Result<()> {
        let old = std::mem::replace(&mut self.pen, pen);
        let colour = |layer, index: Option<u8>| match index {
            Some(index) => format!("{layer}8;5;{index}"),
            None => format!("{layer}9"),
        };
        let switch =
            |is_on, on: &str, off: &str| if is_on { on.to_owned() } else { off.to_owned() };
        let codes = [
            (pen.bold != old.bold).then(|| switch(pen.bold, "1", "22")),
            (pen.reversed != old.reversed).then(|| switch(pen.reversed, "7", "27")),
            (pen.ink != old.ink).then(|| colour(3, pen.ink)),
            (pen.paper != old.paper).then(|| colour(4, pen.paper)),
        ];
        let codes: Vec<_> = codes.into_iter().flatten().collect();
        if codes.is_empty() { Ok(()) } else { write!(out, "\x1b[{}m", codes.join(";")) }
    }
}
