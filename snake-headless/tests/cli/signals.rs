use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::processes::*;
use crate::{Lab, PROGRAM, json_lines};

#[test]
fn every_signal_that_ends_a_run_ends_its_bots() {
    use Signal as S;

    for signal in [S::INT, S::TERM, S::HUP, S::QUIT, S::USR1, S::USR2, S::ALARM, S::XCPU, S::ABORT]
    {
        let lab = Lab::new();
        // The tests themselves may have inherited it as ignored.
        let probe = format!("trap 'exit 7' {0}; kill -{0} $$", signal.as_raw());
        if lab.program("sh").args(["-c", &probe]).status().unwrap().success() {
            continue;
        }
        let line = format!("run {} --bot-timeout 0 --bot-grace 10 --jobs 1", bot("waits"));
        let child = start_waiting(&lab, lab.command(&line));
        send(&child, signal);
        assert_no_process_is_left(&lab);
        let done = finish(child);
        assert_eq!(done.status, Some(128 + signal.as_raw()));
        assert!(done.stderr.contains("--seed 0 --games 100"), "{}", done.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_the_bots() {
    let lab = Lab::new();
    let options = "--games 99999 --bot-timeout 0 --out /dev/stdout";
    let mut child =
        lab.command(&format!("run {} {options}", bot("leaves-a-child"))).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_no_process_is_left(&lab);
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    let lab = Lab::new();
    let mut shell = lab.program("sh");
    let run = format!("run {} --games 1 --bot-timeout 0", bot("waits"));
    shell.args(["-c", &format!("trap '' HUP INT; exec \"$0\" {run}"), PROGRAM]);
    let child = start_waiting(&lab, shell);
    send(&child, Signal::HUP);
    send(&child, Signal::INT);
    lab.write("go", "");
    assert_eq!(finish(child).status, Some(0));
}

#[test]
fn a_suspended_run_does_not_count_against_a_bot() {
    let lab = Lab::new();
    let line = format!("run {} --games 1 --bot-timeout 2000 --json", bot("waits"));
    let child = start_waiting(&lab, lab.command(&line));
    send(&child, Signal::STOP);
    thread::sleep(Duration::from_millis(2200));
    send(&child, Signal::CONT);
    thread::sleep(Duration::from_millis(100));
    lab.write("go", "");
    assert_eq!(json_lines(&finish(child).stdout)[0]["endings"]["edge"], 1);
}

#[test]
fn a_bot_may_save_after_ctrl_c_unless_that_comes_again() {
    let lab = Lab::new();
    let options = "--games 99999999 --jobs 1 --bot-timeout 0 --bot-grace 600000";
    let child = lab.command(&format!("run {} {options}", bot("saves"))).spawn().unwrap();
    wait_until(|| lab.path("log").exists());
    assert_eq!((interrupt(child).status, &*lab.read("saved")), (Some(130), "all\n"));

    let line = format!("run {} {}", bot("lingers"), options.replace("99999999", "1"));
    let mut child = start_waiting(&lab, lab.command(&line));
    wait_until(|| (send(&child, Signal::INT), child.try_wait().unwrap().is_some()).1);
    assert!(finish(child).stderr.contains("killed on a second signal"));
}

#[test]
fn the_command_for_the_rest_keeps_the_chosen_seeds_and_every_option() {
    let lab = Lab::new();
    lab.stdout("run --bot random --seeds 3,9,27,81 --out lost.csv");
    for (seeds, rest) in [
        ("--seeds 81,27,9,3", "--seeds 27,81"),
        ("--lost-in lost.csv", "--lost-in lost.csv --seed 27"),
    ] {
        let options = "--jobs 1 --bot-timeout 0 --bot-grace 10 --strict --logs --replays r";
        let line = format!("run {} --name slow {seeds} {options}", bot("stalls"));
        let done = interrupt(start_waiting(&lab, lab.command(&line)));
        let expected = format!("stalls' --name slow --rules classic {rest} {options}\n");
        assert!(done.stderr.ends_with(&expected), "{}", done.stderr);
    }
}

/// Job control only stops processes of the terminal's own session.
#[test]
fn a_bot_is_outside_the_session_in_which_tostop_would_stop_it() {
    let lab = Lab::new();
    let line = format!("run {} --games 1 --bot-timeout 0", bot("waits"));
    let child = start_waiting(&lab, lab.command(&line));
    let bot = rustix::process::Pid::from_raw(lab.read("pids").trim().parse().unwrap());
    let session = rustix::process::getsid(bot).ok();
    lab.write("go", "");
    assert_eq!((finish(child).status, session), (Some(0), bot));
}
