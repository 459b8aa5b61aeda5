//! Translates between Battlesnake's `game` object, with its ruleset and settings, and our rules.
//!
//! Four of its games need a word of explanation. In *royale*, hazards close in from the sides. In
//! *constrictor*, snakes grow in every turn and need no food. In *snail mode*, tails leave hazards.
//! In *solo*, the game goes on until no snake is left.

use alloc::{format, string::String};

use serde::Deserialize;

use crate::arena::ArenaPreset;
use crate::named::quote;
use crate::{Config, FoodRules, Wrap};

pub(super) const FULL_HEALTH: u32 = 100;
/// Together with the 1 that every turn costs, a hazard of this damage takes all of full health.
const DEADLY_DAMAGE: i64 = FULL_HEALTH as i64 - 1;
/// In royale, the hazards close in once in this many turns, unless a setting gives another number.
const DEFAULT_SHRINK_TURNS: u32 = 25;
/// Battlesnake's `foodSpawnChance` is this much more than the real chance in percent.
const SPAWN_CHANCE_OFFSET: u32 = 1;
const SNAIL_MAP: &str = "snail_mode";

/// The fields of a `game` object that we read.
#[derive(Deserialize)]
#[serde(expecting = "a game")]
pub(super) struct Game {
    ruleset: Ruleset,
    map: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a ruleset")]
struct Ruleset {
    name: String,
    settings: Option<Settings>,
}

/// A setting that is missing or `null` keeps the value of our preset.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "settings")]
struct Settings {
    food_spawn_chance: Option<u32>,
    minimum_food: Option<u32>,
    hazard_damage_per_turn: Option<i64>,
    royale: Option<Royale>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "the settings of royale")]
struct Royale {
    shrink_every_n_turns: Option<u32>,
}

impl Game {
    /// Returns our keys for this game, except for the size and the number of snakes. The `board`
    /// object gives those.
    pub(super) fn config(&self) -> Result<Config, String> {
        let mut config = ArenaPreset::find(self.preset_name()?).expect("it is built in").config();
        let settings = self.ruleset.settings.unwrap_or_default();
        if self.ruleset.name.starts_with("wrapped") {
            config.wrap = Wrap::Both;
        }
        if let Some(damage) = settings.hazard_damage_per_turn {
            config.hazard.damage = damage;
        }
        if self.is_royale() {
            let turns = settings.royale.and_then(|royale| royale.shrink_every_n_turns);
            config.hazard.every = turns.unwrap_or(DEFAULT_SHRINK_TURNS);
        }
        config.hazard.slime = self.is_snail_mode();
        config.solo = self.ruleset.name == "solo";
        if is_constrictor(&config) {
            add_health_if_hazards_need_it(&mut config, 1);
        } else {
            settings.apply_to_food(&mut config.food);
        }
        Ok(config)
    }

    fn preset_name(&self) -> Result<&'static str, String> {
        match self.ruleset.name.as_str() {
            "standard" | "solo" | "royale" if self.is_royale() => Ok("battlesnake-royale"),
            "standard" | "solo" if self.is_snail_mode() => Ok("battlesnake-snail"),
            "standard" | "solo" => Ok("battlesnake"),
            "wrapped" => Ok("battlesnake-wrapped"),
            "constrictor" | "wrapped_constrictor" => Ok("battlesnake-constrictor"),
            other => {
                let known = "standard, solo, royale, wrapped, constrictor and wrapped_constrictor";
                Err(format!("the ruleset is {}, and we play {known}", quote(other)))
            }
        }
    }

    /// Royale is both a ruleset and a map, and the map combines with any other ruleset.
    fn is_royale(&self) -> bool {
        self.ruleset.name == "royale" || self.map.as_deref() == Some("royale")
    }

    /// The ruleset `royale` has hazards of its own, so its slime would not follow our rule.
    fn is_snail_mode(&self) -> bool {
        self.map.as_deref() == Some(SNAIL_MAP) && !self.is_royale()
    }
}

impl Settings {
    fn apply_to_food(&self, food: &mut FoodRules) {
        if let Some(minimum) = self.minimum_food {
            food.min = minimum;
        }
        if let Some(chance) = self.food_spawn_chance {
            food.percent = chance.saturating_sub(SPAWN_CHANCE_OFFSET).min(100);
        }
    }
}

/// The constrictor preset has no health, which is right only if its rules bring no hazard, and
/// a stack of so many `layers` cannot kill.
pub(super) fn add_health_if_hazards_need_it(config: &mut Config, layers: u32) {
    let can_kill = config.hazard.damage.saturating_mul(layers.into()) >= DEADLY_DAMAGE;
    if config.has_hazards() || can_kill {
        config.health = Some(FULL_HEALTH);
        config.refill_health = true;
    }
}

pub(super) fn is_constrictor(config: &Config) -> bool {
    config.trails_after == Some(0)
}

/// Writes the `ruleset` and `map` fields of a `game` object, for rules that the API can express.
pub(super) fn write_ruleset_and_map(config: &Config) -> String {
    let is_royale = config.hazard.every > 0;
    format!(
        concat!(
            r#""ruleset":{{"name":"{name}","version":"cli","settings":{{"#,
            r#""foodSpawnChance":{spawn_chance},"minimumFood":{minimum_food},"#,
            r#""hazardDamagePerTurn":{damage},"hazardMap":"","hazardMapAuthor":"","#,
            r#""royale":{{"shrinkEveryNTurns":{shrink_turns}}},"#,
            r#""squad":{{"allowBodyCollisions":false,"sharedElimination":false,"#,
            r#""sharedHealth":false,"sharedLength":false}}}}}},"#,
            r#""map":"{map}""#
        ),
        name = ruleset_name(config),
        spawn_chance = spawn_chance(&config.food),
        minimum_food = config.food.min,
        damage = config.hazard.damage,
        shrink_turns = if is_royale { config.hazard.every } else { DEFAULT_SHRINK_TURNS },
        map = map_name(config),
    )
}

fn ruleset_name(config: &Config) -> &'static str {
    let wraps = config.wrap == Wrap::Both;
    if is_constrictor(config) {
        if wraps { "wrapped_constrictor" } else { "constrictor" }
    } else if wraps {
        "wrapped"
    } else if has_several_solo_snakes(config) {
        "solo"
    } else if config.hazard.every > 0 {
        "royale"
    } else if config.snakes == Some(1) {
        "solo"
    } else {
        "standard"
    }
}

/// Tells whether the key `solo` has an effect. A lone snake plays until it is out anyway.
pub(super) fn has_several_solo_snakes(config: &Config) -> bool {
    config.solo && config.snakes != Some(1)
}

fn map_name(config: &Config) -> &'static str {
    if config.hazard.every > 0 {
        "royale"
    } else if config.hazard.slime {
        SNAIL_MAP
    } else {
        "standard"
    }
}

/// Returns the `foodSpawnChance` that is nearest to our chance of food.
fn spawn_chance(food: &FoodRules) -> u32 {
    // The division fails if `one_in` is 0, and only then does `percent` apply.
    let percent = 100_u32.checked_div(food.one_in).unwrap_or(food.percent);
    let has_room = food.limit() > food.min;
    if percent > 0 && has_room { percent + SPAWN_CHANCE_OFFSET } else { 0 }
}
