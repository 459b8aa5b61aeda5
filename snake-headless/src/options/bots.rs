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
    /// `--bot-server` gives the command of a Battlesnake server, which we start and end.
    ManagedServer(String),
}

impl BotSpec {
    /// Rows do not store the kind of a bot, so this begins the label of a server's command.
    pub const SERVER_PREFIX: &str = "server: ";

    /// Tells whether the bot takes the requests of Battlesnake's API.
    pub fn is_server(&self) -> bool {
        matches!(self, Self::Server(_) | Self::ManagedServer(_))
    }

    /// Gives the command, if we start the bot ourselves.
    pub fn command(&self) -> Option<&str> {
        match self {
            Self::Process(command) | Self::ManagedServer(command) => Some(command),
            Self::InProcess(_) | Self::Server(_) => None,
        }
    }

    /// Tells whether the bot runs outside this process, where it can be late or fail.
    pub fn is_outside(&self) -> bool {
        !matches!(self, Self::InProcess(_))
    }

    /// Gives its name, command or URL without secrets, for rows and reports.
    pub fn label(&self) -> String {
        let prefix = if matches!(self, Self::ManagedServer(_)) { Self::SERVER_PREFIX } else { "" };
        printable(&format!("{prefix}{}", self.masked().trim()))
    }

    fn masked(&self) -> String {
        match self {
            Self::InProcess(name) => name.clone(),
            Self::Process(command) | Self::ManagedServer(command) => mask_command(command),
            Self::Server(url) => mask_url(url),
        }
    }

    /// Tells whether its label lacks something that it takes to reach the bot.
    pub fn lacks_secrets(&self) -> bool {
        let masked = self.masked();
        match self {
            Self::InProcess(_) => false,
            // A command that was read from rows has been masked before.
            Self::Process(command) | Self::ManagedServer(command) => {
                masked != *command || masked.contains(MASK)
            }
            Self::Server(url) => {
                let given = url.trim().trim_end_matches('/');
                !masked.trim_end_matches('/').eq_ignore_ascii_case(given)
            }
        }
    }

    /// Lists the words of its command as paths, since any of them may be a file that it reads.
    pub fn possible_inputs(&self) -> Vec<PathBuf> {
        let words = self.command().and_then(shlex::split).unwrap_or_default();
        words.into_iter().map(PathBuf::from).collect()
    }

    fn option_name(&self) -> &'static str {
        match self {
            Self::InProcess(_) => "bot",
            Self::Process(_) => "bot-cmd",
            Self::Server(_) => "bot-url",
            Self::ManagedServer(_) => "bot-server",
        }
    }
}

/// A bot that takes part in a run.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub bot: BotSpec,
    /// This is its `--name`, if the user gave one.
    pub name: Option<String>,
    /// It was given with `--against`, so the other bots each meet it, and not each other.
    pub is_opponent: bool,
}

impl Entrant {
    /// Spells the options that give this bot, without its secrets.
    pub fn spell(&self) -> CommandLine {
        let bot = if self.is_opponent {
            CommandLine::new().option("against", self.bot.label())
        } else {
            CommandLine::new().option(self.bot.option_name(), self.bot.masked())
        };
        bot.optional("name", self.name.as_ref())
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
