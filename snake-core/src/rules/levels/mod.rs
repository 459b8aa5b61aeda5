//! The campaign: the built-in levels, in chapters. The rules of a level never change once it is
//! released.
//!
//! The table at the end of this file has an entry for each level, which gives these in order:
//!
//! - its name, which is also that of the text file with its map, in this folder;
//! - a line of advice for the player;
//! - `par`, the steps in which a good player wins, measured as `docs/campaign.md` says;
//! - `wrap`, a variant of [`Wrap`];
//! - `goal`, the score that wins;
//! - `ms`, pairs of a score and the interval between steps from that score on;
//! - any other fields of the [`Config`], as assignments.

use super::Preset;
use crate::{Config, Tail, Wrap};

impl Preset {
    /// Returns the built-in levels, in the order of the campaign.
    pub fn levels() -> &'static [Self] {
        LEVELS
    }
}

/// Sets the keys that every level has. The first of the `speeds` is for a score of 0.
fn set_up_level(config: &mut Config, map: &str, wrap: Wrap, goal: u64, speeds: &[(u64, u32)]) {
    config.set_map(map.parse().expect("the golden games parse every level"));
    config.wrap = wrap;
    config.goal.score = Some(goal);
    let (_, first_interval) = speeds[0];
    config.speed.ms = first_interval;
    config.speed.at_score = speeds[1..].to_vec();
}

/// Defines `LEVELS` from the table below.
macro_rules! campaign {
    ($($chapter:literal {$(
        $name:literal: $advice:literal,
        par $par:literal, wrap $wrap:ident, goal $goal:literal, ms $speeds:expr
        $(, $($key:ident).+ = $value:expr)*;
    )+})+) => {
        const LEVELS: &[Preset] = &[$($(
            Preset::new($name, $advice, |config| {
                let map = include_str!(concat!($name, ".txt"));
                set_up_level(config, map, Wrap::$wrap, $goal, &$speeds);
                $(config.$($key).+ = $value;)*
            })
            .in_campaign($chapter, $par),
        )+)+];
    };
}

campaign! {
    "First steps" {
        "garden": "turn early: the edges are fatal",
            par 130, wrap None, goal 8, ms [(0, 170)];
        "pillars": "keep to the lanes between the columns",
            par 190, wrap None, goal 10, ms [(0, 160), (5, 150)];
        "avenue": "leave on the right, return on the left",
            par 220, wrap Horizontal, goal 12, ms [(0, 150), (6, 140)];
        "crossroads": "the middle is the short cut",
            par 320, wrap None, goal 15, ms [(0, 145), (8, 130)];
        "brackets": "far food is often near across an edge",
            par 280, wrap Both, goal 18, ms [(0, 140), (6, 130), (12, 120)];
        "chimneys": "down is the other way up",
            par 470, wrap Vertical, goal 20, ms [(0, 135), (7, 125), (14, 115)];
    }
    "Stonework" {
        "four-rooms": "line up with a door well before you reach it",
            par 530, wrap None, goal 22, ms [(0, 130), (8, 120), (16, 110)];
        "archipelago": "hurry to each bonus: it counts toward the goal",
            par 510, wrap Both, goal 70, ms [(0, 125), (20, 115), (45, 105)],
            bonus.every = 5, bonus.steps = 25;
        "moats": "the middle rows cross every ring",
            par 780, wrap None, goal 26, ms [(0, 120), (9, 110), (18, 100)];
        "staircase": "take the stairs only for food that is on them",
            par 710, wrap Horizontal, goal 28, ms [(0, 115), (10, 105), (20, 95)],
            tail = Tail::Solid;
        "whirlpool": "hug one wall going in, to leave a lane out",
            par 1740, wrap None, goal 30, ms [(0, 110), (10, 100), (20, 90)],
            tail = Tail::Solid;
        "citadel": "go in by one gate and out by another",
            par 1290, wrap None, goal 40, ms [(0, 100), (12, 90), (26, 80)],
            tail = Tail::Solid, start.length = 8, goal.score = None, goal.length = Some(48);
    }
    "Still water" {
        "pond": "nothing kills here, but a bump wastes a step",
            par 490, wrap None, goal 45, ms [(0, 140)],
            harmless = true, food.min = 3;
        "hedges": "run up to a hedge: it waits while you turn",
            par 460, wrap Horizontal, goal 30, ms [(0, 150)],
            harmless = true, food.min = 2, max_length = Some(12);
        "teacup": "coil neatly: a trapped snake loses its tail",
            par 630, wrap None, goal 60, ms [(0, 160)],
            harmless = true, food.min = 2, goal.score = None, goal.length = Some(60);
    }
    "Doorways" {
        "twins": "you leave a portal the way you were heading",
            par 440, wrap None, goal 32, ms [(0, 145), (16, 135)];
        "lifts": "enter a lift from the side: the floors are low",
            par 540, wrap Horizontal, goal 30, ms [(0, 140), (15, 130)];
        "carousel": "go round the rooms, and clear each as you pass",
            par 520, wrap None, goal 45, ms [(0, 135), (15, 125), (30, 115)],
            food.min = 3;
        "vaults": "a vault's only door is its portal: keep it clear",
            par 590, wrap Horizontal, goal 32, ms [(0, 130), (12, 120), (24, 110)];
    }
    "Building site" {
        "quarry": "every meal drops a brick: look before you run",
            par 490, wrap None, goal 28, ms [(0, 135), (14, 125)],
            bricks.every = 1;
        "masonry": "no brick lands beside a wall, so follow one",
            par 640, wrap Horizontal, goal 32, ms [(0, 130), (16, 115)],
            bricks.every = 1;
        "hourglass": "when the neck is crowded, take the portal",
            par 750, wrap None, goal 42, ms [(0, 125), (14, 115), (28, 105)],
            bricks.every = 1;
    }
    "Bitter fruit" {
        "toadstools": "poison lies near the food: pick your side",
            par 580, wrap None, goal 26, ms [(0, 135), (13, 125)],
            poison.count = 8;
        "apothecary": "each aisle has two lanes: change in good time",
            par 750, wrap None, goal 30, ms [(0, 130), (15, 120)],
            poison.count = 8;
        "nettles": "only nettles hurt: a detour is cheaper",
            par 600, wrap Both, goal 40, ms [(0, 135)],
            harmless = true, poison.count = 40, poison.cost = 2;
        "skull": "length wins, and one bad bite takes eight",
            par 740, wrap None, goal 40, ms [(0, 120), (14, 110), (28, 100)],
            poison.count = 14, poison.shrink = 8, goal.score = None, goal.length = Some(40);
    }
    "The hunt" {
        "butterflies": "aim for where the food is going",
            par 530, wrap None, goal 40, ms [(0, 130), (20, 120)],
            food.moves_every = 4, food.min = 3;
        "billiards": "a pocket leads to the one opposite",
            par 650, wrap None, goal 42, ms [(0, 120), (21, 110)],
            food.moves_every = 3, food.min = 2;
        "pinball": "drop down the drain to come back on top",
            par 810, wrap Vertical, goal 38, ms [(0, 115), (13, 105), (26, 100)],
            food.moves_every = 3, bricks.every = 2;
    }
    "Against the clock" {
        "harvest": "time is short: take the richest food in reach",
            par 590, wrap None, goal 110, ms [(0, 120)],
            time_limit = Some(850), food.min = 5, food.value = 1..=3;
        "speedway": "hold the inside line, and cut through the middle",
            par 830, wrap None, goal 26, ms [(0, 90)],
            time_limit = Some(1150), food.min_distance = 16;
        "courier": "every address is far: the portals cross town",
            par 600, wrap None, goal 28, ms [(0, 110)],
            time_limit = Some(850), food.min_distance = 22;
        "clockwork": "head the food off: trailing it costs time",
            par 640, wrap None, goal 44, ms [(0, 115)],
            time_limit = Some(900), food.moves_every = 3, food.min = 2, poison.count = 5;
    }
    "The last coil" {
        "tempest": "the portals are new each game: find them first",
            par 980, wrap Both, goal 45, ms [(0, 110), (15, 100), (30, 90)],
            portals = 2, food.moves_every = 3, poison.count = 10;
        "catacombs": "see your way out before you enter a crypt",
            par 850, wrap None, goal 40, ms [(0, 105), (14, 95), (28, 90)],
            tail = Tail::Solid, start.length = 12, start.unfold = true,
            bricks.every = 2, poison.count = 8;
        "ouroboros": "all at once: when in doubt, follow your tail",
            par 1080, wrap None, goal 60, ms [(0, 100)],
            time_limit = Some(1500), food.moves_every = 4, food.min = 2,
            bricks.every = 3, poison.count = 8;
    }
}
