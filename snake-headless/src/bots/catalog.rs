//! Finds the bots that run in this process, by the name that `--bot` gives.

use std::sync::{Mutex, PoisonError};

use snake_core::Rules;
use snake_core::bots::{ArenaBotKind, BotKind, BuiltinArenaBot, BuiltinBot};

use super::{MakeBot, http};
use crate::failure::Failure;
use crate::secrets::mask_command;

/// Checks the name of a bot that plays alone, and gives its usual spelling.
pub fn lone_bot_name(name: &str) -> Result<String, String> {
    // An error repeats the name, which may be a URL or a command that was given by mistake.
    match mask_command(name).parse::<BotKind>() {
        Ok(kind) => Ok(kind.to_string()),
        Err(error) => Err(format!("{error}. {}", advice_for(name))),
    }
}

/// Checks the name of a bot that plays in an arena, and gives its usual spelling.
pub fn arena_bot_name(name: &str) -> Result<String, String> {
    match mask_command(name).parse::<ArenaBotKind>() {
        Ok(kind) => Ok(kind.to_string()),
        Err(error) => Err(format!("{error}. {}", advice_for(name))),
    }
}

/// Guesses what the user meant by a name that this command does not know.
fn advice_for(name: &str) -> &'static str {
    if name.parse::<ArenaBotKind>().is_ok() {
        "That one plays against others, in `snake-headless arena`"
    } else if name.parse::<BotKind>().is_ok() {
        "That one plays alone, in `snake-headless run`"
    } else if http::is_url(name) {
        "For a server, use arena --bot-url"
    } else {
        "For a program, use --bot-cmd \"python3 bot.py\""
    }
}

/// Prepares a bot that plays alone. It fails if the bot cannot play under these rules.
pub fn lone_bot(name: &str, rules: &Rules) -> Result<MakeBot<BuiltinBot>, Failure> {
    let kind: BotKind = name.parse().map_err(Failure::refused)?;
    // Finding a cycle can be slow, so it is done once, and each thread gets a copy.
    let original = Mutex::new(kind.build(rules).map_err(Failure::refused)?);
    Ok(Box::new(move || original.lock().unwrap_or_else(PoisonError::into_inner).clone()))
}

/// Prepares a bot that plays in an arena.
pub fn arena_bot(name: &str) -> Result<MakeBot<BuiltinArenaBot>, Failure> {
    let kind: ArenaBotKind = name.parse().map_err(Failure::refused)?;
    Ok(Box::new(move || kind.build()))
}
