//! Which white space around a drawn map is floor, and which an editor or an indent put there.

use alloc::vec::Vec;

use crate::rules::validate::SIDES;

/// The rows of a map, each with its line number.
pub(super) struct Outline<'a> {
    pub(super) rows: Vec<(usize, &'a str)>,
    /// Spaces at a side were kept as floor, though they may not be meant so.
    pub(super) has_doubtful_margin: bool,
}

fn is_blank(row: &str) -> bool {
    row.trim().is_empty()
}

/// In characters, as text copied from a web page has no-break spaces.
fn width(row: &str) -> usize {
    row.chars().count()
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let widest = text.lines().filter(|row| !is_blank(row)).map(width).max();
        // A line of spaces as wide as the map is a row of floor.
        let is_row =
            |row: &str| !is_blank(row) || widest.map_or(!row.is_empty(), |w| width(row) == w);
        let last = (1..).zip(text.lines()).filter(|(_, row)| is_row(row)).last();
        let rows = (1..=last.map_or(0, |(line, _)| line))
            .zip(text.lines())
            .skip_while(|(_, row)| !is_row(row))
            .take(usize::from(*SIDES.end()) + 1)
            .collect();
        let mut outline = Self { rows, has_doubtful_margin: false };
        if widest.is_some() {
            outline.drop_margins();
        }
        outline
    }

    fn drop_margins(&mut self) {
        let texts = || self.rows.iter().map(|&(_, row)| row);
        let drawn = || texts().filter(|row| !is_blank(row));
        let indents = drawn().map(|row| width(row) - width(row.trim_start()));
        let left = indents.min().unwrap_or(0);
        let right = drawn().map(|row| width(row.trim_end())).max().unwrap_or(0);
        let wall = "#".repeat(right - left);
        let is_framed = texts().take(1).chain(texts().next_back()).all(|row| row.trim() == wall);
        let is_dotted = drawn().any(|row| row.contains('.'))
            && drawn().all(|row| !row.trim().contains(char::is_whitespace));
        let has_tabs = drawn().all(|row| row.starts_with('\t'));
        let is_padded = self.is_rectangle(|row| row);
        let has_spaces_after = texts().any(|row| width(row) > right);

        if is_dotted && !is_padded && self.is_rectangle(str::trim) {
            return self.crop(str::trim);
        }
        if is_dotted || is_framed || self.is_rectangle(str::trim_end) {
            self.crop(str::trim_end);
        } else {
            self.has_doubtful_margin = has_spaces_after && !is_padded;
        }
        if is_dotted || is_framed || has_tabs {
            self.crop(|row| row.char_indices().nth(left).map_or("", |(at, _)| &row[at..]));
        } else {
            self.has_doubtful_margin |= left > 0;
        }
    }

    fn is_rectangle(&self, keep: fn(&str) -> &str) -> bool {
        let kept = |&(_, row): &(usize, &str)| width(keep(row));
        self.rows.iter().all(|row| kept(row) > 1 && kept(row) == kept(&self.rows[0]))
    }

    fn crop(&mut self, keep: impl Fn(&'a str) -> &'a str) {
        self.rows.iter_mut().for_each(|(_, row)| *row = keep(row));
    }
}
