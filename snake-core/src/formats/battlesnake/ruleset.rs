//! From a `game` object to our rules, and back.

use alloc::{format, string::String};

use serde::Deserialize;

use crate::arena::ArenaPreset;
use crate::named::quote;
use crate::rules::Key;
use crate::{Config, Growth, Reversal, RulesError, Tail, Wrap};

pub(super) const FULL_HEALTH: u32 = 100;
/// With the usual 1 of each turn, a hazard of this damage takes all of full health.
const DEADLY_DAMAGE: u32 = FULL_HEALTH - 1;
const USUAL_SHRINK_TURNS: u32 = 25;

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

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "settings")]
struct Settings {
    food_spawn_chance: Option<u32>,
    minimum_food: Option<u32>,
    hazard_damage_per_turn: Option<u32>,
    royale: Option<Royale>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "the settings of royale")]
struct Royale {
    shrink_every_n_turns: Option<u32>,
}

impl Game {
    /// All but the size and the seats, which the board tells.
    pub(super) fn config(&self) -> Result<Config, String> {
        let Ruleset { name, settings } = &self.ruleset;
        let settings = settings.unwrap_or_default();
        let closes_in = name == "royale" || self.map.as_deref() == Some("royale");
        let preset = match &**name {
            "standard" | "solo" | "royale" if closes_in => "battlesnake-royale",
            "standard" | "solo" => "battlesnake",
            "wrapped" => "battlesnake-wrapped",
            "constrictor" | "wrapped_constrictor" => "battlesnake-constrictor",
            _ => {
                let known = "standard, solo, royale, wrapped, constrictor and wrapped_constrictor";
                return Err(format!("the ruleset is {}, and we play {known}", quote(name)));
            }
        };
        let mut config = ArenaPreset::find(preset).expect("it is built in").config();
        config.wrap = if name.starts_with("wrapped") { Wrap::Both } else { Wrap::None };
        config.hazard.damage = settings.hazard_damage_per_turn.unwrap_or(config.hazard.damage);
        if closes_in {
            let every = settings.royale.and_then(|royale| royale.shrink_every_n_turns);
            config.hazard.every = every.unwrap_or(USUAL_SHRINK_TURNS);
        }
        if is_constrictor(&config) {
            // The preset has no health, so it serves only where no hazard closes in or can kill.
            if config.hazard.every > 0 || config.hazard.damage >= DEADLY_DAMAGE {
                config.health = Some(FULL_HEALTH);
                config.refill_health = true;
            }
        } else {
            let food = &mut config.food;
            food.min = settings.minimum_food.unwrap_or(food.min);
            // The real chance is one less than the setting.
            let percent = settings.food_spawn_chance.map(|chance| chance.clamp(1, 101) - 1);
            food.percent = percent.unwrap_or(food.percent);
        }
        Ok(config)
    }
}

pub(super) fn is_constrictor(config: &Config) -> bool {
    config.trails_after == Some(0)
}

/// The `ruleset` and `map` fields of a `game` object.
pub(super) fn write(config: &Config) -> Result<String, RulesError> {
    check_expressible(config)?;
    let Config { food, hazard, .. } = config;
    let (map, shrink_turns) = match hazard.every {
        0 => ("standard", USUAL_SHRINK_TURNS),
        every => ("royale", every),
    };
    let name = match config {
        Config { trails_after: Some(_), wrap: Wrap::Both, .. } => "wrapped_constrictor",
        Config { trails_after: Some(_), .. } => "constrictor",
        Config { wrap: Wrap::Both, .. } => "wrapped",
        Config { snakes: Some(1), .. } => "solo",
        _ => map,
    };
    let percent = 100_u32.checked_div(food.one_in).unwrap_or(food.percent);
    let chance = if percent > 0 && food.limit() > food.min { percent + 1 } else { 0 };
    Ok(format!(
        concat!(
            r#""ruleset":{{"name":"{}","version":"cli","settings":{{"foodSpawnChance":{},"#,
            r#""minimumFood":{},"hazardDamagePerTurn":{},"hazardMap":"","hazardMapAuthor":"","#,
            r#""royale":{{"shrinkEveryNTurns":{}}},"squad":{{"allowBodyCollisions":false,"#,
            r#""sharedElimination":false,"sharedHealth":false,"sharedLength":false}}}}}},"#,
            r#""map":"{}""#
        ),
        name, chance, food.min, hazard.damage, shrink_turns, map
    ))
}

/// Refuses a rule that changes how a move turns out, unless a request can tell it to a bot. Rules
/// for the starts and for new food are free, since a bot sees what they bring.
pub(in crate::formats) fn check_expressible(config: &Config) -> Result<(), RulesError> {
    let has_walls = (0..config.height)
        .any(|y| (0..config.width).any(|x| config.is_wall((x.into(), y.into()).into())));
    let is_one_way = matches!(config.wrap, Wrap::Horizontal | Wrap::Vertical);
    let mut faults = alloc::vec![
        (Key::Map, has_walls, "walls", "none"),
        (Key::Map, !config.mapped_portals().is_empty(), "portals", "none"),
        (Key::Portals, config.portals > 0, "portals", "0"),
        (Key::Wrap, is_one_way, "a board that wraps one way", "both or none"),
        (Key::Tail, config.tail != Tail::Passable, "solid tails", "passable"),
        (Key::Reversal, config.reversal != Reversal::Obeyed, "an ignored move", "obeyed"),
        (Key::Growth, config.growth != Growth::NextStep, "immediate growth", "next-step"),
        (Key::MaxLength, config.max_length.is_some(), "a limit to growth", "none"),
        (Key::TrailsAfter, config.trails_after > Some(0), "tails that stop later on", "none"),
    ];
    let has_other_health = config.health != Some(FULL_HEALTH);
    if is_constrictor(config) {
        let has_hunger = config.health.is_some() && !config.refill_health;
        faults.extend([
            (Key::Health, has_hunger, "constrictor with hunger", "none"),
            (Key::Health, config.refill_health && has_other_health, "this health", "100"),
            (Key::FoodMin, config.food.min > 0, "constrictor with food", "0"),
            (Key::FoodMax, config.food.limit() > 0, "constrictor with food", "0"),
        ]);
    } else {
        faults.extend([
            (Key::Health, has_other_health, "this health", "100"),
            (Key::RefillHealth, config.refill_health, "a refill outside constrictor", "false"),
        ]);
    }
    faults.into_iter().find(|fault| fault.1).map_or(Ok(()), |(key, _, what, value)| {
        let problem = format!("Battlesnake's API cannot express {what}");
        Err(RulesError::new(key, problem, format!("use {value}, or a battlesnake preset")))
    })
}
