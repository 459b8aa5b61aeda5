use std::path::PathBuf;

use clap::Parser;
use snake_core::bots::ArenaBotKind;

use crate::layout::Cells;
use crate::theme::Theme;

const RULE_OPTIONS: [&str; 4] = ["rules", "size", "set", "seed"];
const NOT_FOR_PLAYERS: [&str; 4] = ["daily", "ghost", "bot", "replay"];

/// Snake for the terminal. Without options it opens the menu.
#[derive(Debug, Parser)]
#[command(
    version,
    after_help = "Set SNAKE_HOME to keep settings, scores and saved games in one folder."
)]
pub struct Cli {
    /// A preset, a built-in level, a TOML file, a text map or an nSnake level
    #[arg(long, value_name = "NAME|FILE", help_heading = "Rules")]
    pub rules: Option<PathBuf>,
    /// The size of the board, such as 20x15, or fit to fill the window
    #[arg(long, value_name = "WxH", help_heading = "Rules")]
    pub size: Option<String>,
    /// Change one rule, such as wrap=both or food.min=5; may be repeated
    #[arg(long, value_name = "KEY=VALUE", help_heading = "Rules")]
    pub set: Vec<String>,
    /// The same seed gives the same food
    #[arg(long, value_name = "S", help_heading = "Rules")]
    pub seed: Option<u64>,

    /// Play today's game, which is the same for everyone
    #[arg(long, conflicts_with_all = RULE_OPTIONS, conflicts_with_all = ["ghost", "replay"])]
    pub daily: bool,
    /// Race a replay, on its rules and seed
    #[arg(long, value_name = "FILE", conflicts_with_all = RULE_OPTIONS)]
    pub ghost: Option<PathBuf>,
    /// Watch a bot: solver, greedy, cycle or random; repeat it to watch a match of those of --against
    #[arg(long, value_name = "NAME")]
    pub bot: Vec<String>,
    /// Play a match with a bot: hunter-easy, hunter, hunter-hard, greedy or random; may be repeated
    #[arg(long, value_name = "BOT", conflicts_with_all = NOT_FOR_PLAYERS)]
    pub against: Vec<ArenaBotKind>,
    /// Play a match with this many people at the keyboard; bots take the other seats
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2), conflicts_with_all = NOT_FOR_PLAYERS)]
    pub players: Option<u8>,
    /// Watch a replay of any kind, or a Battlesnake log
    #[arg(long, value_name = "FILE", conflicts_with_all = RULE_OPTIONS, conflicts_with_all = ["ghost", "bot", "record"])]
    pub replay: Option<PathBuf>,

    /// default, colour-blind, plain, feast, trek, retro, orchard or rush
    #[arg(long, value_name = "NAME", value_parser = Theme::named)]
    pub theme: Option<&'static Theme>,
    /// How much of the screen a cell takes
    #[arg(long, value_enum, default_value_t = Cells::Auto, ignore_case = true)]
    pub cells: Cells,
    /// The name on scores and replays
    #[arg(long, value_name = "PLAYER")]
    pub name: Option<String>,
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
    pub fn chooses_a_game(&self) -> bool {
        self.rules.is_some()
            || self.size.is_some()
            || !self.set.is_empty()
            || self.seed.is_some()
            || !self.bot.is_empty()
    }
}
