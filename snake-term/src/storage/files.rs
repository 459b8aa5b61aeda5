//! Reading with a limit, and writing so that a crash or a full disk leaves the old file whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use snake_core::Replay;
use snake_core::formats::{self, MAX_REPLAY_BYTES};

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
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        // A device or a pipe must not be replaced by a file.
        return fs::write(path, text);
    }
    // A link stays a link, as for those who keep their settings in a repository.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut aside = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&target) {
        // Some file systems have no permissions to set.
        let _ = aside.as_file().set_permissions(old.permissions());
    }
    aside.as_file_mut().write_all(text.as_bytes())?;
    aside.as_file().sync_all()?;
    aside.persist(&target)?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A name for a damaged file that is not taken.
pub(super) fn name_aside(path: &Path) -> PathBuf {
    let candidate = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    };
    (1..).map(candidate).find(|name| !name.exists()).unwrap_or_default()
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
