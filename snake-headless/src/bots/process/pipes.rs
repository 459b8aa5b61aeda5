//! Moves bytes through the pipes of a process. Each pipe has a thread of its own, so that none can
//! block the run.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, ChildStdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use process_wrap::std::ChildWrapper;

use super::Program;
use super::log::Log;
use crate::system::clock;

/// A line of this many bytes has room for a path over the largest board, several times.
const LONGEST_LINE: u64 = 4 << 20;
/// This many lines may wait in either direction.
const BACKLOG: usize = 16;

/// A line from the stdout of a process.
#[derive(Debug)]
pub(super) struct Line {
    pub text: String,
    pub arrived_at: Instant,
}

/// The process has written [`LONGEST_LINE`] bytes without a newline.
#[derive(Debug)]
pub(super) struct EndlessLine;

#[derive(Debug)]
pub(super) struct Pipes {
    pub to_stdin: SyncSender<Vec<u8>>,
    pub from_stdout: Receiver<Result<Line, EndlessLine>>,
    writer: Option<PipeThread>,
    readers: Vec<PipeThread>,
}

impl Pipes {
    /// Makes pipes that lead nowhere yet.
    pub fn new() -> Self {
        let (to_stdin, _) = mpsc::sync_channel(0);
        let (_, from_stdout) = mpsc::channel();
        Self { to_stdin, from_stdout, writer: None, readers: Vec::new() }
    }

    /// Starts a thread for each pipe that the child has.
    pub fn connect(
        &mut self,
        child: &mut dyn ChildWrapper,
        program: &Arc<Program>,
        log: &Log,
    ) -> io::Result<()> {
        if let Some(stdin) = child.stdin().take() {
            let (sender, receiver) = mpsc::sync_channel(BACKLOG);
            self.to_stdin = sender;
            self.writer = Some(PipeThread::spawn(move || write_lines(stdin, &receiver))?);
        }
        if let Some(stdout) = child.stdout().take() {
            let (sender, receiver) = mpsc::sync_channel(BACKLOG);
            self.from_stdout = receiver;
            let program = Arc::clone(program);
            let read = move || read_lines(stdout, &sender, &program.has_written);
            self.readers.push(PipeThread::spawn(read)?);
        }
        self.connect_to_log(child, log)
    }

    /// Copies what is left of the child's stdout and stderr to the log.
    pub fn connect_to_log(&mut self, child: &mut dyn ChildWrapper, log: &Log) -> io::Result<()> {
        if let Some(stdout) = child.stdout().take() {
            self.copy_to_log(stdout, log)?;
        }
        if let Some(stderr) = child.stderr().take() {
            self.copy_to_log(stderr, log)?;
        }
        Ok(())
    }

    fn copy_to_log(&mut self, mut pipe: impl Read + Send + 'static, log: &Log) -> io::Result<()> {
        let mut log = log.clone();
        let copy = move || io::copy(&mut pipe, &mut log).map(drop);
        self.readers.push(PipeThread::spawn(copy)?);
        Ok(())
    }

    /// Closes stdin after the lines that are waiting, and discards stdout from now on.
    pub fn hang_up(&mut self) {
        let unconnected = Self::new();
        self.to_stdin = unconnected.to_stdin;
        self.from_stdout = unconnected.from_stdout;
    }

    /// Tells whether the child and these threads all have nothing to do. It looks in the order in
    /// which a message travels, so that none slips past.
    pub fn are_asleep(&self, is_child_asleep: impl FnOnce() -> bool) -> bool {
        self.writer.iter().all(PipeThread::is_asleep)
            && is_child_asleep()
            && self.readers.iter().all(PipeThread::is_asleep)
    }

    /// Tells whether stdout and stderr have been read to their ends.
    pub fn are_drained(&self) -> bool {
        self.readers.iter().all(|reader| reader.handle.is_finished())
    }
}

#[derive(Debug)]
struct PipeThread {
    handle: JoinHandle<io::Result<()>>,
    /// The thread fills in its folder under `/proc` when it starts.
    folder: Arc<OnceLock<PathBuf>>,
}

impl PipeThread {
    fn spawn(work: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<Self> {
        let folder = Arc::new(OnceLock::new());
        let own_folder = Arc::clone(&folder);
        let handle = thread::Builder::new().spawn(move || {
            own_folder.get_or_init(clock::folder_of_this_thread);
            work()
        })?;
        Ok(Self { handle, folder })
    }

    fn is_asleep(&self) -> bool {
        self.handle.is_finished()
            || self.folder.get().is_some_and(|folder| clock::is_thread_asleep(folder))
    }
}

fn write_lines(mut stdin: ChildStdin, lines: &Receiver<Vec<u8>>) -> io::Result<()> {
    for line in lines {
        stdin.write_all(&line)?;
    }
    Ok(())
}

fn read_lines(
    stdout: ChildStdout,
    lines: &SyncSender<Result<Line, EndlessLine>>,
    has_written: &AtomicBool,
) -> io::Result<()> {
    let mut stdout = BufReader::new(stdout);
    if !stdout.fill_buf()?.is_empty() {
        has_written.store(true, Ordering::Relaxed);
    }
    loop {
        let mut bytes = Vec::new();
        let length = stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        let line = match length as u64 {
            0 => return Ok(()),
            LONGEST_LINE => Err(EndlessLine),
            _ => {
                let text = String::from_utf8_lossy(&bytes).into_owned();
                Ok(Line { text, arrived_at: Instant::now() })
            }
        };
        if lines.send(line).is_err() {
            // Nobody listens any more, but the bot must be able to write while it tidies up.
            return io::copy(&mut stdout, &mut io::sink()).map(drop);
        }
    }
}
