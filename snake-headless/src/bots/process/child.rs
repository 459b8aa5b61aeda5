//! Starts and ends one process of a bot. Every wait for the process has a limit.

use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{RecvTimeoutError, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::log::Log;
use super::pipes::{EndlessLine, Line, Pipes};
use super::{Program, errors};
use crate::bots::reply::{BotError, POLL_INTERVAL};
use crate::failure::Failure;
use crate::system::{clock, signals, tell};

/// A process gets at least this long to start, and to make room in its stdin.
pub(super) const STARTUP_TIME: Duration = Duration::from_secs(5);
/// This is enough for what is already under way, such as an exit.
const SHORT_WAIT: Duration = Duration::from_millis(250);
/// A wait for a condition sleeps this long at first, and then twice as long each time.
const FIRST_PAUSE: Duration = Duration::from_micros(200);

/// A running bot or server. When it is dropped it is asked to end, and has the program's grace to
/// exit.
#[derive(Debug)]
pub struct Process {
    program: Arc<Program>,
    child: Box<dyn ChildWrapper>,
    pipes: Pipes,
    is_server: bool,
    is_killed: bool,
}

/// Says what came from the stdout of a process.
pub(super) enum Heard {
    Nothing,
    Line(Line),
    /// A line was longer than any reply can be.
    EndlessLine,
    /// The process has closed its stdout, or has exited.
    Closed,
}

impl Process {
    /// Starts a bot that reads our protocol on its stdin.
    pub(super) fn start(program: &Arc<Program>, log: &Log) -> Result<Self, Failure> {
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if program.keeps_stderr { Stdio::piped() } else { Stdio::inherit() });
        Self::spawn(command, program, log, false)
    }

    /// Starts a server that is to listen on this port. All that it prints goes to the log.
    pub fn start_server(program: &Arc<Program>, port: u16, log: &Log) -> Result<Self, Failure> {
        let port = port.to_string();
        let words: Vec<_> =
            program.words.iter().map(|word| word.replace("{port}", &port)).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("PORT", port);
        // Python would otherwise hold back its output, which would then land in a later game's log.
        command.env("PYTHONUNBUFFERED", "1");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self::spawn(command, program, log, true)
    }

    fn spawn(
        command: Command,
        program: &Arc<Program>,
        log: &Log,
        is_server: bool,
    ) -> Result<Self, Failure> {
        let mut command = CommandWrap::from(command);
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
        // The process is wrapped first, so that it is ended if its pipes cannot be connected.
        let mut process = Self {
            program: Arc::clone(program),
            child,
            pipes: Pipes::new(),
            is_server,
            is_killed: false,
        };
        let connected = if is_server {
            process.pipes.connect_to_log(&mut *process.child, log)
        } else {
            process.pipes.connect(&mut *process.child, program, log)
        };
        connected.map_err(|error| program.cannot_start(error))?;
        Ok(process)
    }

    /// Queues a line for its stdin. A closed stdin is no error here, since it soon shows as a reply
    /// that does not come.
    pub(super) fn send(&mut self, line: Vec<u8>) -> Result<(), BotError> {
        let mut unsent = Some(line);
        let is_sent = self.wait_until(STARTUP_TIME, |process| {
            if let Some(line) = unsent.take()
                && let Err(TrySendError::Full(line)) = process.pipes.to_stdin.try_send(line)
            {
                unsent = Some(line);
            }
            unsent.is_none()
        });
        if is_sent { Ok(()) } else { Err(errors::not_reading()) }
    }

    /// Waits for a line, for no longer than `patience`.
    pub(super) fn listen(&mut self, patience: Duration) -> Heard {
        let mut heard = self.receive(patience);
        if matches!(heard, Heard::Nothing) && self.exit_status().is_some() {
            // Its children may hold its stdout open, and its last line may be on its way.
            self.kill();
            self.wait_until(SHORT_WAIT, |process| {
                heard = process.receive(Duration::ZERO);
                !matches!(heard, Heard::Nothing)
            });
            if matches!(heard, Heard::Nothing) {
                return Heard::Closed;
            }
        }
        heard
    }

    fn receive(&self, patience: Duration) -> Heard {
        match self.pipes.from_stdout.recv_timeout(patience) {
            Ok(Ok(line)) => Heard::Line(line),
            Ok(Err(EndlessLine)) => Heard::EndlessLine,
            Err(RecvTimeoutError::Timeout) => Heard::Nothing,
            Err(RecvTimeoutError::Disconnected) => Heard::Closed,
        }
    }

    /// Says why its stdout closed. If no process of the program has ever written there, the program
    /// cannot start, and that fails the run.
    pub(super) fn explain_silence(&mut self) -> Result<BotError, Failure> {
        let Some(status) = self.wait_briefly_for_exit() else { return Ok(errors::closed_stdout()) };
        if !self.program.has_written.load(Ordering::Relaxed) {
            let why = format!("it ended ({status}) before it wrote anything to stdout");
            return Err(self.program.cannot_start(why));
        }
        Ok(errors::exited(status))
    }

    /// Tells how the process exited, if it has or is just about to.
    pub fn wait_briefly_for_exit(&mut self) -> Option<ExitStatus> {
        self.wait_until(SHORT_WAIT, |process| process.exit_status().is_some());
        self.exit_status()
    }

    /// Fails if a line is waiting, or comes within this time.
    pub(super) fn expect_silence(&mut self, time: Duration) -> Result<(), BotError> {
        match self.receive(time) {
            Heard::Line(line) => Err(errors::unasked(&line.text)),
            Heard::EndlessLine => Err(errors::endless_line()),
            Heard::Nothing | Heard::Closed => Ok(()),
        }
    }

    /// Lets the process finish with a message that has no reply. Only Linux tells when it has, so
    /// elsewhere this always waits, but less long.
    pub fn wait_until_idle(&mut self) {
        let time = if cfg!(target_os = "linux") { SHORT_WAIT } else { POLL_INTERVAL };
        self.wait_until(time, |process| process.is_asleep());
    }

    /// Ends the process and its children, with no grace.
    pub fn kill(&mut self) {
        if !self.is_killed {
            self.is_killed = true;
            let _ = self.child.start_kill();
        }
    }

    /// Tells how the bot itself exited, if it has, whatever its children do.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }

    /// Tells whether the process and the threads at its pipes all have nothing to do.
    pub fn is_asleep(&self) -> bool {
        self.pipes.are_asleep(|| clock::is_process_asleep(&self.child.id().to_string()))
    }

    /// Tests a condition again and again, until it holds or the process has had the `allowed` time.
    fn wait_until(&mut self, allowed: Duration, mut holds: impl FnMut(&mut Self) -> bool) -> bool {
        let mut time_left = allowed;
        let mut pause = FIRST_PAUSE;
        while !holds(self) {
            if time_left.is_zero() {
                return false;
            }
            let start = Instant::now();
            thread::sleep(pause);
            let spent = clock::time_that_counts(pause, start.elapsed(), || self.is_asleep());
            time_left = time_left.saturating_sub(spent);
            pause = (2 * pause).min(POLL_INTERVAL).min(time_left.max(FIRST_PAUSE));
        }
        true
    }

    /// Sends SIGTERM to a server and its children. Windows has no such request, so there they are
    /// killed.
    fn ask_to_end(&mut self) {
        #[cfg(unix)]
        let _ = self.child.signal(signal_hook::consts::SIGTERM);
        #[cfg(not(unix))]
        self.kill();
    }

    /// Gives the process its grace, and warns if it is still running after that.
    fn wait_for_exit(&mut self) {
        if self.is_server {
            self.ask_to_end();
        }
        let grace = self.program.grace;
        self.wait_until(grace, |process| process.exit_status().is_some() || signals::is_repeated());
        if self.exit_status().is_some() {
            return;
        }
        let why = if signals::is_repeated() {
            "on a second signal".into()
        } else {
            let waited = grace.as_millis();
            let request = if self.is_server { "SIGTERM" } else { "its stdin closed" };
            format!("{waited} ms after {request}; exit then, or raise --bot-grace")
        };
        tell(format_args!("warning: the bot `{}` was killed {why}", self.program.label));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.pipes.hang_up();
        if !self.is_killed {
            self.wait_for_exit();
        }
        self.kill();
        self.wait_until(SHORT_WAIT, |process| {
            process.exit_status().is_some() && process.pipes.are_drained()
        });
    }
}
