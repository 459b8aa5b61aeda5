//! Turns signals into messages for the main loop.
//!
//! Most signals are blocked and waited for, and get no handler. They thus keep the actions that
//! they inherited, and the system itself still decides whether the process can be stopped.

use std::sync::mpsc::{self, Sender};
use std::{fs, io, thread};

use nix::sys::signal::SigSet;
use nix::sys::signal::Signal::{self, *};
use signal_hook::iterator::Signals;

use crate::app::Input;
use crate::terminal::job_signal::JobSignal;
use crate::terminal::message::Message;
use crate::terminal::window;

/// These signals cannot be blocked, do not end a process, or report a fault after which nothing can
/// be trusted.
const NEVER_BLOCKED: [Signal; 9] =
    [SIGKILL, SIGSTOP, SIGCHLD, SIGURG, SIGWINCH, SIGSEGV, SIGBUS, SIGILL, SIGFPE];

/// Starts the threads that wait for signals.
pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let ignored = IgnoredSignals::read();
    watch_by_blocking(sender.clone(), ignored)?;
    watch_by_handler(sender.clone(), ignored)
}

fn watch_by_blocking(sender: Sender<Message>, ignored: IgnoredSignals) -> io::Result<()> {
    let mut blocked = SigSet::empty();
    for signal in Signal::iterator() {
        // SIGCONT continues a process even if it is ignored, so the game always needs to know.
        let is_wanted = signal == SIGCONT || !ignored.contains(signal as i32);
        if is_wanted && !NEVER_BLOCKED.contains(&signal) {
            blocked.add(signal);
        }
    }
    blocked.thread_block()?;
    thread::spawn(move || {
        while let Ok(signal) = blocked.wait() {
            forward(signal, &sender);
        }
    });
    Ok(())
}

fn forward(signal: Signal, sender: &Sender<Message>) {
    match signal {
        SIGTSTP | SIGTTIN | SIGTTOU | SIGCONT => {
            let (done_sender, done) = mpsc::channel();
            let _ = sender.send(Message::Suspend(JobSignal::new(signal, done_sender)));
            // This returns when the main thread drops the `JobSignal`.
            let _ = done.recv();
        }
        // With this signal blocked, passing the limit on file size is an ordinary failed write.
        SIGXFSZ => {}
        _ => {
            let _ = sender.send(Message::ended_by(signal as i32));
        }
    }
}

/// Watches the signals that need a handler. Some systems drop a SIGWINCH that has none, and a
/// `SigSet` cannot hold real-time signals.
fn watch_by_handler(sender: Sender<Message>, ignored: IgnoredSignals) -> io::Result<()> {
    let mut numbers = real_time_signals();
    numbers.retain(|&number| !ignored.contains(number));
    numbers.push(SIGWINCH as i32);
    let mut signals = Signals::new(numbers)?;
    thread::spawn(move || {
        for number in &mut signals {
            let message = if number == SIGWINCH as i32 {
                Message::Input(Input::Resize(window::size()))
            } else {
                Message::ended_by(number)
            };
            let _ = sender.send(message);
        }
    });
    Ok(())
}

#[cfg(target_os = "linux")]
fn real_time_signals() -> Vec<i32> {
    (nix::libc::SIGRTMIN()..=nix::libc::SIGRTMAX()).collect()
}

#[cfg(not(target_os = "linux"))]
fn real_time_signals() -> Vec<i32> {
    Vec::new()
}

/// The signals that the process inherited as ignored. Signal `n` is bit `n - 1`.
#[derive(Clone, Copy)]
struct IgnoredSignals(u128);

impl IgnoredSignals {
    /// Only Linux has this file, and only Linux needs it: it delivers an ignored signal that is
    /// blocked, whereas macOS and the BSDs drop it.
    fn read() -> Self {
        let status = fs::read("/proc/self/status").unwrap_or_default();
        let status = String::from_utf8_lossy(&status);
        let hex_mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let mask = u128::from_str_radix(hex_mask.unwrap_or_default().trim(), 16);
        Self(mask.unwrap_or(0))
    }

    fn contains(self, number: i32) -> bool {
        self.0 & (1 << (number - 1)) != 0
    }
}
