//! Reading the terminal, on a thread that sleeps until there is something to read.

use std::io;
use std::sync::mpsc::Sender;
use std::thread::{self, Thread};
use std::time::Instant;

use nix::sys::signal::Signal::SIGHUP;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, read, retry_on_intr};

use super::decoder::Decoder;
use super::{is_in_background, signals};
use crate::terminal::Message;

/// In the background the thread parks, and leaves what is typed to the shell.
pub(super) fn watch(sender: Sender<Message>) -> Thread {
    let reader = thread::spawn(move || {
        let mut decoder = Decoder::default();
        while let Some(messages) = next(&mut decoder) {
            messages.into_iter().for_each(|message| _ = sender.send(message));
        }
        // No SIGHUP comes to a process that ignores it, or is outside the terminal's session.
        let _ = sender.send(signals::ended_by(SIGHUP as i32));
    });
    reader.thread().clone()
}

/// `None` once the terminal is gone.
fn next(decoder: &mut Decoder) -> Option<Vec<Message>> {
    let (stdin, start) = (io::stdin(), Instant::now());
    let patience = decoder.patience().and_then(|time| time.try_into().ok());
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    if retry_on_intr(|| poll(&mut watched, patience.as_ref())).ok()? == 0 {
        return Some(vec![decoder.give_up_waiting()]);
    }
    let mut bytes = [0; 1024];
    match read(&stdin, &mut bytes) {
        Ok(count @ 1..) => return Some(decoder.feed(&bytes[..count], start.elapsed())),
        Err(Errno::INTR | Errno::AGAIN) => {}
        _ if is_in_background() => thread::park(),
        _ => return None,
    }
    Some(Vec::new())
}
