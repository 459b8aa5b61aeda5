//! The options that `run`, `compare` and `arena` share, and how to give them again.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, ValueEnum, value_parser};

use super::{RuleArgs, flag, option};
use crate::contestant::Entrant;
use crate::outputs::OutputPolicy;
use crate::seed_list::SeedList;

const BOT_GRACE: u32 = 5000;

#[derive(Debug, Args)]
pub struct BatchArgs {
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Stop a game after this many steps [default: none, unless the rules allow no win]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    pub max_steps: Option<u64>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write one row for each game
    #[arg(long, value_name = "FILE.jsonl|FILE.csv")]
    pub out: Option<PathBuf>,
    /// Write DIR/SEED.json for each game; in a comparison, DIR/1/SEED.json and so on
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
    /// Which replays to write
    #[arg(long, value_enum, default_value_t = Keep::All, requires = "replays", ignore_case = true)]
    pub keep: Keep,
    /// Replace earlier rows and replays, instead of moving them aside
    // A script that passes it may also pass on its user's options.
    #[arg(long, overrides_with = "force")]
    pub force: bool,
    #[command(flatten)]
    pub seeds: SeedArgs,
    #[command(flatten)]
    pub outside: OutsideArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// Those for games of one snake.
#[derive(Debug, Args)]
pub struct LoneArgs {
    /// Stop a game after this many steps without food [default: 10 a cell, at least 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    pub max_hunger: Option<u64>,
    /// Take over the game of a replay, or begin every game from a position such as "5,5LLU
    /// heading=right", which may be in a file
    #[arg(long, value_name = "REPLAY|POSITION")]
    pub from: Option<PathBuf>,
    /// Take over after this step [default: the last, if the game is unfinished]
    #[arg(long, value_name = "STEP", requires = "from", conflicts_with_all = ["seeds", "lost_in"])]
    pub at: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Keep {
    All,
    /// All but the won, and those that lasted out the time with no goal to reach
    Lost,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Seeds")]
pub struct SeedArgs {
    /// How many games to play [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    pub games: Option<u64>,
    /// The first seed; game i uses S + i [default: 0, or random if outside bots compete]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Play just these seeds, such as 3,9,27
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = listed_seed)]
    #[arg(conflicts_with_all = ["seed", "games", "lost_in"])]
    pub seeds: Vec<u64>,
    /// Play the seeds of the games that were lost in this file of rows, from --seed on
    #[arg(long, value_name = "ROWS", conflicts_with = "games")]
    pub lost_in: Option<PathBuf>,
}

fn listed_seed(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "use whole numbers with commas between, such as 3,9,27")
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Outside bots")]
pub struct OutsideArgs {
    /// How long a bot may take for a reply; 0 waits for ever [default: 1000]
    #[arg(long, value_name = "MS")]
    pub bot_timeout: Option<u32>,
    /// How long a bot may take to exit after its stdin closes, before it is killed
    #[arg(long, value_name = "MS", default_value_t = BOT_GRACE)]
    pub bot_grace: u32,
    /// Exit with 1 if any game is lost to a bot's timeout or error
    // A script that passes it may also pass on its user's options.
    #[arg(long, overrides_with = "strict")]
    pub strict: bool,
    /// Keep a bot's stderr for each game as SEED.log, beside its replay
    #[arg(long, requires = "replays")]
    pub logs: bool,
}

impl BatchArgs {
    /// `from` is the value of `--from`, if the command has one.
    pub fn output_policy<K: Display + FromStr>(
        &self,
        entrants: &[Entrant<K>],
        from: Option<&PathBuf>,
    ) -> OutputPolicy {
        let named = [self.rules.rules.as_ref(), self.seeds.lost_in.as_ref(), from];
        let mut inputs: Vec<PathBuf> = named.into_iter().flatten().cloned().collect();
        inputs.extend(entrants.iter().flat_map(|entrant| entrant.bot.possible_inputs()));
        OutputPolicy { inputs, replaces_earlier: self.force }
    }

    /// Gives `--bot-timeout` again, where it can affect play.
    pub fn timeout_words(&self, outside_bots: usize) -> Vec<String> {
        option("bot-timeout", self.outside.bot_timeout.filter(|_| outside_bots > 0))
    }

    /// The options that play what is left after `done` games, with their rows in a new file. The
    /// rules and what else shapes a game are not among them.
    pub fn words_for_rest(&self, seeds: &SeedList, done: u64) -> Vec<String> {
        let seed = seeds.of_game(done);
        let out = self.out.as_ref().map(|path| {
            let stem = path.file_stem().unwrap_or_default().display();
            let extension = path.extension().map_or("jsonl".into(), |end| end.to_string_lossy());
            path.with_file_name(format!("{stem}-from-{seed}.{extension}"))
        });
        [
            self.seeds.words_for_rest(seeds, done),
            option("jobs", self.jobs),
            self.outside.words(),
            option("out", out.as_ref().map(|path| path.display())),
            option("replays", self.replays.as_ref().map(|path| path.display())),
            option("keep", (self.keep == Keep::Lost).then_some("lost")),
            flag("json", self.json),
        ]
        .concat()
    }
}

impl SeedArgs {
    fn words_for_rest(&self, seeds: &SeedList, done: u64) -> Vec<String> {
        let next = option("seed", Some(seeds.of_game(done)));
        match (&self.lost_in, seeds) {
            (Some(path), _) => [option("lost-in", Some(path.display())), next].concat(),
            (None, SeedList::Range { count, .. }) => {
                [next, option("games", Some(count - done))].concat()
            }
            (None, SeedList::Picked(seeds)) => {
                let rest: Vec<_> = seeds[done as usize..].iter().map(u64::to_string).collect();
                option("seeds", Some(rest.join(",")))
            }
        }
    }
}

impl OutsideArgs {
    fn words(&self) -> Vec<String> {
        [
            option("bot-timeout", self.bot_timeout),
            option("bot-grace", Some(self.bot_grace).filter(|&ms| ms != BOT_GRACE)),
            flag("strict", self.strict),
            flag("logs", self.logs),
        ]
        .concat()
    }
}
