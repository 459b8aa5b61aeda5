//! Lists the I/O that the app can ask for. The runtime carries it out.

use std::path::PathBuf;

use snake_core::Replay;
use snake_core::arena::ArenaReplay;

use super::bots::Question;
use crate::profile::{LevelFile, Playable, SavedGame};

/// A request to the runtime.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Bell,
    Quit,
    /// The runtime stores this lone game as the latest of the recent games.
    Record(Replay),
    /// The runtime stores this round of a match as the latest of the recent games.
    RecordRound(Box<ArenaReplay>),
    /// The runtime lets the bots think, and passes their moves to `App::receive_answer`.
    Ask(Box<Question>),
    /// The runtime stores this unfinished game, so that the player can continue it.
    Save(Box<SavedGame>),
    /// A person's game is over. The runtime deletes its saved game, and enters the game in the
    /// scores if it is ranked.
    Finish {
        replay: Replay,
        is_ranked: bool,
    },
    /// The runtime enters this unfinished game in the scores, in place of any earlier state of it.
    EnterScore(Replay),
    /// The runtime prints this command when the program ends, where it can be copied whole.
    PrintOnExit(String),
    SaveSettings,
    /// The runtime reads the player's own levels into the profile.
    LoadLevels,
    /// The runtime reads this level, and passes it to `App::open_editor`.
    EditLevel(PathBuf),
    /// The runtime writes the editor's level, and passes the outcome to `App::finish_saving_level`.
    SaveLevel(Box<LevelFile>),
    /// The runtime stores this level among the player's own, unless they have it already.
    AddLevel(Box<Playable>),
    /// The runtime stores the editor's changes in a file of their own.
    KeepUnsavedLevel(Box<LevelFile>),
    /// The runtime deletes that file, since the editor was left in an orderly way.
    DropUnsavedLevel,
    /// The runtime reads the scores again, since another running copy may have added some.
    LoadScores,
    /// The runtime reads the recent games into the profile.
    LoadRecent,
    /// The runtime reads the replay of a high score, and passes it to `App::open_replay`. If
    /// `races` is set, the player races against the replay instead of watching it.
    OpenScore {
        file: String,
        races: bool,
    },
}
