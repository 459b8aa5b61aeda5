//! Says what the user asked for, in plain structs. `cli` fills them in once, and the rest of the
//! program never sees an argument.

mod batch;
mod bots;
mod command_line;
mod rules;

use std::path::PathBuf;

pub use batch::{BatchOptions, OutsideOptions, SeedChoice};
pub use bots::{BotSpec, Entrant, distinct_names};
pub use command_line::{CommandLine, print_commands_for_this_program};
pub use rules::RuleOptions;

/// One subcommand, with its options.
#[derive(Debug)]
pub enum Command {
    Run(LoneOptions),
    Compare(LoneOptions),
    Arena(ArenaOptions),
    Summary(SummaryOptions),
    Replay(ReplayOptions),
    Test(TestOptions),
    Rules(RulesOptions),
}

/// The options of `run` and `compare`, in which each bot plays alone.
#[derive(Debug)]
pub struct LoneOptions {
    pub batch: BatchOptions,
    pub max_hunger: Option<u64>,
    pub max_plateau: Option<u64>,
    pub from: Option<StartFrom>,
}

/// The options `--from` and `--at`, which make games begin somewhere other than at their start.
#[derive(Debug)]
pub struct StartFrom {
    /// This is a file, or the line of a position itself.
    pub source: PathBuf,
    pub step: Option<u64>,
}

/// The options of `arena`.
#[derive(Debug)]
pub struct ArenaOptions {
    pub batch: BatchOptions,
    pub from: Option<StartFrom>,
    /// In a game that is played on, the first bot takes this seat.
    pub seat: Option<usize>,
}

/// The options of `summary`.
#[derive(Debug)]
pub struct SummaryOptions {
    pub files: Vec<PathBuf>,
    pub format: Format,
    /// The report page is written to this file.
    pub page: Option<PathBuf>,
    /// The page takes its games from this folder of replays.
    pub replays: Option<PathBuf>,
    /// An earlier page is replaced, and not moved aside.
    pub force: bool,
}

/// Says whether a result is printed for people or for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// The options of `replay`.
#[derive(Debug)]
pub struct ReplayOptions {
    pub file: PathBuf,
    pub view: ReplayView,
    /// The game is shown up to this step, and not to its end.
    pub at: Option<u64>,
    pub seat: Option<usize>,
    /// An earlier output is replaced, and not moved aside.
    pub force: bool,
}

/// Says how `replay` shows a game.
#[derive(Debug)]
pub enum ReplayView {
    /// The board and the end of the game are explained to a person.
    Report,
    /// Each state is printed as a line of JSON.
    Trace,
    /// The lines that an outside bot would receive are printed.
    Messages,
    /// The request that a Battlesnake server would receive is printed.
    Request,
    /// The request of a snake's last chance is written to this file, with its good moves.
    Test(PathBuf),
    /// The position is printed as one line.
    Position,
    /// The board is drawn to this file.
    Picture(PathBuf),
    /// A page on which to step through the game is written to this file.
    Page(PathBuf),
}

/// The options of `test`.
#[derive(Debug)]
pub struct TestOptions {
    /// Each is a file of a request, or a folder in which to look for such files.
    pub paths: Vec<PathBuf>,
    pub entrant: Entrant,
    pub format: Format,
    pub outside: OutsideOptions,
}

/// The options of `rules`.
#[derive(Debug)]
pub struct RulesOptions {
    pub rules: RuleOptions,
    /// The built-in rules are listed, and the chosen ones are only checked.
    pub list: bool,
    /// The list has chapters and descriptions, even where stdout is not a terminal.
    pub long: bool,
    /// The rules are printed as their code, and not as TOML.
    pub code: bool,
}
