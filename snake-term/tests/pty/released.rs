//! A player's folder as a release left it. Every later one must open it whole: add folders,
//! change none.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::harness::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A folder that has the copy as `home`.
fn copy_of(name: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let places = [fixture(name), folder.path().join("home")];
    assert!(Command::new("cp").arg("-R").args(places).status().unwrap().success());
    folder
}

#[test]
fn the_files_of_version_1_open_whole() {
    let folder = copy_of("home-1");
    let (home, fixture) = (folder.path().join("home"), fixture("home-1"));
    let mut session = Session::start(&home, "");
    session.sees("< trek >").sees("< 250 ms >").sees("< 12x12 >").sees("< none >");
    // Its win is of an easier garden, which is no level.
    session.sees(" 0 of ");
    // Up is bound to i.
    session.types("iii\r").sees("first").sees("< colour-blind >").sees("< off >").types("e");
    session.types("i\r").sees("goal.score=1").sees("1 first").types("j").sees("2026-12-25");
    session.types("\r").sees("End 3/3").types("eejjjj\r").sees("Paused").sees("Ghost 1").quits();
    assert!(!session.output().to_lowercase().contains("warning"));
    assert_eq!(replay_in(&home.join("saved.json")), replay_in(&fixture.join("saved.json")));
}

#[test]
fn the_wins_of_version_1_have_their_stars() {
    let folder = copy_of("home-1-levels");
    let mut session = Session::start(&folder.path().join("home"), "");
    // Of these, garden has a score for its goal, citadel a length, and pillars was lost.
    session.sees("6 of ").types("jjjjjjj\r").sees("Keep to the lanes");
    let stars = |name| {
        let screen = session.screen();
        screen.lines().find(|line| line.contains(name)).unwrap().matches(['★', '*']).count()
    };
    assert_eq!(["1 garden", "2 pillars"].map(stars), [3, 0]);
    session.types("k").sees("Your best: 88.").quits();
}

#[test]
fn the_last_game_of_version_1_stays_among_the_recent_ones_after_a_round() {
    let folder = copy_of("home-1");
    let home = folder.path().join("home");
    let options = "--bot random --bot random --set speed.ms=5 --set trails_after=0";
    Session::start(&home, options).sees("next round").quits();
    // Up is bound to i.
    let mut session = Session::start(&home, "");
    session.sees("Quit").types("iiiii\r").sees("random against random").types("j").sees("race it");
    session.quits();
}
