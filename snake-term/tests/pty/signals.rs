//! Tests that every way to end the program saves the game and restores the terminal.

use std::io::{Read, Write};
use std::process::Command;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;
use tempfile::tempdir;

use crate::harness::*;

const POP_TITLE: &str = "\x1b[23;0t";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

enum WayOut {
    Key(&'static str),
    Signal(Signal),
}

#[test]
fn every_way_out_saves_the_game_records_it_and_restores_the_terminal() {
    for (way_out, status) in [
        (WayOut::Key("q"), 0),
        (WayOut::Key(CTRL_C), 0),
        (WayOut::Signal(Signal::INT), 130),
        (WayOut::Signal(Signal::TERM), 143),
        (WayOut::Signal(Signal::HUP), 129),
    ] {
        let home = tempdir().unwrap();
        let record = home.path().join("mine.json");
        let mut session =
            Session::start(home.path(), &format!("{ENDLESS} --record {}", record.display()));
        session.begins().sees("Score 1");
        match way_out {
            WayOut::Key(key) => {
                session.types(key);
            }
            WayOut::Signal(signal) => session.process.signal(signal),
        }
        assert_eq!(session.ends(), status);
        assert!(session.output().contains(POP_TITLE), "the title is put back");
        assert_eq!(replay_in(&home.path().join("saved.json")), replay_in(&record));
        Session::start(home.path(), "")
            .sees("> Continue")
            .types(ENTER)
            .sees("Paused")
            .sees("Score 1")
            .quits();
        assert_eq!(replay_in(&home.path().join("saved.json")), replay_in(&record));
    }
}

fn read_until(screen: &mut impl Read, text: &str) {
    let mut output = Vec::new();
    while !output.ends_with(text.as_bytes()) {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        output.extend(byte);
    }
}

#[test]
fn a_dropped_connection_saves_the_game_and_ends_the_process() {
    for is_controlling in [true, false] {
        let home = tempdir().unwrap();
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = command(home.path(), ENDLESS);
        command.set_controlling_tty(is_controlling);
        let mut process = Process(pty.slave.spawn_command(command).unwrap());
        let mut screen = pty.master.try_clone_reader().unwrap();
        let mut keyboard = pty.master.take_writer().unwrap();
        drop(pty.slave);

        // A `Session` cannot be used here, because its reader would keep the terminal open.
        read_until(&mut screen, "arrow");
        keyboard.write_all(RIGHT.as_bytes()).unwrap();
        read_until(&mut screen, "score 1");
        keyboard.write_all(b"p").unwrap();
        read_until(&mut screen, "Paused");
        drop(screen);
        drop(keyboard);
        drop(pty.master);

        assert_ne!(process.status(), 0);
        assert_eq!(replay_in(&home.path().join("saved.json")).result.unwrap().score, 1);
    }
}

#[test]
fn rarer_signals_save_the_game_and_restore_the_terminal_too() {
    use nix::libc::*;
    let mut numbers =
        vec![SIGQUIT, SIGABRT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGVTALRM, SIGPROF, SIGSYS];
    #[cfg(target_os = "linux")]
    numbers.extend([SIGIO, SIGPWR, SIGRTMIN(), SIGRTMAX()]);
    for number in numbers {
        let home = tempdir().unwrap();
        let mut session = Session::start(home.path(), ENDLESS);
        let game = session.begins().sees("Score 1").foreground().as_raw_nonzero();
        let kill = format!("kill -{number} {game}");
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(session.ends(), 128 + number as u32);
        session.sees("Your game is saved");
    }
}

#[test]
fn a_signal_inherited_as_ignored_stays_ignored() {
    let home = tempdir().unwrap();
    let ignoring = format!("set -f; trap '' HUP INT QUIT TERM TSTP; exec \"$0\" {ENDLESS}");
    let mut session = Session::run(script(home.path(), &ignoring));
    session.sees("Press an arrow");
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM, Signal::TSTP] {
        session.process.signal(signal);
    }
    session.types(CTRL_Z).begins().sees("Score 1").quits();
    assert_eq!(
        session.output().matches(LEAVE_ALTERNATE_SCREEN).count(),
        1,
        "the screen is left once"
    );
}

#[test]
fn a_resize_that_comes_with_a_focus_event_is_drawn() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), ENDLESS);
    session.begins().sees("Score 1");
    for _ in 0..20 {
        session.types(FOCUS_LOST).resize(30, 8).sees("needs 32x12");
        session.resize(80, 24).types(FOCUS_GAINED).sees("Paused");
    }
    session.quits();
}

/// Returns the counts of context switches of a process's threads, which grow when a thread wakes.
#[cfg(target_os = "linux")]
fn context_switches(process_id: i32) -> Vec<String> {
    let mut counts = Vec::new();
    for thread in std::fs::read_dir(format!("/proc/{process_id}/task")).unwrap() {
        let status = std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap();
        counts.extend(status.lines().filter(|line| line.contains("ctxt_switches")).map(Into::into));
    }
    counts
}

#[test]
#[cfg(target_os = "linux")]
fn no_thread_wakes_while_nothing_moves() {
    use std::thread::sleep;
    use std::time::Duration;

    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "");
    let game = session.sees("quit").types(ESC).foreground().as_raw_nonzero();
    assert!(eventually(|| {
        let before = context_switches(game.get());
        sleep(Duration::from_millis(1500));
        !before.is_empty() && context_switches(game.get()) == before
    }));
    session.quits();
}
