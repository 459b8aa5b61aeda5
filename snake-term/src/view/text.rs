//! Writing text that may be anyone's, and of any length.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Span;
use snake_core::formats::printable;

pub fn width(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// Writes as much as fits on the screen, and gives the column after it.
pub fn put(screen: &mut Buffer, x: u16, y: u16, text: &str, style: Style) -> u16 {
    put_within(screen, x, y, text, u16::MAX, style)
}

pub fn put_within(
    screen: &mut Buffer,
    x: u16,
    y: u16,
    text: &str,
    columns: u16,
    style: Style,
) -> u16 {
    if x >= screen.area.width || y >= screen.area.height {
        return x;
    }
    screen.set_stringn(x, y, printable(text), columns.into(), style).0
}

/// Lines of at most `columns`, broken at spaces where there are any.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let lines = text.lines().flat_map(|line| {
        let options = textwrap::Options::new(columns.max(1).into());
        let broken =
            textwrap::wrap(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
        broken.into_iter().map(String::from)
    });
    lines.collect()
}
