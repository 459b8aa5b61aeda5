//! Signals, job control and hang-ups.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::{iterator::Signals, low_level};

use super::Message;

pub(super) fn watch(sender: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ])?;
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = on_signal.send(match signal {
                // Once caught, a limit on file size is a failed write like any other.
                SIGXFSZ => continue,
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                _ => Message::Terminate(128 + signal as u8),
            });
        }
    });
    // No SIGHUP comes to a process that is outside the terminal's session.
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let _ = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = on_hang_up.send(Message::Terminate(128 + SIGHUP as u8));
        }
    });
    Ok(())
}

pub(super) fn request_suspend() {
    // A script that started the game must stop with it, or the shell would not get its prompt.
    if rustix::termios::tcgetpgrp(io::stdin()) == Ok(process::getpgrp()) {
        let _ = process::kill_current_process_group(Signal::TSTP);
    } else {
        let _ = low_level::raise(SIGTSTP);
    }
}

pub(super) fn stop() -> io::Result<()> {
    low_level::emulate_default_handler(SIGTSTP)
}
