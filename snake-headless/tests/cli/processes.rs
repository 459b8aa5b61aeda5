//! Bots to run, and ways to watch and signal processes.

use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::{Done, Lab};

pub fn bot(fault: &str) -> String {
    format!("--bot-cmd 'sh \"{}/tests/bots/misbehave.sh\" {fault}'", env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    assert!((0..3000).any(|_| (thread::sleep(Duration::from_millis(10)), holds()).1));
}

/// Gives the run once its bot has said that it is waiting.
pub fn start_waiting(lab: &Lab, mut command: Command) -> Child {
    let child = command.spawn().unwrap();
    wait_until(|| std::fs::remove_file(lab.path("waiting")).is_ok());
    child
}

pub fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

pub fn finish(child: Child) -> Done {
    child.wait_with_output().unwrap().into()
}

pub fn interrupt(child: Child) -> Done {
    send(&child, Signal::INT);
    finish(child)
}

#[track_caller]
pub fn assert_no_process_is_left(lab: &Lab) {
    let is_gone = |pid: &str| {
        let state = Command::new("sh")
            .args(["-c", "! kill -0 $0 || grep -q ') Z' /proc/$0/stat", pid])
            .output();
        state.unwrap().status.success()
    };
    wait_until(|| lab.read("pids").lines().all(is_gone));
}
