//! Tests what signals do to a run and to the processes of its bots.

use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, getsid};

use crate::support::processes::{
    INTERRUPTED, assert_no_process_is_left, bot, finish, interrupt, send, start_until_bot_waits,
    wait_until,
};
use crate::support::{Sandbox, assert_contains};

/// Tells whether the tests have inherited a signal as ignored. A shell cannot trap such a signal.
fn is_ignored(sandbox: &Sandbox, signal: Signal) -> bool {
    let script = format!("trap 'exit 7' {0}; kill -{0} $$", signal.as_raw());
    sandbox.shell(&script).status().unwrap().success()
}

#[test]
fn every_signal_that_ends_a_run_ends_its_bots() {
    // A program that a signal ends exits with this plus the number of the signal.
    const STATUS_BASE: i32 = 128;

    for signal in [
        Signal::INT,
        Signal::TERM,
        Signal::HUP,
        Signal::QUIT,
        Signal::USR1,
        Signal::USR2,
        Signal::ALARM,
        Signal::XCPU,
        Signal::ABORT,
    ] {
        let sandbox = Sandbox::new();
        if is_ignored(&sandbox, signal) {
            continue;
        }
        let line = format!("run {} --bot-timeout 0 --bot-grace 10 --jobs 1", bot("waits"));
        let child = start_until_bot_waits(&sandbox, sandbox.command(&line));
        send(&child, signal);
        assert_no_process_is_left(&sandbox);
        let outcome = finish(child);
        outcome.assert_status(STATUS_BASE + signal.as_raw());
        assert_contains(&outcome.stderr, "--seed 0 --games 100");
    }
}

#[test]
fn ctrl_c_is_prompt_where_every_move_is_slow() {
    let sandbox = Sandbox::new();
    let line = "run --rules chase --size 1024x1024 --bot greedy --jobs 1 --out rows.csv";
    let child = sandbox.command(line).spawn().unwrap();
    wait_until(|| sandbox.path("rows.csv").exists());
    // This gives the first game time to begin.
    thread::sleep(Duration::from_millis(200));
    let sent_at = Instant::now();
    interrupt(child).assert_status(INTERRUPTED);
    assert!(sent_at.elapsed() < Duration::from_secs(1));
}

#[test]
fn a_closed_pipe_ends_the_bots() {
    let sandbox = Sandbox::new();
    let options = "--games 99999 --bot-timeout 0 --out /dev/stdout";
    let mut child =
        sandbox.command(&format!("run {} {options}", bot("leaves-a-child"))).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_no_process_is_left(&sandbox);
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    let sandbox = Sandbox::new();

    let run = format!("run {} --games 1 --bot-timeout 0", bot("waits"));
    let shell = sandbox.shell(&format!("trap '' HUP INT; exec \"$0\" {run}"));
    let child = start_until_bot_waits(&sandbox, shell);
    send(&child, Signal::HUP);
    send(&child, Signal::INT);
    sandbox.write("go", "");
    assert_eq!(finish(child).status, Some(0));
}

#[test]
fn a_suspended_run_does_not_count_against_a_bot() {
    let sandbox = Sandbox::new();
    let line = format!("run {} --games 1 --bot-timeout 2000 --json", bot("waits"));
    let child = start_until_bot_waits(&sandbox, sandbox.command(&line));
    send(&child, Signal::STOP);
    thread::sleep(Duration::from_millis(2200));
    send(&child, Signal::CONT);
    thread::sleep(Duration::from_millis(100));
    sandbox.write("go", "");
    assert_eq!(finish(child).json()["endings"]["edge"], 1);
}

#[test]
fn a_bot_may_save_after_ctrl_c_unless_that_comes_again() {
    let sandbox = Sandbox::new();
    let options = "--jobs 1 --bot-timeout 0 --bot-grace 600000";
    let child = sandbox
        .command(&format!("run {} --games 99999999 {options}", bot("saves")))
        .spawn()
        .unwrap();
    wait_until(|| sandbox.path("log").exists());
    interrupt(child).assert_status(INTERRUPTED);
    assert_eq!(sandbox.read("saved"), "all\n");

    let line = format!("run {} --games 1 {options}", bot("lingers"));
    let mut child = start_until_bot_waits(&sandbox, sandbox.command(&line));
    wait_until(|| {
        send(&child, Signal::INT);
        child.try_wait().unwrap().is_some()
    });
    assert_contains(&finish(child).stderr, "killed on a second signal");
}

#[test]
fn the_command_for_the_rest_keeps_the_chosen_seeds_and_every_option() {
    let sandbox = Sandbox::new();
    sandbox.stdout("run --bot random --seeds 3,9,27,81 --out lost.csv");
    for (seeds, rest) in [
        ("--seeds 81,27,9,3", "--seeds 27,81"),
        ("--lost-in lost.csv", "--lost-in lost.csv --seed 27"),
    ] {
        let options = "--jobs 1 --bot-timeout 0 --bot-grace 10 --strict --logs --replays r";
        let line = format!("run {} --name slow {seeds} {options}", bot("stalls"));
        let outcome = interrupt(start_until_bot_waits(&sandbox, sandbox.command(&line)));
        let expected = format!("stalls' --name slow --rules classic {rest} {options}\n");
        assert!(outcome.stderr.ends_with(&expected), "{}", outcome.stderr);
    }
}

/// Job control only stops processes of the terminal's own session.
#[test]
fn a_bot_is_outside_the_session_in_which_tostop_would_stop_it() {
    let sandbox = Sandbox::new();
    let line = format!("run {} --games 1 --bot-timeout 0", bot("waits"));
    let child = start_until_bot_waits(&sandbox, sandbox.command(&line));
    let bot_pid = Pid::from_raw(sandbox.read("pids").trim().parse().unwrap());
    let session = getsid(bot_pid).ok();
    sandbox.write("go", "");
    finish(child).assert_status(0);
    assert_eq!(session, bot_pid, "the bot must lead a session of its own");
}
