//! The bots that a command line names.

use std::fmt::Display;
use std::str::FromStr;

use clap::ArgMatches;
use clap::error::ErrorKind;
use snake_core::bots::{ArenaBotKind, BotKind};

use crate::contestant::{Contestant, Entrant};

const LONGEST_NAME: usize = 60;

pub(super) fn lone_bot(name: &str) -> Result<BotKind, String> {
    builtin::<_, ArenaBotKind>(name, "That one plays against others, in `snake-headless arena`")
}

pub(super) fn arena_bot(name: &str) -> Result<ArenaBotKind, String> {
    builtin::<_, BotKind>(name, "That one plays alone, in `snake-headless run`")
}

fn builtin<K: FromStr<Err: Display>, Other: FromStr>(
    name: &str,
    if_other: &str,
) -> Result<K, String> {
    // The error repeats the name, which may be a URL or a command.
    let name = &crate::secrets::mask_command(name);
    name.parse().map_err(|error| match name.parse::<Other>() {
        Ok(_) => format!("{error}. {if_other}"),
        Err(_) if crate::web::is_url(name) => format!("{error}. For a server, use arena --bot-url"),
        Err(_) => format!("{error}. For a program, use --bot-cmd \"python3 bot.py\""),
    })
}

pub(super) fn bot_name(text: &str) -> Result<String, String> {
    let name = snake_core::formats::printable(text.trim());
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    fits.then_some(name).ok_or(format!("use 1 to {LONGEST_NAME} characters"))
}

/// The values of an option, each with its place on the command line.
fn placed<T: Clone + Send + Sync + 'static>(
    matches: &ArgMatches,
    id: &str,
) -> impl Iterator<Item = (usize, T)> {
    let values = matches.get_many(id).into_iter().flatten().cloned();
    matches.indices_of(id).into_iter().flatten().zip(values)
}

/// Bots of every kind in the order given, with their names. Exits unless each name has a bot of
/// its own.
pub(super) fn entrants<K: Clone + Send + Sync + 'static>(matches: &ArgMatches) -> Vec<Entrant<K>> {
    let builtin = placed(matches, "bot").map(|(at, kind)| (at, Contestant::Builtin(kind)));
    let outside = placed(matches, "bot_cmd").map(|(at, line)| (at, Contestant::Outside(line)));
    let has_urls = matches.try_contains_id("bot_url").is_ok_and(|is_given| is_given);
    let urls = has_urls.then(|| placed(matches, "bot_url")).into_iter().flatten();
    let all = builtin.chain(outside).chain(urls.map(|(at, url)| (at, Contestant::Server(url))));
    let mut bots: Vec<_> = all.map(|(at, bot)| (at, Entrant { bot, name: None })).collect();
    bots.sort_by_key(|&(place, _)| place);
    let names: Vec<(_, String)> = placed(matches, "name").collect();
    for (number, (place, name)) in names.iter().enumerate() {
        // A name for every bot is clear wherever the names stand.
        let owner = match names.len() == bots.len() {
            true => Some(number),
            false => bots.iter().rposition(|(bot_place, _)| bot_place < place),
        };
        if owner.is_none_or(|owner| bots[owner].1.name.replace(name.clone()).is_some()) {
            let why = "put each --name after the bot that it names, and give a bot only one\n";
            clap::Error::raw(ErrorKind::ArgumentConflict, why).exit()
        }
    }
    bots.into_iter().map(|(_, entrant)| entrant).collect()
}
