//! Tests Battlesnake's other maps and modes: stacks, healing, snail mode and solo.

use std::time::Duration;

use serde_json::{Value, json};
use snake_core::arena::{ArenaRules, Cause};
use snake_core::formats::battlesnake::RequestWriter;

use super::logs::read_log;
use super::partial_logs::end_after_storing;
use super::{logged_game, rules};
use crate::assert_contains;

#[test]
fn each_mode_is_named_and_read_back() {
    for (keys, ruleset, map) in [
        (json!({"preset": "battlesnake-snail"}), "standard", "snail_mode"),
        (json!({"preset": "battlesnake-snail", "wrap": "both"}), "wrapped", "snail_mode"),
        (json!({"preset": "battlesnake", "solo": true}), "solo", "standard"),
        (json!({"preset": "battlesnake", "snakes": 1}), "solo", "standard"),
        (json!({"preset": "battlesnake-royale", "snakes": 1}), "royale", "royale"),
        (json!({"preset": "battlesnake-royale", "solo": true}), "solo", "royale"),
        (
            json!({"preset": "battlesnake-snail", "hazard": {"damage": -3}}),
            "standard",
            "snail_mode",
        ),
    ] {
        let rules = rules(keys);
        let game = logged_game(&rules, 2);
        assert_eq!(game.lines[0]["ruleset"]["name"], ruleset);
        assert_eq!(game.lines[0]["map"], map);
        let log = read_log(&game.lines).unwrap();
        assert_eq!(log.replay.rules.fingerprint(), rules.fingerprint());
        assert_eq!(end_after_storing(&log.replay).turn(), game.end.turn());
    }
}

#[test]
fn modes_that_one_request_cannot_combine_are_refused() {
    for (keys, key) in [
        (json!({"preset": "battlesnake-snail", "hazard": {"every": 5}}), "hazard.every"),
        (json!({"preset": "battlesnake-wrapped", "solo": true}), "solo"),
    ] {
        assert_eq!(RequestWriter::new(&rules(keys), Duration::ZERO).unwrap_err().key(), key);
    }
}

#[test]
fn in_snail_mode_hazards_off_the_board_are_ignored_and_the_others_are_checked() {
    let mut lines = logged_game(&ArenaRules::preset("battlesnake-snail").unwrap(), 3).lines;
    lines[2]["board"]["hazards"] = json!([{"x": 0, "y": 11}]);
    assert!(read_log(&lines).is_ok());
    lines[2]["board"]["hazards"] = json!([{"x": 0, "y": 10}]);
    assert_contains(&read_log(&lines).unwrap_err(), "layers of hazard on (0, 10) differ");
}

/// Returns a turn of constrictor in which a snake has gone right from (0, 0) unless it `is_out`,
/// and (3, 0) has so many layers of hazard.
fn constrictor_turn(turn: i32, layers: usize, is_out: bool) -> Value {
    let mut body: Vec<Value> = (0..=turn).rev().map(|x| json!({"x": x, "y": 0})).collect();
    body.resize((body.len() + 1).max(3), json!({"x": 0, "y": 0}));
    let snakes = if is_out { json!([]) } else { json!([{"id": "a", "health": 100, "body": body}]) };
    let hazards = vec![json!({"x": 3, "y": 0}); layers];
    json!({"turn": turn, "board": {"width": 7, "height": 7, "snakes": snakes, "hazards": hazards}})
}

#[test]
fn another_map_adds_and_removes_layers_and_a_deep_stack_kills_in_constrictor() {
    let layers_by_turn = [2, 0, 8, 3];
    let mut lines = vec![json!({"ruleset": {"name": "constrictor"}, "map": "pits"})];
    for (turn, layers) in (0..).zip(layers_by_turn) {
        lines.push(constrictor_turn(turn, layers, turn == 3));
    }
    let replay = read_log(&lines).unwrap().replay;
    let mut arena = replay.start().unwrap();
    for layers in layers_by_turn {
        assert_eq!(arena.hazards().len(), layers);
        replay.advance(&mut arena).unwrap();
    }
    assert_eq!(end_after_storing(&replay).snake(0).end(), Some(Cause::Hazard));
}
