//! Defines what the threads that wait for keys and signals send to the main loop.

use crate::app::{Input, Key};

#[derive(Debug)]
pub enum Message {
    Input(Input),
    /// The player typed Ctrl-Z.
    SuspendKey,
    /// The process is told to stop, or it runs again after a stop that it could not catch.
    #[cfg(unix)]
    Suspend(super::job_signal::JobSignal),
    /// The process must end with this status.
    Terminate(u8),
}

impl Message {
    pub(super) fn key(key: Key) -> Self {
        Self::Input(Input::Key(key))
    }

    /// Ends the process with the status that shells use for a signal.
    #[cfg(unix)]
    pub(super) fn ended_by(signal_number: i32) -> Self {
        const SIGNAL_STATUS_BASE: u8 = 128;
        Self::Terminate(SIGNAL_STATUS_BASE + signal_number as u8)
    }
}
