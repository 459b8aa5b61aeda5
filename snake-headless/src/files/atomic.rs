//! Writes a file so that it is never seen half written.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::failure::Failure;

/// Writes a temporary file and renames it to `path`. If the write fails or the program is killed,
/// whatever was at `path` is still there. A pipe or a device is written to directly.
pub fn write_atomically(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Failure> {
    let is_stream = fs::metadata(path).is_ok_and(|found| !found.is_file());
    let written =
        if is_stream { fs::write(path, content) } else { write_and_rename(path, content.as_ref()) };
    written.map_err(|error| Failure::cannot_write(path, error))
}

fn write_and_rename(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    // A file that we create ourselves gets the usual permissions, and not private ones.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(content)?;
    file.persist(path)?;
    Ok(())
}
