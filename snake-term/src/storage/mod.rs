//! Reads and writes the player's files. Nothing here can stop a game: every failure becomes a
//! warning.
//!
//! [`Store`] has the steps that all files share. The modules `settings`, `scores`, `saved`,
//! `recent`, `levels` and `editing` each add the methods for one kind of file.

mod editing;
mod files;
mod format;
mod level_text;
mod levels;
mod names;
mod recent;
mod record_file;
mod saved;
mod scores;
mod settings;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;

use crate::profile::{Profile, RecordedGame};
pub use editing::open_level;
pub use files::{read_bounded, read_replay};
use format::{FileFormat, ParseError};
use names::{
    DAMAGED, EARLIER_SAVED_GAMES, LAST_GAME, LEVELS, RECENT, REPLAYS, SAVED_GAME, SAVED_GHOST,
    SCORES, SETTINGS,
};
pub use record_file::{InputFile, RecordFile};

#[derive(Debug)]
pub struct Store {
    config_folder: PathBuf,
    data_folder: PathBuf,
    record_file: Option<RecordFile>,
    record_failed: bool,
    has_saved: bool,
    /// The editor's unsaved changes have been written to this file.
    unsaved_level: Option<PathBuf>,
    warnings: Vec<String>,
}

impl Store {
    /// Uses the folder `SNAKE_HOME` if that is set, or else the platform's usual folders.
    pub fn new() -> Self {
        if let Some(home) = env::var_os("SNAKE_HOME").filter(|home| !home.is_empty()) {
            return Self::in_folders(home.clone().into(), home.into());
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Self::in_folders(
                platform.config_dir().join("snake-term"),
                platform.data_dir().join("snake-term"),
            ),
            // A user without a home folder keeps the files in the working folder.
            Err(_) => Self::in_folders(".snake-term".into(), ".snake-term".into()),
        }
    }

    fn in_folders(config_folder: PathBuf, data_folder: PathBuf) -> Self {
        Self {
            config_folder,
            data_folder,
            record_file: None,
            record_failed: false,
            has_saved: false,
            unsaved_level: None,
            warnings: Vec::new(),
        }
    }

    /// Reads what the app needs at its start. Recent games and own levels are read on demand.
    pub fn load(&mut self) -> Profile {
        files::remove_stale_temporaries(&self.config_folder);
        files::remove_stale_temporaries(&self.data_folder);
        for folder in [EARLIER_SAVED_GAMES, RECENT, REPLAYS] {
            files::remove_stale_temporaries(&self.data_folder.join(folder));
        }
        let has_settings = self.config_folder.join(SETTINGS).exists();
        let mut profile = Profile {
            settings: self.try_or_warn(Self::read_settings).unwrap_or_default(),
            scores: self.try_or_warn(Self::read_scores).unwrap_or_default(),
            saved: self.saved_games(),
            recent: Vec::new(),
            own_levels: Vec::new(),
            levels_folder: self.data_folder.join(LEVELS),
        };
        if !has_settings {
            profile.choose_first_size();
        }
        profile
    }

    /// Lists the files that the store reads and writes. Some may not exist yet.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.config_folder.join(SETTINGS)];
        for name in [SCORES, SAVED_GAME, SAVED_GHOST, LAST_GAME] {
            paths.push(self.data_folder.join(name));
        }
        for folder in [EARLIER_SAVED_GAMES, RECENT, REPLAYS] {
            for name in files::names_in(&self.data_folder.join(folder)) {
                if folder != REPLAYS || scores::is_name_of_a_score_replay(&name) {
                    paths.push(self.data_folder.join(folder).join(name));
                }
            }
        }
        paths
    }

    /// Makes [`record`](Self::record) write every game to `file` as well.
    pub fn record_to(&mut self, file: RecordFile) {
        self.record_file = Some(file);
    }

    /// Keeps a game among the recent ones if it has a move, and writes it to the `--record` file.
    pub fn record(&mut self, game: &RecordedGame) {
        if game.has_moves() {
            self.try_or_warn(|store| store.keep_latest(game));
        }
        if let Some(file) = &mut self.record_file
            && let Err(error) = file.write(game)
        {
            self.record_failed = true;
            self.warn(format!("--record: {error:#}"));
        }
    }

    /// Tells which replays `--record` has moved aside in this run.
    pub fn record_messages(&self) -> &[String] {
        match &self.record_file {
            Some(file) => file.messages(),
            None => &[],
        }
    }

    /// Tells whether a write to the file of `--record` has failed in this run.
    pub fn record_failed(&self) -> bool {
        self.record_failed
    }

    /// Tells whether this run has saved a game that can still be continued.
    pub fn has_saved(&self) -> bool {
        self.has_saved
    }

    /// Lists the warnings of this run, each once, from the oldest on.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Does some work, and turns its error into a warning.
    fn try_or_warn<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        match work(self) {
            Ok(value) => Some(value),
            Err(error) => {
                self.warn(format!("{error:#}"));
                None
            }
        }
    }

    /// Reads a file. `None` means that the path is free to write: the file is missing, or it was
    /// damaged and is now set aside. An error means that the file must stay as it is.
    fn read<T: FileFormat>(&mut self, path: &Path) -> Result<Option<T>> {
        if !path.exists() {
            return Ok(None);
        }
        ensure!(path.is_file(), "{} is not a file", path.display());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let bytes = read_bounded(path, T::MAX_BYTES)?;
        match T::parse(&name, &bytes) {
            Ok(value) => Ok(Some(value)),
            Err(ParseError::Newer(reason)) => {
                bail!("{reason}. It is from a newer release, and is left untouched")
            }
            Err(ParseError::Damaged(reason)) => {
                self.set_aside(path, &reason)?;
                Ok(None)
            }
        }
    }

    /// Reads a file if it can, and warns if it cannot.
    fn read_or_warn<T: FileFormat>(&mut self, path: &Path) -> Option<T> {
        self.try_or_warn(|store| store.read(path)).flatten()
    }

    fn set_aside(&mut self, path: &Path, reason: &str) -> Result<()> {
        let new_path = files::first_free_name(path, DAMAGED);
        fs::rename(path, &new_path).with_context(|| format!("{reason}. It cannot be set aside"))?;
        self.warn(format!(
            "{reason}. The damaged file is set aside as {}; mend it and rename it back to keep it",
            new_path.display()
        ));
        Ok(())
    }

    fn write<T: FileFormat>(&mut self, path: &Path, value: &T) -> Result<()> {
        // Reading first sets a damaged file aside, and refuses a file from a newer release.
        self.read::<T>(path)?;
        files::write_atomically(path, &value.to_text()?)
    }
}
