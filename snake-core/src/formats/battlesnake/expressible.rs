//! Checks that a request of Battlesnake's API can tell a bot all that it needs to know of our rules.
//!
//! A rule that changes how a move turns out must be one that Battlesnake has too. The rules for the
//! starts and for new food may be anything, since a bot sees their results on the board.

use alloc::format;

use super::ruleset::{FULL_HEALTH, has_several_solo_snakes, is_constrictor};
use crate::rules::Key;
use crate::{Config, Growth, Map, Point, Reversal, RulesError, Tail, Wrap};

/// Returns an error for the first key whose value the API cannot express.
pub(super) fn check_expressible(config: &Config) -> Result<(), RulesError> {
    check_board(config)?;
    check_movement(config)?;
    check_modes(config)?;
    if is_constrictor(config) { check_constrictor(config) } else { check_health(config) }
}

fn check_board(config: &Config) -> Result<(), RulesError> {
    if config.map.as_ref().is_some_and(has_walls) {
        return refuse(Key::Map, "walls", "none");
    }
    if !config.mapped_portals().is_empty() {
        return refuse(Key::Map, "portals", "none");
    }
    if config.portals > 0 {
        return refuse(Key::Portals, "portals", "0");
    }
    if matches!(config.wrap, Wrap::Horizontal | Wrap::Vertical) {
        return refuse(Key::Wrap, "a board that wraps one way", "both or none");
    }
    Ok(())
}

fn has_walls(map: &Map) -> bool {
    for y in 0..i32::from(map.height()) {
        if (0..i32::from(map.width())).any(|x| map.is_wall(Point::new(x, y))) {
            return true;
        }
    }
    false
}

fn check_movement(config: &Config) -> Result<(), RulesError> {
    if config.tail != Tail::Passable {
        return refuse(Key::Tail, "solid tails", "passable");
    }
    if config.reversal != Reversal::Obeyed {
        return refuse(Key::Reversal, "an ignored move", "obeyed");
    }
    if config.growth != Growth::NextStep {
        return refuse(Key::Growth, "immediate growth", "next-step");
    }
    if config.max_length.is_some() {
        return refuse(Key::MaxLength, "a limit to growth", "none");
    }
    if config.trails_after.is_some_and(|turn| turn > 0) {
        return refuse(Key::TrailsAfter, "tails that stop later on", "none");
    }
    Ok(())
}

/// A request names one ruleset and one map, so it cannot combine two of either.
fn check_modes(config: &Config) -> Result<(), RulesError> {
    if config.hazard.slime && config.hazard.every > 0 {
        return refuse(Key::HazardEvery, "snail mode together with royale", "0");
    }
    if has_several_solo_snakes(config) && (config.wrap == Wrap::Both || is_constrictor(config)) {
        return refuse(Key::Solo, "solo together with wrapped or constrictor", "false");
    }
    Ok(())
}

/// In constrictor there is no food, and health is either absent or refilled in each turn.
fn check_constrictor(config: &Config) -> Result<(), RulesError> {
    if config.health.is_some() && !config.refill_health {
        return refuse(Key::Health, "constrictor with hunger", "none");
    }
    if config.refill_health && config.health != Some(FULL_HEALTH) {
        return refuse(Key::Health, "this health", "100");
    }
    if config.food.min > 0 {
        return refuse(Key::FoodMin, "constrictor with food", "0");
    }
    if config.food.limit() > 0 {
        return refuse(Key::FoodMax, "constrictor with food", "0");
    }
    Ok(())
}

fn check_health(config: &Config) -> Result<(), RulesError> {
    if config.health != Some(FULL_HEALTH) {
        return refuse(Key::Health, "this health", "100");
    }
    if config.refill_health {
        return refuse(Key::RefillHealth, "a refill outside constrictor", "false");
    }
    Ok(())
}

/// Returns the error for a `feature` that the API lacks, with a value of the key that would do.
fn refuse(key: Key, feature: &str, accepted_value: &str) -> Result<(), RulesError> {
    let problem = format!("Battlesnake's API cannot express {feature}");
    Err(RulesError::new(key, problem, format!("use {accepted_value}, or a battlesnake preset")))
}
