//! Turns a [`Config`] into keys and values, ready to be written in any format.

use alloc::{string::String, vec, vec::Vec};

use super::value::Value;
use crate::rules::Key;
use crate::{
    BonusRules, BrickRules, Config, Direction, FoodRules, GoalRules, HazardRules, Point,
    PoisonRules, SpeedRules, StartAt, StartRules,
};

/// Keys up to this one are always written. A later key is written only if it differs from its
/// default, so adding a key does not change how rules that do not use it are stored.
const LAST_ALWAYS_WRITTEN: Key = Key::GoalLength;

/// Returns the keys of a valid `Config` as nested tables.
pub(super) fn table_of(config: &Config) -> Value {
    let defaults = Config::default();
    let mut table = Vec::new();
    for &key in Key::ALL {
        let Some(value) = value_of(config, key) else { continue };
        if key <= LAST_ALWAYS_WRITTEN || value_of(&defaults, key).as_ref() != Some(&value) {
            insert(&mut table, key.name(), value);
        }
    }
    Value::Table(table)
}

/// Adds a key to a table. A dotted key such as `food.min` goes into an inner table.
fn insert(table: &mut Vec<(String, Value)>, path: &str, value: Value) {
    let Some((outer, inner)) = path.split_once('.') else {
        table.push((path.into(), value));
        return;
    };
    let entry = (inner.into(), value);
    match table.iter_mut().find(|(name, _)| name == outer) {
        Some((_, Value::Table(entries))) => entries.push(entry),
        _ => table.push((outer.into(), Value::Table(vec![entry]))),
    }
}

/// Returns the value of one key. The result is `None` for `preset`, which is read but never written.
#[deny(unused_variables, reason = "every rule must be written")]
pub(crate) fn value_of(config: &Config, key: Key) -> Option<Value> {
    // Every field is bound here, so a new field does not compile until it is written.
    #[rustfmt::skip]
    let Config {
        name, width, height, map, wrap, tail, reversal, growth, max_length, harmless, portals,
        time_limit, snakes, health, trails_after, refill_health, solo, advice, par,
        start, food, bonus, speed, goal, bricks, poison, hazard,
    } = config;
    let StartRules { at, heading, length, unfold } = start;
    #[rustfmt::skip]
    let FoodRules {
        min, max, one_in, value: food_value, min_distance, script, moves_every, percent,
        beside_heads,
    } = food;
    let BonusRules { every: bonus_every, steps } = bonus;
    let SpeedRules { ms, per_food_ms, per_score_ms, at_score, min_ms } = speed;
    let GoalRules { score: goal_score, length: goal_length } = goal;
    let BrickRules { every: bricks_every, min_distance: bricks_distance } = bricks;
    let PoisonRules { count, cost, shrink } = poison;
    let HazardRules { damage, every: hazard_every, slime } = hazard;

    // Validation keeps each `u64` within the range of an `i64`, so the casts lose nothing.
    let value = match key {
        Key::Preset => return None,
        Key::Name => text(name),
        Key::Advice => text(advice),
        Key::Par => or_none(par.map(|steps| number(steps as i64))),
        Key::Width => number(*width),
        Key::Height => number(*height),
        Key::Map => match map {
            // A single start is written as `start.at`, so only several are marked on the map.
            Some(map) => Value::Text(map.draw(config.marked_starts())),
            None => none(),
        },
        Key::Wrap => text(wrap.name()),
        Key::Tail => text(tail.name()),
        Key::Reversal => text(reversal.name()),
        Key::Growth => text(growth.name()),
        Key::MaxLength => or_none(max_length.map(number)),
        Key::StartAt => start_value(*at),
        Key::StartHeading => or_none(heading.map(Direction::name).map(text)),
        Key::StartLength => number(*length),
        Key::StartUnfold => Value::Bool(*unfold),
        Key::FoodMin => number(*min),
        Key::FoodMax => number(max.unwrap_or(*min)),
        Key::FoodOneIn => number(*one_in),
        Key::FoodValue => pair(*food_value.start(), *food_value.end()),
        Key::FoodMinDistance => number(*min_distance),
        Key::FoodScript => list(script, point),
        Key::BonusEvery => number(*bonus_every),
        Key::BonusSteps => number(*steps),
        Key::SpeedMs => number(*ms),
        Key::SpeedPerFoodMs => number(*per_food_ms),
        Key::SpeedPerScoreMs => number(*per_score_ms),
        Key::SpeedAtScore => list(at_score, |(score, ms)| pair(score as i64, ms)),
        Key::SpeedMinMs => number(*min_ms),
        Key::GoalScore => or_none(goal_score.map(|score| number(score as i64))),
        Key::GoalLength => or_none(goal_length.map(number)),
        Key::Harmless => Value::Bool(*harmless),
        Key::BricksEvery => number(*bricks_every),
        Key::BricksMinDistance => number(*bricks_distance),
        Key::Portals => number(*portals),
        Key::PoisonCount => number(*count),
        Key::PoisonCost => number(*cost),
        Key::PoisonShrink => number(*shrink),
        Key::FoodMovesEvery => number(*moves_every),
        Key::TimeLimit => or_none(time_limit.map(|steps| number(steps as i64))),
        Key::Snakes => or_none(snakes.map(number)),
        Key::Health => or_none(health.map(number)),
        Key::HazardDamage => number(*damage),
        Key::HazardEvery => number(*hazard_every),
        Key::HazardSlime => Value::Bool(*slime),
        Key::Solo => Value::Bool(*solo),
        Key::TrailsAfter => or_none(trails_after.map(number)),
        Key::RefillHealth => Value::Bool(*refill_health),
        Key::FoodPercent => number(*percent),
        Key::FoodBesideHeads => Value::Bool(*beside_heads),
    };
    Some(value)
}

fn start_value(start: StartAt) -> Value {
    match start {
        StartAt::Centre => text("centre"),
        StartAt::Random => text("random"),
        StartAt::Cell(at) => point(at),
        StartAt::Marked => text("marked"),
        StartAt::Battlesnake => text("battlesnake"),
    }
}

fn list<T: Copy>(items: &[T], write_item: fn(T) -> Value) -> Value {
    Value::List(items.iter().copied().map(write_item).collect())
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn number(number: impl Into<i64>) -> Value {
    Value::Integer(number.into())
}

fn pair(first: impl Into<i64>, second: impl Into<i64>) -> Value {
    Value::List(vec![number(first), number(second)])
}

fn point(point: Point) -> Value {
    pair(point.x, point.y)
}

/// TOML has no null, so a missing value is written as a word.
fn none() -> Value {
    text("none")
}

fn or_none(value: Option<Value>) -> Value {
    value.unwrap_or_else(none)
}
