use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::Deserialize;
use toml::de::ValueDeserializer;

use super::FormatError;
use super::rule_file;
use super::unused_chance::UnusedChance;
use crate::named::quote;
use crate::rules::{ArenaRules, Key};
use crate::serialization::{Layer, Value, read::preset_config};
use crate::{Config, Rules, RulesError};

/// Rules put together as a command line does: a preset or a file, then `--size`, then each
/// `--set`, validated once at the end. The default starts from `classic`.
#[derive(Clone, Default)]
pub struct RuleLayers {
    pub(super) file_name: String,
    pub(super) config: Config,
    /// The line of each key that the file gives, and no later layer has set.
    pub(super) lines: Vec<(String, usize)>,
    /// Whether the file or a `--set` gave `snakes`, and not just a preset.
    pub(super) gives_snakes: bool,
    /// The keys that were set on top of the preset or the file.
    pub(super) changed_keys: Vec<Key>,
}

impl RuleLayers {
    /// Starts from these keys.
    pub fn new(config: Config) -> Self {
        Self { config, ..Self::default() }
    }

    /// Starts from a preset or built-in level.
    ///
    /// # Errors
    ///
    /// None has that name. The message suggests one.
    pub fn from_preset(name: &str) -> Result<Self, FormatError> {
        preset_config(name)
            .map(Self::new)
            .map_err(|error| FormatError::new("", format!("{}; {}", error.problem(), error.fix())))
    }

    /// Starts from a TOML file, a bare text map or an nSnake level. `name` is for messages.
    ///
    /// # Errors
    ///
    /// The file is none of those, has an unknown key, or has a value of the wrong kind.
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Self, FormatError> {
        rule_file::read(name, bytes)
    }

    /// Sets the size from text such as `20x15`.
    ///
    /// # Errors
    ///
    /// The text is not two numbers around an `x`.
    pub fn size(&mut self, size: &str) -> Result<(), FormatError> {
        let side = |digits: &str| digits.trim().parse().ok();
        let sides = size.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let (width, height) = sides.ok_or_else(|| {
            let message =
                format!("{} is not accepted; use WIDTHxHEIGHT, such as 20x15", quote(size));
            FormatError::new("", message)
        })?;
        self.set_size(width, height)
    }

    /// Sets the size from two numbers.
    ///
    /// # Errors
    ///
    /// A side is negative, or far too large for a board.
    pub fn set_size(&mut self, width: i64, height: i64) -> Result<(), FormatError> {
        let width_key = ("width".into(), Value::Integer(width));
        let height_key = ("height".into(), Value::Integer(height));
        self.apply("", Value::Table([width_key, height_key].into()))
    }

    /// Sets one key from text such as `food.min=5`. The value is TOML, or else a bare string.
    ///
    /// # Errors
    ///
    /// The key is unknown or is `preset`, or the value is of the wrong kind.
    pub fn set(&mut self, assignment: &str) -> Result<(), FormatError> {
        let Some((key, text)) = assignment.split_once('=') else {
            let message =
                format!("{} has no value; use KEY=VALUE, such as wrap=both", quote(assignment));
            return Err(FormatError::new("", message));
        };
        if key.trim().eq_ignore_ascii_case("preset") {
            let problem = "it would replace every other key";
            let error = RulesError::new(Key::Preset, problem, "start from the preset instead");
            return Err(FormatError::of_key("", &error));
        }
        let is_label = key.trim().eq_ignore_ascii_case("name");
        let value = ValueDeserializer::parse(text.trim())
            .and_then(Value::deserialize)
            .ok()
            .filter(|value| !is_label || matches!(value, Value::Text(_)))
            .unwrap_or_else(|| Value::Text(text.into()));
        self.apply("", Value::Table([(key.into(), value)].into()))
    }

    /// Sets the keys of a JSON object, as in the `rules` of a replay. `name` is for messages.
    ///
    /// # Errors
    ///
    /// The text is no such object, a key is unknown, or a value is of the wrong kind.
    pub fn set_json(&mut self, name: &str, json: &str) -> Result<(), FormatError> {
        let refuse = |error| FormatError::of_json(name, "table of keys", &error).at(None);
        self.apply(name, serde_json::from_str(json).map_err(refuse)?)
    }

    fn apply(&mut self, option: &str, table: Value) -> Result<(), FormatError> {
        let blame = |error| FormatError::of_key(option, &error);
        let layer = Layer::new(table).map_err(blame)?;
        self.lines.retain(|(key, _)| layer.keys().all(|overridden| overridden.name() != key));
        self.changed_keys.extend(layer.keys());
        self.add(&layer).map_err(blame)
    }

    pub(super) fn add(&mut self, layer: &Layer) -> Result<(), RulesError> {
        self.gives_snakes |= layer.keys().any(|key| key == Key::Snakes);
        layer.apply(&mut self.config)
    }

    /// Whether the layers have `snakes`, or a map that marks several starts.
    pub fn is_for_arena(&self) -> bool {
        self.config.snakes.is_some() || self.config.marked_starts().len() > 1
    }

    /// Validates the result for the arena. `players`, if given, is the number of snakes unless the
    /// file or a `--set` has one.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build).
    pub fn build_arena(mut self, players: Option<usize>) -> Result<ArenaRules, FormatError> {
        if let Some(players) = players.filter(|_| !self.gives_snakes) {
            let too_many = |_| self.blame(&RulesError::not_accepted(Key::Snakes, players));
            self.config.snakes = Some(players.try_into().map_err(too_many)?);
        }
        let config = core::mem::take(&mut self.config);
        let rules = ArenaRules::try_from(config).map_err(|error| self.blame(&error))?;
        self.refuse_idle_chance(rules.config())?;
        Ok(rules)
    }

    /// Validates the result for a lone snake.
    ///
    /// # Errors
    ///
    /// A key is out of range or at odds with the others. If the file set it, the line is named.
    /// Or a chance of food was [`set`](Self::set) that another key leaves without effect.
    pub fn build(mut self) -> Result<Rules, FormatError> {
        let config = core::mem::take(&mut self.config);
        let rules = config.validate().map_err(|error| self.blame(&error))?;
        self.refuse_idle_chance(rules.config())?;
        Ok(rules)
    }

    /// Refuses a chance of food that was asked for just now, and would bring none. A stored file
    /// must still open, and so must a command that spells out both keys to play a stored game
    /// again, so those get only a [`warning`](super::warning).
    fn refuse_idle_chance(&self, config: &Config) -> Result<(), FormatError> {
        let is_changed = |key| self.changed_keys.contains(&key);
        let is_overlooked =
            |idle: &UnusedChance| is_changed(idle.key) && !is_changed(idle.blocked_by);
        match UnusedChance::all(&config.food).into_iter().find(is_overlooked) {
            Some(idle) => Err(self.blame(&idle.error())),
            None => Ok(()),
        }
    }

    /// The error with the file's name, and with the line of its key if the file gives that.
    pub(super) fn blame(&self, error: &RulesError) -> FormatError {
        let line = self.lines.iter().find(|(key, _)| key == error.key()).map(|&(_, line)| line);
        FormatError::of_key(&self.file_name, error).at(line)
    }
}

impl fmt::Debug for RuleLayers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RuleLayers").field(&self.config).finish()
    }
}
