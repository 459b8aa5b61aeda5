//! From rules to keys and values.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::Value;
use crate::{Config, Direction, Point, Rules, StartAt};

/// Spells out every key, so that what is written depends on no preset or default.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        every_key(self.config()).serialize(serializer)
    }
}

pub(crate) fn every_key(config: &Config) -> Value {
    let Config { start, food, bonus, speed, goal, .. } = config;
    let start_at = match start.at {
        StartAt::Centre => text("centre"),
        StartAt::Random => text("random"),
        StartAt::Cell(at) => point(at),
    };
    let thresholds = speed.at_score.iter().map(|&(score, ms)| pair(score as i64, ms));
    table([
        ("name", text(&config.name)),
        ("width", number(config.width)),
        ("height", number(config.height)),
        ("map", or_none(config.map.as_ref().map(|map| Value::Text(map.draw(None))))),
        ("wrap", text(config.wrap.name())),
        ("tail", text(config.tail.name())),
        ("reversal", text(config.reversal.name())),
        ("growth", text(config.growth.name())),
        ("max_length", or_none(config.max_length.map(number))),
        (
            "start",
            table([
                ("at", start_at),
                ("heading", or_none(start.heading.map(Direction::name).map(text))),
                ("length", number(start.length)),
                ("unfold", Value::Bool(start.unfold)),
            ]),
        ),
        (
            "food",
            table([
                ("min", number(food.min)),
                ("max", number(food.limit())),
                ("one_in", number(food.one_in)),
                ("value", pair(*food.value.start(), *food.value.end())),
                ("min_distance", number(food.min_distance)),
                ("script", Value::List(food.script.iter().copied().map(point).collect())),
            ]),
        ),
        ("bonus", table([("every", number(bonus.every)), ("steps", number(bonus.steps))])),
        (
            "speed",
            table([
                ("ms", number(speed.ms)),
                ("per_food_ms", number(speed.per_food_ms)),
                ("per_score_ms", number(speed.per_score_ms)),
                ("at_score", Value::List(thresholds.collect())),
                ("min_ms", number(speed.min_ms)),
            ]),
        ),
        (
            "goal",
            table([
                ("score", or_none(goal.score.map(|score| number(score as i64)))),
                ("length", or_none(goal.length.map(number))),
            ]),
        ),
    ])
}

fn table<const N: usize>(entries: [(&str, Value); N]) -> Value {
    Value::Table(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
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
