//! The built-in games for several snakes. A preset never changes once it is released.

use super::{ArenaRules, Preset};
use crate::{Config, Growth, Reversal, StartAt, Wrap};

/// A named set of rules for the arena that is built in.
///
/// ```
/// use snake_core::arena::ArenaPreset;
///
/// let melee = ArenaPreset::find("Melee").unwrap();
/// assert_eq!(melee.name(), "melee");
/// assert_eq!(melee.rules().snakes(), 4);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ArenaPreset(Preset);

impl ArenaPreset {
    /// Returns every preset: first the games for people, and then Battlesnake's.
    pub fn all() -> &'static [Self] {
        PRESETS
    }

    /// Finds a preset by its name, in any letter case.
    pub fn find(name: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.0.is_called(name))
    }

    /// Returns the name, as the `preset` key takes it.
    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    /// Returns one line that says what the game is.
    pub fn summary(&self) -> &'static str {
        self.0.summary()
    }

    /// Returns the preset's keys, from which you can derive other rules.
    pub fn config(&self) -> Config {
        self.0.config()
    }

    /// Returns the preset's rules.
    pub fn rules(&self) -> ArenaRules {
        self.config().try_into().expect("the golden games validate every preset")
    }
}

impl ArenaRules {
    /// Returns the rules of the [`ArenaPreset`] with this name, in any letter case.
    pub fn preset(name: &str) -> Option<Self> {
        ArenaPreset::find(name).map(ArenaPreset::rules)
    }
}

const fn preset(name: &'static str, summary: &'static str, change: fn(&mut Config)) -> ArenaPreset {
    ArenaPreset(Preset::new(name, summary, change))
}

const PRESETS: &[ArenaPreset] = &[
    preset("duel", "two snakes; the longer wins a head-on", duel),
    preset("melee", "four snakes; the last one left wins", melee),
    preset("trails", "no food, and no tail ever moves", trails),
    preset("battlesnake", "Battlesnake's standard game", battlesnake),
    preset("battlesnake-wrapped", "Battlesnake with no edges", wrapped),
    preset("battlesnake-royale", "Battlesnake with a hazard that closes in", royale),
    preset("battlesnake-constrictor", "Battlesnake with no food and endless growth", constrictor),
    preset("battlesnake-snail", "Battlesnake where tails leave hazards", snail),
];

/// Sets the keys that the games for people share.
fn for_people(config: &mut Config) {
    config.start.length = 4;
    config.speed.ms = 130;
    // From this turn on the board fills up, so two careful players cannot circle for ever.
    config.trails_after = Some(600);
}

fn duel(config: &mut Config) {
    for_people(config);
    config.snakes = Some(2);
    config.width = 28;
    config.height = 18;
    config.food.min = 3;
}

fn melee(config: &mut Config) {
    for_people(config);
    config.snakes = Some(4);
    config.width = 38;
    config.height = 20;
    config.food.min = 5;
}

fn trails(config: &mut Config) {
    for_people(config);
    config.snakes = Some(2);
    config.width = 38;
    config.height = 20;
    config.food.min = 0;
    config.trails_after = Some(0);
    config.speed.ms = 100;
}

fn battlesnake(config: &mut Config) {
    config.snakes = Some(4);
    config.width = 11;
    config.height = 11;
    config.health = Some(100);
    config.growth = Growth::NextStep;
    config.reversal = Reversal::Obeyed;
    config.start.at = StartAt::Battlesnake;
    config.start.heading = None;
    config.start.unfold = true;
    config.food.max = Some(4096);
    config.food.percent = 14;
    config.food.beside_heads = false;
    config.speed.ms = 200;
}

fn wrapped(config: &mut Config) {
    battlesnake(config);
    config.wrap = Wrap::Both;
}

fn royale(config: &mut Config) {
    battlesnake(config);
    config.hazard.every = 25;
}

fn constrictor(config: &mut Config) {
    battlesnake(config);
    config.food.min = 0;
    config.food.max = None;
    config.food.percent = 0;
    config.health = None;
    config.trails_after = Some(0);
}

fn snail(config: &mut Config) {
    battlesnake(config);
    config.hazard.slime = true;
}
