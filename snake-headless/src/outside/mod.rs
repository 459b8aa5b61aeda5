//! Bots in any language: a process that reads JSON lines and answers with moves.

mod process;
pub mod protocol;

use std::time::{Duration, Instant};
use std::vec;

use snake_core::{Direction, Game, Rules, View};

use process::Process;
use protocol::{Greeting, end_line, move_line, start_line};

use crate::failure::Failure;
use crate::fault::{Abort, Fault};
use crate::rows::Ending;

/// The least time for a first reply, which may have imports to wait for.
const STARTUP: Duration = Duration::from_secs(5);
/// How long a new process is watched for lines that nobody asked for. A bot that answers every
/// message would otherwise just stay one reply ahead, and seem to play badly.
const PROBATION: Duration = Duration::from_millis(25);

#[derive(Debug)]
pub struct OutsideBot {
    words: Vec<String>,
    greeting: Greeting,
    timeout: Option<Duration>,
    session: Option<Session>,
}

impl OutsideBot {
    /// The process starts with the first game.
    pub fn new(command: &str, rules: &Rules, timeout: Option<Duration>) -> Result<Self, Failure> {
        let words = shlex::split(command).filter(|words| !words.is_empty()).ok_or_else(|| {
            let why = format!("--bot-cmd: {command:?} is empty or has an open quote");
            Failure::refused(format!("{why}; use a command such as \"python3 bot.py\""))
        })?;
        Ok(Self { words, greeting: Greeting::new(rules), timeout, session: None })
    }

    /// Tells the bot of the start and the end around `play`. After a fault, it is started anew.
    pub fn play_game(
        &mut self,
        game: &mut Game,
        play: impl FnOnce(&mut Session, &mut Game) -> Result<Ending, Abort>,
    ) -> Result<Ending, Abort> {
        let is_new = self.session.is_none();
        let mut session = match self.session.take() {
            Some(session) => session,
            None => Session::start(&self.words, self.timeout).map_err(Abort::Failure)?,
        };
        let exchange = || {
            session.process.send(start_line(&self.greeting, game))?;
            let ending = play(&mut session, game)?;
            session.process.send(end_line(game, Some(ending.name())))?;
            let watch = if is_new { PROBATION + session.slowest_reply } else { Duration::ZERO };
            session.process.expect_silence(watch)?;
            Ok(ending)
        };
        let ending = exchange();
        match ending {
            Ok(_) => self.session = Some(session),
            Err(_) => session.process.kill(),
        }
        ending
    }
}

/// The exchange with one process, over all its games.
#[derive(Debug)]
pub struct Session {
    process: Process,
    timeout: Option<Duration>,
    has_replied: bool,
    slowest_reply: Duration,
    /// The rest of a path reply.
    path: vec::IntoIter<Direction>,
}

impl Session {
    fn start(words: &[String], timeout: Option<Duration>) -> Result<Self, Failure> {
        let process = Process::start(words)?;
        let (slowest_reply, path) = Default::default();
        Ok(Self { process, timeout, has_replied: false, slowest_reply, path })
    }

    pub fn choose(
        &mut self,
        view: View<'_>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Direction, Abort> {
        if view.moved_plainly()
            && let Some(planned) = self.path.next()
        {
            return Ok(planned);
        }
        self.process.expect_silence(Duration::ZERO)?;
        self.process.send(move_line(view))?;
        let (asked, is_first) = (Instant::now(), !self.has_replied);
        let allowed =
            self.timeout.map(|usual| if is_first { STARTUP.max(10 * usual) } else { usual });
        let line = self.process.reply(allowed, is_cancelled)?;
        self.has_replied = true;
        self.path = protocol::read_reply(&line).unwrap_or_default().into_iter();
        let direction = self.path.next().ok_or(Fault::Nonsense(line))?;
        if is_first {
            self.process.expect_silence(PROBATION)?;
        } else {
            self.slowest_reply =
                self.slowest_reply.max(asked.elapsed()).min(Duration::from_secs(1));
        }
        Ok(direction)
    }
}
