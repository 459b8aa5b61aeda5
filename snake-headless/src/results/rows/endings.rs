//! Lists the ways in which a game can end for a snake. Their names fill the column `end`.

use std::str::FromStr;

use serde::{Serialize, Serializer};
use snake_core::arena::{Arena, Cause, FaultKind};
use snake_core::{End, Stop, StopReason};

/// How a lone game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The game ended by its rules, or reached a limit.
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
        find_by_name(name, Self::all(), Self::name)
    }
}

impl Serialize for Ending {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// How an arena's game ended for one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    /// The snake was alive when the game reached its limit and was called a draw.
    MaxSteps,
    Out(Cause),
}

impl Finish {
    /// The finishes `Won` and `MaxSteps` come before the causes.
    const FIRST_CAUSE: usize = 2;
    pub const COUNT: usize = Self::FIRST_CAUSE + Cause::ALL.len();

    /// Returns the finish of a seat, in a game that is played no further.
    pub fn of(arena: &Arena, seat: usize) -> Self {
        match arena.snake(seat).fate() {
            Some(fate) => Self::Out(fate.cause),
            None if arena.is_over() => Self::Won,
            None => Self::MaxSteps,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let causes = Cause::ALL.iter().copied().map(Self::Out);
        [Self::Won, Self::MaxSteps].into_iter().chain(causes)
    }

    /// Returns its place in [`all`](Self::all), which is below [`COUNT`](Self::COUNT).
    pub fn index(self) -> usize {
        match self {
            Self::Won => 0,
            Self::MaxSteps => 1,
            Self::Out(cause) => Self::FIRST_CAUSE + cause as usize,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::MaxSteps => Stop::MaxSteps.name(),
            Self::Out(cause) => cause.name(),
        }
    }
}

impl FromStr for Finish {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        find_by_name(name, Self::all(), Self::name)
    }
}

/// Finds the end that has this name, in upper or lower case. The error lists all names.
fn find_by_name<T: Copy>(
    name: &str,
    ends: impl Iterator<Item = T> + Clone,
    name_of: fn(T) -> &'static str,
) -> Result<T, String> {
    for end in ends.clone() {
        if name_of(end).eq_ignore_ascii_case(name.trim()) {
            return Ok(end);
        }
    }
    let names: Vec<_> = ends.map(name_of).collect();
    Err(format!("end is \"{name:.40}\"; use {}", names.join(", ")))
}
