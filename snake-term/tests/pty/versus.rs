//! Tests matches of several snakes: their options, their seats and their replays.

use std::fs;
use std::process::Command;

use rustix::process::Signal;
use snake_core::Direction::{Down, Up};
use tempfile::tempdir;

use crate::harness::*;

#[test]
fn two_people_play_a_round_that_can_be_watched_and_the_lone_game_before_it_is_kept() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    let file = folder.path().join("r.json");
    Session::start(&home, &format!("{SHORT_GAME} --record r.json"))
        .begins()
        .sees("Game over")
        .quits();
    let lone = replay_in(&file);

    let mut session =
        Session::start(&home, "--rules duel --seed 1 --set speed.ms=20 --record r.json");
    session.sees("Press Space").types(" ").sees("Get ready").types(&[UP, "s"].concat());
    session.sees("ran into the edge").types("q").sees("give up this match?").quits();
    let round = round_in(&file);
    assert_eq!(round.moves[0][0], Some(Up));
    assert_eq!(round.moves[1][0], Some(Down));
    assert_eq!(replay_in(&folder.path().join("r.json.1")), lone);
    Session::start(&home, "--replay r.json").sees("Player 2").sees("ran into the edge").quits();

    // The round is listed above the lone game. It cannot be raced (`g`) or played on (`l`).
    let mut session = Session::start(&home, "");
    session.sees("Quit").types(OPEN_RECENT_GAMES).sees("Player 1 against Player 2 on duel");
    session.types("gl\r").sees("ran into the edge").types("e").sees("Recent games");
    session.types(DOWN).types(ENTER).sees("End 15/15").quits();
}

#[test]
fn rounds_push_no_lone_game_out_of_the_recent_ones() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    Session::start(&home, SHORT_GAME).begins().sees("Game over").quits();
    let round = r#"{"format": "snake-arena-replay", "version": 1, "seed": 7, "moves": ["U", "U"],
        "rules": {"preset": "duel"}}"#;
    let old_round = |number: u32| home.join(format!("recent/{number:08}-0-7-round.json"));
    for number in 1..=30 {
        fs::write(old_round(number), round).unwrap();
    }
    Session::start(&home, SHORT_ROUND).sees("next round").quits();
    assert!(!old_round(1).exists());
    assert!(old_round(2).exists());
    assert_eq!(count_files(&home.join("recent")), 31);
}

#[test]
fn a_signal_writes_the_round_that_bots_are_playing() {
    let folder = tempdir().unwrap();
    let options = "--bot greedy --bot greedy --bot random --set trails_after=3 --record r.json";
    let mut session = Session::start(&folder.path().join("home"), options);
    session.sees("Tails have stopped").process.signal(Signal::TERM);
    assert_eq!(session.ends(), 143);
    let round = round_in(&folder.path().join("r.json"));
    assert_eq!(round.rules.name(), "melee");
    assert_eq!(round.players, ["greedy", "greedy", "random"]);
}

#[test]
fn the_options_decide_who_has_the_seats() {
    for (options, rules, players) in [
        ("--against greedy", "duel", "ann greedy"),
        ("--against greedy --against random", "melee", "ann greedy random"),
        ("--rules melee --against random", "melee", "ann random random random"),
        ("--rules melee --players 2 --against random", "melee", "ann Player 2 random random"),
        ("--rules classic --against greedy", "classic", "ann greedy"),
        ("--rules garden --against greedy", "duel on garden", "ann greedy"),
        ("--rules trails", "trails", "ann Player 2"),
        ("--rules duel --bot random", "duel", "random random"),
    ] {
        let folder = tempdir().unwrap();
        let options = format!("{options} --name ann --record r.json");
        Session::start(&folder.path().join("home"), &options).sees("q quit").quits();
        let round = round_in(&folder.path().join("r.json"));
        assert_eq!(round.rules.name(), rules);
        assert_eq!(round.players.join(" "), players);
    }
}

#[test]
fn a_second_name_is_the_second_players() {
    let home = tempdir().unwrap();
    Session::start(home.path(), "--rules duel --name ann --name bo").sees("bo: WASD").quits();
}

#[test]
fn what_means_nothing_in_the_arena_is_refused_by_name() {
    let home = tempdir().unwrap();
    for (options, cause) in [
        ("--against greedy --daily", "--daily"),
        ("--bot greedy --bot random --ghost x", "--ghost"),
        ("--rules teacup --against greedy", "no room"),
        ("--rules duel --name a --name b --name c", "--name"),
        ("--rules duel --bot solver", "\"solver\" is not one of"),
        ("--rules duel --set goal.score=5", "goal.score"),
        ("--against greedy --against greedy --set snakes=2", "snakes = 2"),
    ] {
        let mut command = Command::new(PROGRAM);
        let done =
            command.args(options.split(' ')).env("SNAKE_HOME", home.path()).output().unwrap();
        let said = String::from_utf8_lossy(&done.stderr);
        assert_eq!(done.status.code(), Some(2), "{options}: {said}");
        assert!(said.contains(cause), "{options}: {said}");
    }
}

#[test]
fn a_name_in_a_replay_stays_text() {
    let folder = tempdir().unwrap();
    let replay = r#"{"format": "snake-arena-replay", "version": 1, "seed": 7, "moves": ["U", "U"],
        "rules": {"preset": "battlesnake", "snakes": 2}, "players": ["a\u001b[31mb", ""]}"#;
    fs::write(folder.path().join("r.json"), replay).unwrap();
    let mut session = Session::start(&folder.path().join("home"), "--replay r.json");
    let output = session.sees("[31mb").sees("2 Snake").sees("hp ").quits().output();
    assert!(!output.contains("\x1b[31mb"));
}

#[test]
fn a_replay_that_begins_from_a_position_counts_its_own_turns() {
    let folder = tempdir().unwrap();
    let replay = r#"{"format": "snake-arena-replay", "version": 1, "seed": 7, "moves": ["UU", "LL"],
        "rules": {"preset": "battlesnake", "snakes": 2}, "position": "2,4 6,6 turn=70"}"#;
    fs::write(folder.path().join("r.json"), replay).unwrap();
    let mut session = Session::start(&folder.path().join("home"), "--replay r.json");
    session.sees("End 72/72").types(LEFT).sees("Paused 71/72").quits();
}
