//! Edits levels in a real terminal.

use std::fs;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::harness::{Session, count_files};

const LEVEL: &str =
    "# A hall\nname = \"hall\" # for now\nmap = \"\"\"\n>....\n.....\n.....\n\"\"\"\n";
const MOUSE_ON: &str = "\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l";

/// Returns a folder with `hall.toml`, and the editor on that file with a wall in its middle.
fn painted_hall() -> (TempDir, Session) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("hall.toml"), LEVEL).unwrap();
    let mut editor = Session::start(&folder.path().join("home"), "--edit hall.toml");
    editor.sees("No problems").types(" ").sees("not saved");
    (folder, editor)
}

fn with_wall() -> String {
    LEVEL.replacen(".....", "..#..", 1)
}

#[test]
fn quitting_asks_and_then_saves_with_the_comments_and_frees_the_mouse() {
    let (folder, mut editor) = painted_hall();
    assert_eq!(editor.types("q").sees("Save your changes first?").types("y").ends(), 0);
    assert_eq!(fs::read_to_string(folder.path().join("hall.toml")).unwrap(), with_wall());
    let output = editor.output();
    assert!(output.rfind(MOUSE_OFF).unwrap() > output.rfind(MOUSE_ON).unwrap());
}

#[test]
fn a_signal_keeps_the_changes_among_the_levels_and_leaves_the_file_alone() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let (folder, mut editor) = painted_hall();
        editor.process.signal(signal);
        editor.ends();
        assert!(editor.output().contains("hall-unsaved.toml"));
        let levels = folder.path().join("home/levels");
        assert_eq!(count_files(&levels), 1);
        assert_eq!(fs::read_to_string(levels.join("hall-unsaved.toml")).unwrap(), with_wall());
        assert_eq!(fs::read_to_string(folder.path().join("hall.toml")).unwrap(), LEVEL);
    }
}

#[test]
fn a_copy_of_a_level_is_saved_among_the_players_own() {
    let folder = TempDir::new().unwrap();
    let mut game = Session::start(&folder.path().join("home"), "");
    while !game.sees("Levels").line_with("Levels").contains('>') {
        let before = game.screen();
        game.types("s");
        assert!(crate::harness::eventually(|| game.screen() != before));
    }
    game.types("\r").sees("Tab edit").types("\t").sees("my garden").types("s").sees("Saved as");
    game.types("\x1b").sees("Tab edit").sees(">    my garden").quits();
}

#[test]
fn a_paste_is_a_code_in_the_menu_and_never_a_row_of_commands() {
    let (folder, mut editor) = painted_hall();
    editor.types("\x1b[200~sqy\x1b[201~c").sees("snake1-");
    assert_eq!(fs::read_to_string(folder.path().join("hall.toml")).unwrap(), LEVEL);
    let code = editor.line_with("snake1-");

    let home = folder.path().join("friend");
    for _ in 0..2 {
        let paste = format!("\x1b[200~quick, try\r{}\r{}\rbye\x1b[201~", &code[..30], &code[30..]);
        Session::start(&home, "").sees("Quit").types(&paste).sees("Press an arrow").quits();
        assert_eq!(count_files(&home.join("levels")), 1);
    }
}
