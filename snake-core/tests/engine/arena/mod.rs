//! Several snakes, through the public API.

mod bots;
mod generate;
mod model;
mod properties;
mod safety;
mod starts;
mod turns;

use snake_core::Config;
use snake_core::arena::{ArenaPreset, ArenaRules};

fn config_from(preset: &str, change: impl FnOnce(&mut Config)) -> Config {
    let mut config = ArenaPreset::find(preset).unwrap().config();
    change(&mut config);
    config
}

fn rules_from(preset: &str, change: impl FnOnce(&mut Config)) -> ArenaRules {
    config_from(preset, change).try_into().unwrap()
}
