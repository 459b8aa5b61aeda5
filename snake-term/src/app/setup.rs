//! Which game to play, and how to name it.

use serde_json::Value;
use snake_core::bots::BotKind;
use snake_core::{Preset, Replay, Rules};
use time::Date;

/// The daily game's preset, from Monday. With the seed, it is the same in every release.
const WEEK: [&str; 7] = ["classic", "orchard", "arcade", "retro", "trek", "rush", "feast"];

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    /// Without one, each game has a new seed.
    pub seed: Option<u64>,
    pub bot: Option<BotKind>,
    pub ghost: Option<Replay>,
    /// The options that chose these rules, where the player gave any.
    pub arguments: Option<Vec<String>>,
}

impl Setup {
    pub fn new(rules: Rules) -> Self {
        Self { rules, seed: None, bot: None, ghost: None, arguments: None }
    }

    pub fn race(ghost: Replay) -> Self {
        let setup = Self { seed: Some(ghost.seed), ..Self::new(ghost.rules.clone()) };
        Self { ghost: Some(ghost), ..setup }
    }

    pub fn daily(date: Date) -> Self {
        let preset = WEEK[usize::from(date.weekday().number_days_from_monday())];
        let digits = u64::from(date.year().unsigned_abs()) * 10_000
            + u64::from(u8::from(date.month())) * 100
            + u64::from(date.day());
        Self { seed: Some(digits), ..Self::new(Rules::preset(preset).unwrap_or_default()) }
    }

    /// A command that plays this seed again. Rules that no option can spell are raced as a replay.
    pub fn command(&self, seed: u64, replay_file: &str) -> String {
        let spelled = || {
            let (preset, changes) = changes(&self.rules)?;
            let changes = changes.into_iter().flat_map(|change| ["--set".into(), change]);
            Some(["--rules".into(), preset.into()].into_iter().chain(changes).collect())
        };
        let mut words: Vec<String> = self
            .arguments
            .clone()
            .or_else(spelled)
            .unwrap_or(vec!["--ghost".into(), replay_file.into()]);
        if words.first().is_none_or(|option| option != "--ghost") {
            words.extend(["--seed".into(), seed.to_string()]);
        }
        words.extend(self.bot.iter().flat_map(|bot| ["--bot".into(), bot.to_string()]));
        let quote = |word: &String| match word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_=./".contains(c))
        {
            true => word.clone(),
            false => shlex::try_quote(word).unwrap_or_default().into_owned(),
        };
        format!("snake-term {}", words.iter().map(quote).collect::<Vec<_>>().join(" "))
    }
}

/// What to call rules in a list: their name, and how they differ from the preset of that name.
pub fn title_of(rules: &Rules) -> String {
    match changes(rules) {
        _ if Preset::find(rules.name()).is_none() => rules.name().into(),
        Some((preset, changes)) if changes.is_empty() => preset.into(),
        Some((preset, changes)) => format!("{preset}, {}", changes.join(" ")),
        None => format!("own map {}x{}", rules.board().width(), rules.board().height()),
    }
}

/// The preset that the rules are named after (or else `classic`), and each `KEY=VALUE` that
/// differs from it. `None` if the map or a long list differs.
fn changes(rules: &Rules) -> Option<(&'static str, Vec<String>)> {
    let preset = Preset::find(rules.name()).unwrap_or(&Preset::variants()[0]);
    let (ours, base) = (keys(rules)?, keys(&preset.rules())?);
    let differing = ours.iter().zip(&base).filter(|(ours, base)| ours != base && ours.0 != "name");
    let changes: Vec<_> = differing.map(|((key, value), _)| format!("{key}={value}")).collect();
    let is_short = |change: &String| change.len() < 60 && !change.starts_with("map=");
    changes.iter().all(is_short).then_some((preset.name(), changes))
}

fn keys(rules: &Rules) -> Option<Vec<(String, String)>> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let Value::Object(table) = serde_json::to_value(rules).ok()? else { return None };
    let flat = table.iter().flat_map(|(key, value)| match value.as_object() {
        Some(inner) => {
            inner.iter().map(|(name, value)| (format!("{key}.{name}"), text(value))).collect()
        }
        None => vec![(key.clone(), text(value))],
    });
    Some(flat.collect())
}
