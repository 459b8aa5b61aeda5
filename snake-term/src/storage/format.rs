//! Converts between the game's own files and the values that they hold. The settings have a parser
//! of their own, in `settings`.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use snake_core::Replay;
use snake_core::formats::{self, FormatError, Recording};

use crate::profile::{RecordedGame, Scores};

/// The scores and the settings are written with this version. A file of a later one is not read.
pub(super) const VERSION: u64 = 1;
const SCORES_FORMAT: &str = "snake-scores";

#[derive(Debug)]
pub(super) enum ParseError {
    /// The file is from a later release, so it must be left as it is.
    Newer(String),
    Damaged(String),
}

impl From<FormatError> for ParseError {
    fn from(error: FormatError) -> Self {
        let reason = error.to_string();
        if error.is_newer_version() { Self::Newer(reason) } else { Self::Damaged(reason) }
    }
}

fn damaged(name: &str, error: impl Display) -> ParseError {
    ParseError::Damaged(format!("{name}: {error}"))
}

/// A value that is stored as a file of its own.
pub(super) trait FileFormat: Sized {
    /// No more of a file is read than this.
    const MAX_BYTES: usize;

    /// Parses the bytes of a file. Errors begin with its `name`.
    fn parse(name: &str, bytes: &[u8]) -> Result<Self, ParseError>;

    fn to_text(&self) -> anyhow::Result<String>;
}

pub(super) fn check_version(name: &str, found: u64) -> Result<(), ParseError> {
    if found > VERSION {
        let reason = format!("{name} has version {found}, and this release reads up to {VERSION}");
        return Err(ParseError::Newer(reason));
    }
    Ok(())
}

impl FileFormat for Replay {
    const MAX_BYTES: usize = formats::MAX_REPLAY_BYTES;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, ParseError> {
        let replay = formats::read_replay(name, bytes)?;
        replay.verify().map_err(|error| damaged(name, error))?;
        Ok(replay)
    }

    fn to_text(&self) -> anyhow::Result<String> {
        Ok(formats::write_replay(self)?)
    }
}

impl FileFormat for RecordedGame {
    const MAX_BYTES: usize = formats::MAX_REPLAY_BYTES;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, ParseError> {
        match formats::read_recording(name, bytes)? {
            Recording::Lone(replay) => {
                replay.verify().map_err(|error| damaged(name, error))?;
                Ok(replay.into())
            }
            Recording::Arena(replay) => {
                replay.verify().map_err(|error| damaged(name, error))?;
                Ok(Self::Round(replay.into()))
            }
            Recording::Battlesnake(_) => Err(ParseError::Damaged(format!(
                "{name} is a Battlesnake log or request, not a replay"
            ))),
        }
    }

    fn to_text(&self) -> anyhow::Result<String> {
        match self {
            Self::Lone(replay) => replay.to_text(),
            Self::Round(replay) => Ok(formats::arena::write_replay(replay)?),
        }
    }
}

impl FileFormat for Scores {
    const MAX_BYTES: usize = 64 * 1024 * 1024;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, ParseError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        let text = formats::frontend::decode(name, bytes)?;
        // The version is read first, because the rest of a newer file may not parse.
        let header: Header = serde_json::from_str(&text).map_err(|error| damaged(name, error))?;
        check_version(name, header.version)?;
        serde_json::from_str(&text).map_err(|error| damaged(name, error))
    }

    fn to_text(&self) -> anyhow::Result<String> {
        #[derive(Serialize)]
        struct ScoresFile<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            scores: &'a Scores,
        }

        let file = ScoresFile { format: SCORES_FORMAT, version: VERSION, scores: self };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
}
