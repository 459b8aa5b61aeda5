//! The exchange of lines with one process, over all its games, whatever the lines say.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::process::{Process, STARTUP};
use super::{Log, Program};
use crate::failure::Failure;
use crate::fault::{Abort, Fault};

/// How long a new process is watched for lines that nobody asked for. A bot that answers every
/// message would otherwise just stay one reply ahead, and seem to play badly.
const PROBATION: Duration = Duration::from_millis(25);

#[derive(Debug)]
pub struct Session {
    program: Arc<Program>,
    process: Process,
    has_replied: bool,
    has_ended_a_game: bool,
    slowest_reply: Duration,
    /// Of the last reply. The first includes the start of the process, and is not timed.
    pub latency: Option<Duration>,
}

impl Session {
    pub fn start(program: &Arc<Program>, log: &Log) -> Result<Self, Failure> {
        Ok(Self {
            program: Arc::clone(program),
            process: Process::start(program, log)?,
            has_replied: false,
            has_ended_a_game: false,
            slowest_reply: Duration::ZERO,
            latency: None,
        })
    }

    pub fn begin_game(&mut self, message: Vec<u8>) -> Result<(), Fault> {
        self.process.send(message)
    }

    /// A reply that `read` makes nothing of is a fault.
    pub fn ask<T>(
        &mut self,
        message: Vec<u8>,
        read: impl FnOnce(&str) -> Option<T>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<T, Abort> {
        self.process.expect_silence(Duration::ZERO)?;
        self.process.send(message)?;
        let (asked, is_first) = (Instant::now(), !self.has_replied);
        let allowed = |usual| if is_first { STARTUP.max(10 * usual) } else { usual };
        let line = self.process.reply(self.program.timeout.map(allowed), is_cancelled)?;
        self.has_replied = true;
        let reply = read(&line).ok_or(Fault::Nonsense(line))?;
        if is_first {
            self.process.expect_silence(PROBATION)?;
        } else {
            let latency = *self.latency.insert(asked.elapsed());
            self.slowest_reply = self.slowest_reply.max(latency).min(Duration::from_secs(1));
        }
        Ok(reply)
    }

    pub fn end_game(&mut self, message: Vec<u8>) -> Result<(), Fault> {
        self.process.send(message)?;
        if self.program.keeps_stderr {
            // What it says of the end belongs in this game's log.
            self.process.let_settle();
        }
        let watch =
            if self.has_ended_a_game { Duration::ZERO } else { PROBATION + self.slowest_reply };
        self.has_ended_a_game = true;
        self.process.expect_silence(watch)
    }

    pub fn kill(mut self) {
        self.process.kill();
    }
}
