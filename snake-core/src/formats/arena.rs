//! For the arena, what the module above has for a lone snake. Its rules come from
//! [`RuleLayers::build_arena`](super::RuleLayers::build_arena), and its replays from
//! [`read_recording`](super::read_recording).

use alloc::string::String;

use super::FormatError;
use crate::arena::{ArenaReplay, ArenaRules};

/// See [`write_rules`](super::write_rules).
pub fn write_rules(rules: &ArenaRules) -> String {
    super::write_rules(&rules.0)
}

/// See [`warning`](super::warning).
pub fn warning(rules: &ArenaRules) -> Option<String> {
    super::warning(&rules.0)
}

/// See [`write_replay`](super::write_replay).
///
/// # Errors
///
/// It has more than [`Replay::MAX_MOVES`](crate::Replay::MAX_MOVES) moves in all, or its fields
/// do not fit its seats and turns, so that it could not be read back.
pub fn write_replay(replay: &ArenaReplay) -> Result<String, FormatError> {
    super::replay_file::json_line(replay)
}
