//! Describes the bots that the user named, and gives each a name that is safe to show.

use std::path::PathBuf;

use snake_core::formats::frontend::printable;

use super::CommandLine;
use crate::secrets::{MASK, mask_command, mask_url};

/// Says how to get a bot's moves. A command or a URL may hold secrets, so show only its
/// [`label`](Self::label).
#[derive(Clone, Debug)]
pub enum BotSpec {
    /// `--bot` names a Rust bot that runs in this process.
    InProcess(String),
    /// `--bot-cmd` gives the command of a program that speaks our protocol on stdin and stdout.
    Process(String),
    /// `--bot-url` gives the URL of a Battlesnake server.
    Server(String),
}

impl BotSpec {
    /// Tells whether the bot runs outside this process, where it can be late or fail.
    pub fn is_outside(&self) -> bool {
        !matches!(self, Self::InProcess(_))
    }

    /// Gives its name, command or URL without secrets, for rows and reports.
    pub fn label(&self) -> String {
        printable(self.masked().trim())
    }

    fn masked(&self) -> String {
        match self {
            Self::InProcess(name) => name.clone(),
            Self::Process(command) => mask_command(command),
            Self::Server(url) => mask_url(url),
        }
    }

    /// Tells whether its label lacks something that it takes to reach the bot.
    pub fn lacks_secrets(&self) -> bool {
        let masked = self.masked();
        match self {
            Self::InProcess(_) => false,
            // A command that was read from rows has been masked before.
            Self::Process(command) => masked != *command || masked.contains(MASK),
            Self::Server(url) => {
                let given = url.trim().trim_end_matches('/');
                !masked.trim_end_matches('/').eq_ignore_ascii_case(given)
            }
        }
    }

    /// Lists the words of its command as paths, since any of them may be a file that it reads.
    pub fn possible_inputs(&self) -> Vec<PathBuf> {
        let Self::Process(command) = self else { return Vec::new() };
        let words = shlex::split(command).unwrap_or_default();
        words.into_iter().map(PathBuf::from).collect()
    }

    fn option_name(&self) -> &'static str {
        match self {
            Self::InProcess(_) => "bot",
            Self::Process(_) => "bot-cmd",
            Self::Server(_) => "bot-url",
        }
    }
}

/// A bot that takes part in a run.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub bot: BotSpec,
    /// This is its `--name`, if the user gave one.
    pub name: Option<String>,
}

impl Entrant {
    /// Spells the options that give this bot, without its secrets.
    pub fn spell(&self) -> CommandLine {
        CommandLine::new()
            .option(self.bot.option_name(), self.bot.masked())
            .optional("name", self.name.as_ref())
    }
}

/// Gives each bot its name in rows and reports: its `--name`, or else its label. The later of equal
/// names get `#2`, `#3` and so on.
pub fn distinct_names(entrants: &[Entrant]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for entrant in entrants {
        let plain = entrant.name.clone().unwrap_or_else(|| entrant.bot.label());
        let mut name = plain.clone();
        let mut number = 1;
        while names.contains(&name) {
            number += 1;
            name = format!("{plain} #{number}");
        }
        names.push(name);
    }
    names
}
