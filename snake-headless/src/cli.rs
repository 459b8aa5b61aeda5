use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use snake_core::bots::BotKind;

/// Plays, compares and replays games of Snake without a screen.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a batch of games with one bot, and sum them up
    Run(RunArgs),
    /// Check a replay, and show how its game went
    Replay(ReplayArgs),
    /// Print the complete rules as TOML
    Rules(RulesArgs),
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
    #[arg(long, value_name = "NAME", default_value = "solver")]
    pub bot: BotKind,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub games: u64,
    /// The first seed; game i uses S + i
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// Print the summary as one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Debug, Args)]
pub struct ReplayArgs {
    /// A replay from either program
    pub file: PathBuf,
    /// Print one JSON line for the start, and one after each move
    #[arg(long)]
    pub trace: bool,
}

#[derive(Debug, Args)]
pub struct RulesArgs {
    /// Print the names of the presets and built-in levels, one a line
    #[arg(long)]
    pub list: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
}
