//! Reads the bots and their names from the arguments.

use clap::ArgMatches;
use clap::error::ErrorKind;
use snake_core::formats::frontend::printable;

use crate::options::{BotSpec, Entrant};

const LONGEST_NAME: usize = 60;

/// Checks the value of `--name`.
pub(super) fn bot_name(text: &str) -> Result<String, String> {
    let name = printable(text.trim());
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(format!("use 1 to {LONGEST_NAME} characters"));
    }
    Ok(name)
}

/// Lists the bots of every kind in the order in which they were given, each with its `--name`.
pub(super) fn entrants(matches: &ArgMatches) -> Result<Vec<Entrant>, clap::Error> {
    let mut bots = Vec::new();
    let mut add = |id: &str, spec: fn(String) -> BotSpec| {
        for (place, value) in values_with_places(matches, id) {
            bots.push((place, Entrant { bot: spec(value), name: None }));
        }
    };
    add("bot", BotSpec::InProcess);
    add("bot_cmd", BotSpec::Process);
    add("bot_url", BotSpec::Server);
    bots.sort_by_key(|&(place, _)| place);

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
    Ok(bots.into_iter().map(|(_, entrant)| entrant).collect())
}

/// Lists the values of an option, each with its place on the command line. The list is empty for a
/// subcommand that has no such option.
fn values_with_places(matches: &ArgMatches, id: &str) -> Vec<(usize, String)> {
    let Ok(Some(values)) = matches.try_get_many::<String>(id) else { return Vec::new() };
    let places = matches.indices_of(id).into_iter().flatten();
    places.zip(values.cloned()).collect()
}
