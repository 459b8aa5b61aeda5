//! Tests of reading and writing the replays of an arena.

use serde_json::json;
use snake_core::arena::{ArenaOutcome, ArenaReplay, ArenaRules, BotFault, Cause, FaultKind};
use snake_core::formats::arena::write_replay;
use snake_core::formats::{FormatError, Recording, read_recording};

use crate::assert_contains;

const ONE_TURN: &str = r#""moves": ["U", "U"]"#;

/// Reads a replay of two snakes on a small board, which has these further JSON fields.
fn replay_with(fields: &str) -> Result<ArenaReplay, FormatError> {
    let rules = r#"{"preset": "battlesnake", "width": 7, "height": 7, "snakes": 2}"#;
    let json = format!(
        r#"{{"format": "snake-arena-replay", "version": 1, "seed": 7, "rules": {rules}, {fields}}}"#
    );
    match read_recording("game.json", json.as_bytes())? {
        Recording::Arena(replay) => Ok(replay),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_game_of_another_engine_gets_only_what_is_placed() {
    let placed =
        r#"[{"turn": 2, "foods": [[0, 6]], "hazards": [[6, 0]]}, {"turn": 0, "foods": [[2, 1]]}]"#;
    let fields =
        format!(r#""moves": ["rrd", "L. "], "starts": [[1, 1], [5, 5]], "placed": {placed}"#);
    let arena = replay_with(&fields).unwrap().verify().unwrap();
    let picture = "......~\n\
                   .aaA...\n\
                   .......\n\
                   .......\n\
                   .......\n\
                   ...Bbb.\n\
                   *......\n";
    assert_eq!(arena.to_string(), picture);
    assert_eq!(arena.turn(), 2);
    assert_eq!(arena.snake(0).due_length(), 4);
}

#[test]
fn a_forfeit_and_a_result_are_kept_and_checked() {
    let mut replay =
        replay_with(r#""moves": ["U", ""], "forfeits": [null, "bot-timeout"]"#).unwrap();
    let outcome = ArenaOutcome::of(&replay.verify().unwrap());
    assert_eq!(outcome.winner, Some(0));
    assert_eq!(outcome.ends, [None, Some(Cause::BotTimeout)]);

    replay.result = Some(outcome);
    replay.forfeits = vec![None; 2];
    assert!(replay.verify().unwrap_err().to_string().starts_with("the result disagrees"));
}

#[test]
fn the_number_of_a_game_and_its_faults_are_stored_only_where_there_are_any() {
    let mut replay = replay_with(ONE_TURN).unwrap();
    let json = write_replay(&replay).unwrap();
    assert!(!json.contains(r#""game""#), "{json}");
    assert!(!json.contains(r#""faults""#), "{json}");

    replay.game = Some(u64::MAX);
    replay.faults.push(BotFault::new(1, 1, FaultKind::Timeout, "late"));
    let json = write_replay(&replay).unwrap();
    assert_contains(&json, r#""game":"18446744073709551615""#);
    assert_contains(
        &json,
        r#""faults":[{"turn":1,"seat":1,"kind":"bot-timeout","detail":"late"}]"#,
    );
    assert_eq!(serde_json::from_str::<ArenaReplay>(&json).unwrap(), replay);
}

/// Asserts that a replay is not written after a change, and that the error names this field.
#[track_caller]
fn assert_not_written(field: &str, change: fn(&mut ArenaReplay)) {
    let mut replay = replay_with(ONE_TURN).unwrap();
    change(&mut replay);
    let message = write_replay(&replay).unwrap_err().to_string();
    assert!(message.starts_with(field), "{message}");
}

#[test]
fn a_replay_that_could_not_be_read_is_not_written() {
    assert_not_written("forfeits", |replay| replay.forfeits[0] = Some(Cause::Head));
    assert_not_written("moves", |replay| replay.rules = ArenaRules::preset("melee").unwrap());
    assert_not_written("players", |replay| replay.players.push("only one".into()));
    assert_not_written("faults", |replay| {
        replay.faults.push(BotFault::new(1, 9, FaultKind::Error, ""));
    });
}

#[test]
fn a_replay_that_does_not_fit_names_the_field() {
    let with_fault = |turn: u64, seat: usize, kind: &str| {
        let fault = json!({"turn": turn, "seat": seat, "kind": kind});
        format!(r#"{ONE_TURN}, "faults": [{fault}]"#)
    };
    for (fields, expected) in [
        (r#""moves": ["U"]"#, "moves: it has 1 entries"),
        (r#""moves": ["U", "X"]"#, "move 1 is 'X'"),
        (r#""moves": ["", ""], "forfeits": ["head", null]"#, "forfeits: head is not a forfeit"),
        (&with_fault(1, 2, "bot-error"), "faults: there is no seat 2; use 0 to 1"),
        (&with_fault(0, 1, "bot-error"), "faults: no move was asked for in turn 0"),
        (&with_fault(3, 1, "bot-error"), "faults: no move was asked for in turn 3; use 1 to 2"),
        (&with_fault(1, 1, "head"), "is not one of: bot-timeout, bot-error"),
        (r#""moves": ["", ""], "game": -1"#, "a whole number from 0"),
        (r#""moves": ["", ""], "starts": [[1, 1], [1, 1]]"#, "starts: [1, 1] is used twice"),
        (r#""moves": ["", ""], "starts": [[1, 1], [-2147483648, 7]]"#, "is not an open cell"),
        (r#""moves": ["U", "U"], "placed": [{"turn": 1, "foods": [[7, 0]]}]"#, "placed, in turn 1"),
    ] {
        // Some faults show when the file is read, and others only when it is played.
        let message = match replay_with(fields) {
            Ok(replay) => replay.verify().unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert_contains(&message, expected);
    }
}
