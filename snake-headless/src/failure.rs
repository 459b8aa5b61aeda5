use std::fmt::Display;
use std::io::{self, Write};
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
}

impl Failure {
    pub fn refused(why: impl Display) -> Self {
        Self::Refused(why.to_string())
    }

    pub fn failed(why: impl Display) -> Self {
        Self::Failed(why.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (why, status) = match self {
            Self::Refused(why) => (why, 2),
            Self::Failed(why) => (why, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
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
