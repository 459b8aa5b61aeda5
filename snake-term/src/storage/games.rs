//! The saved game, the last game, and the file of `--record`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use snake_core::Replay;

use super::stored::Stored;
use super::{LAST_GAME, SAVED_GAME, SAVED_GHOST, Store, files};
use crate::profile::SavedGame;

impl Store {
    pub(super) fn saved_game(&mut self) -> Result<Option<SavedGame>> {
        let Some(replay) = self.read::<Replay>(&self.data.join(SAVED_GAME))? else {
            return Ok(None);
        };
        let ghost =
            self.attempt(|store| store.read::<Replay>(&store.data.join(SAVED_GHOST))).flatten();
        let ghost =
            ghost.filter(|ghost| (ghost.seed, &ghost.rules) == (replay.seed, &replay.rules));
        Ok(Some(SavedGame { replay, ghost }))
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

    pub(super) fn drop_saved_game_that_led_to(&mut self, replay: &Replay) {
        let saved = self.attempt(|store| store.saved_game()).flatten();
        if saved.is_some_and(|saved| saved.leads_to(replay)) {
            self.attempt(|store| {
                fs::remove_file(store.data.join(SAVED_GAME)).context("cannot drop the saved game")
            });
            self.has_saved = false;
        }
    }
}
