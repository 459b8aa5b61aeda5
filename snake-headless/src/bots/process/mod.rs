//! Runs a bot in any language as a process that reads JSON lines and answers with moves.
//!
//! A [`Program`] is the command. A `Session` is the conversation with one `Process`, which is
//! reached through `Pipes`. Only [`protocol`] knows what the game is.

mod child;
mod errors;
mod log;
mod pipes;
mod program;
pub mod protocol;
mod session;

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

pub use child::Process;
pub use log::Log;
pub use program::{Program, USUAL_TIMEOUT};

use super::reply::{Call, Status};
use crate::failure::Failure;
use session::Session;

/// One worker thread's instance of a program. Its process plays game after game. After an error the
/// process is killed, and the next game has a new one.
#[derive(Debug)]
pub struct ProcessBot {
    program: Arc<Program>,
    session: Option<Session>,
    log: Log,
}

impl ProcessBot {
    /// The process starts only with the first game.
    pub(super) fn new(program: &Arc<Program>) -> Self {
        Self { program: Arc::clone(program), session: None, log: Log::default() }
    }

    pub(super) fn send(&mut self, call: Call, message: Vec<u8>) -> Result<Status, Failure> {
        if call == Call::Start && self.session.is_none() {
            self.session = Some(Session::start(&self.program, &self.log)?);
        }
        // A process that failed in this game is gone, and is not told of the end.
        let Some(session) = &mut self.session else { return Ok(Status::Idle) };
        let sent = match call {
            Call::Start => session.begin_game(message).map(|()| Status::Idle),
            Call::Move => session.ask(message).map(|()| Status::Busy),
            Call::End => session.end_game(message).map(|()| Status::Idle),
        };
        Ok(self.kill_if_failed(sent.unwrap_or_else(Status::Failed)))
    }

    /// Waits for the reply to [`Call::Move`], for no longer than `patience`.
    pub(super) fn poll(&mut self, patience: Duration) -> Result<Status, Failure> {
        let Some(session) = &mut self.session else { return Ok(Status::Idle) };
        let status = session.poll(patience)?;
        Ok(self.kill_if_failed(status))
    }

    /// Gives its stderr since the last call, if that is kept.
    pub(super) fn take_log(&self) -> Option<Vec<u8>> {
        self.program.keeps_stderr.then(|| self.log.take())
    }

    fn kill_if_failed(&mut self, status: Status) -> Status {
        if matches!(status, Status::Failed(_))
            && let Some(session) = self.session.take()
        {
            session.kill();
        }
        status
    }
}

impl Drop for ProcessBot {
    /// Ends the process. Stderr that belongs to no game passes through, such as why the bot could
    /// not start.
    fn drop(&mut self) {
        self.session = None;
        let _ = io::stderr().write_all(&self.log.take());
    }
}
