//! A player's folder as a release left it. Every later one must open it whole: add folders,
//! change none.

use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::harness::*;

#[test]
fn the_files_of_version_1_open_whole() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/home-1");
    assert!(Command::new("cp").arg("-R").args([&fixture, &home]).status().unwrap().success());

    let mut session = Session::start(&home, "");
    session.sees("< trek >").sees("< 250 ms >").sees("< 12x12 >").sees("< none >");
    // Up is bound to i.
    session.types("iii\r").sees("first").sees("< colour-blind >").sees("< off >").types("e");
    session.types("i\r").sees("goal.score=1").sees("1 first").types("j").sees("2026-12-25");
    session.types("\r").sees("End 3/3").types("eejjjj\r").sees("Paused").sees("Ghost 1").quits();
    assert!(!session.output().to_lowercase().contains("warning"));
    assert_eq!(replay_in(&home.join("saved.json")), replay_in(&fixture.join("saved.json")));
}
