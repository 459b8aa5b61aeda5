//! Stores a game with serde. The stored form is exact, and does not need the moves that led to it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Collision, End, Game, Position};
use crate::Rules;
use crate::seed::Seed;

const VERSION: u32 = 1;

/// The stored form: a position, and the state that a position does not record.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game")]
struct Saved {
    version: u32,
    rules: Rules,
    seed: Seed,
    position: Position,
    foods_eaten: u64,
    foods_drawn: u64,
    poisons_drawn: u64,
    interval_ms: u32,
    end: Option<End>,
    collision: Option<Collision>,
}

/// A game that is read back equals the one that was written, and has the same future.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = Saved {
            version: VERSION,
            rules: self.rules.clone(),
            seed: Seed(self.seed()),
            position: self.position(),
            foods_eaten: self.foods_eaten(),
            foods_drawn: self.foods.drawn,
            poisons_drawn: self.extras.poisons_drawn,
            interval_ms: self.state.interval_ms,
            end: self.end(),
            collision: self.collision(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        if saved.version != VERSION {
            return Err(de::Error::custom("version: this release reads games of version 1"));
        }
        let speed = &saved.rules.config().speed;
        let possible_intervals = speed.min_ms.min(speed.ms)..=speed.ms;
        if !possible_intervals.contains(&saved.interval_ms) {
            return Err(de::Error::custom("interval_ms: these rules never give this interval"));
        }
        let mut game =
            Self::from_position_with_any_foods(&saved.rules, &saved.position, saved.seed.0)
                .map_err(de::Error::custom)?;
        game.foods.drawn = saved.foods_drawn;
        game.extras.poisons_drawn = saved.poisons_drawn;
        game.state.foods_eaten = saved.foods_eaten;
        game.state.interval_ms = saved.interval_ms;
        game.state.end = saved.end;
        game.state.collision = saved.collision;
        game.refresh_cache();
        Ok(game)
    }
}
