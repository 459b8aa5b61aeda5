//! The campaign: the built-in levels, in chapters. The rules of a released level never change.

use super::{Config, Preset, Tail, Wrap};

/// What the campaign knows of a level, beyond its rules.
pub(super) struct Stage {
    name: &'static str,
    pub(super) chapter: &'static str,
    /// Measured as `docs/campaign.md` says.
    pub(super) par: u64,
}

impl Stage {
    pub(super) fn of(preset: &Preset) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.name == preset.name)
    }
}

/// The walls, the edges, the score that wins, and the interval from each score on.
fn lay_out(config: &mut Config, map: &str, wrap: Wrap, goal: u64, speeds: &[(u64, u32)]) {
    config.set_map(map.parse().expect("the golden games parse every level"));
    config.wrap = wrap;
    config.goal.score = Some(goal);
    config.speed.ms = speeds[0].1;
    config.speed.at_score = speeds[1..].to_vec();
}

/// Defines `LEVELS` and `STAGES`. A level's map is the text file of its name.
macro_rules! campaign {
    ($($chapter:literal {$(
        $name:literal: $advice:literal,
        par $par:literal, wrap $wrap:ident, goal $goal:literal, ms $speeds:expr
        $(, $($key:ident).+ = $value:expr)*;
    )+})+) => {
        pub(super) const LEVELS: &[Preset] = &[$($(Preset {
            name: $name,
            summary: $advice,
            change: |config| {
                lay_out(config, include_str!(concat!($name, ".txt")), Wrap::$wrap, $goal, &$speeds);
                $(config.$($key).+ = $value;)*
            },
        },)+)+];

        const STAGES: &[Stage] = &[$($(Stage { name: $name, chapter: $chapter, par: $par },)+)+];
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
}
