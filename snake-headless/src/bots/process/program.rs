//! A bot's command, and what all of its processes in a run have in common.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use snake_core::formats::frontend::printable;

use crate::failure::Failure;
use crate::options::OutsideOptions;
use crate::secrets::mask_command;

const USUAL_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Program {
    /// This is the command without its secrets, for messages.
    pub(super) label: String,
    pub(super) words: Vec<String>,
    pub(super) timeout: Option<Duration>,
    /// How long a process may tidy up after its stdin closes.
    pub(super) grace: Duration,
    pub(super) keeps_stderr: bool,
    /// Whether any of its processes has written to stdout.
    pub(super) has_written: AtomicBool,
}

impl Program {
    pub fn new(command: &str, options: &OutsideOptions) -> Result<Self, Failure> {
        let words = split(command, cfg!(windows)).ok_or_else(|| {
            let why = "--bot-cmd: the command is empty or has an open quote";
            Failure::refused(format!("{why}; use a command such as \"python3 bot.py\""))
        })?;
        Ok(Self {
            label: printable(&mask_command(command.trim())),
            words,
            timeout: options.time_limit(USUAL_TIMEOUT),
            grace: options.grace,
            keeps_stderr: options.keeps_logs,
            has_written: AtomicBool::new(false),
        })
    }

    pub(super) fn cannot_start(&self, why: impl Display) -> Failure {
        Failure::failed(format!("cannot start the bot `{}`: {why}", self.label))
    }
}

/// As a POSIX shell does. On Windows a backslash escapes nothing but a double quote.
fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    let (mut escaped, mut quote) = (String::new(), None);
    let mut letters = command.chars().peekable();
    while let Some(letter) = letters.next() {
        escaped.push(letter);
        match (letter, quote) {
            ('\\', None | Some('"')) if is_windows => {
                escaped.push(letters.next_if_eq(&'"').unwrap_or('\\'));
            }
            ('"' | '\'', None) => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => {}
        }
    }
    shlex::split(&escaped).filter(|words| !words.is_empty())
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn backslashes_part_folders_on_windows_and_escape_elsewhere() {
        for (command, words) in [
            (r".\target\bot.exe", &[r".\target\bot.exe"][..]),
            (r"py \\host\bots\a.py out\", &["py", r"\\host\bots\a.py", r"out\"]),
            (r#""C:\Jo's bots\$a.exe" 'D:\b c\'"#, &[r"C:\Jo's bots\$a.exe", r"D:\b c\"]),
            (r#"bot "say \"hi\"" a\b"#, &["bot", r#"say "hi""#, r"a\b"]),
        ] {
            assert_eq!(split(command, true).unwrap(), words);
        }
        assert_eq!(split(r"./my\ bot 'a\b'", false).unwrap(), ["./my bot", r"a\b"]);
        assert_eq!([split(" ", true), split(r#""C:\bot"#, true)], [None, None]);
    }
}
