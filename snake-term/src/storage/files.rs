//! Provides the file operations of the store. A read has a size limit, and a write leaves the old
//! file whole if the program crashes or the disk is full.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use snake_core::Replay;
use snake_core::formats::{self, MAX_REPLAY_BYTES};
use tempfile::NamedTempFile;

/// Reads at most one byte more than `limit`, so that the parser can refuse a larger file.
pub fn read_bounded(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

pub fn read_replay(path: &Path) -> Result<Replay> {
    let bytes = read_bounded(path, MAX_REPLAY_BYTES)?;
    Ok(formats::read_replay(&path.to_string_lossy(), &bytes)?)
}

/// Writes the text to a temporary file, syncs that, and renames it to `path`.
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

/// Finds the file that a path stands for, which need not exist yet. Writing there leaves a
/// symbolic link in place, which matters to players who keep their settings in a repository.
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

/// Adds `separator` and a number to `path`, and returns the first such name that is not taken.
pub(super) fn first_free_name(path: &Path, separator: &str) -> PathBuf {
    let candidate = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!("{separator}{number}"));
        PathBuf::from(name)
    };
    (1..).map(candidate).find(|name| !name.exists() && !name.is_symlink()).unwrap_or_default()
}

/// Lists the names in a folder, sorted. A folder that cannot be read counts as empty.
pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut names = Vec::new();
    for entry in entries.flatten() {
        if let Ok(name) = entry.file_name().into_string() {
            names.push(name);
        }
    }
    names.sort();
    names
}

/// Removes the temporary files of writes that were cut short.
pub(super) fn remove_stale_temporaries(folder: &Path) {
    /// A younger file may belong to a write that another copy of the game is still making.
    const LONGEST_WRITE: Duration = Duration::from_secs(60);

    for name in names_in(folder) {
        let path = folder.join(&name);
        if is_temporary_name(&name) && age_of(&path).is_some_and(|age| age > LONGEST_WRITE) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Tells whether a name has the form that the `tempfile` crate uses.
fn is_temporary_name(name: &str) -> bool {
    const RANDOM_CHARACTERS: usize = 6;

    let Some(random) = name.strip_prefix(".tmp") else { return false };
    random.len() == RANDOM_CHARACTERS && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn age_of(path: &Path) -> Option<Duration> {
    let modified = fs::metadata(path).ok()?.modified().ok()?;
    modified.elapsed().ok()
}

/// Keeps other copies of the game from changing a folder's files, until the result is dropped.
pub(super) fn lock(folder: &Path) -> Result<File> {
    wait_for_lock(folder).with_context(|| format!("cannot write in {}", folder.display()))
}

fn wait_for_lock(folder: &Path) -> io::Result<File> {
    const ATTEMPTS: usize = 500;
    const PAUSE: Duration = Duration::from_millis(10);

    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).open(folder.join("lock"))?;
    for _ in 0..ATTEMPTS {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
            // On a file system without locks, the atomic write has to be enough.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another copy of the game holds the lock"))
}
