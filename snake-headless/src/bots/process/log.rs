//! Gathers a bot's stderr, so that `--logs` can keep each game's part beside its replay.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A game's log keeps at most this many bytes, which are the latest.
const LONGEST_LOG: usize = 16 << 20;

/// A buffer that its clones share. The thread that reads stderr writes to it.
#[derive(Clone, Debug, Default)]
pub struct Log(Arc<Mutex<VecDeque<u8>>>);

impl Log {
    /// Takes out what was written since the last call.
    pub fn take(&self) -> Vec<u8> {
        mem::take(&mut *self.lock()).into()
    }

    /// Gives the last lines that are not blank, and leaves them in the log.
    pub fn last_lines(&self, count: usize) -> Vec<String> {
        let mut bytes = self.lock();
        let text = String::from_utf8_lossy(bytes.make_contiguous());
        let filled = text.lines().rev().filter(|line| !line.trim().is_empty());
        let mut lines: Vec<String> = filled.take(count).map(String::from).collect();
        lines.reverse();
        lines
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut log = self.lock();
        log.extend(bytes);
        let excess = log.len().saturating_sub(LONGEST_LOG);
        log.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
