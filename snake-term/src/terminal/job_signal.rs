//! Carries a job-control signal to the main thread, which saves the game before it acts on it.

use std::io;
use std::sync::mpsc::Sender;

use nix::sys::signal::{self, SigSet, SigmaskHow, Signal};
use nix::unistd::Pid;

/// A signal that stops or continues the process. No other signal is taken until this is dropped.
#[derive(Debug)]
pub struct JobSignal {
    signal: Signal,
    /// The signal thread waits for this channel to close.
    _done: Sender<()>,
}

impl JobSignal {
    pub(super) fn new(signal: Signal, done: Sender<()>) -> Self {
        Self { signal, _done: done }
    }

    /// Lets the signal stop the process or its whole job, and then calls `wait`.
    ///
    /// No signal is blocked meanwhile, so `kill` ends the process as it ends any other. The game
    /// must therefore be saved and the terminal restored before this call.
    pub(super) fn deliver(
        self,
        stops_whole_job: bool,
        wait: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        /// To `kill`, this id means every process in the caller's group.
        const OWN_GROUP: Pid = Pid::from_raw(0);

        if self.signal != Signal::SIGCONT {
            let target = if stops_whole_job { OWN_GROUP } else { Pid::this() };
            signal::kill(target, self.signal)?;
        }
        // The signal is pending, and takes effect as soon as it is unblocked.
        let blocked = SigSet::empty().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
        let outcome = wait();
        blocked.thread_set_mask()?;
        outcome
    }
}
