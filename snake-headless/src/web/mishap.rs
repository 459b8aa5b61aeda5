use std::time::Duration;
use std::{fmt, io};

use snake_core::arena::Cause;
use ureq::http::StatusCode;

/// The most that is read of a reply's body.
pub const LONGEST_REPLY: u64 = 1 << 20;

/// Why a server's reply was of no use. Its snake plays on.
#[derive(Debug)]
pub enum Mishap {
    Late(Duration),
    Unreachable(ureq::Error),
    Status(StatusCode),
    Huge,
    /// The start of the body, and what it should have been.
    Nonsense(String, &'static str),
}

impl Mishap {
    pub fn cause(&self) -> Cause {
        if matches!(self, Self::Late(_)) { Cause::BotTimeout } else { Cause::BotError }
    }

    pub fn of(error: ureq::Error, allowed: Duration) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::Late(allowed),
            ureq::Error::BodyExceedsLimit(_) => Self::Huge,
            other => Self::Unreachable(other),
        }
    }

    pub fn nonsense(body: &[u8], expected: &'static str) -> Self {
        Self::Nonsense(String::from_utf8_lossy(body).trim().chars().take(60).collect(), expected)
    }
}

impl fmt::Display for Mishap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Late(allowed) => write!(f, "gave no reply within {} ms", allowed.as_millis()),
            Self::Unreachable(ureq::Error::Io(error))
                if error.kind() == io::ErrorKind::ConnectionRefused =>
            {
                write!(f, "refused the connection; check that it is running, and on this port")
            }
            Self::Unreachable(ureq::Error::Io(error)) => write!(f, "gave no reply: {error}"),
            Self::Unreachable(error) => write!(f, "gave no reply: {error}"),
            Self::Status(status) if status.is_redirection() => {
                write!(f, "replied {status}, and no redirect is followed; give the final URL")
            }
            Self::Status(status) => write!(f, "replied {status}, and not 200"),
            Self::Huge => write!(f, "replied with more than {} MiB", LONGEST_REPLY >> 20),
            Self::Nonsense(start, expected) => write!(f, "replied {start:?}; expected {expected}"),
        }
    }
}
