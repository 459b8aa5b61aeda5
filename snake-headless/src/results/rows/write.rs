use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::read::is_row_file;
use super::stored::{Stored, StoredSeat};
use super::{AnyRow, Origin, csv_text};
use crate::failure::Failure;
use crate::files::{FileKind, OutputFile, OutputPolicy};

const ROWS: FileKind =
    FileKind { option: "--out", description: "rows of results", is_held_by: is_row_file };

/// A file of rows that only ever holds whole ones.
#[derive(Debug)]
pub struct RowFile {
    path: PathBuf,
    file: File,
    is_csv: bool,
    origins: Vec<Origin>,
    written: u64,
}

/// The path of `--out`, which has been checked and not yet touched.
#[derive(Debug)]
pub struct RowOutput {
    path: PathBuf,
    output: OutputFile,
    is_csv: bool,
}

impl RowOutput {
    pub fn check(path: &Path, policy: &OutputPolicy) -> Result<Self, Failure> {
        let is_csv = match path.extension().map(|end| end.to_ascii_lowercase()) {
            Some(end) if end == "csv" => true,
            Some(end) if end != "jsonl" => {
                return Err(Failure::refused(format!(
                    "--out: {} must end in .jsonl or .csv",
                    path.display()
                )));
            }
            _ => false,
        };
        let output = OutputFile::check(path, ROWS, policy)?;
        Ok(Self { path: path.into(), output, is_csv })
    }

    pub fn create(&self, origins: &[Origin]) -> Result<RowFile, Failure> {
        let file = self.output.create()?;
        let is_csv = self.is_csv;
        let mut origins = origins.to_vec();
        let has_commands = origins.iter().any(|origin| origin.command.is_some());
        for origin in origins.iter_mut().filter(|_| is_csv) {
            // Every row of a table has the same columns.
            let command = origin.command.as_deref().unwrap_or_default();
            origin.command = has_commands.then(|| csv_text::guard(command));
            (origin.bot, origin.setup) =
                (csv_text::guard(&origin.bot), csv_text::guard(&origin.setup));
        }
        Ok(RowFile { path: self.path.clone(), file, is_csv, origins, written: 0 })
    }
}

impl RowFile {
    /// Each row comes with the index of its origin.
    pub fn append(&mut self, rows: impl Iterator<Item = (usize, AnyRow)>) -> Result<(), Failure> {
        match self.encode(rows).and_then(|bytes| self.file.write_all(&bytes).map(|()| bytes.len()))
        {
            Ok(length) => self.written += length as u64,
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Err(Failure::ClosedPipe);
            }
            Err(error) => {
                let _ = self.file.set_len(self.written);
                return Err(Failure::cannot_write(&self.path, error));
            }
        }
        Ok(())
    }

    /// Some file systems only report a full disk now.
    pub fn finish(self) -> Result<(), Failure> {
        if self.file.metadata().is_ok_and(|found| found.is_file()) {
            self.file.sync_all().map_err(|error| Failure::cannot_write(&self.path, error))?;
        }
        Ok(())
    }

    fn encode(&self, rows: impl Iterator<Item = (usize, AnyRow)>) -> io::Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Joined<'a> {
            #[serde(flatten)]
            line: Stored<'a>,
            #[serde(flatten)]
            seat: Option<StoredSeat>,
        }

        let mut lines = rows.map(|(origin, row)| Stored::new(row, &self.origins[origin]));
        let mut bytes = Vec::new();
        if self.is_csv {
            let mut csv =
                csv::WriterBuilder::new().has_headers(self.written == 0).from_writer(&mut bytes);
            lines.try_for_each(|(line, seat)| match seat {
                Some(seat) => csv.serialize((line, seat)),
                None => csv.serialize(line),
            })?;
            csv.flush()?;
        } else {
            for (line, seat) in lines {
                serde_json::to_writer(&mut bytes, &Joined { line, seat })?;
                bytes.push(b'\n');
            }
        }
        Ok(bytes)
    }
}
