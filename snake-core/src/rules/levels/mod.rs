//! The built-in levels, easiest first. A released level never changes.

use super::{Config, Preset, Tail, Wrap};

/// The walls, the edges, the score that wins, and the interval from each score on.
fn lay_out(config: &mut Config, map: &str, wrap: Wrap, goal: u64, speeds: &[(u64, u32)]) {
    config.set_map(map.parse().expect("the golden games parse every level"));
    config.wrap = wrap;
    config.goal.score = Some(goal);
    config.speed.ms = speeds[0].1;
    config.speed.at_score = speeds[1..].to_vec();
}

macro_rules! level {
    ($name:literal, $summary:literal, $wrap:ident, $goal:literal, $speeds:expr $(, $more:expr)?) => {
        Preset {
            name: $name,
            summary: $summary,
            change: |config| {
                lay_out(config, include_str!(concat!($name, ".txt")), Wrap::$wrap, $goal, &$speeds);
                $($more(config);)?
            },
        }
    };
}

fn timed_bonus(config: &mut Config) {
    config.bonus.every = 5;
    config.bonus.steps = 25;
}

fn solid_tail(config: &mut Config) {
    config.tail = Tail::Solid;
}

fn long_snake(config: &mut Config) {
    solid_tail(config);
    config.start.length = 8;
    config.goal.score = None;
    config.goal.length = Some(48);
}

#[rustfmt::skip]
pub(super) const LEVELS: &[Preset] = &[
    level!("garden", "four stones on a lawn", None, 8, [(0, 170)]),
    level!("pillars", "weave between the columns", None, 10, [(0, 160), (5, 150)]),
    level!("avenue", "leave on the right, return on the left", Horizontal, 12, [(0, 150), (6, 140)]),
    level!("crossroads", "the middle is the short cut", None, 15, [(0, 145), (8, 130)]),
    level!("brackets", "every edge leads somewhere", Both, 18, [(0, 140), (6, 130), (12, 120)]),
    level!("chimneys", "down is the other way up", Vertical, 20, [(0, 135), (7, 125), (14, 115)]),
    level!("four-rooms", "mind the doors", None, 22, [(0, 130), (8, 120), (16, 110)]),
    level!("archipelago", "bonuses count toward the goal", Both, 70, [(0, 125), (20, 115), (45, 105)], timed_bonus),
    level!("moats", "rings within rings", None, 26, [(0, 120), (9, 110), (18, 100)]),
    level!("staircase", "a turn on every step", Horizontal, 28, [(0, 115), (10, 105), (20, 95)], solid_tail),
    level!("whirlpool", "the way in is the way out", None, 30, [(0, 110), (10, 100), (20, 90)], solid_tail),
    level!("citadel", "narrow gates and a long snake", None, 40, [(0, 100), (12, 90), (26, 80)], long_snake),
];
