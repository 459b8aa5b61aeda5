use alloc::{format, string::String, vec::Vec};

use super::idle_chance::IdleChance;
use crate::rules::{ArenaRules, Key};
use crate::serialization::{Value, read::preset_config, write::value_of};
use crate::{Config, Rules};

/// A list longer than this belongs in a file.
const LONGEST_VALUE: usize = 60;

/// Command-line words that give these rules but for their name: `--rules` with the nearest
/// preset, then what differs. `None` if that takes a map or a long list.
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
    let ours = rules.config();
    let is_of_its_kind = |base: &Config| base.snakes.is_none() || ours.snakes.is_some();
    let base = preset_config(rules.name()).ok().filter(is_of_its_kind).unwrap_or_default();
    let mut words = Vec::from(["--rules".into(), base.name.clone()]);
    if (ours.width, ours.height) != (base.width, base.height) {
        words.extend(["--size".into(), format!("{}x{}", ours.width, ours.height)]);
    }
    for &key in Key::ALL {
        let value = value_of(ours, key);
        let is_implied = match key {
            Key::Name | Key::Width | Key::Height => true,
            // A chance with no effect is refused unless the key in its way is spelled out too.
            _ if IdleChance::all(&ours.food).any(|idle| idle.blocked_by == key) => false,
            Key::Snakes => ours.snakes.is_none(),
            Key::FoodMax => ours.food.limit() == base.food.max.unwrap_or(ours.food.min),
            _ => value == value_of(&base, key),
        };
        if let Some(value) = value.filter(|_| !is_implied) {
            let text = match value {
                Value::Text(word) => word,
                other => serde_json::to_string(&other).ok()?,
            };
            (text.len() <= LONGEST_VALUE && !text.contains('\n')).then_some(())?;
            words.extend(["--set".into(), format!("{key}={text}")]);
        }
    }
    Some(words)
}

/// Does for an arena's rules what [`options`] does. The words always give `snakes`.
pub fn arena_options(rules: &ArenaRules) -> Option<Vec<String>> {
    options(&rules.0)
}

/// Words as one line that a POSIX shell splits into them again.
///
/// ```
/// let line = snake_core::formats::frontend::shell_line(["--set", "start.at=[3,4]", "it's"]);
/// assert_eq!(line, r"--set 'start.at=[3,4]' 'it'\''s'");
/// ```
pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quote = |word: &str| {
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_=./,:".contains(c));
        if is_plain && !word.is_empty() {
            word.into()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    };
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<String>>().join(" ")
}
