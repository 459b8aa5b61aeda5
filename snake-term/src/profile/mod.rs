//! What a player keeps from one run to the next, as plain data.

mod scores;
mod settings;

use std::path::PathBuf;

use snake_core::{Replay, Rules};

pub use scores::{Entry, Scores, title_of};
pub use settings::{Bell, Control, Keys, Settings, tidy_name};

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub settings: Settings,
    pub scores: Scores,
    pub saved: Option<SavedGame>,
    pub own_levels: Vec<OwnLevel>,
    pub levels_folder: PathBuf,
    /// The replay of the last game.
    pub last_game: PathBuf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub replay: Replay,
    pub ghost: Option<Replay>,
}

impl SavedGame {
    /// Whether `replay` is this game, played on.
    pub fn leads_to(&self, replay: &Replay) -> bool {
        (self.replay.seed, &self.replay.rules) == (replay.seed, &replay.rules)
            && replay.moves.starts_with(&self.replay.moves)
    }
}

/// A file in the player's levels folder, with its rules or what is wrong with it.
#[derive(Clone, Debug)]
pub struct OwnLevel {
    pub path: PathBuf,
    pub rules: Result<Rules, String>,
}
