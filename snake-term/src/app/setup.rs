//! Describes which lone game to play, and spells the command that plays it again.

use snake_core::bots::BotKind;
use snake_core::{Replay, Rules, formats};
use time::Date;

use crate::profile::daily;

/// All that is needed to start a lone game, or to restart it.
#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    /// Without a seed, each game gets a random one.
    pub seed: Option<u64>,
    /// This bot plays the game, and the person only watches.
    pub bot: Option<BotKind>,
    /// The player races against this recorded game.
    pub ghost: Option<Replay>,
    /// These command-line options chose the rules, if the player gave any.
    pub arguments: Option<Vec<String>>,
}

impl Setup {
    pub fn new(rules: Rules) -> Self {
        Self { rules, seed: None, bot: None, ghost: None, arguments: None }
    }

    /// Sets up a race against a recorded game, with its rules and its seed.
    pub fn race(ghost: Replay) -> Self {
        let rules = ghost.rules.clone();
        Self { seed: Some(ghost.seed), ghost: Some(ghost), ..Self::new(rules) }
    }

    pub fn daily(date: Date) -> Self {
        Self { seed: Some(daily::seed(date)), ..Self::new(daily::rules(date)) }
    }

    /// Returns a shell command that plays this game again. If options cannot express the rules, the
    /// command races against `replay_file`, which holds them.
    pub fn command(&self, seed: u64, replay_file: &str) -> String {
        let options = self.arguments.clone().or_else(|| formats::frontend::options(&self.rules));
        let mut words = options.unwrap_or(vec!["--ghost".into(), replay_file.into()]);
        // A race takes its seed from the ghost.
        let is_race = words.first().is_some_and(|option| option == "--ghost");
        if !is_race {
            words.extend(["--seed".into(), seed.to_string()]);
        }
        if let Some(bot) = self.bot {
            words.extend(["--bot".into(), bot.to_string()]);
        }
        format!("snake-term {}", formats::frontend::shell_line(words))
    }
}
