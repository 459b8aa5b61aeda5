//! Says why a replay ends before its game does.

use alloc::string::String;
use core::fmt;

use crate::Stop;

/// Why play was given up although the game had not ended. A replay stores it as its
/// [`name`](Self::name).
///
/// ```
/// use snake_core::StopReason;
///
/// assert_eq!(StopReason::from("bot-timeout"), StopReason::BotTimeout);
/// assert_eq!(StopReason::from("power cut").name(), "power cut");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "String", into = "String"))]
#[non_exhaustive]
pub enum StopReason {
    /// The game reached the limit on its steps or turns.
    MaxSteps,
    /// The snake went too long without food.
    Hunger,
    /// The snake went too long without beating its best length.
    Plateau,
    /// The bot did not answer in time.
    BotTimeout,
    /// The bot failed.
    BotError,
    /// Every person in a match was out, and only bots were left.
    PeopleOut,
    /// Another program gave this reason, which we do not know.
    Other(String),
}

impl StopReason {
    const KNOWN: [Self; 6] = [
        Self::MaxSteps,
        Self::Hunger,
        Self::Plateau,
        Self::BotTimeout,
        Self::BotError,
        Self::PeopleOut,
    ];

    /// Gives the limit that stopped play, or `None` if the game ended by its own rules.
    pub fn of(stop: Stop) -> Option<Self> {
        match stop {
            Stop::Over(_) => None,
            Stop::MaxSteps => Some(Self::MaxSteps),
            Stop::Hunger => Some(Self::Hunger),
            Stop::Plateau => Some(Self::Plateau),
        }
    }

    /// Gives the word that replays and rows use, such as `max-steps`.
    pub fn name(&self) -> &str {
        match self {
            Self::MaxSteps => "max-steps",
            Self::Hunger => "hunger",
            Self::Plateau => "plateau",
            Self::BotTimeout => "bot-timeout",
            Self::BotError => "bot-error",
            Self::PeopleOut => "people-out",
            Self::Other(reason) => reason,
        }
    }

    /// Tells whether the reason is a bot's timeout or error.
    pub fn is_bot_fault(&self) -> bool {
        matches!(self, Self::BotTimeout | Self::BotError)
    }
}

impl From<&str> for StopReason {
    fn from(name: &str) -> Self {
        let known = Self::KNOWN.into_iter().find(|reason| reason.name() == name);
        known.unwrap_or_else(|| Self::Other(name.into()))
    }
}

impl From<String> for StopReason {
    fn from(name: String) -> Self {
        Self::from(name.as_str())
    }
}

impl From<StopReason> for String {
    fn from(reason: StopReason) -> Self {
        reason.name().into()
    }
}

impl fmt::Display for StopReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
