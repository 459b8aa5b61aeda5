//! Holds the command of `--bot-cmd`, and what all processes that it starts in a run have in common.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use snake_core::formats::frontend::printable;

use crate::failure::Failure;
use crate::options::OutsideOptions;
use crate::secrets::mask_command;

/// A process has this long for a move, unless `--bot-timeout` says otherwise.
pub const USUAL_TIMEOUT: Duration = Duration::from_secs(1);

/// A command that starts a bot, with the options for its processes.
#[derive(Debug)]
pub struct Program {
    /// This is the command without its secrets, for messages.
    pub(super) label: String,
    /// The first word is the executable, and the others are its arguments.
    pub(super) words: Vec<String>,
    /// A move may take this long, or without a timeout any time.
    pub(super) timeout: Option<Duration>,
    /// A process may tidy up for this long after its stdin closes.
    pub(super) grace: Duration,
    /// Stderr goes to the logs of the games, and does not pass through.
    pub(super) keeps_stderr: bool,
    /// This is set once any of its processes has written to stdout, which shows that it can start.
    pub(super) has_written: AtomicBool,
}

impl Program {
    /// `option` gave the command, and is named if that cannot be read.
    pub fn new(option: &str, command: &str, options: &OutsideOptions) -> Result<Self, Failure> {
        let words = if cfg!(windows) { split_on_windows(command) } else { split(command) };
        let Some(words) = words else {
            return Err(Failure::refused(format!(
                "{option}: the command is empty or has an open quote; use a command such as \
                 \"python3 bot.py\""
            )));
        };
        Ok(Self {
            label: printable(&mask_command(command.trim())),
            words,
            timeout: options.time_limit(USUAL_TIMEOUT),
            grace: options.grace,
            keeps_stderr: options.keeps_logs,
            has_written: AtomicBool::new(false),
        })
    }

    pub fn cannot_start(&self, why: impl Display) -> Failure {
        Failure::failed(format!("cannot start the bot `{}`: {why}", self.label))
    }
}

/// Splits a command into words as a POSIX shell does, unless it is empty or has an open quote.
fn split(command: &str) -> Option<Vec<String>> {
    shlex::split(command).filter(|words| !words.is_empty())
}

/// Splits a command in which backslashes separate folders, and escape only a double quote.
///
/// Each other backslash is doubled first, so that [`split`] keeps it. Within single quotes it is
/// kept anyway.
fn split_on_windows(command: &str) -> Option<Vec<String>> {
    let mut escaped = String::new();
    let mut open_quote = None;
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        escaped.push(character);
        if character == '\\' && open_quote != Some('\'') {
            let escaped_quote = characters.next_if_eq(&'"');
            escaped.push(escaped_quote.unwrap_or('\\'));
        } else if open_quote == Some(character) {
            open_quote = None;
        } else if open_quote.is_none() && matches!(character, '"' | '\'') {
            open_quote = Some(character);
        }
    }
    split(&escaped)
}

#[cfg(test)]
mod tests {
    use super::{split, split_on_windows};

    #[test]
    fn backslashes_separate_folders_on_windows() {
        for (command, words) in [
            (r".\target\bot.exe", &[r".\target\bot.exe"][..]),
            (r"py \\host\bots\a.py out\", &["py", r"\\host\bots\a.py", r"out\"]),
            (r#""C:\Jo's bots\$a.exe" 'D:\b c\'"#, &[r"C:\Jo's bots\$a.exe", r"D:\b c\"]),
            (r#"bot "say \"hi\"" a\b"#, &["bot", r#"say "hi""#, r"a\b"]),
        ] {
            assert_eq!(split_on_windows(command).unwrap(), words);
        }
    }

    #[test]
    fn backslashes_escape_elsewhere() {
        assert_eq!(split(r"./my\ bot 'a\b'").unwrap(), ["./my bot", r"a\b"]);
    }

    #[test]
    fn an_empty_command_or_an_open_quote_is_refused() {
        assert_eq!(split_on_windows(" "), None);
        assert_eq!(split_on_windows(r#""C:\bot"#), None);
    }
}
