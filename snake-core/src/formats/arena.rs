//! Writes the rules and the replays of an arena.
//!
//! To read its rules, use [`RuleLayers::build_arena`](super::RuleLayers::build_arena). To read its
//! replays, use [`read_recording`](super::read_recording).
//!
//! ```
//! use snake_core::arena::ArenaRules;
//! use snake_core::formats::{self, RuleLayers};
//!
//! let rules = ArenaRules::preset("melee").unwrap();
//! let toml = formats::arena::write_rules(&rules);
//! let layers = RuleLayers::from_file("melee.toml", toml.as_bytes())?;
//! assert_eq!(layers.build_arena(None)?, rules);
//! # Ok::<(), formats::FormatError>(())
//! ```

use alloc::string::String;

use super::FormatError;
use super::replay_file::json_line;
use crate::arena::{ArenaReplay, ArenaRules};

/// Returns the rules as TOML, as [`write_rules`](super::write_rules) does for one snake.
pub fn write_rules(rules: &ArenaRules) -> String {
    super::write_rules(&rules.0)
}

/// Returns a warning about the rules, as [`warning`](super::warning()) does for one snake.
pub fn warning(rules: &ArenaRules) -> Option<String> {
    super::warning(&rules.0)
}

/// Returns a replay as one line of JSON, as [`write_replay`](super::write_replay) does for one
/// snake.
///
/// # Errors
///
/// The replay could not be read back. It has more than
/// [`Replay::MAX_MOVES`](crate::Replay::MAX_MOVES) moves in all, or its fields do not fit its seats
/// and turns.
pub fn write_replay(replay: &ArenaReplay) -> Result<String, FormatError> {
    json_line(replay)
}
