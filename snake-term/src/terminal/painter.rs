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
    ink: Color,
    paper: Color,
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
            self.put(&mut out, (x, y), cell, frame.area.width)?;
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
        let text = snake_core::formats::frontend::printable(text);
        if self.abilities.unicode { text } else { text.replace(|c: char| !c.is_ascii(), "?") }
    }

    fn put(
        &mut self,
        out: &mut Vec<u8>,
        (x, y): (u16, u16),
        cell: &Cell,
        width: u16,
    ) -> io::Result<()> {
        match self.cursor {
            Some(cursor) if cursor == (x, y) => {}
            Some((_, row)) if row == y => queue!(out, cursor::MoveToColumn(x))?,
            _ => queue!(out, cursor::MoveTo(x, y))?,
        }
        let mut pen = Pen {
            ink: self.abilities.colours.nearest(cell.fg),
            paper: self.abilities.colours.nearest(cell.bg),
            bold: cell.modifier.contains(Modifier::BOLD),
            reversed: cell.modifier.contains(Modifier::REVERSED),
        };
        // A blank shows only its paper, so any pen with that paper will do.
        if cell.symbol() == " " && !pen.reversed && !self.pen.reversed {
            (pen.ink, pen.bold) = (self.pen.ink, self.pen.bold);
        }
        self.change_pen(out, pen)?;
        let symbol = self.showable(cell.symbol());
        out.extend(symbol.as_bytes());
        // Terminals disagree on the width of other characters, so the next cell is sought anew.
        let is_narrow =
            |c: char| c.is_ascii() || c == '·' || ('\u{2500}'..='\u{25ef}').contains(&c);
        let is_known =
            symbol.chars().count() == 1 && symbol.chars().all(is_narrow) && x + 1 < width;
        self.cursor = is_known.then_some((x + 1, y));
        Ok(())
    }

    /// One escape sequence for all that differs, where crossterm would write one for each.
    fn change_pen(&mut self, out: &mut Vec<u8>, pen: Pen) -> io::Result<()> {
        let changes = pen.codes_after(std::mem::replace(&mut self.pen, pen)).join(";");
        // An empty code resets everything, which is sometimes the shorter way.
        let afresh = [vec![String::new()], pen.codes_after(Pen::default())].concat().join(";");
        match changes.len() {
            0 => Ok(()),
            length if length <= afresh.len() => write!(out, "\x1b[{changes}m"),
            _ => write!(out, "\x1b[{afresh}m"),
        }
    }
}

impl Pen {
    fn codes_after(self, old: Self) -> Vec<String> {
        let colour = |layer: u8, colour| match colour {
            Color::Rgb(red, green, blue) => format!("{layer}8;2;{red};{green};{blue}"),
            Color::Indexed(index @ ..8) => format!("{layer}{index}"),
            Color::Indexed(index @ ..16) => format!("{}{}", layer + 6, index - 8),
            Color::Indexed(index) => format!("{layer}8;5;{index}"),
            _ => format!("{layer}9"),
        };
        let codes = [
            (self.bold != old.bold).then(|| if self.bold { "1" } else { "22" }.into()),
            (self.reversed != old.reversed).then(|| if self.reversed { "7" } else { "27" }.into()),
            (self.ink != old.ink).then(|| colour(3, self.ink)),
            (self.paper != old.paper).then(|| colour(4, self.paper)),
        ];
        codes.into_iter().flatten().collect()
    }
}
