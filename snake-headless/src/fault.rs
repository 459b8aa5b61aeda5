use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use snake_core::arena::FaultKind;

use crate::batch::Complaint;
use crate::failure::Failure;
use crate::rows::Ending;

/// Why a game was left without an ending of its own.
#[derive(Debug)]
pub enum Abort {
    /// The bot loses this game.
    Bot(Fault),
    /// The batch is being given up.
    Cancelled,
    Failure(Failure),
}

impl From<Fault> for Abort {
    fn from(fault: Fault) -> Self {
        Self::Bot(fault)
    }
}

impl From<Failure> for Abort {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

/// What an outside bot did to lose a game.
#[derive(Debug)]
pub enum Fault {
    Late(Duration),
    /// Its stdout closed, and it ended with this status if it has.
    Gone(Option<ExitStatus>),
    Nonsense(String),
    Surplus(String),
    EndlessLine,
    NotReading,
}

impl Fault {
    pub fn kind(&self) -> FaultKind {
        if matches!(self, Self::Late(_)) { FaultKind::Timeout } else { FaultKind::Error }
    }

    /// What the bot did, and what became of it.
    pub fn complaint(&self, had_answered: bool) -> Box<Complaint> {
        let fate = if matches!(self, Self::Gone(Some(_))) { "" } else { ". It was killed" };
        Box::new(Complaint { text: format!("{self}{fate}"), had_answered })
    }

    pub fn ending(&self) -> Ending {
        if matches!(self, Self::Late(_)) { Ending::BotTimeout } else { Ending::BotError }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const DEBUGGING: &str = "print debugging output on stderr";
        let start = |line: &str| line.trim_end().chars().take(60).collect::<String>();
        match self {
            Self::Late(allowed) => write!(
                f,
                "gave no reply within {} ms; end each reply with a newline and flush stdout, or \
                 raise --bot-timeout",
                allowed.as_millis()
            ),
            Self::Gone(Some(status)) => write!(f, "ended ({status}) instead of replying"),
            Self::Gone(None) => write!(f, "closed its stdout instead of replying"),
            Self::Nonsense(line) => write!(
                f,
                "replied {:?}; reply with up, down, left, right or a path such as RRUUL, and {DEBUGGING}",
                start(line)
            ),
            Self::Surplus(line) => write!(
                f,
                "sent {:?} unasked; reply once to each move and never to start or end, and {DEBUGGING}",
                start(line)
            ),
            Self::EndlessLine => write!(f, "sent a line that does not end; {DEBUGGING}"),
            Self::NotReading => {
                write!(f, "does not read its stdin; read one line for each message")
            }
        }
    }
}
