//! One row for each game, and the files that hold them.

mod csv_text;
mod lines;
mod read;
mod seat;
mod stored;
mod write;

use std::str::FromStr;

use serde::{Serialize, Serializer};
use snake_core::arena::FaultKind;
use snake_core::formats::Seed;
use snake_core::{Config, End, Stop, StopReason};

use crate::secrets;

pub use read::read_rows;
pub use seat::{Finish, Replies, SeatRow};
pub use write::{RowFile, RowOutput};

/// The rows of `run` and `compare`, and those of `arena`.
#[derive(Clone, Copy, Debug)]
pub enum AnyRow {
    Lone(Row),
    Seat(SeatRow),
}

impl AnyRow {
    pub fn seed(&self) -> u64 {
        let (Self::Lone(Row { seed, .. }) | Self::Seat(SeatRow { seed, .. })) = self;
        *seed
    }

    /// Whether it makes its game one of the lost.
    pub fn is_a_miss(&self, rules: &Config) -> bool {
        match self {
            Self::Lone(row) => row.is_a_miss(rules),
            Self::Seat(row) => row.is_a_miss(),
        }
    }
}

impl From<Row> for AnyRow {
    fn from(row: Row) -> Self {
        Self::Lone(row)
    }
}

impl From<SeatRow> for AnyRow {
    fn from(row: SeatRow) -> Self {
        Self::Seat(row)
    }
}

/// The one of `all` that the column `end` names.
fn named<T: Copy>(
    all: impl Iterator<Item = T> + Clone,
    name_of: fn(T) -> &'static str,
    name: &str,
) -> Result<T, String> {
    all.clone().find(|&end| name_of(end).eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        format!("end is \"{name:.40}\"; use {}", Vec::from_iter(all.map(name_of)).join(", "))
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Stopped(Stop),
    BotTimeout,
    BotError,
}

impl Ending {
    pub const WON: Self = Self::Stopped(Stop::Over(End::Won));
    pub const TIME_UP: Self = Self::Stopped(Stop::Over(End::TimeUp));

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Stop::all().map(Self::Stopped).chain([Self::BotTimeout, Self::BotError])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Stopped(stop) => stop.name(),
            Self::BotTimeout => "bot-timeout",
            Self::BotError => "bot-error",
        }
    }

    /// Says why the run gave up on the game, unless the game ended by its own rules.
    pub fn why_stopped(self) -> Option<StopReason> {
        match self {
            Self::Stopped(stop) => StopReason::of(stop),
            Self::BotTimeout => Some(StopReason::BotTimeout),
            Self::BotError => Some(StopReason::BotError),
        }
    }
}

impl From<FaultKind> for Ending {
    fn from(kind: FaultKind) -> Self {
        match kind {
            FaultKind::Timeout => Self::BotTimeout,
            FaultKind::Error => Self::BotError,
        }
    }
}

impl FromStr for Ending {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        named(Self::all(), Self::name, name)
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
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
        self.end == Ending::WON
    }

    /// To last until the time is up is all that rules without a goal ask.
    pub fn is_a_miss(&self, Config { goal, .. }: &Config) -> bool {
        match self.end {
            Ending::TIME_UP => goal.score.is_some() || goal.length.is_some(),
            _ => !self.is_won(),
        }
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
    /// The built-in name or the command, where `bot` is another name.
    pub command: Option<String>,
}

impl Origin {
    /// Masks the secrets that rows of an earlier release may hold.
    pub fn mask_secrets(&mut self) {
        self.command = self.command.as_deref().map(secrets::mask_command);
        self.bot = secrets::mask_command(&self.bot);
    }

    pub fn rename(&mut self, name: String) {
        let old = std::mem::replace(&mut self.bot, name);
        self.command.get_or_insert(old);
    }
}
