//! Declares the arguments of the subcommands that play games: `run`, `compare` and `arena`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, Args, ValueEnum, value_parser};

use super::bots::{ArenaBotArgs, bot_name};
use super::replay::seat_number;
use super::rules::{ARENA_PRESET, LONE_PRESET, RuleArgs};
use crate::options::{
    ArenaOptions, BatchOptions, BotSpec, Entrant, LoneOptions, OutsideOptions, SeedChoice,
    StartFrom,
};

/// `run` plays this bot unless it is given another.
const USUAL_BOT: &str = "solver";

// Bots are only declared in these structs. `bots::entrants` reads them, in the order given.
#[derive(Debug, Args)]
pub(super) struct RunArgs {
    /// A built-in bot [default: solver]
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// A bot in any language, such as "python3 bot.py"; it is run without a shell
    #[arg(long, value_name = "COMMAND", conflicts_with = "bot")]
    bot_cmd: Option<String>,
    /// A short name for the bot, in rows and reports
    #[arg(long, value_parser = bot_name)]
    name: Option<String>,
    #[command(flatten)]
    lone: LoneArgs,
}

impl RunArgs {
    pub(super) fn into_options(self, mut entrants: Vec<Entrant>) -> LoneOptions {
        if entrants.is_empty() {
            let bot = BotSpec::InProcess(USUAL_BOT.into());
            entrants.push(Entrant { bot, name: self.name, is_opponent: false });
        }
        self.lone.into_options(entrants)
    }
}

#[derive(Debug, Args)]
pub(super) struct CompareArgs {
    /// A built-in bot; may be repeated
    #[arg(long, value_name = "NAME")]
    bot: Vec<String>,
    /// A bot in any language, such as "python3 bot.py"; may be repeated
    #[arg(long, value_name = "COMMAND")]
    bot_cmd: Vec<String>,
    /// A short name for the bot before it, in rows and reports; may be repeated
    #[arg(long, value_parser = bot_name)]
    name: Vec<String>,
    #[command(flatten)]
    stop: StopArgs,
    #[command(flatten)]
    lone: LoneArgs,
}

impl CompareArgs {
    pub(super) fn into_options(self, entrants: Vec<Entrant>) -> LoneOptions {
        let mut options = self.lone.into_options(entrants);
        options.batch.until_clear = self.stop.until_clear;
        options
    }
}

#[derive(Debug, Args)]
#[command(mut_args = arena_help)]
pub(super) struct ArenaArgs {
    #[command(flatten)]
    bots: ArenaBotArgs,
    /// An opponent that each other bot meets on the same boards and seats: a built-in bot, a URL,
    /// a command, or "server: COMMAND"; may be repeated
    #[arg(long, value_name = "BOT")]
    against: Vec<String>,
    /// Play on from a request, a log, a replay, or a position such as "3,3LL 7,7RR", which may be
    /// in a file. The seats do not rotate, and the last bot fills any that are left
    #[arg(long, value_name = "FILE|POSITION", conflicts_with = "against")]
    from: Option<PathBuf>,
    /// Play on after this turn [default: the last, if the game is unfinished]
    #[arg(long, value_name = "TURN", requires = "from")]
    at: Option<u64>,
    /// The seat that the first bot takes, as its number or its letter [default: a request's `you`, or else the first]
    #[arg(long, value_name = "SEAT", requires = "from", value_parser = seat_number)]
    seat: Option<usize>,
    #[command(flatten)]
    stop: StopArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

impl ArenaArgs {
    pub(super) fn into_options(self, entrants: Vec<Entrant>) -> ArenaOptions {
        let mut batch = self.batch.into_options(entrants, ARENA_PRESET);
        batch.until_clear = self.stop.until_clear;
        ArenaOptions {
            batch,
            from: self.from.map(|source| StartFrom { source, step: self.at }),
            seat: self.seat,
        }
    }
}

/// Rewords the help of the shared options that mean something else in an arena.
fn arena_help(arg: Arg) -> Arg {
    let help = match arg.get_id().as_str() {
        "max_steps" => {
            "Call a game a draw after this many turns [default: 10 for each cell, at least 10000]"
        }
        "out" => "Write one row for each seat of each game",
        "replays" => "Write DIR/NUMBER.json for each game",
        "keep" => "Which replays to write; `lost` keeps the games that the first bot did not win",
        "seed" => {
            "The number of the first game, which decides its board and seating [default: 0, or \
             random if outside bots compete]"
        }
        "seeds" => "Play just the games with these numbers, such as 3,9,27",
        "lost_in" => "Play the games that the first bot did not win in this file of rows",
        "bot_timeout" => {
            "How long a reply may take; 0 waits for ever [default: 1000, or 500 for a server]"
        }
        "strict" => "Exit with 1 if any bot has a timeout or an error",
        "logs" => {
            "Keep a bot's stderr, or a server's output, for each game as NUMBER.SEAT.log, beside its replay"
        }
        "rules" => "A preset, a built-in level, a TOML file or a text map [default: battlesnake]",
        _ => return arg,
    };
    arg.help(help)
}

// `compare` and `arena` share this argument.
#[derive(Debug, Args)]
struct StopArgs {
    /// Stop as soon as every verdict is clear, or else after --games, which is then 10000 by default
    #[arg(long)]
    until_clear: bool,
}

// `run` and `compare` share these arguments.
#[derive(Debug, Args)]
struct LoneArgs {
    /// Stop a game after this many steps without food [default: 10 for each cell, at least 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    max_hunger: Option<u64>,
    /// Stop a game after this many steps without a new best length [default: under poison, 30 for
    /// each cell, at least 3000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    max_plateau: Option<u64>,
    /// Take over the game of a replay, or begin every game from a position such as "5,5LLU
    /// heading=right", which may be in a file
    #[arg(long, value_name = "REPLAY|POSITION")]
    from: Option<PathBuf>,
    /// Take over after this step [default: the last, if the game is unfinished]
    #[arg(long, value_name = "STEP", requires = "from", conflicts_with_all = ["seeds", "lost_in"])]
    at: Option<u64>,
    #[command(flatten)]
    batch: BatchArgs,
}

impl LoneArgs {
    fn into_options(self, entrants: Vec<Entrant>) -> LoneOptions {
        LoneOptions {
            batch: self.batch.into_options(entrants, LONE_PRESET),
            max_hunger: self.max_hunger,
            max_plateau: self.max_plateau,
            from: self.from.map(|source| StartFrom { source, step: self.at }),
        }
    }
}

// All three subcommands share these arguments.
#[derive(Debug, Args)]
struct BatchArgs {
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Stop a game after this many steps [default: none, unless the rules allow no win]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    max_steps: Option<u64>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write one row for each game
    #[arg(long, value_name = "FILE.jsonl|FILE.csv")]
    out: Option<PathBuf>,
    /// Write DIR/SEED.json for each game; in a comparison, DIR/1/SEED.json and so on
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Which replays to write
    #[arg(long, value_enum, default_value_t = Keep::All, requires = "replays", ignore_case = true)]
    keep: Keep,
    /// Write a page with the report, its charts and the most telling games, to open in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Replace earlier rows, replays and pages, instead of moving them aside
    // The flag may be given twice, since a script that passes it may pass on its user's options too.
    #[arg(long, overrides_with = "force")]
    force: bool,
    #[command(flatten)]
    seeds: SeedArgs,
    #[command(flatten)]
    outside: OutsideArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Keep {
    /// Every game
    All,
    /// The games that were not won, except those that lasted out the time with no goal to reach
    Lost,
}

impl BatchArgs {
    fn into_options(self, entrants: Vec<Entrant>, default_preset: &'static str) -> BatchOptions {
        BatchOptions {
            entrants,
            rules: self.rules.into_options(default_preset),
            seeds: self.seeds.into_choice(),
            until_clear: false,
            jobs: self.jobs.map(usize::from),
            max_steps: self.max_steps,
            format: super::format(self.json),
            rows: self.out,
            replays: self.replays,
            page: self.html,
            keeps_wins: self.keep == Keep::All,
            force: self.force,
            outside: self.outside.into_options(),
        }
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Seeds")]
struct SeedArgs {
    /// How many games to play [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=u64::MAX))]
    games: Option<u64>,
    /// The first seed; game i uses S + i [default: 0, or random if outside bots compete]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Play just these seeds, such as 3,9,27
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = listed_seed)]
    #[arg(conflicts_with_all = ["seed", "games", "lost_in"])]
    seeds: Vec<u64>,
    /// Play the seeds of the games that were lost in this file of rows, from --seed on
    #[arg(long, value_name = "ROWS", conflicts_with = "games")]
    lost_in: Option<PathBuf>,
}

fn listed_seed(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "use whole numbers with commas between, such as 3,9,27")
}

impl SeedArgs {
    fn into_choice(self) -> SeedChoice {
        if let Some(rows) = self.lost_in {
            SeedChoice::LostIn { rows, first: self.seed.unwrap_or(0) }
        } else if self.seeds.is_empty() {
            SeedChoice::Range { first: self.seed, count: self.games }
        } else {
            SeedChoice::Listed(self.seeds)
        }
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Outside bots")]
struct OutsideArgs {
    /// How long a bot may take for a reply; 0 waits for ever [default: 1000]
    #[arg(long, value_name = "MS")]
    bot_timeout: Option<u32>,
    /// How long a bot may take to exit after its stdin closes, before it is killed
    #[arg(long, value_name = "MS", default_value_t = OutsideOptions::USUAL_GRACE_MS)]
    bot_grace: u32,
    /// Exit with 1 if any game is lost to a bot's timeout or error
    // The flag may be given twice, since a script that passes it may pass on its user's options too.
    #[arg(long, overrides_with = "strict")]
    strict: bool,
    /// Keep a bot's stderr for each game as SEED.log, beside its replay
    #[arg(long, requires = "replays")]
    logs: bool,
}

impl OutsideArgs {
    fn into_options(self) -> OutsideOptions {
        OutsideOptions {
            timeout: self.bot_timeout.map(|ms| Duration::from_millis(ms.into())),
            grace: Duration::from_millis(self.bot_grace.into()),
            is_strict: self.strict,
            keeps_logs: self.logs,
        }
    }
}
