//! Puts rules together from a preset or a file and any changes on top, and validates the result.

use alloc::{format, vec, vec::Vec};
use core::fmt;

use serde::Deserialize;
use toml::de::ValueDeserializer;

use super::rule_file::{self, KeyLines};
use super::unused_chance::UnusedChance;
use super::{FormatError, code};
use crate::named::quote;
use crate::rules::{ArenaRules, Key};
use crate::serialization::{Layer, Value, preset_config};
use crate::{Config, Rules, RulesError};

/// Reads and validates a TOML file, a bare text map or an nSnake level. `name` is for messages.
///
/// ```
/// let rules = snake_core::formats::read_rules("mine.toml", b"preset = 'arcade'\nwidth = 12")?;
/// assert_eq!(rules.board().width(), 12);
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
///
/// # Errors
///
/// The file is not of one of those kinds, or its rules are not valid.
pub fn read_rules(name: &str, bytes: &[u8]) -> Result<Rules, FormatError> {
    RuleLayers::from_file(name, bytes)?.build()
}

/// Rules that are put together in layers: a preset or a file, and then any changes.
///
/// A later layer replaces the keys of an earlier one. Only the final result is validated, so the
/// layers may disagree on the way. The default starts from the `classic` preset.
///
/// ```
/// use snake_core::formats::RuleLayers;
///
/// let mut layers = RuleLayers::from_preset("arcade")?;
/// layers.size("12x8")?;
/// layers.set("food.min=3")?;
/// layers.set_json("overrides", r#"{"speed": {"ms": 90}}"#)?;
///
/// let rules = layers.build()?;
/// assert_eq!(rules.board().area(), 96);
/// assert_eq!(rules.config().food.min, 3);
/// assert_eq!(rules.config().speed.ms, 90);
/// # Ok::<(), snake_core::formats::FormatError>(())
/// ```
#[derive(Clone, Default)]
pub struct RuleLayers {
    config: Config,
    /// This has the line of each key that still has its value from the file.
    key_lines: KeyLines,
    /// The file or a change gave `snakes`. A preset's number of snakes does not count.
    gives_snakes: bool,
    /// These keys were set on top of the preset or the file.
    changed_keys: Vec<Key>,
}

impl RuleLayers {
    /// Starts from these keys.
    pub fn new(config: Config) -> Self {
        Self { config, ..Self::default() }
    }

    /// Starts from a preset or a built-in level, for one snake or for an arena.
    ///
    /// # Errors
    ///
    /// No preset has that name. The message suggests one.
    pub fn from_preset(name: &str) -> Result<Self, FormatError> {
        match preset_config(name) {
            Ok(config) => Ok(Self::new(config)),
            Err(error) => {
                Err(FormatError::new("", format!("{}; {}", error.problem(), error.fix())))
            }
        }
    }

    /// Starts from a code, which [`write_code`](super::write_code) makes. It may be wrapped over
    /// lines, and stand among other words.
    ///
    /// # Errors
    ///
    /// The code is damaged, too large, or from a later release.
    pub fn from_code(code: &str) -> Result<Self, FormatError> {
        let mut layers = Self::default();
        layers.add_layer("", code::read_keys(code)?)?;
        // A code stands for a file, so its keys do not count as changes.
        layers.changed_keys.clear();
        Ok(layers)
    }

    /// Starts from a TOML file, a bare text map or an nSnake level. `name` is for messages.
    ///
    /// # Errors
    ///
    /// The file is not of one of those kinds, has an unknown key, or has a value of the wrong type.
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Self, FormatError> {
        let file = rule_file::read(name, bytes)?;
        Ok(Self {
            config: file.config,
            key_lines: file.key_lines,
            gives_snakes: file.gives_snakes,
            changed_keys: Vec::new(),
        })
    }

    /// Sets `width` and `height` from text such as `20x15`.
    ///
    /// # Errors
    ///
    /// The text is not two numbers around an `x`.
    pub fn size(&mut self, size: &str) -> Result<(), FormatError> {
        let Some((width, height)) = parse_size(size) else {
            let message =
                format!("{} is not accepted; use WIDTHxHEIGHT, such as 20x15", quote(size));
            return Err(FormatError::new("", message));
        };
        self.set_size(width, height)
    }

    /// Sets `width` and `height` from two numbers.
    ///
    /// # Errors
    ///
    /// A side is negative, or far too large for a board.
    pub fn set_size(&mut self, width: i64, height: i64) -> Result<(), FormatError> {
        let entries = vec![
            (Key::Width.name().into(), Value::Integer(width)),
            (Key::Height.name().into(), Value::Integer(height)),
        ];
        self.add_layer("", Value::Table(entries))
    }

    /// Sets one key from text such as `food.min=5`. The value is TOML, or else plain text.
    ///
    /// # Errors
    ///
    /// The key is unknown or is `preset`, or the value has the wrong type.
    pub fn set(&mut self, assignment: &str) -> Result<(), FormatError> {
        let Some((key, text)) = assignment.split_once('=') else {
            let message =
                format!("{} has no value; use KEY=VALUE, such as wrap=both", quote(assignment));
            return Err(FormatError::new("", message));
        };
        if is_name_of(Key::Preset, key) {
            let problem = "it would replace every other key";
            let error = RulesError::new(Key::Preset, problem, "start from the preset instead");
            return Err(FormatError::of_key("", &error));
        }
        let entry = (key.into(), parse_value(key, text));
        self.add_layer("", Value::Table(vec![entry]))
    }

    /// Sets the keys of a JSON object, like the `rules` of a replay. `name` is for messages.
    ///
    /// # Errors
    ///
    /// The text is not a JSON object, a key is unknown, or a value has the wrong type.
    pub fn set_json(&mut self, name: &str, json: &str) -> Result<(), FormatError> {
        // The text need not come from a file, so a line number would not help.
        let table = serde_json::from_str(json)
            .map_err(|error| FormatError::of_json(name, "table of keys", &error).with_line(None))?;
        self.add_layer(name, table)
    }

    /// Sets the keys of a table. An error names `source`, unless that is empty.
    fn add_layer(&mut self, source: &str, table: Value) -> Result<(), FormatError> {
        let layer = Layer::new(table).map_err(|error| FormatError::of_key(source, &error))?;
        for key in layer.keys() {
            self.key_lines.remove(key);
            self.changed_keys.push(key);
        }
        if layer.get(Key::Snakes).is_some() {
            self.gives_snakes = true;
        }
        layer.apply(&mut self.config).map_err(|error| FormatError::of_key(source, &error))
    }

    /// Returns the keys so far, which have not been validated.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Tells whether the layers have `snakes`, or a map that marks several starts. Such rules need
    /// [`build_arena`](Self::build_arena).
    pub fn is_for_arena(&self) -> bool {
        self.config.snakes.is_some() || self.config.marked_starts().len() > 1
    }

    /// Validates the result for one snake.
    ///
    /// # Errors
    ///
    /// A key is out of range, or conflicts with another. If the file gave that key, the error names
    /// its line. It is also an error to [`set`](Self::set) a chance of food that another key leaves
    /// without effect.
    pub fn build(mut self) -> Result<Rules, FormatError> {
        let config = core::mem::take(&mut self.config);
        let rules = config.validate().map_err(|error| self.key_lines.locate(&error))?;
        self.refuse_unused_chance(rules.config())?;
        Ok(rules)
    }

    /// Validates the result for an arena. If `players` is given, it is the number of snakes, unless
    /// the file or a change has set `snakes`.
    ///
    /// ```
    /// use snake_core::formats::RuleLayers;
    ///
    /// let mut layers = RuleLayers::from_preset("melee")?;
    /// assert_eq!(layers.clone().build_arena(Some(3))?.snakes(), 3);
    /// layers.set("snakes=6")?;
    /// assert_eq!(layers.build_arena(Some(3))?.snakes(), 6);
    /// # Ok::<(), snake_core::formats::FormatError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The errors are those of [`build`](Self::build).
    pub fn build_arena(mut self, players: Option<usize>) -> Result<ArenaRules, FormatError> {
        let mut config = core::mem::take(&mut self.config);
        if let Some(players) = players
            && !self.gives_snakes
        {
            let Ok(snakes) = u8::try_from(players) else {
                return Err(self.key_lines.locate(&RulesError::not_accepted(Key::Snakes, players)));
            };
            config.snakes = Some(snakes);
        }
        let rules = ArenaRules::try_from(config).map_err(|error| self.key_lines.locate(&error))?;
        self.refuse_unused_chance(rules.config())?;
        Ok(rules)
    }

    /// Refuses a chance of food that a change asked for, and that would bring none.
    ///
    /// A stored file must still open, and so must a command that sets both keys to play a stored
    /// game again. Those get only a warning.
    fn refuse_unused_chance(&self, config: &Config) -> Result<(), FormatError> {
        for chance in UnusedChance::all(&config.food) {
            let sets_chance = self.changed_keys.contains(&chance.key);
            let sets_blocker = self.changed_keys.contains(&chance.blocked_by);
            if sets_chance && !sets_blocker {
                return Err(self.key_lines.locate(&chance.error()));
            }
        }
        Ok(())
    }
}

impl fmt::Debug for RuleLayers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RuleLayers").field(&self.config).finish()
    }
}

/// Returns the width and the height of a size such as `20x15`.
fn parse_size(size: &str) -> Option<(i64, i64)> {
    let (width, height) = size.split_once(['x', 'X', '×'])?;
    let width = width.trim().parse().ok()?;
    let height = height.trim().parse().ok()?;
    Some((width, height))
}

/// Reads the value of an assignment as TOML, or else as plain text.
fn parse_value(key: &str, text: &str) -> Value {
    let takes_free_text = Key::ALL.iter().any(|&free| free.is_free_text() && is_name_of(free, key));
    match ValueDeserializer::parse(text.trim()).and_then(Value::deserialize) {
        Ok(quoted @ Value::Text(_)) => quoted,
        // A name keeps its spelling, so that `name=1.50` does not become 1.5.
        Ok(value) if !takes_free_text => value,
        _ => Value::Text(text.into()),
    }
}

fn is_name_of(key: Key, typed: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(key.name())
}
