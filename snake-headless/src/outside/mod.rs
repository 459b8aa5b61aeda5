//! Bots in any language: a process that reads JSON lines and answers with moves. Only `protocol`
//! knows what the game is.

mod log;
mod pipes;
mod process;
mod program;
pub mod protocol;
mod session;

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;
use std::vec;

use snake_core::Direction;

use log::Log;
pub use program::Program;
use protocol::read_reply;
use session::Session;

use crate::failure::Failure;
use crate::fault::{Abort, Fault};

/// After a fault its process is killed, and the next game has a new one.
#[derive(Debug)]
pub struct OutsideBot {
    program: Arc<Program>,
    session: Option<Session>,
    log: Log,
    /// What is known of the first move before the game asks for it.
    first_move: Option<Result<Direction, Fault>>,
    /// The rest of a path reply.
    path: vec::IntoIter<Direction>,
}

impl OutsideBot {
    /// The process starts with the first game.
    pub fn new(program: &Arc<Program>) -> Self {
        let (session, log, first_move, path) = Default::default();
        Self { program: Arc::clone(program), session, log, first_move, path }
    }

    /// Finds out whether the bot can start, by asking early for the first move of its next game.
    pub fn audition(
        &mut self,
        start: Vec<u8>,
        first_move: Vec<u8>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<(), Failure> {
        self.begin_game(start)?;
        self.first_move = match self.choose(false, || first_move, is_cancelled) {
            Ok(direction) => Some(Ok(direction)),
            Err(Abort::Bot(fault)) => Some(Err(fault)),
            Err(Abort::Cancelled) => None,
            Err(Abort::Failure(failure)) => return Err(failure),
        };
        Ok(())
    }

    /// Ends the process of an audition whose game will not be played.
    pub fn dismiss(&mut self) {
        *self = Self::new(&self.program);
    }

    /// A fault in this shows at the first move.
    pub fn begin_game(&mut self, message: Vec<u8>) -> Result<(), Failure> {
        if self.first_move.is_none() {
            self.path = vec::IntoIter::default();
            let sent = self.session()?.begin_game(message);
            self.first_move = sent.inspect_err(|_| self.kill()).err().map(Err);
        }
        Ok(())
    }

    /// The next move of its path if it `may_go_on`, or else its reply to the message.
    pub fn choose(
        &mut self,
        may_go_on: bool,
        message: impl FnOnce() -> Vec<u8>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Direction, Abort> {
        if let Some(first_move) = self.first_move.take() {
            return Ok(first_move?);
        } else if may_go_on && let Some(planned) = self.path.next() {
            return Ok(planned);
        }
        let read = |line: &str| {
            let mut path = read_reply(line)?.into_iter();
            Some((path.next()?, path))
        };
        let reply = self.session()?.ask(message(), read, is_cancelled);
        if matches!(reply, Err(Abort::Bot(_))) {
            self.kill();
        }
        let direction;
        (direction, self.path) = reply?;
        Ok(direction)
    }

    /// A bot that failed in this game is not told.
    pub fn end_game(&mut self, message: Vec<u8>) -> Result<(), Fault> {
        let sent = self.session.as_mut().map_or(Ok(()), |session| session.end_game(message));
        sent.inspect_err(|_| self.kill())
    }

    /// How long its last reply took, unless that was the first of a process.
    pub fn latency(&self) -> Option<Duration> {
        self.session.as_ref()?.latency
    }

    /// Its stderr since the last call, if that is kept.
    pub fn take_log(&self) -> Option<Vec<u8>> {
        self.program.keeps_stderr.then(|| self.log.take())
    }

    fn session(&mut self) -> Result<&mut Session, Failure> {
        match &mut self.session {
            Some(session) => Ok(session),
            none => Ok(none.insert(Session::start(&self.program, &self.log)?)),
        }
    }

    fn kill(&mut self) {
        self.session.take().into_iter().for_each(Session::kill);
    }
}

impl Drop for OutsideBot {
    /// Stderr that belongs to no game passes through, such as why the bot could not start.
    fn drop(&mut self) {
        self.session = None;
        let _ = io::stderr().write_all(&self.log.take());
    }
}
