//! Stores an arena with serde. What is stored is exact, and needs none of the moves that led to it.

use alloc::{format, string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Arena, ArenaPosition, ArenaRules, Cause, FaultKind};
use crate::seed::Seed;

const VERSION: u32 = 1;

/// An arena as it is stored: its position, and all else that decides its future.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an arena")]
struct SavedArena {
    version: u32,
    rules: ArenaRules,
    seed: Seed,
    position: ArenaPosition,
    /// Each seat has an entry, with the forfeit that will put it out in the next turn.
    forfeits: Vec<Option<Cause>>,
    /// This is the index of the next entry of `food.script`.
    foods_drawn: u64,
    /// The game has used this many words of its random stream.
    words_drawn: u64,
    interval_ms: u32,
}

impl SavedArena {
    fn of(arena: &Arena) -> Self {
        Self {
            version: VERSION,
            rules: arena.rules.clone(),
            seed: Seed(arena.seed()),
            position: arena.position(),
            forfeits: arena.forfeits().collect(),
            foods_drawn: arena.foods.drawn,
            words_drawn: arena.stream.words_drawn(),
            interval_ms: arena.state.interval_ms,
        }
    }

    /// Checks every field but the position.
    fn check(&self) -> Result<(), String> {
        if self.version != VERSION {
            return Err(format!("version: this release reads arenas of version {VERSION}"));
        }
        let speed = &self.rules.config().speed;
        let shortest_ms = speed.min_ms.min(speed.ms);
        if !(shortest_ms..=speed.ms).contains(&self.interval_ms) {
            return Err(format!("interval_ms: these rules allow {shortest_ms} to {}", speed.ms));
        }
        if self.forfeits.len() != self.rules.snakes() {
            return Err("forfeits: there must be one entry for each seat of the rules".into());
        }
        for cause in self.forfeits.iter().flatten() {
            if !cause.is_forfeit() {
                let accepted = FaultKind::NAMES.join(", ");
                return Err(format!("forfeits: {cause} is not a forfeit; use {accepted} or null"));
            }
        }
        Ok(())
    }

    fn into_arena(self) -> Result<Arena, String> {
        self.check()?;
        let mut arena = Arena::from_position(&self.rules, &self.position, self.seed.0)
            .map_err(|error| error.to_string())?;
        arena.foods.drawn = self.foods_drawn;
        arena.stream.set_words_drawn(self.words_drawn);
        arena.state.interval_ms = self.interval_ms;
        for (seat, forfeit) in self.forfeits.into_iter().enumerate() {
            if let Some(cause) = forfeit {
                arena.forfeit(seat, cause);
            }
        }
        Ok(arena)
    }
}

/// An arena that is read back equals the one that was written, and has the same future. It has no
/// [`events`](Arena::events) until its next turn.
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules};
///
/// let mut arena = Arena::new(&ArenaRules::preset("battlesnake").unwrap(), 7);
/// arena.step(&[]);
/// let json = serde_json::to_string(&arena)?;
/// assert_eq!(serde_json::from_str::<Arena>(&json)?, arena);
/// # Ok::<(), serde_json::Error>(())
/// ```
impl Serialize for Arena {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedArena::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Arena {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedArena::deserialize(deserializer)?.into_arena().map_err(de::Error::custom)
    }
}
