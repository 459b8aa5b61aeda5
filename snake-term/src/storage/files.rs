//! Reading with a limit, and writing so that a crash or a full disk leaves the old file whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use snake_core::Replay;
use snake_core::formats::{self, MAX_REPLAY_BYTES};
use tempfile::NamedTempFile;

/// Reads one byte past the limit, which the parser then refuses.
pub fn read_bounded(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

pub fn read_replay(path: &Path) -> Result<Replay> {
    Ok(formats::read_replay(&path.to_string_lossy(), &read_bounded(path, MAX_REPLAY_BYTES)?)?)
}

/// Writes aside, syncs, and renames.
pub(super) fn write_atomically(path: &Path, text: &str) -> Result<()> {
    replace(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    if is_pipe_or_device(path) {
        return fs::write(path, text);
    }
    let target = follow_links(path)?;
    fs::create_dir_all(folder_of(&target))?;
    PendingWrite::new(&target, text)?.finish()
}

/// Such a path is written to directly, since a rename would put a file in its place.
pub(super) fn is_pipe_or_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Finds the file that a path stands for, which need not exist yet. Writing there keeps a link a
/// link, as those want who keep their settings in a repository.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;

    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !target.is_symlink() {
            return Ok(target);
        }
        let destination = fs::read_link(&target)?;
        target.pop();
        target.push(destination);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Holds the new text of a file in a temporary file beside it. Dropping this changes nothing.
pub(super) struct PendingWrite<'a> {
    temporary: NamedTempFile,
    target: &'a Path,
}

impl<'a> PendingWrite<'a> {
    /// The text gets the permissions of `target`, or else the usual ones of a new file.
    pub(super) fn new(target: &'a Path, text: &str) -> io::Result<Self> {
        let mut temporary =
            tempfile::Builder::new().make_in(folder_of(target), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(target) {
            // Some file systems have no permissions to set.
            let _ = temporary.as_file().set_permissions(old.permissions());
        }
        temporary.as_file_mut().write_all(text.as_bytes())?;
        temporary.as_file().sync_all()?;
        Ok(Self { temporary, target })
    }

    /// Renames the temporary file to the target.
    pub(super) fn finish(self) -> io::Result<()> {
        self.temporary.persist(self.target)?;
        // Not every system can sync a folder, and the file is whole either way.
        let _ = File::open(folder_of(self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Gives the first name that is not taken, of `path` with `separator` and a number from 1 added.
pub(super) fn name_aside(path: &Path, separator: &str) -> PathBuf {
    let candidate = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!("{separator}{number}"));
        PathBuf::from(name)
    };
    (1..).map(candidate).find(|name| !name.exists() && !name.is_symlink()).unwrap_or_default()
}

/// The names in a folder, in order. One that cannot be read has none.
pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

/// Removes what a write that was cut short has left.
pub(super) fn clear_stale(folder: &Path) {
    const LONGEST_WRITE: Duration = Duration::from_secs(60);
    for name in names_in(folder) {
        let random = name.strip_prefix(".tmp").unwrap_or_default();
        let is_ours = random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let age = || fs::metadata(folder.join(&name)).ok()?.modified().ok()?.elapsed().ok();
        if is_ours && age() > Some(LONGEST_WRITE) {
            let _ = fs::remove_file(folder.join(&name));
        }
    }
}

/// Keeps other copies of the game out of a folder's files, until the result is dropped.
pub(super) fn lock(folder: &Path) -> Result<File> {
    let attempt = || {
        fs::create_dir_all(folder)?;
        let file = File::options().create(true).append(true).open(folder.join("lock"))?;
        for _ in 0..500 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
                // On a file system without locks, an atomic write is the best there is.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another copy of the game holds the lock"))
    };
    attempt().with_context(|| format!("cannot write in {}", folder.display()))
}
