//! Provides the basic drawing operations: text, frames and clearing. Text may come from a player or
//! a file, so it is cut to fit and cleaned of control codes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use snake_core::Direction;
use snake_core::formats::frontend::printable;

use crate::layout::FRAME;
use crate::theme::{Theme, Tone};

/// An open top or bottom of a frame has a symbol in every fourth column, and blanks between.
const OPEN_COLUMN_SPACING: u16 = 4;
/// An open side has a symbol in every second row.
const OPEN_ROW_SPACING: u16 = 2;

/// The buffer that is being drawn, with the theme to draw in.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
}

impl Canvas<'_> {
    /// Writes as much of a text as fits on the screen, and returns the column after it.
    pub fn write(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        self.write_within(x, y, text, u16::MAX, self.theme.style(tone))
    }

    /// Writes at most `columns` columns of a text, and returns the column after it.
    pub fn write_within(&mut self, x: u16, y: u16, text: &str, columns: u16, style: Style) -> u16 {
        if x >= self.buffer.area.width || y >= self.buffer.area.height {
            return x;
        }
        let (next_x, _) = self.buffer.set_stringn(x, y, printable(text), columns.into(), style);
        next_x
    }

    /// Puts one of the game's own symbols at a position, which must be on the screen.
    pub fn put(&mut self, position: impl Into<Position>, symbol: &str, style: Style) {
        self.buffer[position].set_symbol(symbol).set_style(style);
    }

    pub fn clear(&mut self, area: Rect) {
        for position in area.positions() {
            self.buffer[position].reset();
        }
        self.buffer.set_style(area, self.theme.text);
    }

    /// Draws a frame on the outermost characters of an area. `is_open` tells whether the side in a
    /// direction is drawn as one that can be passed.
    pub fn frame(&mut self, area: Rect, is_open: impl Fn(Direction) -> bool) {
        if area.width < FRAME || area.height < FRAME {
            return;
        }
        let frame = self.theme.frame;
        let left = area.left();
        let top = area.top();
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        let symbol = |side, solid, open| if is_open(side) { open } else { solid };

        for x in left..=right {
            let has_symbol = (x - left) % OPEN_COLUMN_SPACING == OPEN_COLUMN_SPACING / 2;
            let open = if has_symbol { frame.open_top_or_bottom } else { " " };
            self.put((x, top), symbol(Direction::Up, frame.top, open), frame.style);
            self.put((x, bottom), symbol(Direction::Down, frame.bottom, open), frame.style);
        }
        for y in top..=bottom {
            let has_symbol = (y - top) % OPEN_ROW_SPACING == OPEN_ROW_SPACING / 2;
            let open = if has_symbol { frame.open_side } else { " " };
            self.put((left, y), symbol(Direction::Left, frame.side, open), frame.style);
            self.put((right, y), symbol(Direction::Right, frame.side, open), frame.style);
        }
        self.put((left, top), frame.corners.top_left, frame.style);
        self.put((right, top), frame.corners.top_right, frame.style);
        self.put((left, bottom), frame.corners.bottom_left, frame.style);
        self.put((right, bottom), frame.corners.bottom_right, frame.style);
    }
}

/// Returns the number of columns that a text takes.
pub fn text_width(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// Counts lines for a layout. The count is capped, so that sums of such counts cannot overflow.
pub fn line_count<T>(lines: &[T]) -> u16 {
    const MOST_LINES: usize = 1000;
    lines.len().min(MOST_LINES) as u16
}

/// Breaks a text into lines of at most `columns` columns, at spaces where there are any.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}
