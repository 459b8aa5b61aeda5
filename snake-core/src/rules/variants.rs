//! The well-known variants of the game for one snake. A preset never changes once it is released.
//!
//! Each variant is a function that changes the default keys.

use super::Preset;
use crate::{Config, Direction, Growth, Point, Reversal, StartAt, Tail, Wrap};

impl Preset {
    /// Returns the well-known variants, with `classic` first.
    pub fn variants() -> &'static [Self] {
        VARIANTS
    }
}

const VARIANTS: &[Preset] = &[
    Preset::new("classic", "one food, four edges, a steady pace", |_| {}),
    Preset::new("feast", "food of several values; length capped", feast),
    Preset::new("trek", "the food is always far away", trek),
    Preset::new("retro", "the DOS-style console game", retro),
    Preset::new("orchard", "ten apples at all times", orchard),
    Preset::new("rush", "slow at first, then faster and faster", rush),
    Preset::new("arcade", "the phone game: no edges, timed bonus", arcade),
    Preset::new("benchmark", "the rules of twanvl/snake's bot table", benchmark),
    Preset::new("jumanji", "the rules of Jumanji's Snake-v1", jumanji),
    Preset::new("zen", "nothing kills; fill the board in peace", zen),
    Preset::new("bricks", "every meal leaves a wall somewhere", bricks),
    Preset::new("portals", "in at one, and out at its twin", portals),
    Preset::new("poison", "the bad ones cost score and length", poison),
    Preset::new("chase", "the food is on the move", chase),
    Preset::new("sprint", "the best score in a minute", sprint),
];

fn feast(config: &mut Config) {
    config.width = 78;
    config.height = 28;
    config.start.heading = Some(Direction::Left);
    config.start.length = 4;
    config.max_length = Some(100);
    config.tail = Tail::Solid;
    config.food.max = Some(20);
    config.food.one_in = 25;
    config.food.value = 1..=9;
    config.speed.ms = 100;
}

fn trek(config: &mut Config) {
    config.width = 60;
    config.height = 20;
    config.start.at = StartAt::Cell(Point::new(0, 9));
    config.start.unfold = true;
    config.tail = Tail::Solid;
    config.food.value = 10..=10;
    config.food.min_distance = 9;
    config.speed.ms = 100;
}

fn retro(config: &mut Config) {
    config.width = 38;
    config.height = 20;
    config.start.heading = Some(Direction::Left);
    config.start.length = 6;
    config.tail = Tail::Solid;
    config.speed.ms = 200;
}

fn orchard(config: &mut Config) {
    config.width = 24;
    config.height = 13;
    config.start.heading = Some(Direction::Left);
    config.start.length = 1;
    config.food.min = 10;
    config.speed.ms = 200;
}

fn rush(config: &mut Config) {
    config.width = 20;
    config.height = 20;
    config.start.at = StartAt::Cell(Point::new(5, 5));
    config.start.unfold = true;
    config.growth = Growth::NextStep;
    config.speed.ms = 400;
    config.speed.per_score_ms = 2;
    config.speed.min_ms = 100;
}

fn arcade(config: &mut Config) {
    config.wrap = Wrap::Both;
    config.bonus.every = 5;
    config.speed.ms = 140;
    config.speed.per_food_ms = 1;
    config.speed.min_ms = 60;
}

fn benchmark(config: &mut Config) {
    start_anywhere(config);
    config.width = 30;
    config.height = 30;
    config.tail = Tail::Solid;
}

fn jumanji(config: &mut Config) {
    start_anywhere(config);
    config.width = 12;
    config.height = 12;
}

/// Starts a snake of one cell at a random place, from where it may go in any direction.
fn start_anywhere(config: &mut Config) {
    config.start.at = StartAt::Random;
    config.start.heading = None;
    config.start.length = 1;
    config.reversal = Reversal::Obeyed;
}

fn zen(config: &mut Config) {
    config.width = 18;
    config.height = 12;
    config.harmless = true;
    config.food.min = 5;
    config.speed.ms = 140;
}

fn bricks(config: &mut Config) {
    config.width = 26;
    config.height = 18;
    config.bricks.every = 1;
    config.speed.ms = 130;
}

fn portals(config: &mut Config) {
    config.portals = 3;
    config.food.min_distance = 12;
}

fn poison(config: &mut Config) {
    config.width = 24;
    config.height = 16;
    config.poison.count = 14;
}

fn chase(config: &mut Config) {
    config.width = 24;
    config.height = 16;
    config.food.min = 2;
    config.food.moves_every = 3;
}

fn sprint(config: &mut Config) {
    config.width = 24;
    config.height = 16;
    config.time_limit = Some(600);
    config.food.min = 4;
    config.food.value = 1..=3;
    config.speed.ms = 100;
}
