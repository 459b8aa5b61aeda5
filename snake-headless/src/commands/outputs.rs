//! The files that a batch writes. None is touched until all of them can be.

use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::{BatchArgs, Keep};
use crate::failure::{Failure, tell};
use crate::rows::{Origin, RowFile};

/// Makes the folders for replays, and the file of rows if one is wanted.
pub(super) fn create(
    args: &BatchArgs,
    folders: &[PathBuf],
    origins: &[Origin],
) -> Result<Option<RowFile>, Failure> {
    let new_folders: Vec<_> =
        folders.iter().flat_map(|folder| folder.ancestors()).filter(|at| !at.exists()).collect();
    folders
        .iter()
        .try_for_each(|folder| make_folder(folder, args.keep))
        .and_then(|()| args.out.as_ref().map(|path| RowFile::create(path, origins)).transpose())
        .inspect_err(|_| new_folders.iter().for_each(|folder| drop(fs::remove_dir(folder))))
}

fn make_folder(folder: &Path, keep: Keep) -> Result<(), Failure> {
    if keep == Keep::Lost && fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some()) {
        let folder = folder.display();
        tell(format_args!(
            "warning: {folder} is not empty; old replays of seeds that are now won will stay"
        ));
    }
    let trial = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    trial.map(drop).map_err(|error| Failure::cannot_write(folder, error))
}

/// Refuses to write over the file that the batch comes from.
pub(super) fn spare(input: Option<&Path>, output: &Path, option: &str) -> Result<(), Failure> {
    let input = input.and_then(|path| path.canonicalize().ok());
    if input.is_some() && input == output.canonicalize().ok() {
        let why = format!("{} is read by this run, and would be replaced", output.display());
        return Err(Failure::refused(format!("{why}; choose another {option}")));
    }
    Ok(())
}
