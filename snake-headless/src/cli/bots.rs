//! Reads the bots and their names from the arguments.

use std::env;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args};
use snake_core::formats::frontend::printable;

use crate::bots::{Catalog, Mode};
use crate::options::{BotSpec, Entrant};

const LONGEST_NAME: usize = 60;

// `arena` and `test` take bots of every kind.
#[derive(Debug, Args)]
pub(super) struct ArenaBotArgs {
    /// A built-in bot; may be repeated
    #[arg(long, value_name = "NAME")]
    bot: Vec<String>,
    /// A bot in any language, such as "python3 bot.py"; may be repeated
    #[arg(long, value_name = "COMMAND")]
    bot_cmd: Vec<String>,
    /// A Battlesnake server that is running, such as http://127.0.0.1:8000; may be repeated
    #[allow(rustdoc::bare_urls, reason = "this is help text")]
    #[arg(long, value_name = "URL")]
    bot_url: Vec<String>,
    /// A Battlesnake server to start for each job, such as "python3 main.py". It gets its port as
    /// PORT, and in place of {port}; may be repeated
    #[arg(long, value_name = "COMMAND")]
    bot_server: Vec<String>,
    /// A short name for the bot before it, in rows, reports and requests; may be repeated
    #[arg(long, value_parser = bot_name)]
    pub(super) name: Vec<String>,
}

/// Lists the names that `--bot` takes in its help, for each subcommand that has it.
pub(super) fn name_in_help(mut program: clap::Command, catalog: &Catalog) -> clap::Command {
    let subcommands = [
        ("run", Mode::Lone),
        ("compare", Mode::Lone),
        ("arena", Mode::Arena),
        ("test", Mode::Arena),
    ];
    for (subcommand, mode) in subcommands {
        let names = catalog.names(mode).join(", ");
        let add_names = |arg: clap::Arg| {
            if arg.get_id() != "bot" {
                return arg;
            }
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            arg.help(format!("{help} [possible values: {names}]"))
        };
        program = program.mut_subcommand(subcommand, |command| command.mut_args(add_names));
    }
    program
}

/// Checks the value of `--name`.
pub(super) fn bot_name(text: &str) -> Result<String, String> {
    let name = printable(text.trim());
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(format!("use 1 to {LONGEST_NAME} characters"));
    }
    Ok(name)
}

/// Lists the bots of every kind in the order in which they were given, each with its `--name`. The
/// opponents of a gauntlet come last.
pub(super) fn entrants(
    matches: &ArgMatches,
    mode: Mode,
    catalog: &Catalog,
) -> Result<Vec<Entrant>, clap::Error> {
    let mut bots = Vec::new();
    for id in ["bot", "bot_cmd", "bot_url", "bot_server", "against"] {
        for (place, value) in values_with_places(matches, id) {
            let bot = match id {
                "bot" => BotSpec::InProcess(catalog.find(&value, mode).map_err(invalid_bot)?),
                "bot_cmd" => BotSpec::Process(value),
                "bot_url" => BotSpec::Server(value),
                "bot_server" => BotSpec::ManagedServer(value),
                _ => opponent(&value, mode, catalog)?,
            };
            bots.push((place, Entrant { bot, name: None, is_opponent: id == "against" }));
        }
    }
    bots.sort_by_key(|&(place, _)| place);
    if !bots.is_empty() {
        add_names(matches, &mut bots)?;
    }
    bots.sort_by_key(|(_, entrant)| entrant.is_opponent);
    Ok(bots.into_iter().map(|(_, entrant)| entrant).collect())
}

fn invalid_bot(why: String) -> clap::Error {
    clap::Error::raw(ErrorKind::InvalidValue, format!("--bot: {why}\n"))
}

/// Reads the value of `--against`. A plain word that is neither a bot nor a program is taken for a
/// mistyped name.
fn opponent(value: &str, mode: Mode, catalog: &Catalog) -> Result<BotSpec, clap::Error> {
    let bot = catalog.bot_of_any_kind(value, mode);
    let word = value.trim();
    let is_plain_word =
        word.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    if !matches!(bot, BotSpec::Process(_)) || !is_plain_word || is_on_the_path(word) {
        return Ok(bot);
    }
    let names = catalog.names(mode).join(", ");
    let why = format!(
        "--against: \"{word:.40}\" is not one of: {names}. It is not a program on the PATH either; \
         for one in this folder, use ./{word:.40}\n"
    );
    Err(clap::Error::raw(ErrorKind::InvalidValue, why))
}

fn is_on_the_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| folder.join(&file).is_file())
}

/// Gives each `--name` to its bot. Each bot comes with its place on the command line.
fn add_names(matches: &ArgMatches, bots: &mut [(usize, Entrant)]) -> Result<(), clap::Error> {
    let names = values_with_places(matches, "name");
    // If every bot has a name, they pair up in order, wherever the names stand.
    let has_a_name_for_each = names.len() == bots.len();
    for (number, (place, name)) in names.into_iter().enumerate() {
        let bot_before = bots.iter().rposition(|(bot_place, _)| *bot_place < place);
        let owner = if has_a_name_for_each { Some(number) } else { bot_before };
        let Some(owner) = owner.filter(|&owner| bots[owner].1.name.is_none()) else {
            let why = "put each --name after the bot that it names, and give a bot only one\n";
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, why));
        };
        bots[owner].1.name = Some(name);
    }
    Ok(())
}

/// Lists the values of an option, each with its place on the command line. The list is empty for a
/// subcommand that has no such option.
fn values_with_places(matches: &ArgMatches, id: &str) -> Vec<(usize, String)> {
    let Ok(Some(values)) = matches.try_get_many::<String>(id) else { return Vec::new() };
    let places = matches.indices_of(id).into_iter().flatten();
    places.zip(values.cloned()).collect()
}
