//! The well-known games for several snakes. A released preset never changes.

use super::ArenaRules;
use crate::{Config, Growth, Preset, Reversal, StartAt, Wrap};

/// A named set of rules for the arena that is built in.
#[derive(Clone, Copy, Debug)]
pub struct ArenaPreset(Preset);

impl ArenaPreset {
    /// Those for people, then Battlesnake's.
    pub fn all() -> &'static [Self] {
        PRESETS
    }

    /// A preset by its name, in any case.
    pub fn find(name: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The name that `--rules` and the `preset` key take.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// What it is, in a line.
    pub fn summary(&self) -> &'static str {
        self.0.summary
    }

    /// Its keys, to derive other rules from.
    pub fn config(&self) -> Config {
        self.0.config()
    }

    /// Its rules.
    pub fn rules(&self) -> ArenaRules {
        self.config().try_into().expect("the golden games validate every preset")
    }
}

const fn preset(name: &'static str, summary: &'static str, change: fn(&mut Config)) -> ArenaPreset {
    ArenaPreset(Preset { name, summary, change })
}

const PRESETS: &[ArenaPreset] = &[
    preset("duel", "two snakes; the longer wins a head-on", |config| {
        for_people(config, 2, (28, 18));
        config.food.min = 3;
    }),
    preset("melee", "four snakes; the last one left wins", |config| {
        for_people(config, 4, (38, 20));
        config.food.min = 5;
    }),
    preset("trails", "no food, and no tail ever moves", |config| {
        for_people(config, 2, (38, 20));
        (config.food.min, config.trails_after, config.speed.ms) = (0, Some(0), 100);
    }),
    preset("battlesnake", "Battlesnake's standard game", battlesnake),
    preset("battlesnake-wrapped", "Battlesnake with no edges", |config| {
        battlesnake(config);
        config.wrap = Wrap::Both;
    }),
    preset("battlesnake-royale", "Battlesnake with a hazard that closes in", |config| {
        battlesnake(config);
        config.hazard.every = 25;
    }),
    preset("battlesnake-constrictor", "Battlesnake with no food and endless growth", |config| {
        battlesnake(config);
        (config.food.min, config.food.max, config.food.percent) = (0, None, 0);
        (config.health, config.trails_after) = (None, Some(0));
    }),
];

fn for_people(config: &mut Config, snakes: u8, size: (u16, u16)) {
    (config.snakes, (config.width, config.height)) = (Some(snakes), size);
    config.start.length = 4;
    config.speed.ms = 130;
    // The board then fills up, so that two careful players cannot circle for ever.
    config.trails_after = Some(600);
}

fn battlesnake(config: &mut Config) {
    (config.snakes, config.width, config.height) = (Some(4), 11, 11);
    config.health = Some(100);
    (config.growth, config.reversal) = (Growth::NextStep, Reversal::Obeyed);
    (config.start.at, config.start.heading) = (StartAt::Battlesnake, None);
    config.start.unfold = true;
    (config.food.max, config.food.percent, config.food.beside_heads) = (Some(4096), 14, false);
    config.speed.ms = 200;
}
