use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, value_parser};
use snake_core::bots::BotKind;

use crate::contestant::Contestant;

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
        let places = ["bot", "bot_cmd"].map(|id| matches.indices_of(id).into_iter().flatten());
        let builtin = args.bot.iter().copied().map(Contestant::Builtin);
        let bots = builtin.chain(args.bot_cmd.iter().cloned().map(Contestant::Outside));
        let mut placed: Vec<_> = places.into_iter().flatten().zip(bots).collect();
        placed.sort_by_key(|&(place, _)| place);
        args.contestants = placed.into_iter().map(|(_, bot)| bot).collect();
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
    pub bot: BotKind,
    /// A bot in any language, such as "python3 bot.py"; it is run without a shell
    #[arg(long, value_name = "COMMAND", conflicts_with = "bot")]
    pub bot_cmd: Option<String>,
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
    /// Both kinds, in the order given.
    #[arg(skip)]
    pub contestants: Vec<Contestant>,
    #[command(flatten)]
    pub batch: BatchArgs,
}

#[derive(Debug, Args)]
pub struct BatchArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=u64::MAX))]
    pub games: u64,
    /// The first seed; game i uses S + i
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Stop a game after this many steps [default: none, unless the rules allow no win]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    pub max_steps: Option<u64>,
    /// Stop a game after this many steps without food [default: 10 a cell, at least 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    pub max_hunger: Option<u64>,
    /// How long an outside bot may take for a reply; 0 waits for ever
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub bot_timeout: u32,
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
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Keep {
    All,
    /// All but the won
    Lost,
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

fn option(name: &str, value: Option<impl ToString>) -> Vec<String> {
    value.map_or(Vec::new(), |value| vec![format!("--{name}"), value.to_string()])
}

impl RuleArgs {
    /// These options, to give again.
    pub fn words(&self) -> Vec<String> {
        let rules = self.rules.as_ref().map_or("classic".into(), |path| path.to_string_lossy());
        let changes = self.set.iter().flat_map(|change| option("set", Some(change)));
        [option("rules", Some(rules)), option("size", self.size.as_ref()), changes.collect()]
            .concat()
    }
}

impl BatchArgs {
    pub fn limit_words(&self) -> Vec<String> {
        [option("max-steps", self.max_steps), option("max-hunger", self.max_hunger)].concat()
    }

    /// The options that play what is left after `done` games, with their rows in a new file.
    pub fn words_for_rest(&self, done: u64) -> Vec<String> {
        let seed = self.seed + done;
        let out = self.out.as_ref().map(|path| {
            let stem = path.file_stem().unwrap_or_default().display();
            let extension = path.extension().map_or("jsonl".into(), |end| end.to_string_lossy());
            path.with_file_name(format!("{stem}-from-{seed}.{extension}"))
        });
        [
            self.rules.words(),
            self.limit_words(),
            option("seed", Some(seed)),
            option("games", Some(self.games - done)),
            option("jobs", self.jobs),
            option("bot-timeout", Some(self.bot_timeout).filter(|&ms| ms != 1000)),
            option("out", out.as_ref().map(|path| path.display())),
            option("replays", self.replays.as_ref().map(|path| path.display())),
            option("keep", (self.keep == Keep::Lost).then_some("lost")),
            self.json.then(|| "--json".into()).into_iter().collect(),
        ]
        .concat()
    }
}
