//! Finds the rows of a map in a text, and takes away the white space that is not part of them.
//!
//! A space can be floor, so spaces at the side of a drawing are ambiguous: an indent or an editor
//! may have put them there. They are dropped only where the drawing shows that they are not floor.
//! The section on maps in `docs/rules.md` gives these rules to users.

use alloc::vec::Vec;

use super::SIDES;

/// The rows of a map.
pub(super) struct Outline<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// Spaces at a side were kept as floor, though they may not be meant as floor.
    pub(super) has_doubtful_margin: bool,
}

pub(super) struct Row<'a> {
    /// The row is on this line of the text, counted from 1.
    pub(super) line: usize,
    pub(super) text: &'a str,
}

impl Row<'_> {
    pub(super) fn width(&self) -> usize {
        width(self.text)
    }
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let map_width = text.lines().filter(|line| !is_blank(line)).map(width).max();
        let mut outline = Self { rows: find_rows(text, map_width), has_doubtful_margin: false };
        // A map that is all spaces has no drawing from which to tell its margins.
        if map_width.is_some() {
            outline.drop_margins();
        }
        outline
    }

    fn drop_margins(&mut self) {
        let indent = self.drawn_rows().map(indent_of).min().unwrap_or(0);
        let right_edge = self.drawn_rows().map(|row| width(row.trim_end())).max().unwrap_or(0);
        let is_dotted = self.has_dotted_floor();
        let margins_are_clear = is_dotted || self.has_frame(right_edge - indent);
        let is_indented_by_tabs = self.drawn_rows().all(|row| row.starts_with('\t'));
        let is_padded_evenly = self.is_rectangle(|row| row);
        let has_trailing_spaces = self.rows.iter().any(|row| row.width() > right_edge);

        // The rows may be indented unevenly, as when the first follows the opening quotes of TOML.
        if is_dotted && !is_padded_evenly && self.is_rectangle(str::trim) {
            self.crop(str::trim);
            return;
        }

        if margins_are_clear || self.is_rectangle(str::trim_end) {
            self.crop(str::trim_end);
        } else if has_trailing_spaces && !is_padded_evenly {
            self.has_doubtful_margin = true;
        }

        if margins_are_clear || is_indented_by_tabs {
            self.crop(|row| skip_characters(row, indent));
        } else if indent > 0 {
            self.has_doubtful_margin = true;
        }
    }

    /// Returns the rows that have something other than white space.
    fn drawn_rows(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(|row| row.text).filter(|row| !is_blank(row))
    }

    /// Tells whether the floor is drawn with dots, and never with a space inside a row.
    fn has_dotted_floor(&self) -> bool {
        let has_dots = self.drawn_rows().any(|row| row.contains('.'));
        let has_inner_spaces =
            self.drawn_rows().any(|row| row.trim().contains(char::is_whitespace));
        has_dots && !has_inner_spaces
    }

    /// Tells whether the first and the last row are solid walls of this width.
    fn has_frame(&self, width: usize) -> bool {
        let wall = "#".repeat(width);
        let is_wall = |row: &Row<'_>| row.text.trim() == wall;
        self.rows.first().is_some_and(is_wall) && self.rows.last().is_some_and(is_wall)
    }

    /// Tells whether `trim` would leave all rows with the same width, and wide enough for a map.
    fn is_rectangle(&self, trim: fn(&str) -> &str) -> bool {
        let first_width = self.rows.first().map_or(0, |row| width(trim(row.text)));
        first_width >= usize::from(*SIDES.start())
            && self.rows.iter().all(|row| width(trim(row.text)) == first_width)
    }

    /// Replaces each row with the part of it that `keep` returns.
    fn crop(&mut self, keep: impl Fn(&'a str) -> &'a str) {
        for row in &mut self.rows {
            row.text = keep(row.text);
        }
    }
}

/// Returns the lines from the first row of the map to its last. `map_width` is the width of the
/// widest line that is not blank, if there is one.
fn find_rows(text: &str, map_width: Option<usize>) -> Vec<Row<'_>> {
    let mut first = None;
    let mut last = 0;
    for (index, line) in text.lines().enumerate() {
        if is_row(line, map_width) {
            first.get_or_insert(index);
            last = index;
        }
    }
    let Some(first) = first else { return Vec::new() };
    // One row past the limit is enough for the map to be refused.
    let count = (last - first + 1).min(usize::from(*SIDES.end()) + 1);
    let lines = text.lines().enumerate().skip(first).take(count);
    lines.map(|(index, text)| Row { line: index + 1, text }).collect()
}

fn is_row(line: &str, map_width: Option<usize>) -> bool {
    match map_width {
        // A line of spaces that is exactly as wide as the map is a row of floor.
        Some(map_width) => !is_blank(line) || width(line) == map_width,
        None => !line.is_empty(),
    }
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Counts characters and not bytes, because text from a web page has no-break spaces.
fn width(line: &str) -> usize {
    line.chars().count()
}

fn indent_of(line: &str) -> usize {
    width(line) - width(line.trim_start())
}

fn skip_characters(line: &str, count: usize) -> &str {
    match line.char_indices().nth(count) {
        Some((offset, _)) => &line[offset..],
        None => "",
    }
}
