//! The picture being drawn: frames, and text that may be anyone's and of any length.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use snake_core::formats::frontend::printable;

use crate::theme::{Frame, Theme, Tone};

pub struct Canvas<'a> {
    pub buffer: Buffer,
    pub theme: &'a Theme,
}

impl Canvas<'_> {
    /// Writes as much as fits on the screen, and gives the column after it.
    pub fn write(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        self.write_within(x, y, text, u16::MAX, self.theme.style(tone))
    }

    pub fn write_within(&mut self, x: u16, y: u16, text: &str, columns: u16, style: Style) -> u16 {
        if x >= self.buffer.area.width || y >= self.buffer.area.height {
            return x;
        }
        self.buffer.set_stringn(x, y, printable(text), columns.into(), style).0
    }

    pub fn clear(&mut self, area: Rect) {
        area.positions().for_each(|position| self.buffer[position].reset());
        self.buffer.set_style(area, self.theme.text);
    }

    /// Draws the outermost cells of an area. `open` tells which sides, by direction, are no obstacle.
    pub fn frame(&mut self, area: Rect, open: [bool; 4]) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let Frame { corners, solid, open: gaps, style } = self.theme.frame;
        let (left, top, right, bottom) = (area.x, area.y, area.right() - 1, area.bottom() - 1);
        let [open_top, open_right, open_bottom, open_left] = open;
        let mut put = |x, y, symbol| _ = self.buffer[(x, y)].set_symbol(symbol).set_style(style);
        for x in left..=right {
            let gap = if (x - left) % 4 == 2 { gaps[0] } else { " " };
            put(x, top, if open_top { gap } else { solid[0] });
            put(x, bottom, if open_bottom { gap } else { solid[1] });
        }
        for y in top..=bottom {
            let gap = if (y - top) % 2 == 1 { gaps[1] } else { " " };
            put(left, y, if open_left { gap } else { solid[2] });
            put(right, y, if open_right { gap } else { solid[2] });
        }
        let places = [(left, top), (right, top), (left, bottom), (right, bottom)];
        places.into_iter().zip(corners).for_each(|((x, y), corner)| put(x, y, corner));
    }
}

pub fn width(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// Lines of at most `columns`, broken at spaces where there are any.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}
