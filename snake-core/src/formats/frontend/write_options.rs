//! Spells a set of rules as `--rules`, `--size` and `--set` options, for a command that plays a
//! game again.

use alloc::{format, string::String, vec, vec::Vec};

use crate::formats::unused_chance::UnusedChance;
use crate::rules::{ArenaRules, Key};
use crate::serialization::{Value, base_preset, value_of};
use crate::{Config, Rules};

/// A value with more bytes than this is too long for a command line, and belongs in a file.
const MAX_VALUE_LENGTH: usize = 60;

/// Returns the command-line words that give these rules, apart from their name, advice and par.
///
/// The words are `--rules` with a preset, and then the keys that differ from that preset. The
/// result is `None` if a map or a long list differs.
///
/// ```
/// use snake_core::formats::{self, RuleLayers};
///
/// let rules = RuleLayers::from_file("", b"wrap = 'both'\nwidth = 12")?.build()?;
/// let words = formats::frontend::options(&rules).unwrap();
/// assert_eq!(words.join(" "), "--rules classic --size 12x20 --set wrap=both");
/// # Ok::<(), formats::FormatError>(())
/// ```
pub fn options(rules: &Rules) -> Option<Vec<String>> {
    let config = rules.config();
    let preset = base_preset(config);
    let mut words = vec!["--rules".into(), preset.name.clone()];
    if config.width != preset.width || config.height != preset.height {
        words.push("--size".into());
        words.push(format!("{}x{}", config.width, config.height));
    }
    for &key in Key::ALL {
        if needs_set(key, config, &preset)
            && let Some(value) = value_of(config, key)
        {
            words.push("--set".into());
            words.push(format!("{key}={}", short_text(value)?));
        }
    }
    Some(words)
}

/// Does for an arena's rules what [`options`] does. The words always give `snakes`.
pub fn arena_options(rules: &ArenaRules) -> Option<Vec<String>> {
    options(&rules.0)
}

/// Tells whether it takes a `--set` to give a key its value in `config`, starting from `preset`.
fn needs_set(key: Key, config: &Config, preset: &Config) -> bool {
    // A chance of food that has no effect is refused, unless the key that blocks it is set too.
    if UnusedChance::all(&config.food).iter().any(|chance| chance.blocked_by == key) {
        return true;
    }
    match key {
        Key::Name | Key::Advice | Key::Par | Key::Width | Key::Height => false,
        Key::Snakes => config.snakes.is_some(),
        // Where the preset has no `food.max`, that key follows `food.min`.
        Key::FoodMax => config.food.limit() != preset.food.max.unwrap_or(config.food.min),
        _ => value_of(config, key) != value_of(preset, key),
    }
}

/// Returns a value as `--set` takes it, or `None` if it is too long for a command line.
fn short_text(value: Value) -> Option<String> {
    let text = match value {
        Value::Text(word) => word,
        other => serde_json::to_string(&other).ok()?,
    };
    if text.len() > MAX_VALUE_LENGTH || text.contains('\n') {
        return None;
    }
    Some(text)
}
