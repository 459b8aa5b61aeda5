//! A *layer* is the set of keys that one source gives, such as a rule file or a replay.
//!
//! This file finds the key that each name of a table means. `read` gives the keys their values.

use alloc::{format, string::String, vec::Vec};

use super::read::set_key;
use super::suggest::{closest, nearest};
use super::value::Value;
use crate::named::quote;
use crate::rules::Key;
use crate::{Config, RulesError};

/// An unknown key with more bytes than this is quoted and cut short in its error.
const MAX_UNQUOTED_LENGTH: usize = 40;
/// People often try these words, which are not spelled at all like the keys that they mean.
const OTHER_WORDS: [(&str, &str); 8] = [
    ("size", "width and height"),
    ("title", "name"),
    ("hint", "advice"),
    ("description", "advice"),
    ("walls", "map"),
    ("level", "map"),
    ("apples", "food.min"),
    ("food.count", "food.min"),
];

/// Keys with their values, in the order in which they apply. Each key is known and appears once.
pub(crate) struct Layer {
    entries: Vec<(Key, Value)>,
}

impl Layer {
    /// Reads a table whose names are in any letter case. A name may be dotted, as in `food.min`, or
    /// lead to an inner table.
    pub(crate) fn new(table: Value) -> Result<Self, RulesError> {
        let Value::Table(entries) = table else {
            let fix = "use a table of keys, such as {\"preset\": \"classic\"}";
            return Err(RulesError::new("rules", format!("{table} is not accepted"), fix));
        };
        let mut layer = Self { entries: Vec::new() };
        layer.add_table("", entries)?;
        layer.entries.sort_by_key(|&(key, _)| Stage::of(key));
        Ok(layer)
    }

    /// Returns the value that the layer gives to a key, if it has that key.
    pub(crate) fn get(&self, key: Key) -> Option<&Value> {
        let (_, value) = self.entries.iter().find(|(given, _)| *given == key)?;
        Some(value)
    }

    #[cfg(feature = "formats")]
    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> {
        self.entries.iter().map(|&(key, _)| key)
    }

    /// Sets the layer's keys in a `Config`. It checks the type of each value, but not its range.
    pub(crate) fn apply(&self, config: &mut Config) -> Result<(), RulesError> {
        for (key, value) in &self.entries {
            set_key(config, *key, value)?;
        }
        Ok(())
    }

    /// Adds the entries of a table. `prefix` is the table's name and a dot, or empty at the top.
    fn add_table(&mut self, prefix: &str, entries: Vec<(String, Value)>) -> Result<(), RulesError> {
        for (name, value) in entries {
            let path = format!("{prefix}{}", name.trim().to_ascii_lowercase());
            if let Some(&key) = Key::ALL.iter().find(|key| key.name() == path) {
                self.add_key(key, value)?;
            } else if let Value::Table(inner) = value
                && !keys_in_table(&path).is_empty()
            {
                self.add_table(&format!("{path}."), inner)?;
            } else {
                return Err(unknown_key(&path));
            }
        }
        Ok(())
    }

    fn add_key(&mut self, key: Key, value: Value) -> Result<(), RulesError> {
        if self.get(key).is_some() {
            return Err(RulesError::new(key, "it is given twice", "keep one"));
        }
        self.entries.push((key, value));
        Ok(())
    }
}

/// The order in which the keys of a layer apply, whatever their order in the file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// A preset replaces every key, so it comes first.
    Preset,
    /// A map sets the size and the start, which the layer's other keys may then override.
    Map,
    Other,
}

impl Stage {
    fn of(key: Key) -> Self {
        match key {
            Key::Preset => Self::Preset,
            Key::Map => Self::Map,
            _ => Self::Other,
        }
    }
}

fn key_names() -> Vec<&'static str> {
    Key::ALL.iter().map(|key| key.name()).collect()
}

/// Returns the full names of the keys in a table such as `food`.
fn keys_in_table(table: &str) -> Vec<&'static str> {
    let prefix = format!("{table}.");
    key_names().into_iter().filter(|name| name.starts_with(&prefix)).collect()
}

fn unknown_key(path: &str) -> RulesError {
    let can_stand_unquoted = (1..=MAX_UNQUOTED_LENGTH).contains(&path.len())
        && path.bytes().all(|byte| byte.is_ascii_graphic());
    let shown = if can_stand_unquoted { path.into() } else { quote(path) };
    RulesError::new(shown, "no such key", fix_for_unknown_key(path))
}

/// Suggests one key.
fn fix_for_unknown_key(path: &str) -> String {
    if let Some((_, meant)) = OTHER_WORDS.iter().find(|(word, _)| *word == path) {
        return format!("did you mean {meant}?");
    }
    // Someone who wrote `speed = 100` named a table, whose first key is its main one.
    let main_key = keys_in_table(path).first().copied();
    if let Some(meant) = main_key.or_else(|| closest(path, &key_names())) {
        return format!("did you mean {meant}?");
    }
    let table = path.split('.').next().unwrap_or_default();
    let mut candidates = keys_in_table(table);
    if candidates.is_empty() {
        candidates = key_names();
    }
    match nearest(path, &candidates) {
        Some(key) => format!("the nearest is {key}, and docs/rules.md lists them all"),
        None => "docs/rules.md lists the keys".into(),
    }
}
