//! Sets one key of a [`Config`] from the value that a file gives it.
//!
//! People write values in several ways, so a number or a boolean may also be a string, and words
//! may be in any letter case.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::{ops::RangeInclusive, str::FromStr};

use super::suggest::closest;
use super::value::Value;
use crate::named::quote;
use crate::rules::{ArenaPreset, Key};
use crate::{Config, Map, Point, Preset, RulesError, StartAt};

/// Sets a key. The value must fit the type of the key's field, and validation checks the rest.
pub(super) fn set_key(config: &mut Config, key: Key, value: &Value) -> Result<(), RulesError> {
    let entry = Entry { key, value };
    match key {
        Key::Preset => *config = preset_config(entry.text()?)?,
        Key::Name => config.name = entry.label()?,
        Key::Advice => config.advice = entry.label()?,
        Key::Par => config.par = entry.or_none(Entry::integer)?,
        Key::Width => config.width = entry.integer()?,
        Key::Height => config.height = entry.integer()?,
        Key::Map => match entry.or_none(Entry::map)? {
            Some(map) => config.set_map(map),
            None => config.map = None,
        },
        Key::Wrap => config.wrap = entry.word()?,
        Key::Tail => config.tail = entry.word()?,
        Key::Reversal => config.reversal = entry.word()?,
        Key::Growth => config.growth = entry.word()?,
        Key::MaxLength => config.max_length = entry.or_none(Entry::integer)?,
        Key::StartAt => config.start.at = entry.start_at()?,
        Key::StartHeading => config.start.heading = entry.or_none(Entry::word)?,
        Key::StartLength => config.start.length = entry.integer()?,
        Key::StartUnfold => config.start.unfold = entry.boolean()?,
        Key::FoodMin => config.food.min = entry.integer()?,
        Key::FoodMax => config.food.max = Some(entry.integer()?),
        Key::FoodOneIn => config.food.one_in = entry.integer()?,
        Key::FoodValue => config.food.value = entry.range()?,
        Key::FoodMinDistance => config.food.min_distance = entry.integer()?,
        Key::FoodScript => config.food.script = entry.list(Entry::point)?,
        Key::BonusEvery => config.bonus.every = entry.integer()?,
        Key::BonusSteps => config.bonus.steps = entry.integer()?,
        Key::SpeedMs => config.speed.ms = entry.integer()?,
        Key::SpeedPerFoodMs => config.speed.per_food_ms = entry.integer()?,
        Key::SpeedPerScoreMs => config.speed.per_score_ms = entry.integer()?,
        Key::SpeedAtScore => config.speed.at_score = entry.list(Entry::pair)?,
        Key::SpeedMinMs => config.speed.min_ms = entry.integer()?,
        Key::GoalScore => config.goal.score = entry.or_none(Entry::integer)?,
        Key::GoalLength => config.goal.length = entry.or_none(Entry::integer)?,
        Key::Harmless => config.harmless = entry.boolean()?,
        Key::BricksEvery => config.bricks.every = entry.integer()?,
        Key::BricksMinDistance => config.bricks.min_distance = entry.integer()?,
        Key::Portals => config.portals = entry.integer()?,
        Key::PoisonCount => config.poison.count = entry.integer()?,
        Key::PoisonCost => config.poison.cost = entry.integer()?,
        Key::PoisonShrink => config.poison.shrink = entry.integer()?,
        Key::FoodMovesEvery => config.food.moves_every = entry.integer()?,
        Key::TimeLimit => config.time_limit = entry.or_none(Entry::integer)?,
        Key::Snakes => config.snakes = Some(entry.integer()?),
        Key::Health => config.health = entry.or_none(Entry::integer)?,
        Key::HazardDamage => config.hazard.damage = entry.integer()?,
        Key::HazardEvery => config.hazard.every = entry.integer()?,
        Key::HazardSlime => config.hazard.slime = entry.boolean()?,
        Key::Solo => config.solo = entry.boolean()?,
        Key::TrailsAfter => config.trails_after = entry.or_none(Entry::integer)?,
        Key::RefillHealth => config.refill_health = entry.boolean()?,
        Key::FoodPercent => config.food.percent = entry.integer()?,
        Key::FoodBesideHeads => config.food.beside_heads = entry.boolean()?,
    }
    Ok(())
}

/// Returns the keys of the preset with this name, whether it is for one snake or for an arena.
pub(crate) fn preset_config(name: &str) -> Result<Config, RulesError> {
    if let Some(preset) = Preset::find(name) {
        return Ok(preset.config());
    }
    if let Some(preset) = ArenaPreset::find(name) {
        return Ok(preset.config());
    }
    let mut names: Vec<&str> = Preset::all().map(Preset::name).collect();
    names.extend(ArenaPreset::all().iter().map(ArenaPreset::name));
    let fix = match closest(name, &names) {
        Some(meant) => format!("did you mean {meant}?"),
        None => format!("use one of {}", names.join(", ")),
    };
    let problem = format!("{} is not a preset or a built-in level", quote(name));
    Err(RulesError::new(Key::Preset, problem, fix))
}

/// Returns the preset that the rules are named after, or else `classic`. Rules for one snake cannot
/// start from a preset of the arena, because no key takes `snakes` away.
#[cfg(feature = "formats")]
pub(crate) fn base_preset(config: &Config) -> Config {
    match preset_config(&config.name) {
        Ok(preset) if preset.snakes.is_none() || config.snakes.is_some() => preset,
        _ => Config::default(),
    }
}

/// A value, with the key that an error will name. Each method reads the value as one type.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: Key,
    value: &'a Value,
}

type ReadResult<T> = Result<T, RulesError>;

impl<'a> Entry<'a> {
    fn not_accepted(self) -> RulesError {
        RulesError::not_accepted(self.key, self.value)
    }

    fn integer<T: TryFrom<i64>>(self) -> ReadResult<T> {
        self.value.to_integer().ok_or_else(|| self.not_accepted())
    }

    fn text(self) -> ReadResult<&'a str> {
        match self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.not_accepted()),
        }
    }

    /// Reads text for people. A number or a boolean is taken as text too, as in `name = 7`.
    fn label(self) -> ReadResult<String> {
        match self.value {
            Value::Text(text) => Ok(text.clone()),
            Value::List(_) | Value::Table(_) => Err(self.not_accepted()),
            number_or_boolean => Ok(number_or_boolean.to_string()),
        }
    }

    /// Reads the name of an enum's variant.
    fn word<T: FromStr>(self) -> ReadResult<T> {
        self.text()?.parse().map_err(|_| self.not_accepted())
    }

    fn boolean(self) -> ReadResult<bool> {
        match self.value {
            Value::Bool(boolean) => Ok(*boolean),
            value if value.is_word("true") => Ok(true),
            value if value.is_word("false") => Ok(false),
            _ => Err(self.not_accepted()),
        }
    }

    /// Reads the word `none` as `None`, and anything else with `read`.
    fn or_none<T>(self, read: fn(Self) -> ReadResult<T>) -> ReadResult<Option<T>> {
        if self.value.is_word("none") { Ok(None) } else { read(self).map(Some) }
    }

    /// Reads each item of a list with `read_item`. The word `none` is an empty list.
    fn list<T>(self, read_item: fn(Self) -> ReadResult<T>) -> ReadResult<Vec<T>> {
        match self.value {
            Value::List(items) => {
                items.iter().map(|value| read_item(Self { key: self.key, value })).collect()
            }
            value if value.is_word("none") => Ok(Vec::new()),
            _ => Err(self.not_accepted()),
        }
    }

    /// Reads a list of exactly two integers.
    fn pair<A: TryFrom<i64>, B: TryFrom<i64>>(self) -> ReadResult<(A, B)> {
        if let Value::List(items) = self.value
            && let [first, second] = items.as_slice()
            && let Some(first) = first.to_integer()
            && let Some(second) = second.to_integer()
        {
            return Ok((first, second));
        }
        Err(self.not_accepted())
    }

    fn point(self) -> ReadResult<Point> {
        self.pair().map(Point::from)
    }

    /// Reads `[low, high]`, or one number that is both.
    fn range(self) -> ReadResult<RangeInclusive<u32>> {
        if let Some(number) = self.value.to_integer() {
            return Ok(number..=number);
        }
        let (low, high) = self.pair()?;
        Ok(low..=high)
    }

    fn start_at(self) -> ReadResult<StartAt> {
        let named_starts = [
            ("centre", StartAt::Centre),
            ("center", StartAt::Centre),
            ("random", StartAt::Random),
            ("marked", StartAt::Marked),
            ("battlesnake", StartAt::Battlesnake),
        ];
        for (word, start) in named_starts {
            if self.value.is_word(word) {
                return Ok(start);
            }
        }
        self.point().map(StartAt::Cell)
    }

    /// Reads a map with any number of starts. Validation refuses several starts for one snake.
    fn map(self) -> ReadResult<Map> {
        Map::with_starts(self.text()?).map_err(|error| {
            let problem = format!("in its row {}, {}", error.line(), error.problem);
            RulesError::new(Key::Map, problem, error.fix)
        })
    }
}
