mod batch;
mod bots;

use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use snake_core::bots::{ArenaBotKind, BotKind};

pub use batch::{BatchArgs, Keep, LoneArgs, OutsideArgs, SeedArgs};
use bots::{arena_bot, bot_name, lone_bot};

use crate::contestant::{Contestant, Entrant};
use crate::secrets::mask_command;

/// The rules of a command without `--rules`.
pub const LONE_RULES: &str = "classic";
pub const ARENA_RULES: &str = "battlesnake";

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
    /// Let bots play against each other on one board, and rate them
    Arena(ArenaArgs),
    /// Sum up rows that were written earlier, or elsewhere
    Summary(SummaryArgs),
    /// Check a replay, and show how its game went
    Replay(ReplayArgs),
    /// Print the complete rules as TOML
    Rules(RulesArgs),
}

pub fn parse() -> Command {
    let matches =
        Cli::command().try_get_matches().unwrap_or_else(|error| mask_secrets(error).exit());
    let mut command = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command;
    match (&mut command, matches.subcommand()) {
        (Command::Compare(args), Some((_, given))) => args.contestants = bots::entrants(given),
        (Command::Arena(args), Some((_, given))) => args.contestants = bots::entrants(given),
        _ => {}
    }
    command
}

/// An error repeats the argument that was wrong, which may be a bot's URL or part of its command.
fn mask_secrets(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            let masked = mask_command(text);
            error.insert(kind, ContextValue::String(masked));
        }
    }
    error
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
    #[arg(long, value_name = "NAME", default_value = "solver", value_parser = lone_bot)]
    bot: BotKind,
    /// A bot in any language, such as "python3 bot.py"; it is run without a shell
    #[arg(long, value_name = "COMMAND", conflicts_with = "bot")]
    bot_cmd: Option<String>,
    /// A short name for the bot, in rows and reports
    #[arg(long, value_parser = bot_name)]
    name: Option<String>,
    #[command(flatten)]
    pub lone: LoneArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Debug, Args)]
pub struct CompareArgs {
    /// A built-in bot: random, greedy, cycle or solver; may be repeated
    #[arg(long, value_name = "NAME", value_parser = lone_bot)]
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
    pub lone: LoneArgs,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Debug, Args)]
#[command(mut_args = arena_help)]
pub struct ArenaArgs {
    #[arg(long, value_name = "NAME", value_parser = arena_bot)]
    #[arg(help = format!("A built-in bot: {}; may be repeated", ArenaBotKind::NAMES.join(", ")))]
    bot: Vec<ArenaBotKind>,
    /// A bot in any language, such as "python3 bot.py"; may be repeated
    #[arg(long, value_name = "COMMAND")]
    bot_cmd: Vec<String>,
    /// A Battlesnake server, such as http://127.0.0.1:8000; may be repeated
    #[allow(rustdoc::bare_urls, reason = "this is help text")]
    #[arg(long, value_name = "URL")]
    bot_url: Vec<String>,
    /// A short name for the bot before it, in rows and reports; may be repeated
    #[arg(long, value_parser = bot_name)]
    name: Vec<String>,
    /// All kinds, in the order given.
    #[arg(skip)]
    pub contestants: Vec<Entrant<ArenaBotKind>>,
    #[command(flatten)]
    pub batch: BatchArgs,
}

/// The shared options, where they mean something else in an arena.
fn arena_help(arg: Arg) -> Arg {
    let help = match arg.get_id().as_str() {
        "max_steps" => {
            "Call a game a draw after this many turns [default: 10 a cell, at least 10000]"
        }
        "out" => "Write one row for each seat of each game",
        "replays" => "Write DIR/NUMBER.json for each game",
        "keep" => "Which replays to write; `lost` goes by the first bot",
        "seed" => {
            "The number of the first game, which decides its board and seating \
             [default: 0, or random if outside bots compete]"
        }
        "seeds" => "Play just the games with these numbers, such as 3,9,27",
        "lost_in" => "Play the games that the first bot did not win in this file of rows",
        "bot_timeout" => "How long a reply may take; 0 is for ever [default: 1000; a server 500]",
        "strict" => "Exit with 1 if any bot has a timeout or an error",
        "logs" => "Keep a bot's stderr for each game as NUMBER.SEAT.log, beside its replay",
        "rules" => "A preset, a built-in level, a TOML file or a text map [default: battlesnake]",
        _ => return arg,
    };
    arg.help(help)
}

#[derive(Debug, Args)]
pub struct SummaryArgs {
    /// Rows as JSON lines or CSV, all under one set of rules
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
    /// Whose messages to print, in an arena [default: 0]
    #[arg(long, value_name = "SEAT", requires = "messages")]
    pub seat: Option<usize>,
    /// Print the position as one line, which --from takes
    #[arg(long, group = "output")]
    pub position: bool,
    /// Draw the board to this file
    #[arg(long, value_name = "FILE", group = "output")]
    pub svg: Option<PathBuf>,
    /// Replace an earlier picture, instead of moving it aside
    #[arg(long)]
    pub force: bool,
    /// Stop after this step, instead of at the end
    #[arg(long, value_name = "STEP")]
    pub at: Option<u64>,
}

#[derive(Debug, Args)]
pub struct RulesArgs {
    /// Print the names of the presets and built-in levels, one a line
    #[arg(long)]
    pub list: bool,
    /// List them by chapter, each with what it is [default: on a terminal]
    #[arg(long, requires = "list")]
    pub long: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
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
    pub fn words(&self, default: &str) -> Vec<String> {
        let rules = self.rules.as_ref().map_or(default.into(), |path| path.to_string_lossy());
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
