//! The player's files. Nothing here can stop a game: whatever goes wrong becomes a warning.

mod files;
mod stored;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use snake_core::formats::{self, MAX_RULES_BYTES};
use snake_core::{End, Replay};
use time::Date;

pub use files::{read_bounded, read_replay};
use stored::{Fault, Stored};

use crate::app::title_of;
use crate::profile::{Entry, OwnLevel, Profile, SavedGame, Scores, Settings};

const SETTINGS: &str = "settings.toml";
const SCORES: &str = "scores.json";
const SAVED_GAME: &str = "saved.json";
const SAVED_GHOST: &str = "saved-ghost.json";
const LAST_GAME: &str = "last.json";
const REPLAYS: &str = "replays";
const LEVELS: &str = "levels";

#[derive(Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
    /// The file of `--record`.
    record: Option<PathBuf>,
    record_failed: bool,
    has_saved: bool,
    warnings: Vec<String>,
    /// How many of the warnings were handed on.
    told: usize,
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
    pub fn new(record: Option<PathBuf>) -> Self {
        let (config, data) = folders();
        Self {
            config,
            data,
            record,
            record_failed: false,
            has_saved: false,
            warnings: Vec::new(),
            told: 0,
        }
    }

    pub fn load(&mut self) -> Profile {
        Profile {
            settings: self
                .attempt(|store| store.read(&store.config.join(SETTINGS)))
                .flatten()
                .unwrap_or_default(),
            scores: self.attempt(Self::scores).unwrap_or_default(),
            saved: self.attempt(Self::saved_game).flatten(),
            own_levels: Vec::new(),
            levels_folder: self.data.join(LEVELS),
            last_game: self.data.join(LAST_GAME),
        }
    }

    /// The warnings since the last call. Each is given once in a run.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let told = std::mem::replace(&mut self.told, self.warnings.len());
        self.warnings[told..].to_vec()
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
                let aside = files::set_aside(path)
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

    fn scores(&mut self) -> Result<Scores> {
        Ok(self.read(&self.data.join(SCORES))?.unwrap_or_default())
    }

    fn saved_game(&mut self) -> Result<Option<SavedGame>> {
        let Some(replay) = self.read::<Replay>(&self.data.join(SAVED_GAME))? else {
            return Ok(None);
        };
        let ghost =
            self.attempt(|store| store.read::<Replay>(&store.data.join(SAVED_GHOST))).flatten();
        let ghost =
            ghost.filter(|ghost| (ghost.seed, &ghost.rules) == (replay.seed, &replay.rules));
        Ok(Some(SavedGame { replay, ghost }))
    }

    /// Takes in what other copies of the game have scored.
    pub fn refresh_scores(&mut self, scores: &mut Scores) {
        if let Some(Some(stored)) = self.attempt(|store| store.read(&store.data.join(SCORES))) {
            *scores = stored;
        }
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.attempt(|store| store.write(&store.config.join(SETTINGS), settings));
    }

    /// Keeps the latest game. One without a move replaces no other.
    pub fn record(&mut self, replay: &Replay) {
        let has_moved = !replay.moves.is_empty();
        let is_vacant = |path: &Path| !fs::metadata(path).is_ok_and(|file| file.len() > 0);
        if let Some(path) = self.record.clone().filter(|path| has_moved || is_vacant(path)) {
            self.record_failed =
                self.attempt(|_| files::write_atomically(&path, &replay.to_text()?)).is_none();
        }
        if has_moved {
            self.attempt(|store| store.write(&store.data.join(LAST_GAME), replay));
        }
    }

    pub fn save_game(&mut self, saved: &SavedGame) {
        let written = self.attempt(|store| {
            let _lock = files::lock(&store.data)?;
            store.write(&store.data.join(SAVED_GAME), &saved.replay)?;
            let ghost_file = store.data.join(SAVED_GHOST);
            match &saved.ghost {
                Some(ghost) => store.write(&ghost_file, ghost),
                None if store.read::<Replay>(&ghost_file)?.is_some() => {
                    Ok(fs::remove_file(ghost_file)?)
                }
                None => Ok(()),
            }
        });
        self.has_saved = written.is_some();
    }

    /// Enters a person's finished game in the scores, and drops its saved game.
    pub fn finish_game(&mut self, replay: &Replay, today: Date, profile: &mut Profile) {
        let saved = self.attempt(|store| store.saved_game()).flatten();
        if saved.is_some_and(|saved| saved.leads_to(replay)) {
            self.attempt(|store| {
                fs::remove_file(store.data.join(SAVED_GAME)).context("cannot drop the saved game")
            });
            self.has_saved = false;
        }
        let Some(result) = replay.result.filter(|result| {
            !replay.assisted && (result.score > 0 || result.end == Some(End::Won))
        }) else {
            return;
        };
        let (rules, tag) = (&replay.rules, replay.rules.fingerprint());
        let stem = format!("{tag:016x}-{}-{}", result.score, replay.seed);
        let enter = |scores: &mut Scores, file: String| {
            let player = replay.player.clone().unwrap_or_default();
            let (score, length, steps, date) =
                (result.score, result.length, result.steps, today.to_string());
            scores.add(
                rules,
                &title_of(rules),
                Entry { player, score, length, steps, date, replay: file },
            );
            if result.end == Some(End::Won) {
                scores.mark_won(rules);
            }
        };
        let merged = self.attempt(|store| {
            // Read again under the lock, since another copy may have scored meanwhile.
            let _lock = files::lock(&store.data)?;
            let mut scores = store.scores()?;
            let folder = store.data.join(REPLAYS);
            let mut names = (1..).map(|number: u32| format!("{stem}-{number}.json"));
            let file = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
            if scores.place(rules, result.score, result.steps).is_some() {
                store.attempt(|store| store.write(&folder.join(&file), replay));
            }
            enter(&mut scores, file);
            store.write(&store.data.join(SCORES), &scores).map(|()| scores)
        });
        match merged {
            Some(scores) => profile.scores = scores,
            None => enter(&mut profile.scores, format!("{stem}.json")),
        }
    }

    pub fn score_replay(&mut self, file: &str) -> Option<Replay> {
        let path = self.data.join(REPLAYS).join(Path::new(file).file_name()?);
        self.attempt(|_| read_replay(&path))
    }

    pub fn own_levels(&mut self) -> Vec<OwnLevel> {
        let folder = self.data.join(LEVELS);
        // The folder is there for the player to find, if it can be.
        let _ = fs::create_dir_all(&folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut paths: Vec<_> =
            visible.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        paths.sort();
        let read = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            anyhow::Ok(formats::read_rules(&name, &read_bounded(path, MAX_RULES_BYTES)?)?)
        };
        let level =
            |path: PathBuf| OwnLevel { rules: read(&path).map_err(|e| format!("{e:#}")), path };
        paths.into_iter().map(level).collect()
    }
}
