//! Opens the files that released programs have written. Every later release must open them whole,
//! so add fixtures and never change one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::harness::*;

/// The player of this folder won `garden`, lost a daily game, saved a game of `portals`, and then
/// saved a race against the win.
const RELEASE_HOME: &str = "release-4a6296b/home";
/// `--record` wrote this round.
const RELEASE_ROUND: &str = "release-4a6296b/round.json";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A copy of a player's folder, which the game may change.
struct Home {
    path: PathBuf,
    _parent: TempDir,
}

impl Home {
    fn copy_of(name: &str) -> Self {
        let parent = tempdir().unwrap();
        let path = parent.path().join("home");
        let copied = Command::new("cp").arg("-R").arg(fixture(name)).arg(&path).status().unwrap();
        assert!(copied.success());
        Self { path, _parent: parent }
    }

    fn open_menu(&self) -> Session {
        let mut session = Session::start(&self.path, "");
        session.sees("Quit");
        session
    }
}

/// Moves up in the menu with the key `i`, to which these players have bound it.
fn up(rows: usize) -> String {
    "i".repeat(rows)
}

fn quit_without_a_warning(session: &mut Session) {
    let output = session.quits().output();
    assert!(!output.to_lowercase().contains("warning"), "{output}");
}

fn stars_of(level: &str, session: &Session) -> usize {
    session.line_with(level).matches(['★', '*']).count()
}

#[test]
fn the_files_of_version_1_open_whole() {
    let home = Home::copy_of("home-1");
    let mut session = home.open_menu();
    session.sees("< trek >").sees("< Slowest >").sees("< 12x12 >").sees("< solid >");
    // Its win is of an easier garden, which is not a level.
    session.sees(" 0 of ");

    session.types(&up(3)).types(ENTER).sees("first").sees("< colour-blind >").sees("< off >");
    session.types("e").types(&up(1)).types(ENTER).sees("goal.score=1").sees("1 first");
    session.types(DOWN).sees("2026-12-25").types(ENTER).sees("End 3/3");
    // These keys go back to the main menu, and down around its end to Continue.
    session.types("eejjjj").types(ENTER).sees("Paused").sees("Ghost first 1");
    quit_without_a_warning(&mut session);
    assert_eq!(replay_in(&home.path.join("saved.json")), replay_in(&fixture("home-1/saved.json")));
}

#[test]
fn the_wins_of_version_1_have_their_stars() {
    let home = Home::copy_of("home-1-levels");
    let mut session = home.open_menu();
    // The goal of garden is a score, the goal of citadel is a length, and pillars was lost.
    session.sees("6 of ").types(OPEN_LEVELS).sees("Keep to the lanes");
    assert_eq!(stars_of("1 garden", &session), 3);
    assert_eq!(stars_of("2 pillars", &session), 0);
    session.types(UP).sees("Your best: 88.").quits();
}

#[test]
fn the_last_game_of_version_1_stays_among_the_recent_ones_after_a_round() {
    let home = Home::copy_of("home-1");
    Session::start(&home.path, SHORT_ROUND).sees("next round").quits();
    let mut session = home.open_menu();
    session.types(&up(5)).types(ENTER).sees("random against random");
    session.types(DOWN).sees("race it").quits();
}

#[test]
fn the_settings_of_4a6296b_are_read_and_written_back_whole() {
    let home = Home::copy_of(RELEASE_HOME);
    let mut session = home.open_menu();
    session.sees("< Slowest >").sees("portals");
    session.types(&up(3)).types(ENTER).sees("Zoë").sees("< colour-blind >");
    // Changing the theme and changing it back writes the file again.
    session.types(DOWN).types(RIGHT).sees("< plain >").types(LEFT).sees("< colour-blind >");
    quit_without_a_warning(&mut session);

    let written = fs::read_to_string(home.path.join("settings.toml")).unwrap();
    let released = fs::read_to_string(fixture(RELEASE_HOME).join("settings.toml")).unwrap();
    for line in released.lines() {
        assert!(written.contains(line), "{line} is missing from\n{written}");
    }
}

#[test]
fn the_scores_of_4a6296b_have_their_stars_and_their_replays() {
    let home = Home::copy_of(RELEASE_HOME);
    let mut session = home.open_menu();
    session.sees(" 3 of ");
    session.types(&up(4)).types(ENTER).sees("< garden >").sees("1 Zoë").sees("115 steps");
    session.types(RIGHT).sees("< daily 2026-12-29 >").sees(" 7 steps");
    session.types(LEFT).types(DOWN).types(ENTER).types(END).sees("End 115/115");
    quit_without_a_warning(&mut session);
}

#[test]
fn the_saved_race_of_4a6296b_continues_with_its_ghost() {
    let home = Home::copy_of(RELEASE_HOME);
    let mut session = home.open_menu();
    session
        .sees("Saved game 1 of 2: garden.")
        .types(ENTER)
        .sees("Steps 7 ")
        .sees("Ghost Zoë 1 (8 to beat)");
    quit_without_a_warning(&mut session);
    for name in ["saved.json", "saved-ghost.json"] {
        assert_eq!(replay_in(&home.path.join(name)), replay_in(&fixture(RELEASE_HOME).join(name)));
    }
}

#[test]
fn the_earlier_saved_game_of_4a6296b_continues() {
    let home = Home::copy_of(RELEASE_HOME);
    let mut session = home.open_menu();
    session.types(RIGHT).sees("Saved game 2 of 2: portals poison.count=2.");
    session.types(ENTER).sees("Paused").sees("Score 2").sees("Unranked");
    quit_without_a_warning(&mut session);
    let released = replay_in(&fixture(RELEASE_HOME).join("saved/63b68d7ad686c60c.json"));
    assert_eq!(replay_in(&home.path.join("saved.json")), released);
}

#[test]
fn the_recent_games_of_4a6296b_are_all_listed() {
    let home = Home::copy_of(RELEASE_HOME);
    let mut session = home.open_menu();
    session.types(&up(5)).types(ENTER).sees("Zoë on garden.");
    session.sees("0  unfinished").sees("2  unfinished").sees("0  over").sees("8  won");
    session.sees("daily 2026-12-29");
    session.types(DOWN).types(DOWN).types(ENTER).sees("End 7/7");
    quit_without_a_warning(&mut session);
}

#[test]
fn the_round_that_4a6296b_recorded_plays_to_its_end() {
    let home = Home::copy_of(RELEASE_HOME);
    let mut command = command(&home.path, "--replay");
    command.arg(fixture(RELEASE_ROUND));
    let mut session = Session::run(command);
    session.sees("2 hunter").sees("End 10/10").sees("Zoë ran into the edge");
    quit_without_a_warning(&mut session);

    let round = round_in(&fixture(RELEASE_ROUND));
    assert_eq!(round.seed, 5);
    assert_eq!(round.players, ["Zoë", "hunter"]);
}
