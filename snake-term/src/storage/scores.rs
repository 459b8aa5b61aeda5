//! Stores the high scores, and a replay for each of them.
//!
//! A replay's file is named `FINGERPRINT-SCORE-SEED-NUMBER.json`, where the number tells apart
//! games that agree in the rest.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use snake_core::{End, Replay};
use time::Date;

use super::Store;
use super::files::{self, read_replay};
use super::names::{REPLAYS, SCORES};
use crate::profile::{Entry, Leaderboard, Scores, leads_to};

const PARTS_OF_A_REPLAY_NAME: usize = 4;

/// A game that counts for the scores.
struct RankedGame<'a> {
    replay: &'a Replay,
    leaderboard: Leaderboard<'a>,
    /// The entry does not name its replay file yet.
    entry: Entry,
    is_won: bool,
}

impl<'a> RankedGame<'a> {
    /// Returns `None` for a game that has nothing to enter.
    fn new(replay: &'a Replay, today: Date) -> Option<Self> {
        let result = replay.result?;
        let leaderboard = Leaderboard::of(&replay.rules, replay.seed, today);
        let is_won = result.end == Some(End::Won);
        let is_worth_keeping = result.score > 0 || is_won || leaderboard.is_daily();
        if !is_worth_keeping {
            return None;
        }
        let entry = Entry {
            player: replay.player.clone().unwrap_or_default(),
            score: result.score,
            length: result.length,
            steps: result.steps,
            date: today.to_string(),
            replay: String::new(),
        };
        Some(Self { replay, leaderboard, entry, is_won })
    }

    /// Returns the name of the replay's file, up to its number.
    fn file_stem(&self) -> String {
        let fingerprint = self.replay.rules.fingerprint();
        format!("{fingerprint:016x}-{}-{}", self.entry.score, self.replay.seed)
    }

    fn enter_in(&self, scores: &mut Scores, replay_file: String) {
        let entry = Entry { replay: replay_file, ..self.entry.clone() };
        scores.enter(self.leaderboard, &self.replay.rules, entry, self.is_won);
    }
}

impl Store {
    pub(super) fn read_scores(&mut self) -> Result<Scores> {
        let stored = self.read(&self.data_folder.join(SCORES))?;
        Ok(stored.unwrap_or_default())
    }

    /// Reads the scores again, since another copy of the game may have added to them.
    pub fn refresh_scores(&mut self, scores: &mut Scores) {
        if let Some(stored) = self.read_or_warn(&self.data_folder.join(SCORES)) {
            *scores = stored;
        }
    }

    /// Enters a person's finished game in the scores if it is ranked, and drops its saved game.
    pub fn finish_game(
        &mut self,
        replay: &Replay,
        is_ranked: bool,
        today: Date,
        scores: &mut Scores,
    ) {
        self.drop_saved_game_that_led_to(replay);
        if is_ranked {
            self.enter_score(replay, today, scores);
        }
    }

    /// Enters a ranked game in the scores.
    pub fn enter_score(&mut self, replay: &Replay, today: Date, scores: &mut Scores) {
        let Some(game) = RankedGame::new(replay, today) else { return };
        match self.try_or_warn(|store| store.add_to_scores_file(&game)) {
            Some(stored) => *scores = stored,
            // A score that cannot be written still shows for the rest of this run.
            None => game.enter_in(scores, format!("{}.json", game.file_stem())),
        }
    }

    /// Reads the replay that an entry names.
    pub fn score_replay(&mut self, file: &str) -> Option<Replay> {
        // Only the last part of the name is used, so that an entry cannot point outside the folder.
        let name = Path::new(file).file_name()?;
        let path = self.data_folder.join(REPLAYS).join(name);
        self.try_or_warn(|_| read_replay(&path))
    }

    /// Adds a game to the scores on disk, and returns them.
    fn add_to_scores_file(&mut self, game: &RankedGame) -> Result<Scores> {
        // The scores are read again under the lock, since another copy may have scored meanwhile.
        let _lock = files::lock(&self.data_folder)?;
        let mut scores = self.read_scores()?;
        let had_entries = scores.replays().next().is_some();

        let folder = self.data_folder.join(REPLAYS);
        // A game that is played on keeps only one entry, which is its best.
        if let Some(earlier) = earlier_entry(game, &scores, &folder) {
            if earlier.is_ahead_of(game.entry.score, game.entry.steps) && !game.is_won {
                return Ok(scores);
            }
            scores.remove(game.leaderboard, &earlier);
        }
        let replay_file = free_replay_name(&folder, &game.file_stem());
        if scores.place(game.leaderboard, game.entry.score, game.entry.steps).is_some() {
            self.try_or_warn(|store| store.write(&folder.join(&replay_file), game.replay));
        }
        game.enter_in(&mut scores, replay_file);
        self.write(&self.data_folder.join(SCORES), &scores)?;

        // A player who restores scores that were lost or set aside will want their replays too.
        if had_entries && !self.has_scores_set_aside() {
            remove_unlisted_replays(&folder, &scores);
        }
        Ok(scores)
    }

    fn has_scores_set_aside(&self) -> bool {
        let prefix = format!("{SCORES}.");
        files::names_in(&self.data_folder).iter().any(|name| name.starts_with(&prefix))
    }
}

/// Finds the entry that a game got while it was unfinished. Only one in which nothing kills has any.
fn earlier_entry(game: &RankedGame, scores: &Scores, folder: &Path) -> Option<Entry> {
    if !game.replay.rules.config().harmless {
        return None;
    }
    let is_earlier_state = |entry: &&Entry| {
        let name = Path::new(&entry.replay).file_name().unwrap_or_default();
        let Ok(earlier) = read_replay(&folder.join(name)) else { return false };
        let was_unfinished = earlier.result.is_some_and(|result| result.end.is_none());
        was_unfinished && leads_to(&earlier, game.replay)
    };
    scores.entries(game.leaderboard).iter().find(is_earlier_state).cloned()
}

fn free_replay_name(folder: &Path, stem: &str) -> String {
    let mut names = (1..).map(|number: u32| format!("{stem}-{number}.json"));
    names.find(|name| !folder.join(name).exists()).unwrap_or_default()
}

/// Removes the replays of scores that have left their tables. The caller holds the lock.
fn remove_unlisted_replays(folder: &Path, scores: &Scores) {
    let listed: BTreeSet<_> = scores.replays().collect();
    for name in files::names_in(folder) {
        if is_name_of_a_score_replay(&name) && !listed.contains(&name) {
            let _ = fs::remove_file(folder.join(name));
        }
    }
}

/// Tells the replays of scores from the files that the player has put in their folder.
pub(super) fn is_name_of_a_score_replay(name: &str) -> bool {
    let Some(stem) = name.strip_suffix(".json") else { return false };
    let has_only_numbers = stem.chars().all(|symbol| symbol == '-' || symbol.is_ascii_hexdigit());
    has_only_numbers && stem.split('-').count() == PARTS_OF_A_REPLAY_NAME
}
