//! The formats of the files that the game keeps, each with its version.

use serde::{Deserialize, Serialize};
use snake_core::Replay;
use snake_core::formats::{self, FormatError, Recording};

use crate::profile::{RecordedGame, Scores};

pub(super) const VERSION: u64 = 1;
const SCORES_FORMAT: &str = "snake-scores";

pub(super) enum Fault {
    /// From a later release, and so to be left alone.
    Newer(String),
    Damaged(String),
}

impl From<FormatError> for Fault {
    fn from(error: FormatError) -> Self {
        let kind = if error.is_newer_version() { Self::Newer } else { Self::Damaged };
        kind(error.to_string())
    }
}

pub(super) trait Stored: Sized {
    const MAX_BYTES: usize;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault>;

    fn to_text(&self) -> anyhow::Result<String>;
}

pub(super) fn check_version(name: &str, found: u64) -> Result<(), Fault> {
    if found > VERSION {
        let why = format!("{name} has version {found}, and this release reads up to {VERSION}");
        return Err(Fault::Newer(why));
    }
    Ok(())
}

impl Stored for Replay {
    const MAX_BYTES: usize = formats::MAX_REPLAY_BYTES;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let replay = formats::read_replay(name, bytes)?;
        replay.verify().map_err(|mismatch| Fault::Damaged(format!("{name}: {mismatch}")))?;
        Ok(replay)
    }

    fn to_text(&self) -> anyhow::Result<String> {
        Ok(formats::write_replay(self)?)
    }
}

impl Stored for RecordedGame {
    const MAX_BYTES: usize = formats::MAX_REPLAY_BYTES;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        match formats::read_recording(name, bytes)? {
            Recording::Lone(replay) => {
                replay.verify().map_err(|error| Fault::Damaged(format!("{name}: {error}")))?;
                Ok(replay.into())
            }
            Recording::Arena(replay) => {
                replay.verify().map_err(|error| Fault::Damaged(format!("{name}: {error}")))?;
                Ok(Self::Round(replay.into()))
            }
            Recording::Battlesnake(_) => {
                Err(Fault::Damaged(format!("{name} is a Battlesnake log, not a replay")))
            }
        }
    }

    fn to_text(&self) -> anyhow::Result<String> {
        match self {
            Self::Lone(replay) => replay.to_text(),
            Self::Round(replay) => Ok(formats::arena::write_replay(replay)?),
        }
    }
}

impl Stored for Scores {
    const MAX_BYTES: usize = 64 << 20;

    fn parse(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        let text = formats::frontend::decode(name, bytes)?;
        let damaged = |error| Fault::Damaged(format!("{name}: {error}"));
        check_version(name, serde_json::from_str::<Header>(&text).map_err(damaged)?.version)?;
        serde_json::from_str(&text).map_err(damaged)
    }

    fn to_text(&self) -> anyhow::Result<String> {
        #[derive(Serialize)]
        struct Written<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            scores: &'a Scores,
        }

        let written = Written { format: SCORES_FORMAT, version: VERSION, scores: self };
        Ok(serde_json::to_string_pretty(&written)? + "\n")
    }
}
