//! Tests job control: Ctrl-Z, `fg`, `bg` and `kill`, with a shell and without one.

use std::path::Path;

use rustix::process::{Signal, kill_process};
use tempfile::tempdir;

use crate::harness::*;

/// This shell command waits until job 1 has stopped.
const STOPPED: &str = "until jobs >list; grep -q Stopped list; do sleep 0.1; done";
/// This shell command waits until job 1 has ended.
const GONE: &str = "while kill -0 %1 2>/dev/null; do sleep 0.1; jobs >list; done";

/// Runs commands in bash with job control. In them, `$0` is the game.
fn shell(home: &Path, commands: &str) -> Session {
    let mut command = script(home, &format!("set -fm; {commands}"));
    command.get_argv_mut()[0] = "bash".into();
    command.cwd(home);
    Session::run(command)
}

#[test]
fn ctrl_z_without_a_shell_only_pauses() {
    let home = tempdir().unwrap();
    let mut session = Session::start(home.path(), ENDLESS);
    session.begins().sees("Score 1").types(CTRL_Z).sees("Paused").sees("Score 1").quits();
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_returns_paused() {
    // The script around a game must stop with it.
    for game in [format!("\"$0\" {ENDLESS}"), format!("sh -fc '\"$0\" {ENDLESS}; exit' \"$0\"")] {
        let home = tempdir().unwrap();
        let mut session = shell(home.path(), &format!("{game}; echo prompt; read; fg"));
        session.begins().sees("Score 1").types(CTRL_Z).sees("prompt");
        assert!(session.is_restored());
        session.resize(30, 8).types("\n").sees("needs 32x12");
        session.resize(80, 24).sees("Paused").sees("Score 1").quits();
    }
}

#[test]
fn kill_ends_a_stopped_game_which_is_saved() {
    for stop in [Signal::TSTP, Signal::STOP] {
        let home = tempdir().unwrap();
        let commands = format!("m=$(stty -g); \"$0\" {ENDLESS}; stty $m; kill %1; {GONE}");
        let mut session = shell(home.path(), &commands);
        kill_process(session.begins().sees("Score 1").foreground(), stop).unwrap();
        assert_eq!(session.ends(), 0);
        Session::start(home.path(), "").sees("> Continue").quits();
    }
}

#[test]
fn in_the_background_the_game_leaves_the_terminal_to_the_shell() {
    for stop in [Signal::TSTP, Signal::TTIN, Signal::STOP] {
        let home = tempdir().unwrap();
        let commands = format!(
            "m=$(stty -g); \"$0\" {ENDLESS}; stty $m; bg; {STOPPED}; echo prompt
            read line; echo got $line; read; fg"
        );
        let mut session = shell(home.path(), &commands);
        kill_process(session.begins().sees("Score 1").foreground(), stop).unwrap();
        assert!(session.sees("prompt").is_restored());
        session.types("quiet\n").sees("got quiet").types("\n").sees("Paused").quits();
    }
}

/// The `timeout` command starts and ends a program in this way.
#[test]
fn a_game_started_in_the_background_touches_nothing_and_can_be_killed() {
    let home = tempdir().unwrap();
    let mut session =
        shell(home.path(), &format!("\"$0\" --bot solver & {STOPPED}; kill %1; {GONE}"));
    assert_eq!(session.ends(), 0);
    assert!(!session.output().contains('\x1b'));
}

#[test]
fn a_background_game_that_cannot_stop_says_so() {
    let home = tempdir().unwrap();
    let mut session = shell(home.path(), "(trap '' TTOU; exec \"$0\" --bot solver) & wait $!");
    assert_eq!(session.ends(), 1);
    session.sees("cannot run in the background");
}
