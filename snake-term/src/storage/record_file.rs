//! Writes the file of `--record` without destroying anything.
//!
//! An input of the run, a folder and a file that is not a replay are refused. An earlier replay
//! is moved aside under a numbered name, unless `--force` asks for it to be replaced.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use snake_core::formats::{self, MAX_REPLAY_BYTES, Recording};

use super::files::{self, PendingWrite};
use super::format::FileFormat;
use crate::profile::RecordedGame;

/// A file that the run reads.
#[derive(Debug)]
pub struct InputFile {
    pub path: PathBuf,
    /// These words name the file in an error.
    pub role: &'static str,
}

#[derive(Debug)]
pub struct RecordFile {
    path: PathBuf,
    force: bool,
    last_written: Option<RecordedGame>,
    /// Each message tells of a replay that was moved aside.
    messages: Vec<String>,
}

impl RecordFile {
    /// Checks that replays can go to `path`, and changes nothing there.
    pub fn new(path: PathBuf, force: bool, inputs: &[InputFile]) -> Result<Self> {
        if !files::is_pipe_or_device(&path) {
            check(&path, inputs)?;
        }
        Ok(Self { path, force, last_written: None, messages: Vec::new() })
    }

    pub(super) fn messages(&self) -> &[String] {
        &self.messages
    }

    /// Writes a game. A game without a move never replaces an earlier one.
    pub(super) fn write(&mut self, game: &RecordedGame) -> Result<()> {
        let is_taken = fs::metadata(&self.path).is_ok_and(|file| file.len() > 0);
        if !game.has_moves() && (is_taken || self.last_written.is_some()) {
            return Ok(());
        }
        self.write_game(game).with_context(|| format!("cannot write {}", self.path.display()))?;
        self.last_written = Some(game.clone());
        Ok(())
    }

    fn write_game(&mut self, game: &RecordedGame) -> Result<()> {
        let text = game.to_text()?;
        if files::is_pipe_or_device(&self.path) {
            return Ok(fs::write(&self.path, text)?);
        }
        let target = files::follow_links(&self.path)?;
        // The new text reaches the disk first, so that a failed write moves nothing.
        let pending = PendingWrite::new(&target, &text)?;
        // The file is read again, since another program may have written it during the game.
        if let Some(earlier) = replay_in(&self.path)?
            && !self.may_replace(&earlier, game)
        {
            let aside = files::first_free_name(&target, ".");
            fs::rename(&target, &aside)?;
            let message = format!("Moved the earlier {} to {}.", target.display(), aside.display());
            self.messages.push(message);
        }
        Ok(pending.finish()?)
    }

    /// Without `--force`, only what this run wrote is replaced, and only if no move is lost.
    fn may_replace(&self, earlier: &RecordedGame, game: &RecordedGame) -> bool {
        let is_of_this_run = self.last_written.as_ref() == Some(earlier);
        let loses_no_move = !earlier.has_moves() || earlier.leads_to(game);
        self.force || (is_of_this_run && loses_no_move)
    }
}

/// Refuses a path that cannot be written, or that holds something other than a replay.
fn check(path: &Path, inputs: &[InputFile]) -> Result<()> {
    let name = path.display();
    let ends_as_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!path.is_dir() && !ends_as_a_folder, "{name} is a folder; name a file");
    let cannot_write = || format!("cannot write {name}");
    let target = files::follow_links(path).with_context(cannot_write)?;
    ensure!(
        files::folder_of(&target).is_dir(),
        "cannot write {name}; name a file in a folder that exists"
    );
    if let Some(input) = inputs.iter().find(|input| is_same_file(&target, &input.path)) {
        bail!("{name} is {}; name another file", input.role);
    }
    replay_in(path)?;
    // A trial write finds a read-only folder now, and not after the game has been played.
    PendingWrite::new(&target, "").with_context(cannot_write)?;
    Ok(())
}

/// Tells whether two paths are one file, or will be once it is written.
fn is_same_file(one: &Path, other: &Path) -> bool {
    // The comparison opens both paths, and opening a pipe would wait for a writer.
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    let folder = |path| fs::canonicalize(files::folder_of(path)).ok();
    one.file_name() == other.file_name() && folder(one) == folder(other)
}

/// Reads the replay at `path`. A missing or empty file has none, and any other file is an error.
fn replay_in(path: &Path) -> Result<Option<RecordedGame>> {
    let name = path.to_string_lossy();
    match fs::metadata(path) {
        Ok(file) if file.len() == 0 => return Ok(None),
        Ok(_) => {}
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error).context(format!("cannot read {name}")),
    }
    match formats::read_recording(&name, &files::read_bounded(path, MAX_REPLAY_BYTES)?) {
        Ok(Recording::Lone(replay)) => Ok(Some(replay.into())),
        Ok(Recording::Arena(replay)) => Ok(Some(RecordedGame::Round(replay.into()))),
        Ok(Recording::Battlesnake(_)) => {
            bail!("{name} holds a Battlesnake log or request, not a replay; name another file")
        }
        Err(error) if error.is_newer_version() => {
            bail!("{name} holds a replay from a newer release; name another file")
        }
        Err(_) => bail!("{name} holds something other than a replay; name another file"),
    }
}
