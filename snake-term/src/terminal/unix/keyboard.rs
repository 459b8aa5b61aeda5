//! Reads keys from the terminal, on a thread that sleeps until there is something to read.

use std::io;
use std::sync::mpsc::Sender;
use std::thread::{self, Thread};
use std::time::Instant;

use nix::sys::signal::Signal::SIGHUP;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, read, retry_on_intr};

use super::decoder::Decoder;
use crate::terminal::message::Message;
use crate::terminal::window::is_in_background;

const READ_SIZE: usize = 1024;

/// Starts the thread. While the job is in the background, the thread parks and leaves the keys to
/// the shell. The caller unparks it when the job is back.
pub(super) fn watch(sender: Sender<Message>) -> Thread {
    let reader = thread::spawn(move || {
        let mut decoder = Decoder::default();
        while let Some(messages) = wait_for_keys(&mut decoder) {
            for message in messages {
                let _ = sender.send(message);
            }
        }
        // The hang-up is reported here too, because a process gets no SIGHUP if it ignores that
        // signal or is outside the terminal's session.
        let _ = sender.send(Message::ended_by(SIGHUP as i32));
    });
    reader.thread().clone()
}

/// Waits for input and decodes it. Returns `None` when the terminal is gone.
fn wait_for_keys(decoder: &mut Decoder) -> Option<Vec<Message>> {
    let stdin = io::stdin();
    let waiting_since = Instant::now();
    let timeout = decoder.timeout().and_then(|time| time.try_into().ok());
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    let ready_count = retry_on_intr(|| poll(&mut watched, timeout.as_ref())).ok()?;
    if ready_count == 0 {
        return Some(vec![decoder.time_out()]);
    }

    let mut bytes = [0; READ_SIZE];
    match read(&stdin, &mut bytes) {
        Ok(count) if count > 0 => Some(decoder.feed(&bytes[..count], waiting_since.elapsed())),
        Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
        _ if is_in_background() => {
            thread::park();
            Some(Vec::new())
        }
        _ => None,
    }
}
