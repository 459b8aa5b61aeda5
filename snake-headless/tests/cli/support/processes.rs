//! Gives the tests a bot that is a process, and ways to watch and signal a run.

use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use super::sandbox::{Outcome, Sandbox};

/// A run that Ctrl-C ends has this exit status.
pub const INTERRUPTED: i32 = 130;

const POLL_INTERVAL: Duration = Duration::from_millis(10);
const MOST_POLLS: u32 = 3000;

/// Returns the option for the bot `misbehave.sh`, which lists the behaviours that it knows. With an
/// empty behaviour, it just goes up.
pub fn bot(behaviour: &str) -> String {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bots/misbehave.sh");
    format!("--bot-cmd 'sh \"{script}\" {behaviour}'")
}

/// Waits for a condition, and fails the test if it does not come to hold.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..MOST_POLLS {
        thread::sleep(POLL_INTERVAL);
        if condition() {
            return;
        }
    }
    panic!("the condition never held");
}

/// Starts a run, and returns it once its bot has created the file `waiting`.
pub fn start_until_bot_waits(sandbox: &Sandbox, mut command: Command) -> Child {
    let child = command.spawn().unwrap();
    wait_until(|| fs::remove_file(sandbox.path("waiting")).is_ok());
    child
}

pub fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

/// Waits for the end of a run.
pub fn finish(child: Child) -> Outcome {
    child.wait_with_output().unwrap().into()
}

/// Sends Ctrl-C to a run, and waits for its end.
pub fn interrupt(child: Child) -> Outcome {
    send(&child, Signal::INT);
    finish(child)
}

/// Asserts that every process that a bot has noted in the file `pids` comes to an end.
#[track_caller]
pub fn assert_no_process_is_left(sandbox: &Sandbox) {
    wait_until(|| sandbox.read("pids").lines().all(has_ended));
}

/// Tells whether a process is gone, or is a zombie that nobody has waited for yet.
fn has_ended(pid: &str) -> bool {
    let script = "! kill -0 $0 || grep -q ') Z' /proc/$0/stat";
    let output = Command::new("sh").args(["-c", script, pid]).output().unwrap();
    output.status.success()
}
