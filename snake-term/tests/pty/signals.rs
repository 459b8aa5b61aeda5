use std::io::{Read, Write};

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
fn ctrl_z_gives_the_terminal_back_and_the_game_returns_paused() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), ENDLESS);
    session.begins().sees("Score 1").types("\x1a");
    assert!(eventually(|| session.is_restored()));
    // The stop follows the restoring by a moment, so one signal could come too early.
    assert!(eventually(|| (session.process.signal(Signal::CONT), !session.is_restored()).1));
    session.sees("Paused").sees("Score 1").quits();
}
