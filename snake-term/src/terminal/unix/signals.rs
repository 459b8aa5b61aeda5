//! Signals are blocked and waited for, not handled. That keeps their inherited actions, so the
//! system itself still decides whether a stop can happen.

use std::sync::mpsc::{self, Sender};
use std::{fs, io, thread};

use nix::sys::signal::{self, SigSet, SigmaskHow, Signal, Signal::*};
use nix::unistd::Pid;
use signal_hook::iterator::Signals;

use crate::app::Input;
use crate::terminal::{Message, Terminal};

/// These do not end a process, or they report a fault after which nothing can be trusted.
const LEFT_ALONE: [Signal; 9] =
    [SIGKILL, SIGSTOP, SIGCHLD, SIGURG, SIGWINCH, SIGSEGV, SIGBUS, SIGILL, SIGFPE];

/// A stop or a continuation. No further signal is taken while it exists.
#[derive(Debug)]
pub struct Hold {
    signal: Signal,
    _release: Sender<()>,
}

impl Hold {
    /// Carries out the stop, and then `wait`. Meanwhile `kill` ends the process as it does any
    /// other, so the game must have been saved and the terminal given back.
    pub(super) fn with_default_actions(
        self,
        stops_job: bool,
        wait: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        if self.signal != SIGCONT {
            let target = if stops_job { Pid::from_raw(0) } else { Pid::this() };
            signal::kill(target, self.signal)?;
        }
        let blocked = SigSet::empty().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
        let waited = wait();
        blocked.thread_set_mask()?;
        waited
    }
}

pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let ignored = ignored();
    let is_heeded = |number: &i32| ignored >> (number - 1) & 1 == 0;
    let awaited: SigSet = Signal::iterator()
        .filter(|signal| !LEFT_ALONE.contains(signal))
        .filter(|&signal| signal == SIGCONT || is_heeded(&(signal as i32)))
        .collect();
    awaited.thread_block()?;
    let on_awaited = sender.clone();
    thread::spawn(move || {
        while let Ok(signal) = awaited.wait() {
            match signal {
                SIGTSTP | SIGTTIN | SIGTTOU | SIGCONT => {
                    let (_release, released) = mpsc::channel();
                    let _ = on_awaited.send(Message::Suspend(Hold { signal, _release }));
                    let _ = released.recv();
                }
                // Once blocked, a limit on file size is a failed write like any other.
                SIGXFSZ => {}
                _ => _ = on_awaited.send(ended_by(signal as i32)),
            }
        }
    });

    // Some systems drop a SIGWINCH that has no handler, and a `SigSet` holds no real-time signal.
    #[cfg(target_os = "linux")]
    let real_time = nix::libc::SIGRTMIN()..=nix::libc::SIGRTMAX();
    #[cfg(not(target_os = "linux"))]
    let real_time = std::iter::empty();
    let mut handled = Signals::new(real_time.filter(is_heeded).chain([SIGWINCH as i32]))?;
    let on_handled = sender.clone();
    thread::spawn(move || {
        for number in &mut handled {
            let _ = on_handled.send(match number == SIGWINCH as i32 {
                true => Message::Input(Input::Resize(Terminal::size())),
                false => ended_by(number),
            });
        }
    });
    Ok(())
}

pub(super) fn ended_by(signal: i32) -> Message {
    Message::Terminate(128 + signal as u8)
}

/// One bit for each ignored signal. Linux would deliver these if they were blocked, whereas macOS
/// and the BSDs, which lack this file, drop them.
fn ignored() -> u128 {
    let status = fs::read("/proc/self/status").unwrap_or_default();
    String::from_utf8_lossy(&status)
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok())
        .unwrap_or(0)
}
