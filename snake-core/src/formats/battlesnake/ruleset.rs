//! From a `game` object to our rules, and back.

use alloc::{format, string::String};

use serde::Deserialize;

use crate::arena::ArenaPreset;
use crate::named::quote;
use crate::rules::Key;
use crate::{Config, Growth, Reversal, RulesError, Tail, Wrap};

pub(super) const FULL_HEALTH: u32 = 100;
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
    #[serde(default)]
    settings: Settings,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "settings")]
struct Settings {
    food_spawn_chance: Option<u32>,
    minimum_food: Option<u32>,
    hazard_damage_per_turn: Option<u32>,
    royale: Royale,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "the settings of royale")]
struct Royale {
    shrink_every_n_turns: Option<u32>,
}

impl Game {
    /// All but the size and the seats, which the board tells.
    pub(super) fn config(&self) -> Result<Config, String> {
        let Ruleset { name, settings } = &self.ruleset;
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
        if config.health.is_some() {
            let food = &mut config.food;
            food.min = settings.minimum_food.unwrap_or(food.min);
            // The real chance is one less than the setting.
            let percent = settings.food_spawn_chance.map(|chance| chance.clamp(1, 101) - 1);
            food.percent = percent.unwrap_or(food.percent);
            if closes_in {
                let every = settings.royale.shrink_every_n_turns;
                config.hazard.every = every.unwrap_or(USUAL_SHRINK_TURNS);
            }
        }
        Ok(config)
    }
}

/// The `ruleset` and `map` fields of a `game` object.
pub(super) fn write(config: &Config) -> Result<String, RulesError> {
    refuse_the_unspeakable(config)?;
    let Config { food, hazard, .. } = config;
    let (map, shrink_turns) = match hazard.every {
        0 => ("standard", USUAL_SHRINK_TURNS),
        every => ("royale", every),
    };
    let name = match config {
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

/// Where things start and food appears, a bot sees. How a move turns out, it has to know.
fn refuse_the_unspeakable(config: &Config) -> Result<(), RulesError> {
    let is_constrictor = config.trails_after == Some(0);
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
    if is_constrictor {
        faults.extend([
            (Key::Wrap, config.wrap != Wrap::None, "constrictor with no edges", "none"),
            (Key::Health, config.health.is_some(), "constrictor with hunger", "none"),
            (Key::FoodMin, config.food.min > 0, "constrictor with food", "0"),
            (Key::FoodMax, config.food.limit() > 0, "constrictor with food", "0"),
        ]);
    } else {
        faults.push((Key::Health, config.health != Some(FULL_HEALTH), "this health", "100"));
    }
    faults.into_iter().find(|fault| fault.1).map_or(Ok(()), |(key, _, what, value)| {
        let problem = format!("Battlesnake's API cannot express {what}");
        Err(RulesError::new(key, problem, format!("use {value}, or a battlesnake preset")))
    })
}
