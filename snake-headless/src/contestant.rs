use std::fmt::Display;
use std::iter;
use std::path::PathBuf;
use std::str::FromStr;

use snake_core::bots::BotKind;
use snake_core::formats::{printable, shell_line};

use crate::cli::option;
use crate::rows::Origin;
use crate::secrets::{mask_command, mask_url};
use crate::web;

/// A bot as the command line names it. `K` lists those that are built in.
#[derive(Clone, Debug)]
pub enum Contestant<K = BotKind> {
    Builtin(K),
    Outside(String),
    /// The URL of a Battlesnake server.
    Server(String),
}

impl<K: Display + FromStr> Contestant<K> {
    pub fn from_label(label: &str) -> Self {
        match label.parse() {
            Ok(kind) => Self::Builtin(kind),
            Err(_) if web::is_url(label) => Self::Server(label.into()),
            Err(_) => Self::Outside(label.into()),
        }
    }

    /// Its name in rows and reports.
    pub fn label(&self) -> String {
        match self {
            Self::Builtin(kind) => kind.to_string(),
            Self::Outside(command) => printable(&mask_command(command.trim())),
            Self::Server(url) => printable(&mask_url(url)),
        }
    }

    /// The option that names it, to be shown.
    pub fn words(&self) -> [String; 2] {
        match self {
            Self::Builtin(kind) => ["--bot".into(), kind.to_string()],
            Self::Outside(command) => ["--bot-cmd".into(), mask_command(command)],
            Self::Server(url) => ["--bot-url".into(), mask_url(url)],
        }
    }

    pub fn is_outside(&self) -> bool {
        !matches!(self, Self::Builtin(_))
    }

    /// Tells whether its label lacks something that it takes to reach the bot.
    fn is_masked(&self) -> bool {
        match self {
            Self::Builtin(_) => false,
            Self::Outside(command) => mask_command(command) != *command,
            Self::Server(url) => {
                let shown = mask_url(url);
                !shown.trim_end_matches('/').eq_ignore_ascii_case(url.trim().trim_end_matches('/'))
            }
        }
    }

    /// Lists the words of its command as paths, since any of them may be a file that it reads.
    pub fn possible_inputs(&self) -> Vec<PathBuf> {
        let Self::Outside(command) = self else { return Vec::new() };
        shlex::split(command).unwrap_or_default().into_iter().map(PathBuf::from).collect()
    }
}

/// A bot in a run, with the name that the user gave it.
#[derive(Clone, Debug)]
pub struct Entrant<K = BotKind> {
    pub bot: Contestant<K>,
    pub name: Option<String>,
}

impl<K: Display + FromStr> Entrant<K> {
    pub fn words(&self) -> Vec<String> {
        [self.bot.words().into(), option("name", self.name.as_ref())].concat()
    }
}

/// Who played what, for rows and reports: the later of equal names get a number. `words` are the
/// options that shape a game, from `--rules` on.
pub fn origins<K: Display + FromStr>(
    entrants: &[Entrant<K>],
    fingerprint: u64,
    words: &[String],
) -> Vec<Origin> {
    let mut origins: Vec<Origin> = Vec::new();
    for entrant in entrants {
        let (bot, rules) = (entrant.bot.label(), format!("{fingerprint:016x}"));
        let setup = shell_line(&words[1..]);
        let is_masked = entrant.bot.is_masked();
        let mut origin = Origin { bot, rules, setup, is_masked, ..Origin::default() };
        let plain = entrant.name.as_ref().unwrap_or(&origin.bot);
        let numbered = (2..).map(|number| format!("{plain} #{number}"));
        let is_free = |name: &String| origins.iter().all(|other| other.bot != *name);
        let name = iter::once(plain.clone()).chain(numbered).find(is_free);
        if let Some(name) = name.filter(|name| *name != origin.bot) {
            origin.rename(name);
        }
        origins.push(origin);
    }
    origins
}
