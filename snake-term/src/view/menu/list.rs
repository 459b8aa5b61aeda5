//! Draws the rows of a menu page. A long list scrolls to keep the selected row in the middle.

use ratatui::style::Style;

use super::geometry::{Columns, INDENT, Rows};
use crate::app::menu::Row;
use crate::theme::{Theme, Tone};
use crate::view::canvas::Canvas;

/// This shows above or below a list that goes on out of view.
const MORE: &str = "...";

/// The lines of a page: its rows, and the headings between them.
pub struct List<'a> {
    pub lines: Vec<ListLine<'a>>,
    /// This is the index of the selected row among the lines.
    selected_line: usize,
}

pub struct ListLine<'a> {
    label: &'a str,
    value: &'a str,
    kind: Kind,
    label_style: Option<Style>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Heading,
    Row,
    MarkedRow,
}

impl Kind {
    fn label_style(self, theme: &Theme) -> Style {
        match self {
            Self::Heading => theme.text.bold(),
            Self::Row => theme.text,
            Self::MarkedRow => theme.accent,
        }
    }

    fn value_tone(self) -> Tone {
        match self {
            Self::Heading => Tone::Text,
            Self::Row => Tone::Faint,
            Self::MarkedRow => Tone::Accent,
        }
    }
}

impl<'a> List<'a> {
    pub fn new(rows: &'a [Row], selected: usize) -> Self {
        let mut lines = Vec::new();
        let mut selected_line = 0;
        for (index, row) in rows.iter().enumerate() {
            if let Some((label, value)) = &row.heading {
                lines.push(ListLine { label, value, kind: Kind::Heading, label_style: None });
            }
            let is_selected = index == selected;
            if is_selected {
                selected_line = lines.len();
            }
            let kind = if is_selected { Kind::MarkedRow } else { Kind::Row };
            lines.push(ListLine {
                label: &row.label,
                value: &row.value,
                kind,
                label_style: row.label_style,
            });
        }
        Self { lines, selected_line }
    }

    pub fn draw(&self, canvas: &mut Canvas, columns: &Columns, rows: &Rows) {
        let shown = self.lines.len().min(rows.list_height.into());
        let first = self.selected_line.saturating_sub(shown / 2).min(self.lines.len() - shown);
        let end = first + shown;
        for (y, line) in (rows.list_top..).zip(&self.lines[first..end]) {
            line.draw(canvas, columns, y);
        }
        if first > 0 {
            canvas.write(columns.text_start(), rows.list_top - 1, MORE, Tone::Faint);
        }
        if end < self.lines.len() {
            canvas.write(columns.text_start(), rows.list_top + shown as u16, MORE, Tone::Faint);
        }
    }
}

impl ListLine<'_> {
    fn draw(&self, canvas: &mut Canvas, columns: &Columns, y: u16) {
        if self.kind == Kind::MarkedRow {
            canvas.write(columns.left, y, ">", Tone::Accent);
        }
        // A label ends one blank before its value, and may be of any length if there is no value.
        let label_width = if self.value.is_empty() {
            u16::MAX
        } else {
            columns.value_offset.saturating_sub(INDENT + 1)
        };
        let style = self.label_style.unwrap_or(self.kind.label_style(canvas.theme));
        // The indent is skipped, since a style with a background would paint it.
        let label = self.label.trim_start_matches(' ');
        let indent = (self.label.len() - label.len()) as u16;
        let x = columns.text_start() + indent;
        canvas.write_within(x, y, label, label_width.saturating_sub(indent), style);
        canvas.write(columns.value_start(), y, self.value, self.kind.value_tone());
    }
}
