//! Tests a lone game on a real terminal: its keys, its window, its colours and its output.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tempfile::tempdir;

use crate::harness::*;

// These are parts of the escape sequences that select each kind of colour.
const BASIC_GREEN: &str = "42m";
const INDEXED_COLOUR: &str = "8;5;";
const TRUE_COLOUR: &str = "8;2;";

#[test]
fn a_u_turn_typed_in_one_burst_works() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--seed 1 --set speed.ms=50");
    session
        .sees("Press an arrow")
        .types(&[UP, LEFT].concat())
        .sees("You ran into the edge")
        .quits();
    assert_eq!(replay_in(&home.path().join("last.json")).game_after(2).head(), (14, 9).into());
}

#[test]
fn half_an_escape_sequence_does_not_stop_the_clock() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), "--seed 1 --set speed.ms=20");
    session.begins().types("\x1b[").sees("Game over").types("A").quits();
}

#[test]
fn a_resize_pauses_and_leaves_no_debris() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), ENDLESS);
    session.begins().sees("Score 1").types(FOCUS_LOST).sees("Paused").sees("q quit");
    let before = session.screen();
    session.resize(30, 8).sees("needs 32x12").resize(120, 40).sees("Paused").resize(80, 24);
    assert!(eventually(|| session.screen() == before), "{}", session.screen());
    session.quits();
}

#[test]
fn a_pause_and_the_menu_write_nothing() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), ENDLESS);
    session.begins().sees("Score 1");
    for (key, last_words) in [("p", "Esc back  q quit"), ("m", "Enter select  q quit")] {
        let written = session.types(key).sees(last_words).output().len();
        sleep(Duration::from_millis(300));
        // Only the title may still have been on its way.
        assert!(session.output().len() <= written + "\x1b]0;Snake\x07".len());
    }
    session.quits();
}

#[test]
fn a_step_of_classic_costs_under_400_bytes_in_true_colour() {
    let home = tempdir().unwrap();
    let options =
        "--bot solver --seed 1 --set speed.ms=34 --set start.length=19 --set goal.score=5";
    let mut command = command(home.path(), options);
    command.env("COLORTERM", "truecolor");
    let output = Session::run(command).sees("Won in").quits().output();
    let steps = replay_in(&home.path().join("last.json")).moves.len();
    let playing = output.find("Won").unwrap() - output.find("score 0").unwrap();
    assert!(output.contains(TRUE_COLOUR), "{playing} bytes in {steps} steps");
    assert!(playing < 400 * steps, "{playing} bytes in {steps} steps");
}

#[test]
fn colour_follows_the_terminal_no_color_and_the_theme_and_a_plain_locale_gets_ascii() {
    let home = tempdir().unwrap();
    let output = |options, name, value| {
        let mut command = command(home.path(), &format!("{NAMELESS_GAME} {options} --name Zoë"));
        command.env(name, value);
        Session::run(command).begins().sees("Game over").quits().output()
    };
    assert!(!output("--set name=rush", "NO_COLOR", "1").contains(INDEXED_COLOUR));
    assert!(output("--theme rush", "NO_COLOR", "1").contains(INDEXED_COLOUR));
    assert!(!output("--theme rush", "TERM", "vt100").contains(INDEXED_COLOUR));

    let sixteen = output("", "TERM", "xterm");
    assert!(sixteen.contains(BASIC_GREEN));
    assert!(!sixteen.contains(INDEXED_COLOUR));
    assert!(!sixteen.contains(TRUE_COLOUR));

    let plain_locale = output("--theme rush", "LC_ALL", "C");
    assert!(plain_locale.is_ascii());
    assert!(plain_locale.contains(INDEXED_COLOUR));
}

#[test]
fn without_a_terminal_there_is_a_clear_error() {
    let home = tempdir().unwrap();
    let done =
        Command::new(PROGRAM).env("SNAKE_HOME", home.path()).stdin(Stdio::null()).output().unwrap();
    assert_eq!(done.status.code(), Some(2));
    assert!(done.stdout.is_empty());
    assert!(String::from_utf8_lossy(&done.stderr).contains("needs a terminal"));
}
