//! Which game to play, and the command that plays it again.

use snake_core::bots::BotKind;
use snake_core::{Replay, Rules, formats};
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
        let spelled = self.arguments.clone().or_else(|| formats::options(&self.rules));
        let mut words = spelled.unwrap_or(vec!["--ghost".into(), replay_file.into()]);
        if words.first().is_none_or(|option| option != "--ghost") {
            words.extend(["--seed".into(), seed.to_string()]);
        }
        words.extend(self.bot.iter().flat_map(|bot| ["--bot".into(), bot.to_string()]));
        format!("snake-term {}", formats::shell_line(words))
    }
}
