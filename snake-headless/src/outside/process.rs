//! One process of a bot, from its start to its end, with a limit on every wait.

use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{RecvTimeoutError, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::pipes::Pipes;
use super::{Log, Program};
use crate::failure::{Failure, tell};
use crate::fault::{Abort, Fault};
use crate::{clock, interrupt};

/// The least time for a first reply, which may have imports to wait for.
pub(super) const STARTUP: Duration = Duration::from_secs(5);
/// How often a wait looks whether the run was cancelled, or the process has ended.
const GLANCE: Duration = Duration::from_millis(50);
/// Enough for what is already under way, such as an exit.
const MOMENT: Duration = Duration::from_millis(250);

/// When dropped, its stdin closes, and it has the program's grace to exit.
#[derive(Debug)]
pub(super) struct Process {
    program: Arc<Program>,
    child: Box<dyn ChildWrapper>,
    pipes: Pipes,
    is_killed: bool,
}

impl Process {
    pub fn start(program: &Arc<Program>, log: &Log) -> Result<Self, Failure> {
        let mut command = CommandWrap::with_new(&program.words[0], |command| {
            command.args(&program.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
            command.stderr(if program.keeps_stderr { Stdio::piped() } else { Stdio::inherit() });
        });
        // In a session of its own, the terminal sends it no Ctrl-C and lets it write under
        // `stty tostop`, and its children can be ended with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().map_err(|error| {
            let hint = "give a command such as \"python3 bot.py\" or ./bot";
            program.cannot_start(format_args!("{error}; {hint}"))
        })?;
        let mut process =
            Self { program: Arc::clone(program), child, pipes: Pipes::new(), is_killed: false };
        let connected = process.pipes.connect(&mut *process.child, program, log);
        connected.map_err(|error| program.cannot_start(error))?;
        Ok(process)
    }

    pub fn send(&mut self, line: Vec<u8>) -> Result<(), Fault> {
        let mut unsent = Some(line);
        // A closed stdin shows soon enough, as a reply that does not come.
        let is_sent = self.comes_true(STARTUP, |process| {
            if let Some(Err(TrySendError::Full(line))) =
                unsent.take().map(|line| process.pipes.messages.try_send(line))
            {
                unsent = Some(line);
            }
            unsent.is_none()
        });
        if is_sent { Ok(()) } else { Err(Fault::NotReading) }
    }

    pub fn reply(
        &mut self,
        allowed: Option<Duration>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<String, Abort> {
        let allowed = allowed.unwrap_or(Duration::MAX);
        let heard = self.wait(allowed, |process, time| match process.line_within(time) {
            None if is_cancelled() => Some(None),
            // Its children may hold its stdout open, and its last line may be on its way.
            None if process.status().is_some() => {
                process.kill();
                Some(process.wait(MOMENT, Self::line_within).flatten())
            }
            heard => heard,
        });
        // A signal to the whole job may have ended the bot first, which is not its fault.
        match heard {
            _ if is_cancelled() => Err(Abort::Cancelled),
            Some(Some(line)) => Ok(line?),
            Some(None) => Err(self.explain_silence()),
            None => Err(Fault::Late(allowed).into()),
        }
    }

    /// `Some(None)` once its stdout has closed.
    fn line_within(&mut self, time: Duration) -> Option<Option<Result<String, Fault>>> {
        match self.pipes.lines.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => None,
            line => Some(line.ok()),
        }
    }

    fn explain_silence(&mut self) -> Abort {
        self.comes_true(MOMENT, |process| process.status().is_some());
        match self.status() {
            Some(status) if !self.program.has_written.load(Ordering::Relaxed) => {
                let why = format!("it ended ({status}) before it wrote anything to stdout");
                Abort::Failure(self.program.cannot_start(why))
            }
            status => Fault::Gone(status).into(),
        }
    }

    pub fn expect_silence(&mut self, time: Duration) -> Result<(), Fault> {
        let heard = if time.is_zero() {
            self.pipes.lines.try_recv().ok()
        } else {
            self.pipes.lines.recv_timeout(time).ok()
        };
        heard.map_or(Ok(()), |line| Err(Fault::Surplus(line?)))
    }

    /// Lets it finish with a message that has no reply.
    pub fn let_settle(&mut self) {
        let time = if cfg!(target_os = "linux") { MOMENT } else { GLANCE };
        self.comes_true(time, |process| process.is_asleep());
    }

    /// Ends it and its children, with no grace.
    pub fn kill(&mut self) {
        if !self.is_killed {
            self.is_killed = true;
            let _ = self.child.start_kill();
        }
    }

    /// Of the bot itself, whatever its children do.
    fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }

    fn is_asleep(&self) -> bool {
        self.pipes.are_asleep(|| clock::is_process_asleep(&self.child.id().to_string()))
    }

    /// Repeats `attempt`, which may block for the time that it is given, until the bot has had
    /// the time that it is `allowed`.
    fn wait<T>(
        &mut self,
        mut allowed: Duration,
        mut attempt: impl FnMut(&mut Self, Duration) -> Option<T>,
    ) -> Option<T> {
        while !allowed.is_zero() {
            let (start, time) = (Instant::now(), allowed.clamp(Duration::from_millis(1), GLANCE));
            if let Some(found) = attempt(self, time) {
                return Some(found);
            }
            let spent = clock::charge(time, start.elapsed(), || self.is_asleep());
            allowed = allowed.saturating_sub(spent);
        }
        attempt(self, Duration::ZERO)
    }

    fn comes_true(&mut self, allowed: Duration, mut holds: impl FnMut(&mut Self) -> bool) -> bool {
        let mut pause = Duration::from_micros(100);
        let attempt = |process: &mut Self, time: Duration| {
            holds(process).then_some(()).or_else(|| {
                pause = time.min(2 * pause);
                thread::sleep(pause);
                None
            })
        };
        self.wait(allowed, attempt).is_some()
    }

    fn wait_for_exit(&mut self) {
        let grace = self.program.grace;
        let is_cut_short = self
            .comes_true(grace, |process| process.status().is_some() || interrupt::is_repeated());
        if self.status().is_none() {
            let why = if is_cut_short {
                "on a second signal".into()
            } else {
                let waited = grace.as_millis();
                format!("{waited} ms after its stdin closed; exit then, or raise --bot-grace")
            };
            tell(format_args!("warning: the bot `{}` was killed {why}", self.program.command));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.pipes.hang_up();
        if !self.is_killed {
            self.wait_for_exit();
        }
        self.kill();
        self.comes_true(MOMENT, |process| {
            process.status().is_some() && process.pipes.are_drained()
        });
    }
}
