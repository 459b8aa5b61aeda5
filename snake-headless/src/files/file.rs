//! An output that is a single file, such as rows or a picture.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{OutputPolicy, follow_link, holds_something_else, numbered_names, write_atomically};
use crate::failure::Failure;
use crate::system::tell;

/// Each kind of file may take the place only of an earlier file of the same kind.
#[derive(Clone, Copy, Debug)]
pub struct FileKind {
    /// This option names the file, such as `--out`.
    pub option: &'static str,
    /// These words say what such a file holds, such as "rows of results".
    pub description: &'static str,
    /// This tells whether an existing file is of this kind.
    pub is_held_by: fn(&Path) -> bool,
}

/// Tells whether a file can be read, and begins with these bytes.
pub fn begins_with(path: &Path, expected: &[u8]) -> bool {
    let mut start = vec![0; expected.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == expected
}

/// A path that has been checked and may be written.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    must_move_earlier: bool,
}

impl OutputFile {
    /// Refuses an input, a folder and another kind of file. It changes nothing.
    pub fn check(path: &Path, kind: FileKind, policy: &OutputPolicy) -> Result<Self, Failure> {
        if path.is_dir() {
            return Err(holds_something_else(kind.option, path, kind.description));
        }
        // A new path, a pipe or a device holds nothing to lose.
        if !path.is_file() {
            return Ok(Self { path: path.into(), must_move_earlier: false });
        }
        policy.spare_inputs(kind.option, path)?;
        let is_empty = fs::metadata(path).is_ok_and(|file| file.len() == 0);
        if !is_empty && !(kind.is_held_by)(path) {
            return Err(holds_something_else(kind.option, path, kind.description));
        }
        let must_move_earlier = !is_empty && !policy.replaces_earlier;
        Ok(Self { path: follow_link(path), must_move_earlier })
    }

    /// Finds out now whether a file that is written much later can be made at all.
    pub fn check_its_folder(&self) -> Result<(), Failure> {
        // A pipe or a device is written to directly.
        if self.path.exists() && !self.path.is_file() {
            return Ok(());
        }
        let trial = tempfile::tempfile_in(self.path.with_file_name("."));
        trial.map(drop).map_err(|error| Failure::cannot_write(&self.path, error))
    }

    /// Opens the file, empty, to be written bit by bit.
    pub fn create(&self) -> Result<File, Failure> {
        self.move_earlier_aside()?;
        File::create(&self.path).map_err(|error| Failure::cannot_write(&self.path, error))
    }

    /// Writes the whole file at once.
    pub fn write(&self, content: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.move_earlier_aside()?;
        write_atomically(&self.path, content)
    }

    fn move_earlier_aside(&self) -> Result<(), Failure> {
        if !self.must_move_earlier {
            return Ok(());
        }
        let is_free = |name: &PathBuf| fs::symlink_metadata(name).is_err();
        let aside = numbered_names(&self.path).find(is_free).expect("the names never end");
        fs::rename(&self.path, &aside).map_err(|error| Failure::cannot_write(&aside, error))?;
        tell(format_args!("Moved the earlier {} to {}.", self.path.display(), aside.display()));
        Ok(())
    }
}
