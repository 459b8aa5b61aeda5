use std::iter;

use snake_core::bots::BotKind;
use snake_core::formats::printable;

use crate::cli::option;

/// A bot as the command line names it.
#[derive(Clone, Debug)]
pub enum Contestant {
    Builtin(BotKind),
    Outside(String),
}

impl Contestant {
    pub fn from_label(label: &str) -> Self {
        label.parse().map_or_else(|_| Self::Outside(label.into()), Self::Builtin)
    }

    /// Its name in rows and reports.
    pub fn label(&self) -> String {
        match self {
            Self::Builtin(kind) => kind.to_string(),
            Self::Outside(command) => printable(command.trim()),
        }
    }

    pub fn words(&self) -> [String; 2] {
        match self {
            Self::Builtin(kind) => ["--bot".into(), kind.to_string()],
            Self::Outside(command) => ["--bot-cmd".into(), command.clone()],
        }
    }
}

/// A bot in a run, with the name that the user gave it.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub bot: Contestant,
    pub name: Option<String>,
}

impl Entrant {
    pub fn words(&self) -> Vec<String> {
        [self.bot.words().into(), option("name", self.name.as_ref())].concat()
    }
}

/// What rows and reports call each: the later of equal names get a number.
pub fn distinct_names(entrants: &[Entrant]) -> Vec<String> {
    let mut names = Vec::new();
    for entrant in entrants {
        let plain = entrant.name.clone().unwrap_or_else(|| entrant.bot.label());
        let numbered = (2..).map(|number| format!("{plain} #{number}"));
        let name = iter::once(plain.clone()).chain(numbered).find(|name| !names.contains(name));
        names.extend(name);
    }
    names
}
