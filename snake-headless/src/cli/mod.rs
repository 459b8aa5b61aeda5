//! Declares the subcommands, and turns the arguments into plain [`options`](crate::options). No
//! other module knows clap. The doc comments on arguments are their `--help` text.

mod batch;
mod bots;
mod replay;
mod rules;
mod test;

use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::bots::{Catalog, Mode};
use crate::options::{Command, Format, SummaryOptions};
use crate::secrets::mask_command;
use batch::{ArenaArgs, CompareArgs, RunArgs};
use replay::ReplayArgs;
use rules::RulesArgs;
use test::TestArgs;

/// Plays, compares and replays games of Snake without a screen.
#[derive(Debug, Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Subcommands,
}

#[derive(Debug, Subcommand)]
enum Subcommands {
    /// Play a batch of games with one bot, and print a summary
    Run(RunArgs),
    /// Play the same seeds with several bots, and tell how each differs from the first
    Compare(CompareArgs),
    /// Let bots play against each other on one board, and rate them
    Arena(ArenaArgs),
    /// Print the summary of rows that earlier runs wrote with --out
    Summary(SummaryArgs),
    /// Check a replay, and show how its game went
    Replay(ReplayArgs),
    /// Ask a bot for its move in saved Battlesnake requests, and check the moves
    Test(TestArgs),
    /// Print the complete rules as TOML, or list the built-in ones
    Rules(RulesArgs),
}

#[derive(Debug, Args)]
struct SummaryArgs {
    /// Files of rows, as JSON lines or CSV, all played under the same rules
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
    /// Write a page with the report and its charts, to open in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The folder with the replays of these games, of which the page gets the most telling
    #[arg(long, value_name = "DIR", requires = "html")]
    replays: Option<PathBuf>,
    /// Replace an earlier page, instead of moving it aside
    #[arg(long)]
    force: bool,
}

impl SummaryArgs {
    fn into_options(self) -> SummaryOptions {
        SummaryOptions {
            files: self.files,
            format: format(self.json),
            page: self.html,
            replays: self.replays,
            force: self.force,
        }
    }
}

/// Reads the program's arguments. If they are bad or ask for help, it prints that and exits.
pub fn parse(catalog: &Catalog) -> Command {
    try_parse(catalog).unwrap_or_else(|error| mask_secrets(error).exit())
}

fn try_parse(catalog: &Catalog) -> Result<Command, clap::Error> {
    let matches = bots::name_in_help(Cli::command(), catalog).try_get_matches()?;
    // Only the raw matches know in which order bots of different kinds were given.
    let raw = matches.subcommand().map_or(&matches, |(_, raw)| raw);
    let entrants = |mode| bots::entrants(raw, mode, catalog);
    Ok(match Cli::from_arg_matches(&matches)?.command {
        Subcommands::Run(args) => Command::Run(args.into_options(entrants(Mode::Lone)?)),
        Subcommands::Compare(args) => Command::Compare(args.into_options(entrants(Mode::Lone)?)),
        Subcommands::Arena(args) => Command::Arena(args.into_options(entrants(Mode::Arena)?)),
        Subcommands::Summary(args) => Command::Summary(args.into_options()),
        Subcommands::Replay(args) => Command::Replay(args.into_options()),
        Subcommands::Test(args) => {
            Command::Test(args.into_options(entrants(Mode::Arena)?, catalog)?)
        }
        Subcommands::Rules(args) => Command::Rules(args.into_options()),
    })
}

fn format(is_json: bool) -> Format {
    if is_json { Format::Json } else { Format::Text }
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
