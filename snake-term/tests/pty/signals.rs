use std::io::{Read, Write};
use std::process::Command;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;
use tempfile::tempdir;

use crate::harness::*;

#[test]
fn every_way_out_saves_the_game_records_it_and_restores_the_terminal() {
    type Leave = fn(&mut Session);
    let ways: [(Leave, u32); 5] = [
        (|session| _ = session.types("q"), 0),
        (|session| _ = session.types("\x03"), 0),
        (|session| session.process.signal(Signal::INT), 130),
        (|session| session.process.signal(Signal::TERM), 143),
        (|session| session.process.signal(Signal::HUP), 129),
    ];
    for (leave, status) in ways {
        let home = tempdir().unwrap();
        let record = home.path().join("mine.json");
        let mut session =
            Session::start(home.path(), &format!("{ENDLESS} --record {}", record.display()));
        leave(session.begins().sees("Score 1"));
        assert_eq!(session.ends(), status);
        assert!(session.output().contains("\x1b[23;0t"), "the title is put back");
        assert_eq!(replay_in(&home.path().join("saved.json")), replay_in(&record));
        Session::start(home.path(), "")
            .sees("> Continue")
            .types("\r")
            .sees("Paused")
            .sees("Score 1")
            .quits();
        assert_eq!(replay_in(&home.path().join("saved.json")), replay_in(&record));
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
        let (mut screen, mut keyboard) =
            (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
        drop(pty.slave);
        let mut output = Vec::new();
        for (awaited, key) in [("arrow", RIGHT), ("score 1", "p"), ("Paused", "")] {
            while !String::from_utf8_lossy(&output).contains(awaited) {
                output.push(0);
                screen.read_exact(output.last_chunk_mut::<1>().unwrap()).unwrap();
            }
            keyboard.write_all(key.as_bytes()).unwrap();
        }
        drop((screen, keyboard, pty.master));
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
    session.types("\x1a").begins().sees("Score 1").quits();
    assert_eq!(session.output().matches("\x1b[?1049l").count(), 1, "the screen is left once");
}

#[test]
fn a_resize_that_comes_with_a_focus_event_is_drawn() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), ENDLESS);
    session.begins().sees("Score 1");
    for _ in 0..20 {
        session.types("\x1b[O").resize(30, 8).sees("needs 32x12");
        session.resize(80, 24).types("\x1b[I").sees("Paused");
    }
    session.quits();
}

#[test]
#[cfg(target_os = "linux")]
fn no_thread_wakes_while_nothing_moves() {
    use std::{fs, thread::sleep, time::Duration};

    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "");
    let game = session.sees("quit").types("\x1b").foreground().as_raw_nonzero();
    let switches = || -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{game}/task")).unwrap();
        let status = threads.map(|thread| fs::read_to_string(thread?.path().join("status")));
        let status = status.collect::<Result<String, _>>().unwrap();
        status.lines().filter(|line| line.contains("ctxt_switches")).map(Into::into).collect()
    };
    assert!(eventually(|| {
        let before = switches();
        sleep(Duration::from_millis(1500));
        !before.is_empty() && switches() == before
    }));
    session.quits();
}
