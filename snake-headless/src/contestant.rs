use snake_core::bots::BotKind;
use snake_core::formats::printable;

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
