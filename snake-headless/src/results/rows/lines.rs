//! Reads the text of a file one row at a time, in bounded memory.
//!
//! A row is one line, unless a quoted cell of a CSV file has line breaks in it. The file may be
//! UTF-8, or UTF-16 with a byte order mark, and its lines may end in CR, LF or both.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// A row may have this many bytes.
const LONGEST_ROW: usize = 1 << 20;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A cursor over the rows of a file.
///
/// A CSV parser reads it through [`Read`]. It is given the current row, and a further line only
/// when it asks for more, which it does inside a quoted cell.
pub(super) struct Lines {
    text: Box<dyn BufRead>,
    lines_read: u64,
    /// The current row begins on this line. Lines count from 1.
    line_number: u64,
    /// Each line of the current row ends in `\n` here.
    row: String,
    /// This many bytes of the row have been handed out through [`Read`].
    bytes_given: usize,
}

impl Lines {
    pub fn new(file: impl Read + 'static) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(file);
        Self {
            text: Box::new(BufReader::new(text)),
            lines_read: 0,
            line_number: 0,
            row: String::new(),
            bytes_given: 0,
        }
    }

    pub fn row(&self) -> &str {
        &self.row
    }

    /// Returns the number of the line on which the current row begins.
    pub fn line_number(&self) -> u64 {
        self.line_number
    }

    /// Begins a row at the next line that is not blank, and tells whether there was one.
    pub fn next_row(&mut self) -> io::Result<bool> {
        while !self.is_at_end()? {
            self.row.clear();
            self.line_number = self.lines_read + 1;
            self.bytes_given = 0;
            self.add_line()?;
            if !self.row.trim().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds the next line to the current row, for a quoted cell that goes on.
    pub fn extend_row(&mut self) -> io::Result<()> {
        if self.is_at_end()? || self.row.len() > LONGEST_ROW {
            return Err(io::Error::other("this is not a whole row: a quote is never closed"));
        }
        self.add_line()
    }

    fn is_at_end(&mut self) -> io::Result<bool> {
        Ok(self.text.fill_buf()?.is_empty())
    }

    fn add_line(&mut self) -> io::Result<()> {
        let bytes = self.read_to_line_break()?;
        self.skip_if_next(b'\r')?;
        self.skip_if_next(b'\n')?;
        let line = match str::from_utf8(&bytes) {
            Ok(line) if !line.contains('\0') => line,
            _ => return Err(io::Error::other("this is not UTF-8; save the file as UTF-8")),
        };
        // Files that were joined may each bring a byte order mark.
        self.row.push_str(line.trim_start_matches(BYTE_ORDER_MARK));
        self.row.push('\n');
        self.lines_read += 1;
        Ok(())
    }

    fn read_to_line_break(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        loop {
            let buffered = self.text.fill_buf()?;
            let line_break = buffered.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = line_break.unwrap_or(buffered.len());
            if length == 0 {
                return Ok(line);
            }
            if self.row.len() + line.len() + length > LONGEST_ROW {
                return Err(io::Error::other("this is over 1 MiB, so it is not a row"));
            }
            line.extend_from_slice(&buffered[..length]);
            self.text.consume(length);
        }
    }

    fn skip_if_next(&mut self, byte: u8) -> io::Result<()> {
        if self.text.fill_buf()?.first() == Some(&byte) {
            self.text.consume(1);
        }
        Ok(())
    }
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes_given == self.row.len() {
            self.extend_row()?;
        }
        let mut rest = &self.row.as_bytes()[self.bytes_given..];
        let length = rest.read(buffer)?;
        self.bytes_given += length;
        Ok(length)
    }
}
