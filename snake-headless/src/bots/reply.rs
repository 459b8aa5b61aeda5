//! Names what is sent to an outside bot and what can come back, for processes and servers alike.

use std::time::Duration;

use snake_core::Direction;
use snake_core::arena::FaultKind;

/// A wait for a bot looks this often whether the run was cancelled, or the bot's time is up.
pub const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// The three messages of a game, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Start,
    Move,
    End,
}

/// Says what has become of the last message to a bot.
#[derive(Debug, Default)]
pub enum Status {
    /// The bot has dealt with the message, and there is nothing to take from it.
    #[default]
    Idle,
    /// The bot is still dealing with the message.
    Busy,
    /// The bot gave one move, or a path of several. Only a server can shout.
    Moved { path: Vec<Direction>, latency: Option<Duration>, shout: String },
    /// The bot gave no usable reply.
    Failed(BotError),
}

/// A timeout or an error of an outside bot.
#[derive(Debug)]
pub struct BotError {
    /// This says what the bot did, in words that follow "the bot".
    pub detail: String,
    /// This sentence says what became of the bot, if anything did.
    pub consequence: Option<&'static str>,
    /// If the bot was late, this is the time that it was allowed.
    pub missed_timeout: Option<Duration>,
    /// The bot took this long to fail, where that was measured.
    pub latency: Option<Duration>,
}

impl BotError {
    pub fn kind(&self) -> FaultKind {
        if self.missed_timeout.is_some() { FaultKind::Timeout } else { FaultKind::Error }
    }

    /// Gives the detail and the consequence, as the user is told them.
    pub fn message(&self) -> String {
        match self.consequence {
            Some(consequence) => format!("{}. {consequence}", self.detail),
            None => self.detail.clone(),
        }
    }
}
