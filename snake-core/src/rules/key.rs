//! The keys of the rules: their names in files, and the values that each accepts.
//!
//! The code that reads and writes rules matches on [`Key`], so the compiler asks for a new key
//! there.

use core::fmt;

/// Defines [`Key`] from a table. Each row gives a variant, its name, and the values that it accepts.
macro_rules! keys {
    ($($key:ident = $name:literal: $accepts:literal,)+) => {
        /// One key of the rules. Keys are written in this order, and a new one goes at the end,
        /// since the codes of rules name a key by its place.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only files name them all"))]
        pub(crate) enum Key { $($key,)+ }

        impl Key {
            #[cfg(feature = "serde")]
            pub(crate) const ALL: &[Self] = &[$(Self::$key),+];

            /// Returns the name that a file uses, such as `food.min`.
            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$key => $name,)+ }
            }

            /// Describes the values that the key accepts, for an error message.
            pub(crate) fn accepts(self) -> &'static str {
                match self { $(Self::$key => $accepts,)+ }
            }
        }
    };
}

keys! {
    Preset = "preset": "the name of a preset or built-in level",
    Name = "name": "any text",
    Width = "width": "2 to 1024",
    Height = "height": "2 to 1024",
    Map = "map": "one string of rows, or \"none\"",
    Wrap = "wrap": "none, horizontal, vertical or both",
    Tail = "tail": "passable or solid",
    Reversal = "reversal": "ignored or obeyed",
    Growth = "growth": "immediate or next-step",
    MaxLength = "max_length": "1 to 4294967295, or \"none\"",
    StartAt = "start.at": "[x, y], centre or random; in the arena also marked or battlesnake",
    StartHeading = "start.heading": "up, down, left, right or none",
    StartLength = "start.length": "a whole number from 1, less than the open cells",
    StartUnfold = "start.unfold": "true or false",
    FoodMin = "food.min": "0 to 4096",
    FoodMax = "food.max": "food.min to 4096",
    FoodOneIn = "food.one_in": "0 (never) to 4294967295",
    FoodValue = "food.value": "a number or [low, high], within 1 to 1000000",
    FoodMinDistance = "food.min_distance": "0 to 4294967295",
    FoodScript = "food.script": "[[x, y], ...], at most 1048576 cells",
    BonusEvery = "bonus.every": "0 (never) to 4294967295",
    BonusSteps = "bonus.steps": "1 to 4294967295",
    SpeedMs = "speed.ms": "1 to 60000",
    SpeedPerFoodMs = "speed.per_food_ms": "0 to 4294967295",
    SpeedPerScoreMs = "speed.per_score_ms": "0 to 4294967295",
    SpeedAtScore = "speed.at_score": "[[score, ms], ...], at most 256 pairs of whole numbers below 2^63",
    SpeedMinMs = "speed.min_ms": "1 to 4294967295",
    GoalScore = "goal.score": "1 to 9223372036854775807, or \"none\"",
    GoalLength = "goal.length": "a length that the snake can grow to, or \"none\"",
    Snakes = "snakes": "1 to 16",
    Health = "health": "1 to 4294967295, or \"none\"",
    HazardDamage = "hazard.damage": "-4294967295 to 4294967295",
    HazardEvery = "hazard.every": "0 (never) to 4294967295",
    TrailsAfter = "trails_after": "a turn from 0, or \"none\"",
    FoodPercent = "food.percent": "0 to 100",
    FoodBesideHeads = "food.beside_heads": "true or false",
    Harmless = "harmless": "true or false",
    BricksEvery = "bricks.every": "0 (never) to 4294967295",
    BricksMinDistance = "bricks.min_distance": "2 to 4294967295",
    Portals = "portals": "0 to 10 pairs, those of the map included",
    PoisonCount = "poison.count": "0 to 4096",
    PoisonCost = "poison.cost": "0 to 1000000",
    PoisonShrink = "poison.shrink": "0 to 4294967295",
    FoodMovesEvery = "food.moves_every": "0 (never), or 3 to 4294967295 so that the snake is faster",
    TimeLimit = "time_limit": "1 to 9223372036854775807 steps, or \"none\"",
    RefillHealth = "refill_health": "true or false",
    HazardSlime = "hazard.slime": "true or false",
    Solo = "solo": "true or false",
    Advice = "advice": "any text",
    Par = "par": "1 to 9223372036854775807 steps, or \"none\"",
}

#[cfg(feature = "formats")]
impl Key {
    /// Tells whether the key holds words for people.
    pub(crate) fn is_free_text(self) -> bool {
        matches!(self, Self::Name | Self::Advice)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
