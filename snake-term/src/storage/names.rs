//! Names the player's files and folders. Only the settings are in the configuration folder.

pub const SETTINGS: &str = "settings.toml";
pub const SCORES: &str = "scores.json";
/// This folder has a replay for each high score.
pub const REPLAYS: &str = "replays";
/// This file is the latest saved game.
pub const SAVED_GAME: &str = "saved.json";
pub const SAVED_GHOST: &str = "saved-ghost.json";
/// This folder has the saved games of other rules.
pub const EARLIER_SAVED_GAMES: &str = "saved";
pub const LAST_GAME: &str = "last.json";
pub const RECENT: &str = "recent";
pub const LEVELS: &str = "levels";
/// A damaged file is set aside with this and a number added to its name.
pub const DAMAGED: &str = ".damaged-";
