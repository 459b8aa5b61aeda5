//! Keys, signals and job control on POSIX systems.

mod decoder;
mod keyboard;
mod signals;

use std::io;
use std::sync::mpsc::Sender;
use std::thread::Thread;

use rustix::{process, termios};

use super::Message;
pub use signals::Hold;

/// The threads that listen to the terminal and to signals.
#[derive(Debug)]
pub(super) struct Listener {
    keyboard: Thread,
    /// The coming stop was typed, so it is meant for every process of the job.
    stops_job: bool,
}

impl Listener {
    /// Must come before any other thread is started, since threads inherit what is blocked.
    pub(super) fn start(sender: Sender<Message>) -> io::Result<Self> {
        wait_for_foreground()?;
        signals::watch(&sender)?;
        Ok(Self { keyboard: keyboard::watch(sender), stops_job: false })
    }

    /// A script that started the game stops only once the terminal has been given back, or the
    /// shell would print its prompt on the game's screen.
    pub(super) fn request_suspend(&mut self) {
        self.stops_job = true;
        let _ = process::kill_process(process::getpid(), process::Signal::TSTP);
    }

    /// Stops if the system allows, and returns when the job is in the foreground.
    pub(super) fn suspend(&mut self, hold: Hold) -> io::Result<()> {
        hold.with_default_actions(std::mem::take(&mut self.stops_job), wait_for_foreground)?;
        self.keyboard.unpark();
        Ok(())
    }
}

/// Whether the terminal belongs to another job, such as the shell.
pub(super) fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != process::getpgrp())
}

fn wait_for_foreground() -> io::Result<()> {
    if is_in_background() {
        // This changes nothing, but the system stops a background job that tries it. It returns
        // early if SIGTTOU is ignored, or if no shell is left to continue the job.
        let _ = rustix::io::retry_on_intr(|| termios::tcdrain(io::stdin()));
    }
    if is_in_background() {
        return Err(io::Error::other("the game cannot run in the background"));
    }
    Ok(())
}
