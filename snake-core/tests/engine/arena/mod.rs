//! Tests the game of several snakes through its public API, and holds the helpers that those tests
//! share.

mod beginner;
mod bots;
mod edits;
pub mod generate;
mod hashes;
mod losses;
mod model;
mod on_map;
mod play;
mod properties;
mod safety;
#[cfg(feature = "serde")]
mod saving;
mod stacks;
mod starts;
mod turns;

use snake_core::arena::{Arena, ArenaPosition, ArenaPreset, ArenaRules, SnakePosition};
use snake_core::{Config, Map};

use crate::points;

/// Returns the config of a preset, with a change.
fn config_from(preset: &str, change: impl FnOnce(&mut Config)) -> Config {
    let mut config = ArenaPreset::find(preset).unwrap().config();
    change(&mut config);
    config
}

/// Returns the rules of a preset, with a change.
fn rules_from(preset: &str, change: impl FnOnce(&mut Config)) -> ArenaRules {
    config_from(preset, change).try_into().unwrap()
}

/// Returns a position with these bodies, each head first.
fn position_of(bodies: &[&[(i32, i32)]]) -> ArenaPosition {
    ArenaPosition::new(bodies.iter().map(|body| SnakePosition::new(points(body))))
}

/// Returns a new game on a map with marked starts. Its snakes have length 3, and no food appears.
fn arena_on(map: &str, change: impl FnOnce(&mut Config)) -> Arena {
    let mut config = Config::default();
    config.set_map(Map::with_starts(map).unwrap());
    config.food.min = 0;
    change(&mut config);
    Arena::new(&config.try_into().unwrap(), 0)
}
