use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use snake_core::formats::{FormatError, printable};

/// Why a command stopped short.
#[derive(Debug)]
pub enum Failure {
    /// Bad arguments or input.
    Refused(String),
    /// The work itself went wrong.
    Failed(String),
    /// Nobody reads stdout any more.
    ClosedPipe,
    /// A bot has stopped answering. The batch keeps its earlier games, and is then `Unfinished`.
    DeadBot(String),
    /// A batch could not go on. The lines of `advice` hold the command that plays the rest.
    Unfinished { why: String, advice: Vec<String> },
    /// A signal came. These lines hold the command that plays the rest.
    Interrupted(Vec<String>),
}

impl Failure {
    pub fn refused(why: impl Display) -> Self {
        Self::Refused(why.to_string())
    }

    pub fn failed(why: impl Display) -> Self {
        Self::Failed(why.to_string())
    }

    pub fn cannot_write(path: &Path, error: impl Display) -> Self {
        Self::failed(format_args!("cannot write {}: {error}", path.display()))
    }

    pub fn cannot_read(path: &Path, error: impl Display) -> Self {
        Self::refused(format_args!("cannot read {}: {error}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        let (why, status) = match self {
            Self::Refused(why) => (why, 2),
            Self::Failed(why) | Self::DeadBot(why) => (why, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Unfinished { why, advice } => {
                tell(format_args!("error: {why}. To play the rest:"));
                advice.iter().for_each(tell);
                return ExitCode::FAILURE;
            }
            Self::Interrupted(advice) => {
                tell("Interrupted. To play the rest:");
                advice.iter().for_each(tell);
                return ExitCode::from(crate::interrupt::exit_status());
            }
        };
        tell(format_args!("error: {why}"));
        ExitCode::from(status)
    }
}

/// Writes a line to stderr, without control codes, and without a panic if stderr is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

impl From<FormatError> for Failure {
    fn from(error: FormatError) -> Self {
        Self::refused(error)
    }
}

/// For writes to stdout. An error on a file names the file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::failed(format_args!("cannot write to stdout: {error}")),
        }
    }
}
