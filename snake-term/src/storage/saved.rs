//! The saved games, one for each set of rules. The latest is apart from the earlier ones.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use snake_core::{Replay, Rules};

use super::{SAVED_EARLIER, SAVED_GAME, SAVED_GHOST, Store, files};
use crate::profile::{SavedGame, leads_to};

/// The files of a game and of its ghost.
type Place = [PathBuf; 2];

impl Store {
    fn latest_place(&self) -> Place {
        [SAVED_GAME, SAVED_GHOST].map(|name| self.data.join(name))
    }

    fn earlier_place(&self, stem: &str) -> Place {
        ["", "-ghost"].map(|kind| self.data.join(SAVED_EARLIER).join(format!("{stem}{kind}.json")))
    }

    fn place_for(&self, rules: &Rules) -> Place {
        self.earlier_place(&format!("{:016x}", rules.fingerprint()))
    }

    /// The latest first.
    pub(super) fn saved_games(&mut self) -> Vec<SavedGame> {
        let names = files::names_in(&self.data.join(SAVED_EARLIER));
        let stems = names.iter().filter_map(|name| name.strip_suffix(".json"));
        let stems = stems.filter(|stem| !stem.ends_with("-ghost"));
        let mut places: Vec<_> = stems.map(|stem| self.earlier_place(stem)).collect();
        places.sort_by_cached_key(|[game, _]| {
            Reverse(fs::metadata(game).and_then(|file| file.modified()).ok())
        });
        places.insert(0, self.latest_place());
        places.iter().filter_map(|place| self.attempt(|store| store.saved_at(place))?).collect()
    }

    fn saved_at(&mut self, [game, ghost]: &Place) -> Result<Option<SavedGame>> {
        let Some(replay) = self.read::<Replay>(game)? else { return Ok(None) };
        let ghost = self.attempt(|store| store.read::<Replay>(ghost)).flatten();
        let ghost =
            ghost.filter(|ghost| (ghost.seed, &ghost.rules) == (replay.seed, &replay.rules));
        Ok(Some(SavedGame { replay, ghost }))
    }

    fn save_at(&mut self, [game, ghost_file]: &Place, saved: &SavedGame) -> Result<()> {
        self.write(game, &saved.replay)?;
        match &saved.ghost {
            Some(ghost) => self.write(ghost_file, ghost),
            None if self.read::<Replay>(ghost_file)?.is_some() => Ok(fs::remove_file(ghost_file)?),
            None => Ok(()),
        }
    }

    /// Another game of the same rules gives way, and goes to the recent games.
    pub fn save_game(&mut self, saved: &SavedGame) {
        let written = self.attempt(|store| {
            let _lock = files::lock(&store.data)?;
            let (latest, own) = (store.latest_place(), store.place_for(&saved.replay.rules));
            if let Some(last) = store.saved_at(&latest)? {
                store.save_at(&store.place_for(&last.replay.rules), &last)?;
            }
            let displaced = store.saved_at(&own)?;
            if let Some(old) =
                displaced.as_ref().filter(|old| !leads_to(&old.replay, &saved.replay))
            {
                store.add_recent(&old.replay.clone().into())?;
            }
            store.save_at(&latest, saved)?;
            displaced.map_or(Ok(()), |_| remove(&own))
        });
        self.has_saved = written.is_some();
    }

    pub(super) fn drop_saved_game_that_led_to(&mut self, replay: &Replay) {
        for place in [self.latest_place(), self.place_for(&replay.rules)] {
            let saved = self.attempt(|store| store.saved_at(&place)).flatten();
            if saved.is_some_and(|saved| leads_to(&saved.replay, replay)) {
                self.attempt(|_| remove(&place));
                self.has_saved = false;
            }
        }
    }
}

fn remove([game, ghost]: &Place) -> Result<()> {
    let _ = fs::remove_file(ghost);
    fs::remove_file(game).context("cannot drop the saved game")
}
