//! One row for each game, and the files that hold them.

mod csv_text;
mod read;
mod write;

use std::str::FromStr;

use serde::{Serialize, Serializer};
use snake_core::formats::Seed;

pub use read::read_rows;
pub use write::RowFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Won,
    Edge,
    Wall,
    Body,
    MaxSteps,
    Hunger,
    BotTimeout,
    BotError,
}

impl Ending {
    pub const ALL: [Self; 8] = [
        Self::Won,
        Self::Edge,
        Self::Wall,
        Self::Body,
        Self::MaxSteps,
        Self::Hunger,
        Self::BotTimeout,
        Self::BotError,
    ];

    pub fn name(self) -> &'static str {
        ["won", "edge", "wall", "body", "max-steps", "hunger", "bot-timeout", "bot-error"]
            [self as usize]
    }
}

impl FromStr for Ending {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found =
            Self::ALL.into_iter().find(|ending| ending.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| {
            format!("end is \"{name:.40}\"; use {}", Self::ALL.map(Self::name).join(", "))
        })
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Row {
    #[serde(serialize_with = "as_seed")]
    pub seed: u64,
    pub end: Ending,
    pub score: u64,
    pub length: u32,
    pub steps: u64,
}

fn as_seed<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    Seed(*seed).serialize(serializer)
}

impl Row {
    pub fn is_won(&self) -> bool {
        self.end == Ending::Won
    }
}

/// What the rows of one bot in one run have in common.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub bot: String,
    /// The fingerprint.
    pub rules: String,
    /// What follows `--rules` on a command line that plays the game again. It may be empty.
    pub setup: String,
}
