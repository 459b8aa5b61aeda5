//! The `format` and `version` fields of a replay, which say how to read its other fields.

use alloc::format;

use serde::Deserialize;

use super::value::Value;
use crate::RulesError;

/// A replay of one snake has this in its `format` field.
pub(crate) const LONE_FORMAT: &str = "snake-replay";
/// A replay of an arena has this in its `format` field.
pub(crate) const ARENA_FORMAT: &str = "snake-arena-replay";
/// Replays are written in this version, and no later one can be read.
pub(super) const VERSION: i64 = 1;

/// The two fields as a file gives them. They may be missing, or hold anything.
#[derive(Deserialize)]
#[serde(expecting = "a replay: a JSON object")]
pub(crate) struct Header {
    pub(super) format: Option<Value>,
    pub(super) version: Option<Value>,
}

impl Header {
    pub(crate) fn has_format(&self, format: &str) -> bool {
        self.format.as_ref().is_some_and(|found| found.is_word(format))
    }

    /// Tells whether the replay has this format, in a version that is too new to read.
    #[cfg(feature = "formats")]
    pub(crate) fn is_newer(&self, format: &str) -> bool {
        self.has_format(format)
            && matches!(self.version, Some(Value::Integer(found)) if found > VERSION)
    }

    /// Checks that the replay has this format, in a version that can be read.
    pub(crate) fn check(&self, format: &str) -> Result<(), RulesError> {
        if !self.has_format(format) {
            return Err(self.wrong_format(format));
        }
        match self.version {
            Some(Value::Integer(VERSION)) => Ok(()),
            Some(Value::Integer(found)) if found > VERSION => Err(RulesError::new(
                "version",
                format!("this replay has version {found}, and this release reads up to {VERSION}"),
                "open it with a newer release",
            )),
            _ => {
                let fix = format!("use {VERSION}");
                Err(RulesError::new("version", "it is missing or unknown", fix))
            }
        }
    }

    fn wrong_format(&self, expected: &str) -> RulesError {
        let problem = if self.has_format(LONE_FORMAT) || self.has_format(ARENA_FORMAT) {
            "this replay is of another kind of game"
        } else {
            "this is not a replay"
        };
        RulesError::new("format", problem, format!("a replay has \"format\": \"{expected}\""))
    }
}
