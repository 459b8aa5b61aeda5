//! Holds the conversation with one process, over all of its games: one reply to each move, in
//! time, and nothing else.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::child::{Heard, Process, STARTUP_TIME};
use super::log::Log;
use super::pipes::Line;
use super::protocol::read_reply;
use super::{Program, errors};
use crate::bots::reply::{BotError, POLL_INTERVAL, Status};
use crate::failure::Failure;
use crate::system::clock;

/// A first reply may have imports to wait for, so it gets this many times the usual time.
const FIRST_REPLY_FACTOR: u32 = 10;

/// A new process is watched this long for lines that nobody asked for. A bot that answers every
/// message would otherwise just stay one reply ahead, and seem to play badly.
const WATCH_TIME: Duration = Duration::from_millis(25);
/// After its first game it is watched for as long as its slowest reply took, but at most this long.
const LONGEST_WATCH: Duration = Duration::from_secs(1);

/// Time is charged to a bot in pieces no shorter than this, since charging may read `/proc`.
const SHORTEST_CHARGE: Duration = Duration::from_millis(1);

#[derive(Debug)]
pub(super) struct Session {
    program: Arc<Program>,
    process: Process,
    timer: MoveTimer,
    has_replied: bool,
    has_ended_a_game: bool,
    slowest_reply: Duration,
}

/// Measures the time that a bot has had for the present move.
#[derive(Debug)]
struct MoveTimer {
    asked_at: Instant,
    allowed: Duration,
    charged: Duration,
    /// Time up to this instant has been charged or excused.
    charged_until: Instant,
}

impl MoveTimer {
    fn start(allowed: Duration) -> Self {
        let now = Instant::now();
        Self { asked_at: now, allowed, charged: Duration::ZERO, charged_until: now }
    }

    fn time_left(&self) -> Duration {
        self.allowed.saturating_sub(self.charged)
    }

    /// Charges the time since the last charge, less what [`clock`] excuses.
    fn charge(&mut self, is_asleep: impl FnOnce() -> bool) {
        let taken = self.charged_until.elapsed();
        if taken >= SHORTEST_CHARGE {
            self.charged_until += taken;
            self.charged += clock::time_that_counts(POLL_INTERVAL, taken, is_asleep);
        }
    }
}

impl Session {
    pub fn start(program: &Arc<Program>, log: &Log) -> Result<Self, Failure> {
        Ok(Self {
            program: Arc::clone(program),
            process: Process::start(program, log)?,
            timer: MoveTimer::start(Duration::ZERO),
            has_replied: false,
            has_ended_a_game: false,
            slowest_reply: Duration::ZERO,
        })
    }

    pub fn begin_game(&mut self, message: Vec<u8>) -> Result<(), BotError> {
        self.process.send(message)
    }

    /// Asks for a move, and starts its timer.
    pub fn ask(&mut self, message: Vec<u8>) -> Result<(), BotError> {
        self.process.expect_silence(Duration::ZERO)?;
        let allowed = match self.program.timeout {
            None => Duration::MAX,
            Some(usual) if self.has_replied => usual,
            Some(usual) => STARTUP_TIME.max(FIRST_REPLY_FACTOR * usual),
        };
        self.timer = MoveTimer::start(allowed);
        self.process.send(message)
    }

    /// Waits for the move, for no longer than `patience` or than the bot has left.
    pub fn poll(&mut self, patience: Duration) -> Result<Status, Failure> {
        let mut heard =
            self.process.listen(patience.min(self.timer.time_left().max(SHORTEST_CHARGE)));
        if matches!(heard, Heard::Nothing) {
            self.timer.charge(|| self.process.is_asleep());
            if !self.timer.time_left().is_zero() {
                return Ok(Status::Busy);
            }
            // The reply may have come while the time was being charged.
            heard = self.process.listen(Duration::ZERO);
        }
        let reply = match heard {
            Heard::Line(line) => self.accept(&line),
            Heard::EndlessLine => Err(errors::endless_line()),
            Heard::Closed => Err(self.process.explain_silence()?),
            Heard::Nothing => Err(errors::late(self.timer.allowed)),
        };
        Ok(reply.unwrap_or_else(Status::Failed))
    }

    fn accept(&mut self, line: &Line) -> Result<Status, BotError> {
        let path = read_reply(&line.text).ok_or_else(|| errors::not_a_move(&line.text))?;
        if !self.has_replied {
            self.has_replied = true;
            self.process.expect_silence(WATCH_TIME)?;
            // The first reply includes the start of the process, so it is not timed.
            return Ok(Status::Moved { path, latency: None, shout: String::new() });
        }
        let latency = line.arrived_at.saturating_duration_since(self.timer.asked_at);
        self.slowest_reply = self.slowest_reply.max(latency);
        Ok(Status::Moved { path, latency: Some(latency), shout: String::new() })
    }

    pub fn end_game(&mut self, message: Vec<u8>) -> Result<(), BotError> {
        self.process.send(message)?;
        if self.program.keeps_stderr {
            // What the bot says of the end belongs in this game's log.
            self.process.wait_until_idle();
        }
        if self.has_ended_a_game {
            return self.process.expect_silence(Duration::ZERO);
        }
        self.has_ended_a_game = true;
        self.process.expect_silence(WATCH_TIME + self.slowest_reply.min(LONGEST_WATCH))
    }

    pub fn kill(mut self) {
        self.process.kill();
    }
}
