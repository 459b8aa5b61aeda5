//! Describes which lone game to play, and spells the command that plays it again.

use snake_core::bots::BotKind;
use snake_core::{Preset, Replay, Rules, formats};
use time::Date;

use crate::profile::daily;

/// No command is longer than this, since a Windows console would refuse it.
const LONGEST_COMMAND: usize = 8000;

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
    /// The player has set the speed, so a bot's game is not sped up.
    pub keeps_speed: bool,
    /// The game tries out the level in the editor, so it is neither ranked nor saved.
    pub is_test: bool,
}

impl Setup {
    pub fn new(rules: Rules) -> Self {
        Self { rules, seed: None, bot: None, ghost: None, keeps_speed: false, is_test: false }
    }

    /// Sets up a race against a recorded game, with its rules and its seed.
    pub fn race(ghost: Replay) -> Self {
        let rules = ghost.rules.clone();
        Self { seed: Some(ghost.seed), ghost: Some(ghost), ..Self::new(rules) }
    }

    pub fn daily(date: Date) -> Self {
        Self { seed: Some(daily::seed(date)), ..Self::new(daily::rules(date)) }
    }

    /// Returns a shell command that plays this game again on any computer, unless the rules are too
    /// large for one. It names a preset and a few changes, or else has the code of the rules.
    pub fn command(&self, seed: u64) -> Option<String> {
        let is_preset = Preset::find(self.rules.name()).is_some();
        let mut words = match formats::frontend::options(&self.rules) {
            Some(options) if is_preset => options,
            _ => vec!["--rules".into(), formats::write_code(self.rules.config()).ok()?],
        };
        words.extend(["--seed".into(), seed.to_string()]);
        if let Some(bot) = self.bot {
            words.extend(["--bot".into(), bot.to_string()]);
        }
        let command = format!("snake-term {}", formats::frontend::shell_line(words));
        if command.len() <= LONGEST_COMMAND { Some(command) } else { None }
    }
}
