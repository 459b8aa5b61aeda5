//! Sums up where an arena's game stands, as the `result` of a replay does.

use alloc::vec::Vec;
use core::fmt;

use super::{Arena, ArenaSnake, Cause};

/// Where an arena's game stands: the `result` of its replay.
///
/// ```
/// use snake_core::arena::{Arena, ArenaOutcome, ArenaRules, Cause};
///
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// arena.forfeit(0, Cause::BotError);
/// arena.step(&[None, None]);
/// let outcome = ArenaOutcome::of(&arena);
/// assert_eq!(outcome.winner, Some(1));
/// assert_eq!(outcome.ends, [Some(Cause::BotError), None]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ArenaOutcome {
    /// This many turns were played.
    pub turns: u64,
    /// This seat has won. It is `None` in a draw, and in a game that goes on.
    pub winner: Option<usize>,
    /// Each seat has an entry, which says why its snake is out or is `None` while it lives.
    pub ends: Vec<Option<Cause>>,
}

impl ArenaOutcome {
    /// Returns where this game stands now.
    pub fn of(arena: &Arena) -> Self {
        Self {
            turns: arena.turn(),
            winner: arena.winner(),
            ends: arena.snakes().map(ArenaSnake::end).collect(),
        }
    }
}

impl fmt::Display for ArenaOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(seat) => write!(f, "seat {seat} wins")?,
            None => write!(f, "no winner")?,
        }
        let ends: Vec<_> = self.ends.iter().map(|end| end.map_or("alive", Cause::name)).collect();
        write!(f, " after {} turns: {}", self.turns, ends.join(", "))
    }
}
