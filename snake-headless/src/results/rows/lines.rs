//! The text of a file, one row at a time and in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_ROW: usize = 1 << 20;

/// As a `Read`, it gives the current row, and more lines only if a quoted cell needs them.
pub(super) struct Lines {
    text: Box<dyn BufRead>,
    count: u64,
    /// The line on which the current row begins.
    pub number: u64,
    /// Each of its lines ends in `\n`.
    pub row: String,
    given: usize,
}

impl Lines {
    pub fn new(file: impl Read + 'static) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(file);
        Self {
            text: Box::new(BufReader::new(text)),
            count: 0,
            number: 0,
            row: String::new(),
            given: 0,
        }
    }

    /// Begins a row at the next line that is not blank, if there is one.
    pub fn next_row(&mut self) -> io::Result<bool> {
        while !self.text.fill_buf()?.is_empty() {
            self.row.clear();
            (self.number, self.given) = (self.count + 1, 0);
            self.add_line()?;
            if !self.row.trim().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds the next line to the current row, for a quoted cell that goes on.
    pub fn extend_row(&mut self) -> io::Result<()> {
        if self.text.fill_buf()?.is_empty() || self.row.len() > LONGEST_ROW {
            return Err(io::Error::other("this is not a whole row: a quote is never closed"));
        }
        self.add_line()
    }

    fn add_line(&mut self) -> io::Result<()> {
        let mut line = Vec::new();
        while let ahead @ [_, ..] = self.text.fill_buf()? {
            let length = ahead.iter().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count();
            if length == 0 {
                break;
            } else if self.row.len() + line.len() + length > LONGEST_ROW {
                return Err(io::Error::other("this is over 1 MiB, so it is no row"));
            }
            line.extend_from_slice(&ahead[..length]);
            self.text.consume(length);
        }
        for ending in [b"\r", b"\n"] {
            let is_next = self.text.fill_buf()?.starts_with(ending);
            self.text.consume(is_next.into());
        }
        let text = str::from_utf8(&line).ok().filter(|text| !text.contains('\0'));
        let text =
            text.ok_or_else(|| io::Error::other("this is not UTF-8; save the file as UTF-8"))?;
        // Files that were joined may each bring a byte order mark.
        self.row.extend([text.trim_start_matches('\u{feff}'), "\n"]);
        self.count += 1;
        Ok(())
    }
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given == self.row.len() {
            self.extend_row()?;
        }
        let length = (&self.row.as_bytes()[self.given..]).read(buffer)?;
        self.given += length;
        Ok(length)
    }
}
