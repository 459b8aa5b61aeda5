//! Lays out the tables of a report, in columns that are as wide as their widest cell.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// No column is padded past this width, so that one very long name does not stretch every line.
const WIDEST_COLUMN: usize = 200;
/// This stands before each cell, so it also indents the table.
const COLUMN_GAP: &str = "  ";

/// A column with its title, and the side to which its cells are aligned.
#[derive(Clone, Copy, Debug)]
pub(super) enum Column<'a> {
    Left(&'a str),
    Right(&'a str),
}

/// A table that is being filled.
#[derive(Debug)]
pub(super) struct Table<'a> {
    columns: Vec<Column<'a>>,
    rows: Vec<Vec<String>>,
}

impl<'a> Table<'a> {
    /// Starts a table. It has a header unless all titles are empty.
    pub fn new(columns: impl Into<Vec<Column<'a>>>) -> Self {
        let columns = columns.into();
        let mut header = Vec::new();
        for &(Column::Left(title) | Column::Right(title)) in &columns {
            header.push(title.to_owned());
        }
        let has_header = header.iter().any(|title| !title.is_empty());
        let rows = if has_header { vec![header] } else { Vec::new() };
        Self { columns, rows }
    }

    /// Adds a row, which must have a cell for each column.
    pub fn add_row(&mut self, cells: impl Into<Vec<String>>) {
        self.rows.push(cells.into());
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let widths: Vec<usize> = (0..self.columns.len()).map(|index| self.width(index)).collect();
        for row in &self.rows {
            let mut line = String::new();
            for (index, cell) in row.iter().enumerate() {
                let padding = " ".repeat(widths[index].saturating_sub(cell.width()));
                line += &match self.columns[index] {
                    Column::Left(_) => format!("{COLUMN_GAP}{cell}{padding}"),
                    Column::Right(_) => format!("{COLUMN_GAP}{padding}{cell}"),
                };
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    /// Returns the width of a column on a terminal, where some letters take two places.
    fn width(&self, column: usize) -> usize {
        let widest = self.rows.iter().map(|row| row[column].width()).max();
        widest.unwrap_or(0).min(WIDEST_COLUMN)
    }
}
