//! High scores, and the replay that each one keeps.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use snake_core::{End, Replay};
use time::Date;

use super::{REPLAYS, SCORES, Store, files, read_replay};
use crate::profile::{Contest, Entry, Profile, Scores};

impl Store {
    pub(super) fn scores(&mut self) -> Result<Scores> {
        Ok(self.read(&self.data.join(SCORES))?.unwrap_or_default())
    }

    /// Takes in what other copies of the game have scored.
    pub fn refresh_scores(&mut self, scores: &mut Scores) {
        if let Some(Some(stored)) = self.attempt(|store| store.read(&store.data.join(SCORES))) {
            *scores = stored;
        }
    }

    /// Enters a person's finished game in the scores if it is ranked, and drops its saved game.
    pub fn finish_game(
        &mut self,
        replay: &Replay,
        is_ranked: bool,
        today: Date,
        profile: &mut Profile,
    ) {
        self.drop_saved_game_that_led_to(replay);
        let contest = Contest::of(&replay.rules, replay.seed, today);
        let Some(result) = replay.result.filter(|result| {
            let is_worth_keeping = result.score > 0 || result.end == Some(End::Won);
            is_ranked && (is_worth_keeping || matches!(contest, Contest::Daily(_)))
        }) else {
            return;
        };
        let (rules, tag) = (&replay.rules, replay.rules.fingerprint());
        let stem = format!("{tag:016x}-{}-{}", result.score, replay.seed);
        let enter = |scores: &mut Scores, file: String| {
            let player = replay.player.clone().unwrap_or_default();
            let (score, length, steps, date) =
                (result.score, result.length, result.steps, today.to_string());
            let entry = Entry { player, score, length, steps, date, replay: file };
            scores.enter(contest, rules, entry, result.end == Some(End::Won));
        };
        let merged = self.attempt(|store| {
            // Read again under the lock, since another copy may have scored meanwhile.
            let _lock = files::lock(&store.data)?;
            let mut scores = store.scores()?;
            let folder = store.data.join(REPLAYS);
            let mut names = (1..).map(|number: u32| format!("{stem}-{number}.json"));
            let file = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
            if scores.place(contest, result.score, result.steps).is_some() {
                store.attempt(|store| store.write(&folder.join(&file), replay));
            }
            let were_listed = scores.replays().next().is_some();
            enter(&mut scores, file);
            store.write(&store.data.join(SCORES), &scores)?;
            // If the scores have gone missing, their replays may yet be wanted.
            if were_listed {
                store.clear_unlisted_replays(&scores);
            }
            Ok(scores)
        });
        match merged {
            Some(scores) => profile.scores = scores,
            None => enter(&mut profile.scores, format!("{stem}.json")),
        }
    }

    /// Removes the replays of scores that were displaced. The caller holds the lock.
    fn clear_unlisted_replays(&self, scores: &Scores) {
        // Scores that were set aside may list them still.
        if files::names_in(&self.data).iter().any(|name| name.starts_with(&format!("{SCORES}."))) {
            return;
        }
        let listed: BTreeSet<_> = scores.replays().collect();
        let folder = self.data.join(REPLAYS);
        for name in files::names_in(&folder).iter().filter(|name| !listed.contains(name)) {
            if is_name_of_a_score_replay(name) {
                let _ = fs::remove_file(folder.join(name));
            }
        }
    }

    pub fn score_replay(&mut self, file: &str) -> Option<Replay> {
        let path = self.data.join(REPLAYS).join(Path::new(file).file_name()?);
        self.attempt(|_| read_replay(&path))
    }
}

/// Tells the replays of scores, whose names are four numbers, from files that the player put there.
pub(super) fn is_name_of_a_score_replay(name: &str) -> bool {
    let parts: Vec<_> = name.strip_suffix(".json").unwrap_or_default().split('-').collect();
    let are_numbers = parts.iter().all(|part| part.bytes().all(|byte| byte.is_ascii_hexdigit()));
    parts.len() == 4 && are_numbers
}
