//! The last game, the file of `--record`, and the list that keeps the games which they give up.

use std::fs;
use std::path::Path;

use anyhow::Result;
use snake_core::arena::ArenaReplay;
use snake_core::{Replay, formats};

use super::stored::Stored;
use super::{LAST_GAME, RECENT, Store, files, read_replay};
use crate::profile::leads_to;

const GAMES_KEPT: usize = 30;

impl Store {
    /// Keeps the latest game. One without a move replaces no other.
    pub fn record(&mut self, replay: &Replay) {
        let (has_moved, last) = (!replay.moves.is_empty(), self.data.join(LAST_GAME));
        if has_moved {
            self.attempt(|store| {
                let _lock = files::lock(&store.data)?;
                for path in [last.clone()].into_iter().chain(store.record.clone()) {
                    store.rescue(&path)?;
                }
                store.add_recent(replay)?;
                store.write(&last, replay)
            });
        }
        self.write_record(has_moved, || replay.to_text());
    }

    /// A round goes to the file of `--record` alone, so the folders hold only lone games.
    pub fn record_round(&mut self, replay: &ArenaReplay) {
        let has_moved = replay.moves.iter().any(|moves| !moves.is_empty());
        if let Some(path) = self.record.clone().filter(|path| has_moved && path.is_file()) {
            self.attempt(|store| {
                let _lock = files::lock(&store.data)?;
                store.rescue(&path)
            });
        }
        self.write_record(has_moved, || Ok(formats::arena::write_replay(replay)?));
    }

    /// Lists the lone game in a file that is about to be replaced. The caller holds the lock.
    fn rescue(&mut self, path: &Path) -> Result<()> {
        let old = path.is_file().then(|| read_replay(path).ok()).flatten();
        old.filter(|old| !old.moves.is_empty()).map_or(Ok(()), |old| self.add_recent(&old))
    }

    fn write_record(&mut self, has_moved: bool, text: impl FnOnce() -> Result<String>) {
        let is_vacant = |path: &Path| !fs::metadata(path).is_ok_and(|file| file.len() > 0);
        if let Some(path) = self.record.clone().filter(|path| has_moved || is_vacant(path)) {
            self.record_failed =
                self.attempt(|_| files::write_atomically(&path, &text()?)).is_none();
        }
    }

    /// The number and the name of each, oldest first.
    fn recent_files(&self) -> Vec<(u64, String)> {
        let names = files::names_in(&self.data.join(RECENT))
            .into_iter()
            .filter(|name| name.ends_with(".json"));
        names.filter_map(|name| Some((name.split_once('-')?.0.parse().ok()?, name))).collect()
    }

    /// Puts a game on top, in place of any earlier state of it. The caller holds the lock.
    pub(super) fn add_recent(&mut self, replay: &Replay) -> Result<()> {
        let (folder, mut listed) = (self.data.join(RECENT), self.recent_files());
        let number = listed.last().map_or(0, |(number, _)| number.saturating_add(1));
        let ending = format!("-{:016x}-{}.json", replay.rules.fingerprint(), replay.seed);
        let mut outdated = Vec::new();
        for (_, name) in listed.iter().filter(|(_, name)| name.ends_with(&ending)) {
            match read_replay(&folder.join(name)) {
                Ok(old) if old.player != replay.player => {}
                Ok(old) if leads_to(&old, replay) => outdated.push(name.clone()),
                Ok(old) if leads_to(replay, &old) => return Ok(()),
                _ => {}
            }
        }
        files::write_atomically(&folder.join(format!("{number:08}{ending}")), &replay.to_text()?)?;
        listed.retain(|(_, name)| !outdated.contains(name));
        outdated.extend(listed.into_iter().rev().skip(GAMES_KEPT - 1).map(|(_, name)| name));
        outdated.iter().try_for_each(|name| Ok(fs::remove_file(folder.join(name))?))
    }

    /// The latest first.
    pub fn recent_games(&mut self) -> Vec<Replay> {
        let folder = self.data.join(RECENT);
        let mut paths: Vec<_> =
            self.recent_files().iter().map(|(_, name)| folder.join(name)).collect();
        if paths.is_empty() {
            // The first release kept only that.
            paths.push(self.data.join(LAST_GAME));
        }
        paths.iter().rev().filter_map(|path| self.attempt(|store| store.read(path))?).collect()
    }
}
