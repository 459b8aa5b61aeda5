//! A child whose pipes can never block the run: a thread of its own tends each.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::failure::Failure;
use crate::fault::{Abort, Fault};

/// Room for a path over the largest board, several times.
const LONGEST_LINE: u64 = 4 << 20;
/// A bot that reads has at most three messages waiting.
const BACKLOG: usize = 16;
/// How often a wait looks whether the run was cancelled.
const GLANCE: Duration = Duration::from_millis(50);
/// How long a bot may tidy up after its stdin closes.
const FAREWELL: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// Dropping this closes the bot's stdin.
    messages: Option<SyncSender<Vec<u8>>>,
    lines: Receiver<Result<String, Fault>>,
}

impl Process {
    pub fn start(words: &[String]) -> Result<Self, Failure> {
        let cannot_start = |error| {
            Failure::failed(format!(
                "cannot start the bot {:?}: {error}; give a command such as \"python3 bot.py\" or ./bot",
                words[0]
            ))
        };
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        });
        // In a group of its own, Ctrl-C spares it, and its children can be ended with it.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(cannot_start)?;
        let pipes = child.stdin().take().zip(child.stdout().take());
        let (messages, outbox) = mpsc::sync_channel::<Vec<u8>>(BACKLOG);
        let (inbox, lines) = mpsc::sync_channel(BACKLOG);
        let process = Self { child, messages: Some(messages), lines };
        if let Some((mut stdin, stdout)) = pipes {
            let write = move || outbox.iter().try_for_each(|line| stdin.write_all(&line));
            thread::Builder::new().spawn(write).map_err(cannot_start)?;
            thread::Builder::new()
                .spawn(move || read_lines(stdout, &inbox))
                .map_err(cannot_start)?;
        }
        Ok(process)
    }

    pub fn send(&self, line: Vec<u8>) -> Result<(), Fault> {
        // A closed stdin shows soon enough, as a reply that does not come.
        match self.messages.as_ref().map(|messages| messages.try_send(line)) {
            Some(Err(TrySendError::Full(_))) => Err(Fault::NotReading),
            _ => Ok(()),
        }
    }

    pub fn reply(
        &mut self,
        allowed: Option<Duration>,
        is_cancelled: &impl Fn() -> bool,
    ) -> Result<String, Abort> {
        let asked = Instant::now();
        while !is_cancelled() {
            let left = allowed.map_or(GLANCE, |allowed| allowed.saturating_sub(asked.elapsed()));
            let fault = match (self.lines.recv_timeout(left.min(GLANCE)), allowed) {
                (Ok(line), _) => return line.map_err(Abort::Bot),
                (Err(RecvTimeoutError::Disconnected), _) => Fault::Gone(self.status_within(GLANCE)),
                (Err(_), Some(allowed)) if left.is_zero() => Fault::Late(allowed),
                (Err(_), _) => continue,
            };
            // A signal to the whole job may have ended the bot first, which is not its fault.
            return Err(if is_cancelled() { Abort::Cancelled } else { Abort::Bot(fault) });
        }
        Err(Abort::Cancelled)
    }

    pub fn expect_silence(&mut self, time: Duration) -> Result<(), Fault> {
        let heard = if time.is_zero() {
            self.lines.try_recv().ok()
        } else {
            self.lines.recv_timeout(time).ok()
        };
        heard.map_or(Ok(()), |line| Err(Fault::Surplus(line?)))
    }

    /// Of the bot itself, whatever its children do.
    fn status_within(&mut self, time: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.inner_mut().try_wait() {
                Ok(None) if start.elapsed() < time => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    /// Ends it without the farewell.
    pub fn kill(mut self) {
        let _ = self.child.start_kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.messages = None;
        let has_ended = self.status_within(FAREWELL).is_some();
        let _ = self.child.start_kill();
        if !has_ended {
            // It may have left its group.
            let _ = self.child.inner_mut().kill();
        }
    }
}

fn read_lines(stdout: ChildStdout, inbox: &SyncSender<Result<String, Fault>>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let heard = match stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(length) if length as u64 == LONGEST_LINE => Err(Fault::EndlessLine),
            Ok(_) => Ok(String::from_utf8_lossy(&line).into_owned()),
        };
        if inbox.send(heard).is_err() {
            return;
        }
    }
}
