//! What a player keeps from one run to the next, as plain data.

mod campaign;
pub mod daily;
mod keys;
mod recorded;
mod scores;
mod settings;

use std::path::PathBuf;

use snake_core::{Replay, Rules};

pub use campaign::{Level, MOST_STARS, total_of_stars};
pub use keys::{Control, Keys};
pub use recorded::RecordedGame;
pub use scores::{Contest, Entry, Scores, title_of};
pub use settings::{Bell, Choice, MatchChoice, Settings, tidy_name};

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub settings: Settings,
    pub scores: Scores,
    /// The latest first, as are the recent games.
    pub saved: Vec<SavedGame>,
    pub recent: Vec<RecordedGame>,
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
    pub fn is_under(&self, rules: &Rules) -> bool {
        self.replay.rules.fingerprint() == rules.fingerprint()
    }
}

/// Whether `later` is the game `earlier`, perhaps played on.
pub fn leads_to(earlier: &Replay, later: &Replay) -> bool {
    (earlier.seed, &earlier.rules) == (later.seed, &later.rules)
        && later.moves.starts_with(&earlier.moves)
}

/// A file in the player's levels folder, with its rules or what is wrong with it.
#[derive(Clone, Debug)]
pub struct OwnLevel {
    pub path: PathBuf,
    pub rules: Result<Rules, String>,
}
