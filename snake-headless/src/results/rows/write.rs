//! Writes the file of `--out`, as CSV or as JSON lines.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::any::AnyRow;
use super::csv_text::escape;
use super::origin::Origin;
use super::read::is_row_file;
use super::stored::StoredRow;
use crate::failure::Failure;
use crate::files::{FileKind, OutputFile, OutputPolicy};

const ROWS: FileKind =
    FileKind { option: "--out", description: "rows of results", is_held_by: is_row_file };

#[derive(Clone, Copy, Debug)]
enum RowFormat {
    Csv,
    JsonLines,
}

impl RowFormat {
    /// Picks the format by the extension. A path without one, such as `/dev/stdout`, gets JSON.
    fn of(path: &Path) -> Result<Self, Failure> {
        let Some(extension) = path.extension() else { return Ok(Self::JsonLines) };
        if extension.eq_ignore_ascii_case("csv") {
            Ok(Self::Csv)
        } else if extension.eq_ignore_ascii_case("jsonl") {
            Ok(Self::JsonLines)
        } else {
            Err(Failure::refused(format!("--out: {} must end in .jsonl or .csv", path.display())))
        }
    }
}

/// The path of `--out`, which has been checked and not yet touched.
#[derive(Debug)]
pub struct RowOutput {
    path: PathBuf,
    output: OutputFile,
    format: RowFormat,
}

impl RowOutput {
    pub fn check(path: &Path, policy: &OutputPolicy) -> Result<Self, Failure> {
        let format = RowFormat::of(path)?;
        let output = OutputFile::check(path, ROWS, policy)?;
        Ok(Self { path: path.into(), output, format })
    }

    /// Creates the file. There is one origin for each bot.
    pub fn create(&self, origins: &[Origin]) -> Result<RowFile, Failure> {
        let origins = match self.format {
            RowFormat::Csv => origins_for_csv(origins),
            RowFormat::JsonLines => origins.to_vec(),
        };
        Ok(RowFile {
            path: self.path.clone(),
            file: self.output.create()?,
            format: self.format,
            origins,
            bytes_written: 0,
        })
    }
}

/// Escapes the origins' text. All rows of a table have the same columns, so if one origin has a
/// command, the others get an empty one.
fn origins_for_csv(origins: &[Origin]) -> Vec<Origin> {
    let has_commands = origins.iter().any(|origin| origin.command.is_some());
    let mut escaped = origins.to_vec();
    for origin in &mut escaped {
        origin.bot = escape(&origin.bot);
        origin.setup = escape(&origin.setup);
        if has_commands {
            origin.command = Some(escape(origin.command.as_deref().unwrap_or_default()));
        }
    }
    escaped
}

/// An open file of rows, which only ever holds whole ones.
#[derive(Debug)]
pub struct RowFile {
    path: PathBuf,
    file: File,
    format: RowFormat,
    origins: Vec<Origin>,
    bytes_written: u64,
}

impl RowFile {
    /// Writes all of these rows or none. Each row comes with the index of its bot.
    pub fn append(&mut self, rows: impl Iterator<Item = (usize, AnyRow)>) -> Result<(), Failure> {
        let Err(error) = self.try_to_append(rows) else { return Ok(()) };
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Err(Failure::ClosedPipe);
        }
        // The failed write may have left a part of a row.
        let _ = self.file.set_len(self.bytes_written);
        Err(Failure::cannot_write(&self.path, error))
    }

    /// Syncs the file, since some file systems report a full disk only then.
    pub fn finish(self) -> Result<(), Failure> {
        let is_regular_file = self.file.metadata().is_ok_and(|metadata| metadata.is_file());
        if is_regular_file {
            self.file.sync_all().map_err(|error| Failure::cannot_write(&self.path, error))?;
        }
        Ok(())
    }

    fn try_to_append(&mut self, rows: impl Iterator<Item = (usize, AnyRow)>) -> io::Result<()> {
        let rows = rows.map(|(bot, row)| StoredRow::new(row, &self.origins[bot]));
        let needs_header = self.bytes_written == 0;
        let bytes = match self.format {
            RowFormat::Csv => encode_csv(rows, needs_header)?,
            RowFormat::JsonLines => encode_json(rows)?,
        };
        self.file.write_all(&bytes)?;
        self.bytes_written += bytes.len() as u64;
        Ok(())
    }
}

fn encode_csv<'a>(
    rows: impl Iterator<Item = StoredRow<'a>>,
    needs_header: bool,
) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().has_headers(needs_header).from_writer(Vec::new());
    for row in rows {
        // The CSV writer cannot flatten a struct, but it writes a tuple of structs as one row.
        match row.seat {
            Some(seat) => {
                writer.serialize((row.common, seat.place, seat.unread, seat.replies, seat.loss))?
            }
            None => writer.serialize(row.common)?,
        }
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn encode_json<'a>(rows: impl Iterator<Item = StoredRow<'a>>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for row in rows {
        serde_json::to_writer(&mut bytes, &row)?;
        bytes.push(b'\n');
    }
    Ok(bytes)
}
