mod batch;

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use snake_core::bots::BotKind;

pub use batch::{BatchArgs, Keep, OutsideArgs, SeedArgs};

use crate::contestant::{Contestant, Entrant};

const LONGEST_NAME: usize = 60;

/// Plays, compares and replays games of Snake without a screen.
#[derive(Debug, Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a batch of games with one bot, and sum them up
    Run(RunArgs),
    /// Play the same seeds with several bots, and tell how each differs from the first
    Compare(CompareArgs),
    /// Sum up rows that were written earlier, or elsewhere
    Summary(SummaryArgs),
    /// Check a replay, and show how its game went
    Replay(ReplayArgs),
    /// Print the complete rules as TOML
    Rules(RulesArgs),
}

pub fn parse() -> Command {
    let matches = Cli::command().get_matches();
    let mut command = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command;
    if let (Command::Compare(args), Some((_, matches))) = (&mut command, matches.subcommand()) {
        args.contestants = args.entrants(matches).unwrap_or_else(|| {
            let why = "put each --name after the bot that it names, and give a bot only one\n";
            clap::Error::raw(ErrorKind::ArgumentConflict, why).exit()
        });
    }
    command
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// A preset, a built-in level, a TOML file, a text map or an nSnake level [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// The size of the board, such as 20x15
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// Change one rule, such as wrap=both or food.min=5; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

#[derive(Debug, Args)]
pub struct RunArgs {
    /// A built-in bot: random, greedy, cycle or solver
    #[arg(long, value_name = "NAME", default_value = "solver", value_parser = builtin_bot)]
    bot: BotKind,
    /// A bot in any language, such as "python3 bot.py"; it is run without a shell
    #[arg(long, value_name = "COMMAND", conflicts_with = "bot")]
    bot_cmd: Option<String>,
    /// A short name for the bot, in rows and reports
    #[arg(long, value_parser = bot_name)]
    name: Option<String>,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Debug, Args)]
pub struct CompareArgs {
    /// A built-in bot: random, greedy, cycle or solver; may be repeated
    #[arg(long, value_name = "NAME", value_parser = builtin_bot)]
    bot: Vec<BotKind>,
    /// A bot in any language, such as "python3 bot.py"; may be repeated
    #[arg(long, value_name = "COMMAND")]
    bot_cmd: Vec<String>,
    /// A short name for the bot before it, in rows and reports; may be repeated
    #[arg(long, value_parser = bot_name)]
    name: Vec<String>,
    /// Both kinds, in the order given.
    #[arg(skip)]
    pub contestants: Vec<Entrant>,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Debug, Args)]
pub struct SummaryArgs {
    /// Rows as JSON lines or CSV, all of one bot under one set of rules
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Print the summary as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// A replay from either program
    pub file: PathBuf,
    /// Print one JSON line for the start, and one after each move
    #[arg(long, group = "output")]
    pub trace: bool,
    /// Print what an outside bot would receive in this game
    #[arg(long, group = "output")]
    pub messages: bool,
    /// Draw the board to this file
    #[arg(long, value_name = "FILE", group = "output")]
    pub svg: Option<PathBuf>,
    /// Stop after this step, instead of at the end
    #[arg(long, value_name = "STEP")]
    pub at: Option<u64>,
}

#[derive(Debug, Args)]
pub struct RulesArgs {
    /// Print the names of the presets and built-in levels, one a line
    #[arg(long)]
    pub list: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

fn builtin_bot(name: &str) -> Result<BotKind, String> {
    name.parse()
        .map_err(|error| format!("{error}. For a program, use --bot-cmd \"python3 bot.py\""))
}

fn bot_name(text: &str) -> Result<String, String> {
    let name = snake_core::formats::printable(text.trim());
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    fits.then_some(name).ok_or(format!("use 1 to {LONGEST_NAME} characters"))
}

fn flag(name: &str, is_set: bool) -> Vec<String> {
    is_set.then(|| format!("--{name}")).into_iter().collect()
}

pub fn option(name: &str, value: Option<impl ToString>) -> Vec<String> {
    value.map_or(Vec::new(), |value| vec![format!("--{name}"), value.to_string()])
}

impl RuleArgs {
    pub fn is_given(&self) -> bool {
        self.rules.is_some() || self.size.is_some() || !self.set.is_empty()
    }

    /// These options, to give again.
    pub fn words(&self) -> Vec<String> {
        let rules = self.rules.as_ref().map_or("classic".into(), |path| path.to_string_lossy());
        let changes = self.set.iter().flat_map(|change| option("set", Some(change)));
        [option("rules", Some(rules)), option("size", self.size.as_ref()), changes.collect()]
            .concat()
    }
}

impl RunArgs {
    pub fn entrant(&self) -> Entrant {
        let bot = self.bot_cmd.clone().map_or(Contestant::Builtin(self.bot), Contestant::Outside);
        Entrant { bot, name: self.name.clone() }
    }
}

impl CompareArgs {
    /// `None` unless each name has a bot of its own.
    fn entrants(&self, matches: &ArgMatches) -> Option<Vec<Entrant>> {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let builtin = self.bot.iter().copied().map(Contestant::Builtin);
        let bots = builtin.chain(self.bot_cmd.iter().cloned().map(Contestant::Outside));
        let entrants = bots.map(|bot| Entrant { bot, name: None });
        let mut placed: Vec<_> = places("bot").chain(places("bot_cmd")).zip(entrants).collect();
        placed.sort_by_key(|&(place, _)| place);
        for (number, (place, name)) in places("name").zip(&self.name).enumerate() {
            // A name for every bot is clear wherever the names stand.
            let owner = if self.name.len() == placed.len() {
                number
            } else {
                placed.iter().rposition(|&(bot_place, _)| bot_place < place)?
            };
            if placed[owner].1.name.replace(name.clone()).is_some() {
                return None;
            }
        }
        Some(placed.into_iter().map(|(_, entrant)| entrant).collect())
    }
}
