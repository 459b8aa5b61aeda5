//! Bots in any language: a process that reads JSON lines and answers with moves. Only this module
//! and `protocol` know what the game is.

mod log;
mod pipes;
mod process;
mod program;
pub mod protocol;
mod session;

use std::io::{self, Write};
use std::sync::Arc;
use std::vec;

use snake_core::{Direction, Game, Rules, View};

use log::Log;
pub use program::Program;
use protocol::{Greeting, end_line, move_line, read_reply, start_line};
use session::Session;

use crate::fault::{Abort, Fault};
use crate::rows::Ending;

#[derive(Debug)]
pub struct OutsideBot {
    program: Arc<Program>,
    greeting: Greeting,
    session: Option<Session>,
    log: Log,
    /// What came of the audition, until its game is played.
    first_move: Option<Result<Direction, Fault>>,
    /// The rest of a path reply.
    path: vec::IntoIter<Direction>,
}

impl OutsideBot {
    /// The process starts with the first game.
    pub fn new(program: &Arc<Program>, rules: &Rules) -> Self {
        let (program, greeting) = (Arc::clone(program), Greeting::new(rules));
        let (session, log, first_move, path) = Default::default();
        Self { program, greeting, session, log, first_move, path }
    }

    /// Finds out whether the bot can start, by asking early for the first move of its next game.
    pub fn audition(&mut self, game: &Game, is_cancelled: &impl Fn() -> bool) -> Result<(), Abort> {
        let reply = self.begin_game(game).and_then(|()| self.choose(game.view(), is_cancelled));
        self.first_move = Some(match self.kill_on_fault(reply) {
            Ok(direction) => Ok(direction),
            Err(Abort::Bot(fault)) => Err(fault),
            Err(abort) => return Err(abort),
        });
        Ok(())
    }

    /// Tells the bot of the start and the end around `play`. After a fault, it is started anew.
    pub fn play_game(
        &mut self,
        game: &mut Game,
        play: impl FnOnce(&mut Self, &mut Game) -> Result<Ending, Abort>,
    ) -> Result<Ending, Abort> {
        let exchange = || {
            if self.first_move.is_none() {
                self.begin_game(game)?;
            }
            let ending = play(self, game)?;
            self.session()?.end_game(end_line(game, Some(ending.name())))?;
            Ok(ending)
        };
        let ending = exchange();
        self.kill_on_fault(ending)
    }

    pub fn choose(
        &mut self,
        view: View<'_>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Direction, Abort> {
        if let Some(first_move) = self.first_move.take() {
            return Ok(first_move?);
        } else if view.moved_plainly()
            && let Some(planned) = self.path.next()
        {
            return Ok(planned);
        }
        let read = |line: &str| {
            let mut path = read_reply(line)?.into_iter();
            Some((path.next()?, path))
        };
        let (direction, path) = self.session()?.ask(move_line(view), read, is_cancelled)?;
        self.path = path;
        Ok(direction)
    }

    /// Its stderr since the last call, if that is kept.
    pub fn take_log(&self) -> Option<Vec<u8>> {
        self.program.keeps_stderr.then(|| self.log.take())
    }

    fn begin_game(&mut self, game: &Game) -> Result<(), Abort> {
        self.path = vec::IntoIter::default();
        let message = start_line(&self.greeting, game);
        Ok(self.session()?.begin_game(message)?)
    }

    fn session(&mut self) -> Result<&mut Session, Abort> {
        match &mut self.session {
            Some(session) => Ok(session),
            none => Ok(none.insert(Session::start(&self.program, &self.log)?)),
        }
    }

    fn kill_on_fault<T>(&mut self, outcome: Result<T, Abort>) -> Result<T, Abort> {
        if let Some(session) = self.session.take_if(|_| matches!(outcome, Err(Abort::Bot(_)))) {
            session.kill();
        }
        outcome
    }
}

impl Drop for OutsideBot {
    /// Stderr that belongs to no game passes through, such as why the bot could not start.
    fn drop(&mut self) {
        self.session = None;
        let _ = io::stderr().write_all(&self.log.take());
    }
}
