//! Describes the timeouts and errors of bots, as a replay records them.

use alloc::string::String;

use super::Cause;

named_enum! {
    /// How a bot failed to give a move.
    ///
    /// ```
    /// use snake_core::arena::{Cause, FaultKind};
    ///
    /// assert_eq!(Cause::from(FaultKind::Timeout), Cause::BotTimeout);
    /// ```
    pub enum FaultKind {
        /// The bot did not answer in time.
        Timeout = "bot-timeout",
        /// The bot could not be reached, or its answer was not a move.
        Error = "bot-error",
    }
}

impl From<FaultKind> for Cause {
    fn from(kind: FaultKind) -> Self {
        match kind {
            FaultKind::Timeout => Self::BotTimeout,
            FaultKind::Error => Self::BotError,
        }
    }
}

/// A move that a bot failed to give. It is a note for people, and has no effect on play: the
/// replay's `moves` and `forfeits` say what became of the snake.
///
/// ```
/// use snake_core::arena::{ArenaReplay, ArenaRules, BotFault, FaultKind};
///
/// let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 7);
/// let arena = replay.start()?;
/// replay.faults.push(BotFault::new(arena.turn() + 1, 0, FaultKind::Timeout, "no reply in 500 ms"));
/// replay.record(&arena, &[None, None]);
/// assert_eq!(replay.verify()?.turn(), 1);
/// # Ok::<(), snake_core::arena::ArenaReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BotFault {
    /// The missing move was for this turn. The first turn is 1.
    pub turn: u64,
    /// The bot played this seat.
    pub seat: usize,
    /// This tells a timeout from an error.
    pub kind: FaultKind,
    /// This says in words what went wrong. It may be empty.
    #[cfg_attr(feature = "serde", serde(default))]
    pub detail: String,
}

impl BotFault {
    /// Returns a fault of this seat's bot, which was asked for its move in `turn`.
    pub fn new(turn: u64, seat: usize, kind: FaultKind, detail: impl Into<String>) -> Self {
        Self { turn, seat, kind, detail: detail.into() }
    }
}
