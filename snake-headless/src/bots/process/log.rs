//! A bot's stderr, gathered to be cut into games.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Of more than this in one game, the end is kept.
const LONGEST_LOG: usize = 16 << 20;

#[derive(Clone, Debug, Default)]
pub struct Log(Arc<Mutex<VecDeque<u8>>>);

impl Log {
    /// What came since the last call.
    pub fn take(&self) -> Vec<u8> {
        mem::take(&mut *self.bytes()).into()
    }

    fn bytes(&self) -> MutexGuard<'_, VecDeque<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Log {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes();
        bytes.extend(more);
        let excess = bytes.len().saturating_sub(LONGEST_LOG);
        bytes.drain(..excess);
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
