//! Which game to play, and the command that plays it again.

use std::time::Duration;

use snake_core::bots::BotKind;
use snake_core::{Replay, Rules, formats};
use time::Date;

use crate::profile::daily;

/// A bot that fills the board is watched at up to a speed at which that takes about this long.
const WATCH_TIME: Duration = Duration::from_secs(45);
/// It starts at no more steps a second than this, which the eye can follow.
const FIRST_RATE: f64 = 120.0;
/// Its speed then doubles this often.
const DOUBLING_TIME: Duration = Duration::from_secs(8);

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
        Self { seed: Some(daily::seed(date)), ..Self::new(daily::rules(date)) }
    }

    /// By how many doublings to speed a bot up, after so many steps.
    pub fn doublings_to_watch(&self, steps: u64) -> i32 {
        let interval = f64::from(self.rules.config().speed.ms) / 1000.0;
        let first = (interval * FIRST_RATE).log2().floor().max(0.0).exp2();
        let gathered = first + steps as f64 * interval / DOUBLING_TIME.as_secs_f64();
        (gathered.log2() as i32).min(self.most_doublings())
    }

    /// A speed that the player gave is kept.
    fn most_doublings(&self) -> i32 {
        let (config, cells) = (self.rules.config(), f64::from(self.rules.board().open_cells()));
        let has_goal = config.goal.score.is_some() || config.goal.length.is_some();
        let steps = match self.bot {
            _ if self.arguments.iter().flatten().any(|word| word.starts_with("speed.")) => {
                return 0;
            }
            _ if has_goal || config.time_limit.is_some() || !self.rules.allows_a_win() => return 2,
            Some(BotKind::Solver) => 1.5 * cells.powf(1.5),
            Some(BotKind::Cycle) => cells * cells / 4.0,
            _ => return 2,
        };
        let whole_game = steps * f64::from(config.speed.ms) / 1000.0;
        (whole_game / WATCH_TIME.as_secs_f64()).log2().ceil().max(0.0) as i32
    }

    /// A command that plays this seed again. Rules that no option can spell are raced as a replay.
    pub fn command(&self, seed: u64, replay_file: &str) -> String {
        let spelled = self.arguments.clone().or_else(|| formats::frontend::options(&self.rules));
        let mut words = spelled.unwrap_or(vec!["--ghost".into(), replay_file.into()]);
        if words.first().is_none_or(|option| option != "--ghost") {
            words.extend(["--seed".into(), seed.to_string()]);
        }
        words.extend(self.bot.iter().flat_map(|bot| ["--bot".into(), bot.to_string()]));
        format!("snake-term {}", formats::frontend::shell_line(words))
    }
}
