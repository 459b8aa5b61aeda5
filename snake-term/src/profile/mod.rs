//! Holds what a player keeps from one run to the next, as plain data. `storage` has its files.

mod campaign;
pub mod daily;
mod keys;
mod level_file;
mod playable;
mod recorded;
mod scores;
mod settings;
mod speed;
mod title;

use std::path::PathBuf;

use snake_core::{Replay, Rules};

pub use campaign::{Level, MOST_STARS, total_of_stars};
pub use keys::{Control, Keys};
pub use level_file::{LARGEST_EDITED_SIDE, LevelFile};
pub use playable::Playable;
pub use recorded::{RecentGame, RecordedGame, have_same_start, leads_to};
pub use scores::{Entry, Leaderboard, Scores};
pub use settings::{AUTO_SIZE, Bell, MatchChoice, PlayChoice, Settings, tidy_name};
pub use speed::Speed;
pub use title::{brief_title_of, edges_name, title_of_game};

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub settings: Settings,
    pub scores: Scores,
    /// The latest saved game comes first.
    pub saved: Vec<SavedGame>,
    /// The latest game comes first. The list is empty until the app asks for it.
    pub recent: Vec<RecentGame>,
    /// The list is empty until the app asks for it.
    pub own_levels: Vec<OwnLevel>,
    pub levels_folder: PathBuf,
}

impl Profile {
    /// Gives a player who has stored no settings the small board of a first game, unless they
    /// already have a score or a saved game on the usual one.
    pub fn choose_first_size(&mut self) {
        let usual = Rules::default();
        let has_scores = !self.scores.entries(Leaderboard::Rules(&usual)).is_empty();
        if !has_scores && !self.saved.iter().any(|saved| saved.is_under(&usual)) {
            self.settings.play.size = Some(AUTO_SIZE.into());
        }
    }

    /// Tells whether these are the rules of a level, of the campaign, of the player's own, or any with a par.
    pub fn is_level(&self, rules: &Rules) -> bool {
        let mut own = self.own_levels.iter().filter_map(|level| level.rules.as_ref().ok());
        rules.config().par.is_some()
            || Level::with(rules).is_some()
            || own.any(|own| own.fingerprint() == rules.fingerprint())
    }
}

/// An unfinished game, stored as the replay of its moves so far.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub replay: Replay,
    /// The player was racing against this replay.
    pub ghost: Option<Replay>,
}

impl SavedGame {
    /// Tells whether the game has these rules, under any name.
    pub fn is_under(&self, rules: &Rules) -> bool {
        self.replay.rules.fingerprint() == rules.fingerprint()
    }
}

/// A file in the player's levels folder, with its rules or what is wrong with it.
#[derive(Clone, Debug)]
pub struct OwnLevel {
    pub path: PathBuf,
    pub rules: Result<Playable, String>,
}
