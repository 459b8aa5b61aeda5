//! From rules to keys and values.

use alloc::{string::String, vec::Vec};

use serde::{Serialize, Serializer};

use super::Value;
use crate::rules::{
    ArenaRules, BonusRules, BrickRules, FoodRules, GoalRules, HazardRules, Key, PoisonRules,
    SpeedRules, StartRules,
};
use crate::{Config, Direction, Point, Rules, StartAt};

/// The last key of the first release. Later ones are left out while they have their default, so
/// that rules which do not use them are written as they always were.
const LAST_ALWAYS_WRITTEN: Key = Key::GoalLength;

/// Spells out the keys, so that what is written depends on no preset.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut top, defaults) = (Vec::new(), Config::default());
        for &key in Key::ALL {
            let is_needed = |value: &Value| {
                key <= LAST_ALWAYS_WRITTEN || Some(value) != value_of(&defaults, key).as_ref()
            };
            if let Some(value) = value_of(self.config(), key).filter(is_needed) {
                insert(&mut top, key.name(), value);
            }
        }
        Value::Table(top).serialize(serializer)
    }
}

impl Serialize for ArenaRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

fn insert(table: &mut Vec<(String, Value)>, path: &str, value: Value) {
    let Some((outer, inner)) = path.split_once('.') else {
        return table.push((path.into(), value));
    };
    match table.iter_mut().find(|(name, _)| name == outer) {
        Some((_, Value::Table(entries))) => insert(entries, inner, value),
        _ => table.push((outer.into(), Value::Table(Vec::from([(inner.into(), value)])))),
    }
}

/// `None` for `preset`, which is only read.
#[deny(unused_variables, reason = "every rule must be written")]
pub(crate) fn value_of(config: &Config, key: Key) -> Option<Value> {
    #[rustfmt::skip]
    let Config {
        name, width, height, map, wrap, tail, reversal, growth, max_length,
        start: StartRules { at, heading, length, unfold },
        food: FoodRules { min, max, one_in, value, min_distance, script, moves_every, percent, beside_heads },
        bricks: BrickRules { every: bricks_every, min_distance: bricks_distance },
        harmless, portals, poison: PoisonRules { count, cost, shrink }, time_limit,
        bonus: BonusRules { every, steps },
        speed: SpeedRules { ms, per_food_ms, per_score_ms, at_score, min_ms },
        goal: GoalRules { score: goal_score, length: goal_length },
        snakes, health, hazard: HazardRules { damage, every: hazard_every }, trails_after,
        refill_health,
    } = config;
    Some(match key {
        Key::Preset => return None,
        Key::Name => text(name),
        Key::Width => number(*width),
        Key::Height => number(*height),
        Key::Map => or_none(map.as_ref().map(|map| Value::Text(map.draw(config.marked_starts())))),
        Key::Wrap => text(wrap.name()),
        Key::Tail => text(tail.name()),
        Key::Reversal => text(reversal.name()),
        Key::Growth => text(growth.name()),
        Key::MaxLength => or_none(max_length.map(number)),
        Key::StartAt => match *at {
            StartAt::Centre => text("centre"),
            StartAt::Random => text("random"),
            StartAt::Cell(at) => point(at),
            StartAt::Marked => text("marked"),
            StartAt::Battlesnake => text("battlesnake"),
        },
        Key::StartHeading => or_none(heading.map(Direction::name).map(text)),
        Key::StartLength => number(*length),
        Key::StartUnfold => Value::Bool(*unfold),
        Key::FoodMin => number(*min),
        Key::FoodMax => number(max.unwrap_or(*min)),
        Key::FoodOneIn => number(*one_in),
        Key::FoodValue => pair(*value.start(), *value.end()),
        Key::FoodMinDistance => number(*min_distance),
        Key::FoodScript => list(script, point),
        Key::BonusEvery => number(*every),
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
        Key::TrailsAfter => or_none(trails_after.map(number)),
        Key::RefillHealth => Value::Bool(*refill_health),
        Key::FoodPercent => number(*percent),
        Key::FoodBesideHeads => Value::Bool(*beside_heads),
    })
}

fn list<T: Copy>(items: &[T], write: fn(T) -> Value) -> Value {
    Value::List(items.iter().copied().map(write).collect())
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn number(number: impl Into<i64>) -> Value {
    Value::Integer(number.into())
}

fn pair(first: impl Into<i64>, second: impl Into<i64>) -> Value {
    Value::List(Vec::from([number(first), number(second)]))
}

fn point(point: Point) -> Value {
    pair(point.x, point.y)
}

fn or_none(value: Option<Value>) -> Value {
    value.unwrap_or_else(|| text("none"))
}
