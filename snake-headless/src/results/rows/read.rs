//! Reads a file of rows one row at a time. Its content, not its name, tells JSON lines from CSV.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::Path;

use serde::Deserialize;

use super::any::AnyRow;
use super::lines::Lines;
use super::origin::Origin;
use super::read_csv::{REQUIRED_COLUMNS, find_header, read_csv};
use super::stored::{CommonColumns, LossColumn, SeatColumns, StoredRow};
use crate::failure::Failure;

/// Titles and notes may stand above a CSV header, which must begin by this line.
const LAST_HEADER_LINE: u64 = 20;

/// Calls `take` with each row and its origin. An error from it is blamed on that row's line.
pub fn read_rows(
    path: &Path,
    mut take: impl FnMut(AnyRow, &Origin) -> Result<(), String>,
) -> Result<(), Failure> {
    let file = File::open(path).map_err(|error| Failure::cannot_read(path, error))?;
    let mut lines = Lines::new(file);
    let read = read_either_format(&mut lines, |stored| take(stored.row()?, &stored.origin()));
    let Err(error) = read else { return Ok(()) };

    let os_error = error.downcast_ref().and_then(io::Error::raw_os_error);
    if os_error.is_some() {
        return Err(Failure::cannot_read(path, error));
    }
    Err(Failure::refused(format!("{}, line {}: {error}", path.display(), lines.line_number())))
}

/// Tells whether a file begins with a row, or holds only the header of rows.
pub(super) fn is_row_file(path: &Path) -> bool {
    let mut has_a_row = false;
    let read = read_rows(path, |_, _| {
        has_a_row = true;
        // The error only stops the reading.
        Err("one row is enough".into())
    });
    has_a_row || read.is_ok()
}

/// Looks for a JSON object or a CSV header, and reads the rest of the file in that format.
fn read_either_format(
    lines: &mut Lines,
    take: impl FnMut(StoredRow<'_>) -> Result<(), String>,
) -> Result<(), Box<dyn Error>> {
    let mut first_other_line = None;
    while lines.next_row()? {
        if lines.row().trim_start().starts_with('{') {
            if let Some(line) = first_other_line {
                let why = format!("JSON rows begin here, but line {line} is not one");
                return Err(format!("{why}; use one object a line").into());
            }
            return read_json(lines, take);
        }
        first_other_line.get_or_insert(lines.line_number());
        if lines.line_number() > LAST_HEADER_LINE {
            break;
        }
        if let Some(delimiter) = find_header(lines)? {
            return read_csv(lines, delimiter, take);
        }
    }
    let is_blank = first_other_line.is_none();
    if is_blank {
        return Ok(());
    }
    let columns = REQUIRED_COLUMNS.join(", ");
    Err(format!("found no rows; expected JSON lines, or CSV with the columns {columns}").into())
}

/// Reads the current row and all later ones as JSON.
fn read_json(
    lines: &mut Lines,
    mut take: impl FnMut(StoredRow<'_>) -> Result<(), String>,
) -> Result<(), Box<dyn Error>> {
    take(parse_json_row(lines.row())?)?;
    while lines.next_row()? {
        take(parse_json_row(lines.row())?)?;
    }
    Ok(())
}

/// The field `loss` of a line, which may hold a value of any type.
#[derive(Deserialize)]
struct LossField {
    #[serde(default)]
    loss: serde_json::Value,
}

fn parse_json_row(line: &str) -> Result<StoredRow<'_>, String> {
    let common: CommonColumns<'_> = parse_json(line)?;
    let mut seat = None;
    if common.seats.is_some() {
        let place = parse_json(line)?;
        let replies = parse_json(line)?;
        let field: LossField = parse_json(line)?;
        let loss = LossColumn::parse(field.loss.as_str().unwrap_or_default());
        seat = Some(SeatColumns::new(place, replies, loss));
    }
    Ok(StoredRow { common, seat })
}

/// Reads those fields of a line that `T` has.
fn parse_json<'a, T: Deserialize<'a>>(line: &'a str) -> Result<T, String> {
    serde_json::from_str(line).map_err(|error| {
        // The parser sees one line at a time, so the line number in its message would mislead.
        let message = error.to_string();
        let cause = match message.rsplit_once(" at line ") {
            Some((cause, _)) => cause,
            None => &message,
        };
        format!("this is not a whole row: {cause:.200}")
    })
}
