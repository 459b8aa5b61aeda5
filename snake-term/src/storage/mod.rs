//! The player's files. Nothing here can stop a game: whatever goes wrong becomes a warning.

mod files;
mod levels;
mod recent;
mod record_file;
mod saved;
mod scores;
mod settings;
mod stored;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;

pub use files::{read_bounded, read_replay};
pub use record_file::{InputFile, RecordFile};
use stored::{Fault, Stored};

use crate::profile::{Profile, RecordedGame};

const SETTINGS: &str = "settings.toml";
const SCORES: &str = "scores.json";
const SAVED_GAME: &str = "saved.json";
const SAVED_GHOST: &str = "saved-ghost.json";
const SAVED_EARLIER: &str = "saved";
const LAST_GAME: &str = "last.json";
const RECENT: &str = "recent";
const REPLAYS: &str = "replays";
const LEVELS: &str = "levels";
/// A damaged file is set aside with this and a number added to its name.
const DAMAGED: &str = ".damaged-";

#[derive(Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
    record_file: Option<RecordFile>,
    record_failed: bool,
    has_saved: bool,
    warnings: Vec<String>,
}

fn folders() -> (PathBuf, PathBuf) {
    if let Some(home) = env::var_os("SNAKE_HOME").filter(|home| !home.is_empty()) {
        return (home.clone().into(), home.into());
    }
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(base) => (base.config_dir().join("snake-term"), base.data_dir().join("snake-term")),
        Err(_) => (".snake-term".into(), ".snake-term".into()),
    }
}

impl Store {
    pub fn new() -> Self {
        let (config, data) = folders();
        Self {
            config,
            data,
            record_file: None,
            record_failed: false,
            has_saved: false,
            warnings: Vec::new(),
        }
    }

    /// Lists the files that the store reads and writes. Some may not exist yet.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.config.join(SETTINGS)];
        paths.extend([SCORES, SAVED_GAME, SAVED_GHOST, LAST_GAME].map(|name| self.data.join(name)));
        for folder in [SAVED_EARLIER, RECENT, REPLAYS] {
            for name in files::names_in(&self.data.join(folder)) {
                if folder != REPLAYS || scores::is_name_of_a_score_replay(&name) {
                    paths.push(self.data.join(folder).join(name));
                }
            }
        }
        paths
    }

    /// Has every game written to `file` as well.
    pub fn record_to(&mut self, file: RecordFile) {
        self.record_file = Some(file);
    }

    /// Keeps a game among the recent ones if it has a move, and writes it to the file of `--record`.
    pub fn record(&mut self, game: &RecordedGame) {
        if game.has_moves() {
            self.attempt(|store| store.keep_latest(game));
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
        self.record_file.as_ref().map_or(&[], RecordFile::messages)
    }

    pub fn load(&mut self) -> Profile {
        let folders = ["", SAVED_EARLIER, RECENT, REPLAYS].map(|folder| self.data.join(folder));
        folders.iter().chain([&self.config]).for_each(|folder| files::clear_stale(folder));
        Profile {
            settings: self.attempt(Self::settings).unwrap_or_default(),
            scores: self.attempt(Self::scores).unwrap_or_default(),
            saved: self.saved_games(),
            recent: Vec::new(),
            own_levels: Vec::new(),
            levels_folder: self.data.join(LEVELS),
            last_game: self.data.join(LAST_GAME),
        }
    }

    /// The warnings of this run, each once, oldest first.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether this run leaves a game to continue.
    pub fn has_saved(&self) -> bool {
        self.has_saved
    }

    pub fn record_failed(&self) -> bool {
        self.record_failed
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        work(self).map_err(|error| self.warn(format!("{error:#}"))).ok()
    }

    /// What a file holds. `None` if the place is free to write, perhaps after a damaged file was
    /// set aside; an error if the file must stay as it is.
    fn read<T: Stored>(&mut self, path: &Path) -> Result<Option<T>> {
        if !path.exists() {
            return Ok(None);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ensure!(path.is_file(), "{} is not a file", path.display());
        let bytes = read_bounded(path, T::MAX_BYTES)?;
        match T::parse(&name, &bytes) {
            Ok(value) => Ok(Some(value)),
            Err(Fault::Newer(why)) => {
                bail!("{why}. It is from a newer release, and is left untouched")
            }
            Err(Fault::Damaged(why)) => {
                let aside = files::name_aside(path, DAMAGED);
                fs::rename(path, &aside)
                    .with_context(|| format!("{why}. It cannot be set aside"))?;
                self.warn(format!("{why}. The damaged file is set aside as {}; mend it and rename it back to keep it", aside.display()));
                Ok(None)
            }
        }
    }

    fn write<T: Stored>(&mut self, path: &Path, value: &T) -> Result<()> {
        self.read::<T>(path)?;
        files::write_atomically(path, &value.to_text()?)
    }
}
