//! A child's pipes, which can never block the run: a thread of its own tends each.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::ChildStdout;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use process_wrap::std::ChildWrapper;

use super::{Log, Program};
use crate::clock;
use crate::fault::Fault;

/// Room for a path over the largest board, several times.
const LONGEST_LINE: u64 = 4 << 20;
/// How many lines may wait in either direction.
const BACKLOG: usize = 16;

#[derive(Debug)]
pub(super) struct Pipes {
    pub messages: SyncSender<Vec<u8>>,
    pub lines: Receiver<Result<String, Fault>>,
    writer: Option<Tender>,
    readers: Vec<Tender>,
}

impl Pipes {
    /// Pipes that lead nowhere.
    pub fn new() -> Self {
        let (messages, lines) = (mpsc::sync_channel(0).0, mpsc::channel().1);
        Self { messages, lines, writer: None, readers: Vec::new() }
    }

    pub fn connect(
        &mut self,
        child: &mut dyn ChildWrapper,
        program: &Arc<Program>,
        log: &Log,
    ) -> io::Result<()> {
        let (outbox, inbox);
        (self.messages, outbox) = mpsc::sync_channel(BACKLOG);
        (inbox, self.lines) = mpsc::sync_channel(BACKLOG);
        if let Some(mut stdin) = child.stdin().take() {
            let write = move || outbox.iter().try_for_each(|line| stdin.write_all(&line));
            self.writer = Some(Tender::spawn(write)?);
        }
        if let Some(stdout) = child.stdout().take() {
            let program = Arc::clone(program);
            let read = move || read_lines(stdout, &inbox, &program.has_written);
            self.readers.push(Tender::spawn(read)?);
        }
        if let Some(mut stderr) = child.stderr().take() {
            let mut log = log.clone();
            self.readers.push(Tender::spawn(move || io::copy(&mut stderr, &mut log).map(drop))?);
        }
        Ok(())
    }

    /// Closes stdin after the messages that wait, and discards stdout from now on.
    pub fn hang_up(&mut self) {
        Self { messages: self.messages, lines: self.lines, .. } = Self::new();
    }

    /// Looks in the order that a message travels, so that none slips past.
    pub fn are_asleep(&self, is_child_asleep: impl FnOnce() -> bool) -> bool {
        self.writer.iter().all(Tender::is_asleep)
            && is_child_asleep()
            && self.readers.iter().all(Tender::is_asleep)
    }

    pub fn are_drained(&self) -> bool {
        self.readers.iter().all(|reader| reader.thread.is_finished())
    }
}

#[derive(Debug)]
struct Tender {
    thread: JoinHandle<io::Result<()>>,
    place: Arc<OnceLock<PathBuf>>,
}

impl Tender {
    fn spawn(tend: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<Self> {
        let place = Arc::<OnceLock<_>>::default();
        let own_place = Arc::clone(&place);
        let thread = thread::Builder::new().spawn(move || {
            own_place.get_or_init(clock::this_thread);
            tend()
        })?;
        Ok(Self { thread, place })
    }

    fn is_asleep(&self) -> bool {
        self.thread.is_finished()
            || self.place.get().is_some_and(|place| clock::is_thread_asleep(place))
    }
}

fn read_lines(
    stdout: ChildStdout,
    inbox: &SyncSender<Result<String, Fault>>,
    has_written: &AtomicBool,
) -> io::Result<()> {
    let mut stdout = BufReader::new(stdout);
    has_written.fetch_or(!stdout.fill_buf()?.is_empty(), Ordering::Relaxed);
    loop {
        let mut line = Vec::new();
        let heard = match stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
            0 => return Ok(()),
            LONGEST_LINE => Err(Fault::EndlessLine),
            _ => Ok(String::from_utf8_lossy(&line).into_owned()),
        };
        if inbox.send(heard).is_err() {
            return io::copy(&mut stdout, &mut io::sink()).map(drop);
        }
    }
}
