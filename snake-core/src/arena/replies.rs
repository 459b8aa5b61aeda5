//! Records what came with the bots' moves: their shouts, and the time that they took. Neither has
//! any effect on play.

use alloc::{string::String, vec::Vec};
use core::time::Duration;

use super::ArenaReplay;

/// A text that a Battlesnake server sent with its move.
///
/// ```
/// use snake_core::arena::{ArenaReplay, ArenaRules};
///
/// let mut replay = ArenaReplay::new(ArenaRules::preset("battlesnake").unwrap(), 7);
/// replay.record_reply(1, 2, None, "Mine!");
/// assert_eq!(replay.shouts[0].seat, 2);
/// assert_eq!(replay.shout(1, 2), "Mine!");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Shout {
    /// The shout came with the move of this turn. The first turn is 1.
    pub turn: u64,
    /// The bot in this seat shouted.
    pub seat: usize,
    /// This is what it shouted.
    pub text: String,
}

impl Shout {
    /// A shout is cut to this many characters, as under Battlesnake's own engine.
    pub const LONGEST: usize = 256;
}

impl ArenaReplay {
    /// Records what came with a seat's move in a turn. Call it in the order of the turns. It ignores
    /// a seat that the rules do not have, and a turn that the replay has not reached.
    pub fn record_reply(&mut self, turn: u64, seat: usize, latency: Option<Duration>, shout: &str) {
        let Some(index) = self.index_of(turn) else { return };
        // The move itself may be recorded before this or after it.
        if self.moves.get(seat).is_none_or(|moves| index > moves.len() + 1) {
            return;
        }
        if !shout.is_empty() {
            let text = shout.chars().take(Shout::LONGEST).collect();
            self.shouts.push(Shout { turn, seat, text });
        }
        if let Some(latency) = latency {
            self.latencies_ms.resize(self.moves.len(), Vec::new());
            let latencies = &mut self.latencies_ms[seat];
            latencies.resize(latencies.len().max(index + 1), None);
            latencies[index] = Some(latency.as_millis().try_into().unwrap_or(u32::MAX));
        }
    }

    /// Returns what a seat shouted with its move in a turn, which is empty if it did not.
    pub fn shout(&self, turn: u64, seat: usize) -> &str {
        let first = self.shouts.partition_point(|shout| shout.turn < turn);
        let mut of_the_turn = self.shouts[first..].iter().take_while(|shout| shout.turn == turn);
        of_the_turn.find(|shout| shout.seat == seat).map_or("", |shout| &shout.text)
    }

    /// Returns how long a seat's bot took for its move in a turn, if that was timed.
    pub fn latency(&self, turn: u64, seat: usize) -> Option<Duration> {
        let milliseconds = *self.latencies_ms.get(seat)?.get(self.index_of(turn)?)?;
        Some(Duration::from_millis(milliseconds?.into()))
    }

    fn index_of(&self, turn: u64) -> Option<usize> {
        turn.checked_sub(self.first_turn())?.try_into().ok()
    }
}
