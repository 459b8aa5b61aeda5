//! The one rule for everything that a command writes: no input, no other kind of file and no
//! earlier result is lost.
//!
//! A path is first *checked*, which changes nothing and comes before any play. Later, when there is
//! something to write, earlier results are moved aside, or with `--force` replaced.

mod atomic;
mod file;

use std::path::{Path, PathBuf};

pub use atomic::write_atomically;
pub use file::{FileKind, OutputFile, begins_with};

use crate::failure::Failure;

/// Says what the outputs of one command must spare.
#[derive(Clone, Debug)]
pub struct OutputPolicy {
    /// The command reads these files, so they are never moved or replaced.
    pub inputs: Vec<PathBuf>,
    /// `--force` was given, so earlier results are replaced and not moved aside.
    pub replaces_earlier: bool,
}

impl OutputPolicy {
    /// Refuses a path that is one of the inputs, under any spelling or through any link.
    pub fn spare_inputs(&self, option: &str, path: &Path) -> Result<(), Failure> {
        // Opening a pipe to compare it could block, and a pipe holds nothing to lose.
        let mut files = self.inputs.iter().filter(|input| input.is_file());
        if files.any(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
            return Err(Failure::refused(format!(
                "{option}: {} is read by this command, and would be replaced; choose another path",
                path.display()
            )));
        }
        Ok(())
    }
}

/// Lists `NAME.1`, `NAME.2` and so on. The number comes last, so that a pattern such as
/// `part-*.jsonl` matches only the new results.
pub fn numbered_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{number}"));
        PathBuf::from(name)
    })
}

/// Follows a symbolic link, so that we move or replace what it leads to and the link stays.
pub fn follow_link(path: &Path) -> PathBuf {
    let target = if path.is_symlink() { path.canonicalize().ok() } else { None };
    target.unwrap_or_else(|| path.into())
}

/// Makes the refusal of an output whose path holds another kind of file.
pub fn holds_something_else(option: &str, path: &Path, expected: &str) -> Failure {
    Failure::refused(format!(
        "{option}: {} exists and does not hold {expected}; choose another path",
        path.display()
    ))
}
