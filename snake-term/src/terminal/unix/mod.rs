//! Listens for keys and signals on POSIX systems, and handles job control.

mod decoder;
mod keyboard;
mod mouse;
mod signals;
mod tokens;

use std::sync::mpsc::Sender;
use std::thread::Thread;
use std::{io, mem};

use rustix::{process, termios};

use super::job_signal::JobSignal;
use super::message::Message;
use super::window::is_in_background;

/// The handle of the threads that wait for keys and for signals.
#[derive(Debug)]
pub(super) struct Listener {
    keyboard_thread: Thread,
    /// The next stop comes from Ctrl-Z, so it is meant for every process of the job.
    stops_whole_job: bool,
}

impl Listener {
    /// This must be called before any other thread starts, because a new thread inherits the set of
    /// blocked signals.
    pub(super) fn start(sender: Sender<Message>) -> io::Result<Self> {
        wait_for_foreground()?;
        signals::watch(&sender)?;
        Ok(Self { keyboard_thread: keyboard::watch(sender), stops_whole_job: false })
    }

    /// Sends the stop signal to this process alone. The rest of the job, such as a script that
    /// started the game, is stopped after the terminal is restored. Otherwise the shell would print
    /// its prompt on the game's screen.
    pub(super) fn request_suspend(&mut self) {
        self.stops_whole_job = true;
        let _ = process::kill_process(process::getpid(), process::Signal::TSTP);
    }

    /// Stops the process if the system allows it, and returns when the job is in the foreground.
    pub(super) fn suspend(&mut self, signal: JobSignal) -> io::Result<()> {
        let stops_whole_job = mem::take(&mut self.stops_whole_job);
        signal.deliver(stops_whole_job, wait_for_foreground)?;
        self.keyboard_thread.unpark();
        Ok(())
    }
}

fn wait_for_foreground() -> io::Result<()> {
    if is_in_background() {
        // This call changes nothing, but the system stops a background job that makes it. It
        // returns early if SIGTTOU is ignored, or if no shell is left to continue the job.
        let _ = rustix::io::retry_on_intr(|| termios::tcdrain(io::stdin()));
    }
    if is_in_background() {
        return Err(io::Error::other("the game cannot run in the background"));
    }
    Ok(())
}
