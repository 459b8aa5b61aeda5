//! Stores the list of recent games and rounds, one file for each, and the last lone game as
//! `last.json`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use time::{Date, UtcDateTime};

use super::Store;
use super::files::{self, read_bounded, read_replay};
use super::format::FileFormat;
use super::names::{LAST_GAME, RECENT};
use crate::profile::{RecentGame, RecordedGame};

/// The list keeps this many lone games and as many rounds, so that matches push out no lone game.
const GAMES_KEPT: usize = 30;
/// The file of a round ends in this.
const ROUND_ENDING: &str = "-round.json";

/// A file of the list. Its name is its number, the fingerprint of its rules and its seed.
struct RecentFile {
    number: u64,
    name: String,
    path: PathBuf,
}

impl RecentFile {
    fn is_round(&self) -> bool {
        self.name.ends_with(ROUND_ENDING)
    }

    fn game(&self) -> Option<RecordedGame> {
        let bytes = read_bounded(&self.path, RecordedGame::MAX_BYTES).ok()?;
        RecordedGame::parse(&self.name, &bytes).ok()
    }
}

/// Gives the part of a game's file name that follows its number.
fn name_ending(game: &RecordedGame) -> String {
    match game {
        RecordedGame::Lone(replay) => {
            format!("-{:016x}-{}.json", replay.rules.fingerprint(), replay.seed)
        }
        RecordedGame::Round(replay) => {
            format!("-{:016x}-{}{ROUND_ENDING}", replay.rules.fingerprint(), replay.seed)
        }
    }
}

impl Store {
    /// Keeps a game as the latest one.
    pub(super) fn keep_latest(&mut self, game: &RecordedGame) -> Result<()> {
        let _lock = files::lock(&self.data_folder)?;
        let Some(replay) = game.as_lone() else { return self.add_recent(game) };
        let last = self.data_folder.join(LAST_GAME);
        // A folder may have a last game that is not in the list, and that game must not be lost.
        if last.is_file()
            && let Ok(old) = read_replay(&last)
            && !old.moves.is_empty()
        {
            let old = RecordedGame::from(old);
            if !self.is_listed(&old) {
                self.add_recent(&old)?;
            }
        }
        self.add_recent(game)?;
        self.write(&last, replay)
    }

    /// Lists the files, the oldest first.
    fn recent_files(&self) -> Vec<RecentFile> {
        let folder = self.data_folder.join(RECENT);
        let file_named = |name: String| {
            let (number, _) = name.strip_suffix(".json")?.split_once('-')?;
            Some(RecentFile { number: number.parse().ok()?, path: folder.join(&name), name })
        };
        files::names_in(&folder).into_iter().filter_map(file_named).collect()
    }

    fn is_listed(&self, game: &RecordedGame) -> bool {
        let ending = name_ending(game);
        let mut candidates = self.recent_files();
        candidates.retain(|file| file.name.ends_with(&ending));
        candidates.iter().filter_map(RecentFile::game).any(|listed| game.leads_to(&listed))
    }

    /// Puts a game on top, in place of any earlier state of it. The caller holds the lock.
    pub(super) fn add_recent(&mut self, game: &RecordedGame) -> Result<()> {
        let listed = self.recent_files();
        let ending = name_ending(game);
        let is_round = game.as_lone().is_none();
        let mut outdated = Vec::new();
        let mut others = Vec::new();
        for file in listed.iter().filter(|file| file.is_round() == is_round) {
            // Only a file with the same rules and seed can hold this game, so no other is read.
            let candidate = if file.name.ends_with(&ending) { file.game() } else { None };
            match candidate {
                Some(old) if old.leads_to(game) => outdated.push(file),
                Some(old) if game.leads_to(&old) => return Ok(()),
                _ => others.push(file),
            }
        }
        let number = match listed.last() {
            Some(latest) => latest.number.saturating_add(1),
            None => 0,
        };
        let path = self.data_folder.join(RECENT).join(format!("{number:08}{ending}"));
        files::write_atomically(&path, &game.to_text()?)?;
        // The oldest games make room for the new one.
        outdated.extend(others.into_iter().rev().skip(GAMES_KEPT - 1));
        for file in outdated {
            fs::remove_file(&file.path)?;
        }
        Ok(())
    }

    /// Reads the list, the latest first.
    pub fn recent_games(&mut self) -> Vec<RecentGame> {
        let listed = self.recent_files();
        let mut paths: Vec<_> = listed.iter().rev().map(|file| file.path.clone()).collect();
        if listed.iter().all(RecentFile::is_round) {
            // A folder may have a last game and no list of lone games.
            paths.push(self.data_folder.join(LAST_GAME));
        }
        let mut games = Vec::new();
        for path in paths {
            if let Some(game) = self.read_or_warn(&path) {
                games.push(RecentGame { game, date: date_written(&path) });
            }
        }
        games
    }
}

/// Returns the day on which a file was last written. A replay itself holds no date.
fn date_written(path: &Path) -> Option<Date> {
    let modified = fs::metadata(path).ok()?.modified().ok()?;
    let seconds = modified.duration_since(UNIX_EPOCH).ok()?.as_secs();
    Some(UtcDateTime::from_unix_timestamp(seconds.try_into().ok()?).ok()?.date())
}
