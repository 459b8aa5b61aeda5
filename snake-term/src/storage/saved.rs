//! Stores the saved games, one for each set of rules.
//!
//! The latest is `saved.json`. When another game is saved, it moves to the folder `saved`, where
//! each file is named after the fingerprint of its rules.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};
use snake_core::{Replay, Rules};

use super::names::{EARLIER_SAVED_GAMES, SAVED_GAME, SAVED_GHOST};
use super::{Store, files};
use crate::profile::{SavedGame, have_same_start, leads_to};

const GHOST_SUFFIX: &str = "-ghost";

/// The files of one saved game. The ghost's file exists only if the game is a race.
struct Slot {
    game: PathBuf,
    ghost: PathBuf,
}

impl Slot {
    fn last_written(&self) -> Option<SystemTime> {
        fs::metadata(&self.game).ok()?.modified().ok()
    }

    fn remove(&self) -> Result<()> {
        let _ = fs::remove_file(&self.ghost);
        fs::remove_file(&self.game).context("cannot drop the saved game")
    }
}

impl Store {
    /// Reads all saved games, from the latest back.
    pub(super) fn saved_games(&mut self) -> Vec<SavedGame> {
        let mut slots = vec![self.latest_slot()];
        slots.extend(self.earlier_slots());
        slots.iter().filter_map(|slot| self.read_slot_or_warn(slot)).collect()
    }

    /// Saves a game as the latest. Another game with the same rules moves to the recent games.
    pub fn save_game(&mut self, saved: &SavedGame) {
        self.has_saved = self.try_or_warn(|store| store.save_as_latest(saved)).is_some();
    }

    /// Removes the saved game that a finished game was continued from.
    pub(super) fn drop_saved_game_that_led_to(&mut self, finished: &Replay) {
        for slot in [self.latest_slot(), self.slot_for(&finished.rules)] {
            if let Some(saved) = self.read_slot_or_warn(&slot)
                && leads_to(&saved.replay, finished)
            {
                self.try_or_warn(|_| slot.remove());
                self.has_saved = false;
            }
        }
    }

    /// Each game is written to its new place before its old place is reused, so that a crash
    /// between two steps loses nothing.
    fn save_as_latest(&mut self, saved: &SavedGame) -> Result<()> {
        let _lock = files::lock(&self.data_folder)?;
        let latest_slot = self.latest_slot();
        if let Some(previous) = self.read_slot(&latest_slot)? {
            self.write_slot(&self.slot_for(&previous.replay.rules), &previous)?;
        }

        let same_rules_slot = self.slot_for(&saved.replay.rules);
        let replaced = self.read_slot(&same_rules_slot)?;
        if let Some(replaced) = &replaced
            && !leads_to(&replaced.replay, &saved.replay)
        {
            self.add_recent(&replaced.replay.clone().into())?;
        }

        self.write_slot(&latest_slot, saved)?;
        if replaced.is_some() {
            same_rules_slot.remove()?;
        }
        Ok(())
    }

    fn latest_slot(&self) -> Slot {
        Slot { game: self.data_folder.join(SAVED_GAME), ghost: self.data_folder.join(SAVED_GHOST) }
    }

    fn slot_for(&self, rules: &Rules) -> Slot {
        self.earlier_slot(&format!("{:016x}", rules.fingerprint()))
    }

    fn earlier_slot(&self, stem: &str) -> Slot {
        let folder = self.data_folder.join(EARLIER_SAVED_GAMES);
        Slot {
            game: folder.join(format!("{stem}.json")),
            ghost: folder.join(format!("{stem}{GHOST_SUFFIX}.json")),
        }
    }

    /// Lists the slots in the folder of earlier games, from the latest back.
    fn earlier_slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for name in files::names_in(&self.data_folder.join(EARLIER_SAVED_GAMES)) {
            if let Some(stem) = name.strip_suffix(".json")
                && !stem.ends_with(GHOST_SUFFIX)
            {
                slots.push(self.earlier_slot(stem));
            }
        }
        slots.sort_by_cached_key(|slot| Reverse(slot.last_written()));
        slots
    }

    fn read_slot(&mut self, slot: &Slot) -> Result<Option<SavedGame>> {
        let Some(replay) = self.read::<Replay>(&slot.game)? else { return Ok(None) };
        // The two files are written one after the other, so the ghost may belong to another game.
        let ghost = self.read_or_warn(&slot.ghost).filter(|ghost| have_same_start(ghost, &replay));
        Ok(Some(SavedGame { replay, ghost }))
    }

    fn read_slot_or_warn(&mut self, slot: &Slot) -> Option<SavedGame> {
        self.try_or_warn(|store| store.read_slot(slot)).flatten()
    }

    fn write_slot(&mut self, slot: &Slot, saved: &SavedGame) -> Result<()> {
        self.write(&slot.game, &saved.replay)?;
        if let Some(ghost) = &saved.ghost {
            self.write(&slot.ghost, ghost)?;
        } else if self.read::<Replay>(&slot.ghost)?.is_some() {
            fs::remove_file(&slot.ghost)?;
        }
        Ok(())
    }
}
