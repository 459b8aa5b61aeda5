//! From keys and values to a [`Config`].

use alloc::{format, string::String, vec::Vec};
use core::{ops::RangeInclusive, str::FromStr};

use super::{Value, suggest};
use crate::named::quote;
use crate::rules::{ArenaPreset, Key};
use crate::{Config, Map, Point, Preset, RulesError, StartAt};

/// The keys that one file, one `--set` or one replay gives, each known and given once.
pub(crate) struct Layer(Vec<(Key, Value)>);

impl Layer {
    pub(crate) fn new(table: Value) -> Result<Self, RulesError> {
        let Value::Table(entries) = table else {
            let fix = "use a table of keys, such as {\"preset\": \"classic\"}";
            return Err(RulesError::new("rules", format!("{table} is not accepted"), fix));
        };
        let mut layer = Self(Vec::new());
        layer.add("", entries)?;
        // A preset lies beneath the rest, and a map's size and marker beneath explicit keys.
        layer.0.sort_by_key(|&(key, _)| (key != Key::Preset, key != Key::Map));
        Ok(layer)
    }

    fn add(&mut self, prefix: &str, entries: Vec<(String, Value)>) -> Result<(), RulesError> {
        for (name, value) in entries {
            let path = format!("{prefix}{}", name.trim().to_ascii_lowercase());
            match (Key::ALL.iter().copied().find(|key| key.name() == path), value) {
                (Some(key), _) if self.keys().any(|given| given == key) => {
                    return Err(RulesError::new(key, "it is given twice", "keep one"));
                }
                (Some(key), value) => self.0.push((key, value)),
                (None, Value::Table(inner)) if keys_under(&path).next().is_some() => {
                    self.add(&format!("{path}."), inner)?;
                }
                (None, _) => return Err(unknown_key(&path)),
            }
        }
        Ok(())
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(|&(key, _)| key)
    }

    /// What is wrong with this layer's map, with its line.
    #[cfg(feature = "formats")]
    pub(crate) fn map_error(&self) -> Option<crate::MapError> {
        self.0.iter().find_map(|(key, value)| match value {
            Value::Text(text) if *key == Key::Map => Map::with_starts(text).err(),
            _ => None,
        })
    }

    pub(crate) fn apply(&self, config: &mut Config) -> Result<(), RulesError> {
        self.0.iter().try_for_each(|&(key, ref value)| set(config, Entry { key, value }))
    }
}

/// Applies one table of keys to the defaults, and validates the result.
pub(super) fn rules_from<R>(table: Value) -> Result<R, RulesError>
where
    R: TryFrom<Config, Error = RulesError>,
{
    let mut config = Config::default();
    Layer::new(table)?.apply(&mut config)?;
    config.try_into()
}

fn key_names() -> impl Iterator<Item = &'static str> {
    Key::ALL.iter().map(|key| key.name())
}

fn keys_under(table: &str) -> impl Iterator<Item = &'static str> {
    key_names().filter(move |key| key.split_once('.').is_some_and(|(first, _)| first == table))
}

fn unknown_key(path: &str) -> RulesError {
    let table = path.split('.').next().unwrap_or_default();
    let siblings: Vec<_> = keys_under(table).collect();
    let fix = match suggest::closest(path, key_names()) {
        Some(key) if path != table || siblings.is_empty() => format!("did you mean {key}?"),
        _ if path == "size" => "use width and height".into(),
        _ if !siblings.is_empty() => format!("use {}", siblings.join(", ")),
        _ => format!("use {}", key_names().collect::<Vec<_>>().join(", ")),
    };
    let is_plain = path.len() <= 40 && path.bytes().all(|byte| byte.is_ascii_graphic());
    let shown = if is_plain && !path.is_empty() { path.into() } else { quote(path) };
    RulesError::new(&shown, "no such key", fix)
}

/// The keys of a preset for any kind of game.
pub(crate) fn preset_config(name: &str) -> Result<Config, RulesError> {
    let config = Preset::find(name).map(Preset::config);
    config.or_else(|| ArenaPreset::find(name).map(ArenaPreset::config)).ok_or_else(|| {
        let names = || {
            Preset::all().map(Preset::name).chain(ArenaPreset::all().iter().map(ArenaPreset::name))
        };
        let fix = match suggest::closest(name, names()) {
            Some(name) => format!("did you mean {name}?"),
            None => format!("use one of {}", names().collect::<Vec<_>>().join(", ")),
        };
        RulesError::new("preset", format!("{} is no preset or built-in level", quote(name)), fix)
    })
}

fn set(config: &mut Config, entry: Entry<'_>) -> Result<(), RulesError> {
    match entry.key {
        Key::Preset => *config = preset_config(entry.text()?)?,
        Key::Name => config.name = entry.label()?,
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
        Key::StartUnfold => config.start.unfold = entry.flag()?,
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
        Key::Harmless => config.harmless = entry.flag()?,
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
        Key::TrailsAfter => config.trails_after = entry.or_none(Entry::integer)?,
        Key::RefillHealth => config.refill_health = entry.flag()?,
        Key::FoodPercent => config.food.percent = entry.integer()?,
        Key::FoodBesideHeads => config.food.beside_heads = entry.flag()?,
    }
    Ok(())
}

/// A value, with the key to blame if it has the wrong shape.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: Key,
    value: &'a Value,
}

type Read<T> = Result<T, RulesError>;

impl<'a> Entry<'a> {
    fn refusal(self) -> RulesError {
        RulesError::not_accepted(self.key, self.value)
    }

    fn integer<T: TryFrom<i64>>(self) -> Read<T> {
        let number = match self.value {
            Value::Integer(number) => Some(*number),
            Value::Text(digits) => digits.trim().parse().ok(),
            _ => None,
        };
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| self.refusal())
    }

    fn text(self) -> Read<&'a str> {
        if let Value::Text(text) = self.value { Ok(text) } else { Err(self.refusal()) }
    }

    fn label(self) -> Read<String> {
        match self.value {
            Value::Text(text) => Ok(text.clone()),
            Value::List(_) | Value::Table(_) => Err(self.refusal()),
            plain => Ok(format!("{plain}")),
        }
    }

    fn word<T: FromStr>(self) -> Read<T> {
        self.text()?.parse().map_err(|_| self.refusal())
    }

    fn flag(self) -> Read<bool> {
        match self.value {
            Value::Bool(flag) => Ok(*flag),
            _ => self.text()?.trim().to_ascii_lowercase().parse().map_err(|_| self.refusal()),
        }
    }

    fn or_none<T>(self, read: fn(Self) -> Read<T>) -> Read<Option<T>> {
        if self.value.is_word("none") { Ok(None) } else { read(self).map(Some) }
    }

    fn list<T>(self, read: fn(Self) -> Read<T>) -> Read<Vec<T>> {
        match self.value {
            Value::List(items) => items.iter().map(|value| read(Self { value, ..self })).collect(),
            value if value.is_word("none") => Ok(Vec::new()),
            _ => Err(self.refusal()),
        }
    }

    fn pair<A: TryFrom<i64>, B: TryFrom<i64>>(self) -> Read<(A, B)> {
        let Value::List(items) = self.value else { return Err(self.refusal()) };
        let [first, second] = &items[..] else { return Err(self.refusal()) };
        let numbers =
            (Self { value: first, ..self }.integer(), Self { value: second, ..self }.integer());
        numbers.0.ok().zip(numbers.1.ok()).ok_or_else(|| self.refusal())
    }

    fn point(self) -> Read<Point> {
        self.pair().map(Point::from)
    }

    fn range(self) -> Read<RangeInclusive<u32>> {
        let (low, high) = self.integer().map(|both| (both, both)).or_else(|_| self.pair())?;
        Ok(low..=high)
    }

    fn start_at(self) -> Read<StartAt> {
        let words = [
            ("centre", StartAt::Centre),
            ("center", StartAt::Centre),
            ("random", StartAt::Random),
            ("marked", StartAt::Marked),
            ("battlesnake", StartAt::Battlesnake),
        ];
        let named = words.into_iter().find(|(word, _)| self.value.is_word(word));
        named.map_or_else(|| self.point().map(StartAt::Cell), |(_, at)| Ok(at))
    }

    fn map(self) -> Read<Map> {
        Map::with_starts(self.text()?).map_err(|error| {
            RulesError::new(
                "map",
                format!("in its row {}, {}", error.line(), error.problem),
                error.fix,
            )
        })
    }
}
