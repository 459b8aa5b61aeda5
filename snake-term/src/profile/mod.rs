//! Holds what a player keeps from one run to the next, as plain data. `storage` has its files.

mod campaign;
pub mod daily;
mod keys;
mod recorded;
mod scores;
mod settings;
mod title;

use std::path::PathBuf;

use snake_core::{Replay, Rules};

pub use campaign::{Level, MOST_STARS, total_of_stars};
pub use keys::{Control, Keys};
pub use recorded::{RecordedGame, have_same_start, leads_to};
pub use scores::{Entry, Leaderboard, Scores};
pub use settings::{Bell, MatchChoice, PlayChoice, Settings, tidy_name};
pub use title::title_of;

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub settings: Settings,
    pub scores: Scores,
    /// The latest saved game comes first.
    pub saved: Vec<SavedGame>,
    /// The latest game comes first. The list is empty until the app asks for it.
    pub recent: Vec<RecordedGame>,
    /// The list is empty until the app asks for it.
    pub own_levels: Vec<OwnLevel>,
    pub levels_folder: PathBuf,
    /// This file holds the replay of the last lone game.
    pub last_game: PathBuf,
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
    pub rules: Result<Rules, String>,
}
