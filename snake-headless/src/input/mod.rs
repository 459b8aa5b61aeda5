//! Reads rules, replays, positions, tests and lists of seeds from the places that the user names.

mod arena_opening;
mod opening;
mod recordings;
mod rules;
mod seeds;
mod test_cases;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use arena_opening::ArenaOpening;
pub use opening::Opening;
pub use recordings::{cut_after, read_recording};
pub use rules::{build_arena_rules, build_lone_rules, read_rule_layers};
pub use seeds::choose_seeds;
pub use test_cases::{CaseFile, TestCase, read_test_cases};

use crate::failure::Failure;

/// Reads a file up to one byte past the limit. The parser then refuses a file that is too long.
fn read_bounded(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::cannot_read(path, error))?;
    Ok(bytes)
}
