//! Declares the arguments of the subcommand `test`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Arg, Args};

use super::bots::ArenaBotArgs;
use super::format;
use crate::bots::{Catalog, Mode};
use crate::options::{BotSpec, Entrant, OutsideOptions, TestOptions};

#[derive(Debug, Args)]
#[command(mut_args = describe_one_bot)]
pub(super) struct TestArgs {
    /// Files of /move bodies, or folders to search for .json files. Without an option for the bot,
    /// the last is the bot: a built-in one, a URL, a command, or "server: COMMAND"
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    bots: ArenaBotArgs,
    /// How long a reply may take; 0 waits for ever [default: 1000, or 500 for a server]
    #[arg(long, value_name = "MS")]
    bot_timeout: Option<u32>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

/// The options for bots are those of `arena`, whose help speaks of several bots.
fn describe_one_bot(arg: Arg) -> Arg {
    let help = match arg.get_id().as_str() {
        "bot" => "A built-in bot",
        "bot_cmd" => "A bot in any language, such as \"python3 bot.py\"",
        "bot_url" => "A Battlesnake server that is running, such as http://127.0.0.1:8000",
        "bot_server" => {
            "A Battlesnake server to start, such as \"python3 main.py\". It gets its port as PORT, \
             and in place of {port}"
        }
        "name" => "A short name for the bot in the report",
        _ => return arg,
    };
    arg.help(help)
}

impl TestArgs {
    /// `entrants` are the bots that options gave.
    pub(super) fn into_options(
        mut self,
        mut entrants: Vec<Entrant>,
        catalog: &Catalog,
    ) -> Result<TestOptions, clap::Error> {
        if entrants.len() > 1 || self.bots.name.len() > 1 {
            let why = "test takes one bot, and one name for it\n";
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, why));
        }
        let entrant = match entrants.pop() {
            Some(entrant) => entrant,
            None => self.take_last_path_as_bot(catalog)?,
        };
        let outside = OutsideOptions {
            timeout: self.bot_timeout.map(|ms| Duration::from_millis(ms.into())),
            grace: Duration::from_millis(OutsideOptions::USUAL_GRACE_MS.into()),
            is_strict: true,
            keeps_logs: false,
        };
        Ok(TestOptions { paths: self.paths, entrant, format: format(self.json), outside })
    }

    fn take_last_path_as_bot(&mut self, catalog: &Catalog) -> Result<Entrant, clap::Error> {
        let last = self.paths.pop().unwrap_or_default();
        let bot = catalog.bot_of_any_kind(&last.to_string_lossy(), Mode::Arena);
        let is_not_a_bot = matches!(bot, BotSpec::Process(_)) && holds_cases(&last);
        if self.paths.is_empty() || is_not_a_bot {
            let why = "give the files or folders and then a bot, such as `test cases greedy` or \
                       `test cases --bot-server \"python3 main.py\"`\n";
            return Err(clap::Error::raw(ErrorKind::MissingRequiredArgument, why));
        }
        Ok(Entrant { bot, name: self.bots.name.pop(), is_opponent: false })
    }
}

/// Tells whether a path is a folder or a JSON file, neither of which can be run as a command.
fn holds_cases(path: &Path) -> bool {
    let is_json = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
    path.is_dir() || (is_json && path.exists())
}
