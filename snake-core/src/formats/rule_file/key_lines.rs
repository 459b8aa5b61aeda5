//! Remembers where each key stands in a rule file, so that a later error can name its line.

use alloc::{string::String, vec::Vec};

use crate::RulesError;
use crate::formats::FormatError;
use crate::rules::Key;

/// The name of a file, and the lines of its keys. The default is for rules that have no file.
#[derive(Clone, Default)]
pub(in crate::formats) struct KeyLines {
    file_name: String,
    /// Each entry is a dotted name in lower case, and its line. The name may be an unknown key.
    lines: Vec<(String, usize)>,
}

impl KeyLines {
    pub(super) fn new(file_name: &str) -> Self {
        Self { file_name: file_name.into(), lines: Vec::new() }
    }

    pub(super) fn insert(&mut self, name: &str, line: usize) {
        self.lines.push((name.to_ascii_lowercase(), line));
    }

    /// Forgets a key whose value no longer comes from the file.
    pub(in crate::formats) fn remove(&mut self, key: Key) {
        self.lines.retain(|(name, _)| name != key.name());
    }

    /// Adds the file's name to an error, and the line of its key if the file has that key.
    pub(in crate::formats) fn locate(&self, error: &RulesError) -> FormatError {
        let entry = self.lines.iter().find(|(name, _)| name == error.key());
        let line = entry.map(|&(_, line)| line);
        FormatError::of_key(&self.file_name, error).with_line(line)
    }
}
