//! Says why a command stopped short, and turns that into a message and an exit status.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;
use std::process::ExitCode;

use snake_core::formats::FormatError;

use crate::system::{signals, tell};

/// The exit status for bad arguments or input.
const REFUSED: u8 = 2;

/// The error of every command.
#[derive(Debug)]
pub enum Failure {
    /// The arguments or the input are bad.
    Refused(String),
    /// The work itself went wrong.
    Failed(String),
    /// Nobody reads stdout any more.
    ClosedPipe,
    /// A bot has stopped answering. The batch keeps its earlier games, and is then `Unfinished`.
    DeadBot(String),
    /// A batch could not go on. The lines of `rest` hold the command that plays the other games.
    Unfinished { why: String, rest: Vec<String> },
    /// A signal came. The lines of `rest`, if any, hold the command that plays the other games.
    Interrupted { rest: Vec<String> },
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

    /// Tells the user on stderr, and gives the status with which the program should exit.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Refused(why) => {
                tell(format_args!("error: {why}"));
                ExitCode::from(REFUSED)
            }
            Self::Failed(why) | Self::DeadBot(why) => {
                tell(format_args!("error: {why}"));
                ExitCode::FAILURE
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Unfinished { why, rest } => {
                tell(format_args!("error: {why}. To play the rest:"));
                tell_indented(&rest);
                ExitCode::FAILURE
            }
            Self::Interrupted { rest } => {
                tell(if rest.is_empty() {
                    "Interrupted."
                } else {
                    "Interrupted. To play the rest:"
                });
                tell_indented(&rest);
                ExitCode::from(signals::exit_status())
            }
        }
    }
}

/// This gives the reason alone, for a message that quotes another failure.
impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(why)
            | Self::Failed(why)
            | Self::DeadBot(why)
            | Self::Unfinished { why, .. } => f.write_str(why),
            Self::ClosedPipe => f.write_str("stdout is closed"),
            Self::Interrupted { .. } => f.write_str("the run was interrupted"),
        }
    }
}

fn tell_indented(lines: &[String]) {
    for line in lines {
        tell(format_args!("  {line}"));
    }
}

impl From<FormatError> for Failure {
    fn from(error: FormatError) -> Self {
        Self::refused(error)
    }
}

/// This conversion is for writes to stdout. An error on a file should name the file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::failed(format_args!("cannot write to stdout: {error}")),
        }
    }
}

/// Says why a game was left without a result.
#[derive(Debug)]
pub enum Halt {
    /// The batch is being given up, after a signal or the failure of an earlier game.
    Cancelled,
    Failed(Failure),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
