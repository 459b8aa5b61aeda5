//! Builds the commands that we print for the user to run.

use std::env;
use std::fmt::{self, Display};
use std::sync::OnceLock;

use snake_core::formats::frontend::shell_line;

/// Printed commands call this program, if it is not `snake-headless`.
static OTHER_PROGRAM: OnceLock<String> = OnceLock::new();

/// Makes printed commands call the running program, since only that one knows its user's bots.
pub fn print_commands_for_this_program() {
    if let Some(program) = env::args_os().next() {
        OTHER_PROGRAM.get_or_init(|| program.to_string_lossy().into());
    }
}

/// The words of a command, or of a part of one. `Display` quotes them for a POSIX shell.
#[derive(Clone, Debug, Default)]
pub struct CommandLine(Vec<String>);

impl CommandLine {
    pub fn new() -> Self {
        Self::default()
    }

    /// Begins a command of this program.
    pub fn subcommand(name: &str) -> Self {
        let program = OTHER_PROGRAM.get().map_or("snake-headless", String::as_str);
        Self::new().word(program).word(name)
    }

    pub fn word(mut self, word: impl Display) -> Self {
        self.0.push(word.to_string());
        self
    }

    /// Adds `--name value`.
    pub fn option(self, name: &str, value: impl Display) -> Self {
        self.flag(name, true).word(value)
    }

    /// Adds `--name value` if there is a value.
    pub fn optional(self, name: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.option(name, value),
            None => self,
        }
    }

    /// Adds `--name` if it is set.
    pub fn flag(self, name: &str, is_set: bool) -> Self {
        if is_set { self.word(format_args!("--{name}")) } else { self }
    }

    /// Adds all words of another line.
    pub fn join(mut self, other: &Self) -> Self {
        self.0.extend_from_slice(&other.0);
        self
    }

    /// Gives the column `setup` of a row, which is a line that begins with `--rules`, less that word.
    pub fn to_setup(&self) -> String {
        shell_line(self.0.iter().skip(1))
    }

    /// Reads the column `setup` of a row. It comes from a file and will be pasted into a shell, so
    /// it is split into words, to be quoted anew. A row without one gets a placeholder.
    pub fn from_setup(setup: &str) -> Self {
        let words = shlex::split(setup).filter(|words| !words.is_empty());
        let words = words.unwrap_or_else(|| vec!["RULES".into()]);
        Self::new().word("--rules").join(&Self(words))
    }
}

impl From<Vec<String>> for CommandLine {
    fn from(words: Vec<String>) -> Self {
        Self(words)
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shell_line(&self.0))
    }
}
