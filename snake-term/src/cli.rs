//! Declares the command-line options. Their doc comments are the text of `--help`.

use std::path::PathBuf;

use clap::Parser;
use snake_core::bots::ArenaBotKind;

use crate::layout::Cells;
use crate::theme::Theme;

/// These options choose the rules and the seed, which a replay or the daily game brings itself.
const RULE_OPTIONS: [&str; 4] = ["rules", "size", "set", "seed"];
/// These options cannot go with a match that people play.
const NOT_WITH_PLAYERS: [&str; 4] = ["daily", "ghost", "bot", "replay"];

const AFTER_HELP: &str = "\
Examples:
  snake-term --rules arcade     Play a preset
  snake-term --against hunter   Play a match against a bot
  snake-term --bot solver       Watch a bot fill the board
  snake-term --edit mine.toml   Draw a level

Set SNAKE_HOME to keep settings, scores and saved games in one folder.";

/// Play Snake in the terminal. Without options, the menu opens.
#[derive(Debug, Parser)]
#[command(version, after_help = AFTER_HELP)]
pub struct Cli {
    /// Play a preset, a built-in level, a TOML file, a text map or an nSnake level
    #[arg(long, value_name = "NAME|FILE", help_heading = "Rules")]
    pub rules: Option<PathBuf>,
    /// Set the size of the board, such as 20x15; "fit" fills the window
    #[arg(long, value_name = "WxH", help_heading = "Rules")]
    pub size: Option<String>,
    /// Change one rule, such as wrap=both or food.min=5; may be repeated
    #[arg(long, value_name = "KEY=VALUE", help_heading = "Rules")]
    pub set: Vec<String>,
    /// Choose the seed; the same seed gives the same food
    #[arg(long, value_name = "S", help_heading = "Rules")]
    pub seed: Option<u64>,

    /// Play today's game, which is the same for everyone
    #[arg(long, conflicts_with_all = RULE_OPTIONS, conflicts_with_all = ["ghost", "replay"])]
    pub daily: bool,
    /// Race against a replay, with its rules and seed
    #[arg(long, value_name = "FILE", conflicts_with_all = RULE_OPTIONS)]
    pub ghost: Option<PathBuf>,
    /// Watch a bot play: solver, greedy, cycle or random. Repeat the option to watch a match
    /// between the bots that --against lists
    #[arg(long, value_name = "NAME")]
    pub bot: Vec<String>,
    /// Play a match against a bot: hunter-easy (Easy), greedy (Normal), hunter (Hard), hunter-hard
    /// (Expert), hunter:NODES or random; may be repeated
    #[arg(long, value_name = "BOT", conflicts_with_all = NOT_WITH_PLAYERS)]
    pub against: Vec<ArenaBotKind>,
    /// Play a match with this many people at the keyboard; bots take the other seats
    #[arg(
        long,
        value_name = "1|2",
        value_parser = clap::value_parser!(u8).range(1..=2),
        conflicts_with_all = NOT_WITH_PLAYERS
    )]
    pub players: Option<u8>,
    /// Watch a replay of one snake or several, or a Battlesnake log or request
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = RULE_OPTIONS,
        conflicts_with_all = ["ghost", "bot", "record"]
    )]
    pub replay: Option<PathBuf>,
    /// Edit a level. A new file begins empty, or as a copy of --rules
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = NOT_WITH_PLAYERS,
        conflicts_with_all = ["against", "players", "seed", "record"]
    )]
    pub edit: Option<PathBuf>,

    /// Choose the theme: default, colour-blind, plain, feast, trek, retro, orchard or rush
    #[arg(long, value_name = "NAME", value_parser = Theme::named)]
    pub theme: Option<&'static Theme>,
    /// Choose how large the cells of the board are drawn
    #[arg(long, value_enum, default_value_t = Cells::Auto, ignore_case = true)]
    pub cells: Cells,
    /// Put this name on scores and replays; repeat it to name the second player of a match
    #[arg(long, value_name = "PLAYER")]
    pub name: Vec<String>,
    /// Never ring the bell
    #[arg(long)]
    pub mute: bool,
    /// Write the replay of each game or round here; an earlier one is moved to FILE.1, FILE.2, ...
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Let --record replace an earlier replay instead of moving it aside
    #[arg(long, requires = "record")]
    pub force: bool,
}

impl Cli {
    /// Tells whether the options describe a game, which then starts in place of the menu.
    pub fn chooses_a_game(&self) -> bool {
        self.rules.is_some()
            || self.size.is_some()
            || !self.set.is_empty()
            || self.seed.is_some()
            || !self.bot.is_empty()
    }
}
