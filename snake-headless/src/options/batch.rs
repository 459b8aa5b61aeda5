//! Holds the options that `run`, `compare` and `arena` share.

use std::path::PathBuf;
use std::time::Duration;

use super::{CommandLine, Entrant, Format, RuleOptions};

/// The options of every command that plays many games.
#[derive(Clone, Debug)]
pub struct BatchOptions {
    /// The bots are in the order in which they were given.
    pub entrants: Vec<Entrant>,
    pub rules: RuleOptions,
    pub seeds: SeedChoice,
    /// The batch stops as soon as every verdict is clear, so its seeds are only the most it plays.
    pub until_clear: bool,
    pub jobs: Option<usize>,
    pub max_steps: Option<u64>,
    pub format: Format,
    /// A row for each game is written to this file.
    pub rows: Option<PathBuf>,
    /// A replay for each game is written into this folder.
    pub replays: Option<PathBuf>,
    /// The report page is written to this file.
    pub page: Option<PathBuf>,
    /// Games that were not lost get a replay too.
    pub keeps_wins: bool,
    /// Earlier outputs are replaced, and not moved aside.
    pub force: bool,
    pub outside: OutsideOptions,
}

impl BatchOptions {
    /// Counts the bots that are processes or servers.
    pub fn outside_bots(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.bot.is_outside()).count()
    }

    /// Counts the bots that were given with `--against`.
    pub fn opponents(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.is_opponent).count()
    }

    /// Counts the bots that are not opponents.
    pub fn candidates(&self) -> usize {
        self.entrants.len() - self.opponents()
    }

    /// Counts the verdicts, of which each candidate after the first gets one.
    pub fn comparisons(&self) -> usize {
        self.candidates().saturating_sub(1)
    }
}

/// Says which seeds the user chose.
#[derive(Clone, Debug)]
pub enum SeedChoice {
    /// The options `--seed` and `--games` give a range, and either may be left out.
    Range { first: Option<u64>, count: Option<u64> },
    /// The option `--seeds` lists one or more, in any order.
    Listed(Vec<u64>),
    /// The option `--lost-in` takes the lost games of a file of rows, from the seed `first` on.
    LostIn { rows: PathBuf, first: u64 },
}

/// The options for bots that are processes or servers.
#[derive(Clone, Debug)]
pub struct OutsideOptions {
    /// This is `--bot-timeout` as it was given, so zero means that there is no limit.
    pub timeout: Option<Duration>,
    /// A process may take this long to exit after its stdin closes.
    pub grace: Duration,
    /// Any timeout or error makes the exit status 1.
    pub is_strict: bool,
    /// A bot's stderr is kept beside each replay.
    pub keeps_logs: bool,
}

impl OutsideOptions {
    pub const USUAL_GRACE_MS: u32 = 5000;

    /// Returns the usual options, with this value of `--bot-timeout`.
    pub fn with_timeout(timeout: Option<Duration>) -> Self {
        let grace = Duration::from_millis(Self::USUAL_GRACE_MS.into());
        Self { timeout, grace, is_strict: false, keeps_logs: false }
    }

    /// Gives the time for a reply, or `None` for no limit. Each kind of bot has its `usual` time.
    pub fn time_limit(&self, usual: Duration) -> Option<Duration> {
        Some(self.timeout.unwrap_or(usual)).filter(|limit| !limit.is_zero())
    }

    /// Spells `--bot-timeout`, which is the only one of these options that affects play.
    pub fn spell_timeout(&self) -> CommandLine {
        CommandLine::new().optional("bot-timeout", self.timeout.map(|limit| limit.as_millis()))
    }

    /// Spells all of these options that differ from their defaults.
    pub fn spell(&self) -> CommandLine {
        let grace = Some(self.grace.as_millis()).filter(|&ms| ms != Self::USUAL_GRACE_MS.into());
        self.spell_timeout()
            .optional("bot-grace", grace)
            .flag("strict", self.is_strict)
            .flag("logs", self.keeps_logs)
    }
}
