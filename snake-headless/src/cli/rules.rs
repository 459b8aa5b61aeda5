//! Declares the arguments that choose the rules, and those of the subcommand `rules`.

use std::path::PathBuf;

use clap::Args;

use crate::options::{RuleOptions, RulesOptions};

/// A command without `--rules` plays one of these presets.
pub(super) const LONE_PRESET: &str = "classic";
pub(super) const ARENA_PRESET: &str = "battlesnake";

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// A preset, a built-in level, a code, a TOML file, a text map or an nSnake level [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// The size of the board, such as 20x15
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// Change one rule, such as wrap=both or food.min=5; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl RuleArgs {
    pub(super) fn into_options(self, default_preset: &'static str) -> RuleOptions {
        RuleOptions { source: self.rules, default_preset, size: self.size, changes: self.set }
    }
}

#[derive(Debug, Args)]
pub(super) struct RulesArgs {
    /// Print the names of the presets and built-in levels, one on each line
    #[arg(long)]
    list: bool,
    /// List them by chapter, each with a description [default: on a terminal]
    #[arg(long, requires = "list")]
    long: bool,
    /// Print the rules as one short word to paste to a friend, which --rules takes
    #[arg(long, conflicts_with = "list")]
    code: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

impl RulesArgs {
    pub(super) fn into_options(self) -> RulesOptions {
        RulesOptions {
            rules: self.rules.into_options(LONE_PRESET),
            list: self.list,
            long: self.long,
            code: self.code,
        }
    }
}
