//! Tests that `--record` destroys nothing.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;
use std::thread;

use rustix::process::Signal;
use snake_core::formats;
use tempfile::{TempDir, tempdir};

use crate::harness::*;

/// The folder in which the game runs. Its own files are in `home` there.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn start(&self, options: &str) -> Session {
        Session::start(&self.path("home"), options)
    }

    /// Plays one short game, and returns all that the program printed.
    fn play(&self, options: &str) -> String {
        let game = if options.contains("--name") { NAMELESS_GAME } else { SHORT_GAME };
        self.start(&format!("{game} {options}")).begins().sees("Game over").quits().output()
    }

    fn player_in(&self, name: &str) -> String {
        replay_in(&self.path(name)).player.unwrap()
    }

    fn assert_refuses(&self, options: &str, cause: &str) {
        for force in ["", "--force"] {
            let mut session = self.start(&format!("{options} {force}"));
            assert_eq!(session.ends(), 2, "{options} {force}");
            let output = session.output();
            assert!(output.starts_with("error: --record: "), "{output}");
            assert!(output.contains(cause), "{output}");
        }
    }
}

#[test]
fn an_input_is_refused_by_any_spelling_or_link() {
    let folder = Folder::new();
    fs::write(folder.path("level.toml"), "width = 9").unwrap();
    symlink("level.toml", folder.path("soft")).unwrap();
    fs::hard_link(folder.path("level.toml"), folder.path("hard")).unwrap();
    for name in ["level.toml", "./level.toml", "soft", "hard"] {
        folder.assert_refuses(&format!("--rules level.toml --record {name}"), "file of --rules");
    }
    assert_eq!(fs::read_to_string(folder.path("level.toml")).unwrap(), "width = 9");

    folder.play("--record game.json");
    folder.assert_refuses("--ghost game.json --record game.json", "file of --ghost");
    // The first of these exists, and the second does not yet.
    folder.assert_refuses("--record home/last.json", "keeps for itself");
    folder.assert_refuses("--record home/../home/saved.json", "keeps for itself");
}

#[test]
fn a_folder_and_a_file_of_another_kind_are_refused() {
    let folder = Folder::new();
    fs::create_dir(folder.path("games")).unwrap();
    symlink("loop", folder.path("loop")).unwrap();
    folder.assert_refuses("--record games", "is a folder");
    folder.assert_refuses("--record new/", "is a folder");
    folder.assert_refuses("--record new/game.json", "a folder that exists");
    folder.assert_refuses("--record loop", "form a loop");
    for (text, cause) in [
        ("my notes", "other than a replay"),
        (r#"{"seed": 1}"#, "other than a replay"),
        (r#"{"format": "snake-replay", "version": 2}"#, "newer release"),
        (LOG, "Battlesnake log"),
    ] {
        fs::write(folder.path("other.json"), text).unwrap();
        folder.assert_refuses("--record other.json", cause);
        assert_eq!(fs::read_to_string(folder.path("other.json")).unwrap(), text);
    }
}

/// This is the shortest Battlesnake log: a header and one turn.
const LOG: &str = concat!(
    r#"{"id": "g", "ruleset": {"name": "standard"}, "map": "standard", "timeout": 500}"#,
    "\n",
    r#"{"turn": 0, "board": {"width": 7, "height": 7, "food": [], "hazards": [], "snakes": [{"#,
    r#""id": "a", "name": "a", "health": 100, "#,
    r#""body": [{"x": 1, "y": 1}, {"x": 1, "y": 1}, {"x": 1, "y": 1}]}]}}"#,
    "\n",
);

#[test]
fn an_earlier_replay_is_moved_to_the_first_free_name_unless_force_replaces_it() {
    let folder = Folder::new();
    fs::write(folder.path("game.json"), "").unwrap();
    fs::write(folder.path("game.json.2"), "taken").unwrap();
    assert!(!folder.play("--record game.json --name ann").contains("Moved"));
    let output = folder.play("--record game.json --name bo");
    assert!(output.contains("Moved the earlier game.json to game.json.1."), "{output}");
    assert!(folder.play("--record game.json --name cy").contains("to game.json.3."));
    assert!(!folder.play("--record game.json --name di --force").contains("Moved"));

    assert_eq!(folder.player_in("game.json.1"), "ann");
    assert_eq!(folder.player_in("game.json.3"), "bo");
    assert_eq!(folder.player_in("game.json"), "di");
    assert_eq!(fs::read_to_string(folder.path("game.json.2")).unwrap(), "taken");
    assert!(!folder.path("game.json.4").exists());
}

#[test]
fn a_game_without_a_move_moves_and_replaces_nothing() {
    let folder = Folder::new();
    folder.play("--record game.json");
    for force in ["", "--force"] {
        folder.start(&format!("--seed 2 --record game.json {force}")).sees("an arrow").quits();
    }
    assert_eq!(replay_in(&folder.path("game.json")).moves.len(), 15);
    assert!(!folder.path("game.json.1").exists());
}

#[test]
fn each_game_of_a_run_keeps_a_file() {
    let folder = Folder::new();
    let mut session = folder.start(&format!("{SHORT_GAME} --record game.json"));
    session.begins().sees("Game over");
    // Keys do nothing for a moment after a crash.
    assert!(eventually(|| session.types("r").screen().contains("Press an arrow")));
    session.types("w").sees("Game over").quits();
    assert_eq!(replay_in(&folder.path("game.json.1")).moves.len(), 15);
    assert_eq!(replay_in(&folder.path("game.json")).moves.len(), 11);
}

#[test]
fn a_game_that_is_played_on_keeps_one_file() {
    let folder = Folder::new();
    let mut session = folder.start(&format!("{ENDLESS} --record game.json"));
    session.begins().sees("Score 1").types("pm").sees("Continue");
    let first_part = replay_in(&folder.path("game.json")).moves.len();
    session
        .types(ENTER)
        .sees("Paused")
        .types(TAB)
        .types(TAB)
        .sees("Score 2")
        .process
        .signal(Signal::TERM);
    session.ends();
    assert!(replay_in(&folder.path("game.json")).moves.len() > first_part);
    assert!(!folder.path("game.json.1").exists());
}

#[test]
fn a_file_that_appears_during_the_game_is_left_alone() {
    let folder = Folder::new();
    let mut session = folder.start(&format!("{SHORT_GAME} --record game.json --force"));
    session.sees("Press an arrow");
    fs::write(folder.path("game.json"), "my notes").unwrap();
    assert_eq!(session.begins().sees("Game over").types("q").ends(), 1);
    assert_eq!(fs::read_to_string(folder.path("game.json")).unwrap(), "my notes");
}

#[test]
fn a_failed_write_leaves_the_earlier_replay_in_its_place() {
    let folder = Folder::new();
    folder.play("--record game.json --name ann");
    let options = format!("{SHORT_GAME} --record game.json");
    let mut session = Session::run(command_with_full_disk(&folder.path("home"), &options));
    assert_eq!(session.begins().sees("Warning").types("q").ends(), 1);
    assert_eq!(folder.player_in("game.json"), "ann");
    assert_eq!(count_files(&folder.path("")), 2);
}

#[test]
fn a_link_stays_a_link_and_a_new_file_has_the_usual_permissions() {
    let folder = Folder::new();
    symlink("real.json", folder.path("link.json")).unwrap();
    folder.play("--record link.json --name ann");
    assert!(folder.play("--record link.json --name bo").contains("real.json to real.json.1."));
    assert!(folder.path("link.json").is_symlink());
    assert_eq!(folder.player_in("real.json.1"), "ann");
    assert_eq!(folder.player_in("real.json"), "bo");

    fs::write(folder.path("usual"), "").unwrap();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode();
    assert_eq!(mode("real.json"), mode("usual"));
}

#[test]
fn a_pipe_is_written_to_directly() {
    let folder = Folder::new();
    let pipe = folder.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = thread::spawn(move || fs::read(pipe).unwrap());
    folder.play("--record pipe");
    let replay = formats::read_replay("pipe", &reader.join().unwrap()).unwrap();
    assert_eq!(replay.moves.len(), 15);
    assert!(fs::metadata(folder.path("pipe")).unwrap().file_type().is_fifo());
}
