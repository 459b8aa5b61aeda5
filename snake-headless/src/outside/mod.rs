//! Bots in any language: a process that reads JSON lines and answers with moves.

mod fault;
mod process;
pub mod protocol;

use std::time::{Duration, Instant};

use snake_core::{Direction, Game, View};

pub use fault::Fault;
use process::Process;
use protocol::{Greeting, Message};

use crate::failure::Failure;
use crate::player::{Abort, Conditions};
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
    process: Option<Process>,
    /// Since the process started.
    replies: u64,
    slowest_reply: Duration,
    /// The rest of a path reply, last first, and the score and foods for which it holds.
    path: Vec<Direction>,
    path_holds_for: (u64, usize),
}

impl OutsideBot {
    /// The process starts with the first game.
    pub fn new(command: &str, conditions: &Conditions) -> Result<Self, Failure> {
        let words = shlex::split(command).filter(|words| !words.is_empty()).ok_or_else(|| {
            let why = format!("--bot-cmd: {command:?} is empty or has an open quote");
            Failure::refused(format!("{why}; use a command such as \"python3 bot.py\""))
        })?;
        Ok(Self {
            words,
            greeting: Greeting::new(&conditions.rules),
            timeout: conditions.bot_timeout,
            process: None,
            replies: 0,
            slowest_reply: Duration::ZERO,
            path: Vec::new(),
            path_holds_for: (0, 0),
        })
    }

    /// Tells the bot of the start and the end around `play`. After a fault, it is started anew.
    pub fn play_game(
        &mut self,
        game: &mut Game,
        play: impl FnOnce(&mut Self, &mut Game) -> Result<Ending, Abort>,
    ) -> Result<Ending, Abort> {
        let is_new = self.process.is_none();
        if is_new {
            self.process = Some(Process::start(&self.words).map_err(Abort::Failure)?);
            (self.replies, self.slowest_reply) = (0, Duration::ZERO);
        }
        self.path.clear();
        let ending = self
            .send(&self.greeting.for_game(game))
            .and_then(|()| play(self, game))
            .and_then(|ending| {
                self.send(&Message::end(game, Some(ending.name())))?;
                self.expect_silence(if is_new {
                    PROBATION + self.slowest_reply
                } else {
                    Duration::ZERO
                })?;
                Ok(ending)
            });
        if ending.is_err() {
            self.process.take().into_iter().for_each(Process::kill);
        }
        ending
    }

    pub fn choose(
        &mut self,
        view: View<'_>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Direction, Abort> {
        // Eating always changes the score, and a bonus only appears with a meal.
        let state = (view.score(), view.foods().len());
        if self.path.is_empty() || state != self.path_holds_for {
            self.path = self.ask(view, is_cancelled)?;
            self.path.reverse();
            self.path_holds_for = state;
        }
        self.path.pop().ok_or(Abort::Cancelled)
    }

    fn ask(
        &mut self,
        view: View<'_>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<Vec<Direction>, Abort> {
        self.expect_silence(Duration::ZERO)?;
        self.send(&Message::of_move(view))?;
        let (asked, is_first) = (Instant::now(), self.replies == 0);
        let allowed =
            self.timeout.map(|usual| if is_first { STARTUP.max(10 * usual) } else { usual });
        let line = self.process.as_mut().ok_or(Abort::Cancelled)?.reply(allowed, is_cancelled)?;
        self.replies += 1;
        let moves = protocol::read_reply(&line).ok_or(Abort::Bot(Fault::Nonsense(line)))?;
        if is_first {
            self.expect_silence(PROBATION)?;
        } else {
            self.slowest_reply =
                self.slowest_reply.max(asked.elapsed()).min(Duration::from_secs(1));
        }
        Ok(moves)
    }

    fn send(&self, message: &Message<'_>) -> Result<(), Abort> {
        self.process.as_ref().ok_or(Abort::Cancelled)?.send(message.to_line()).map_err(Abort::Bot)
    }

    fn expect_silence(&mut self, time: Duration) -> Result<(), Abort> {
        self.process.as_mut().ok_or(Abort::Cancelled)?.expect_silence(time).map_err(Abort::Bot)
    }
}
