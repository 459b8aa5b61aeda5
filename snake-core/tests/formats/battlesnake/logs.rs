//! Tests of reading the logs of Battlesnake's command-line tool.

use serde_json::{Value, json};
use snake_core::Direction::{Left, Right};
use snake_core::Point;
use snake_core::arena::{ArenaOutcome, ArenaReplay, ArenaRules, Cause};
use snake_core::formats::battlesnake::{Log, read_request};
use snake_core::formats::{Recording, read_recording};

use super::{PRESETS, logged_game, rules, writer};
use crate::assert_contains;

pub(super) fn read_log(lines: &[Value]) -> Result<Log, String> {
    let text: String = lines.iter().map(|line| format!("{line}\r\n")).collect();
    match read_recording("log", text.as_bytes()).map_err(|error| error.to_string())? {
        Recording::Battlesnake(log) => Ok(log),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_log_gives_the_game_and_only_a_guess_may_be_wrong() {
    let sides_and_snakes = [(11, 4), (7, 8), (7, 1), (6, 9)];
    let mut certain_ends = 0;
    for seed in 0..120 {
        // Each preset gets two seeds in a row, one for each bot. Each board gets every preset.
        let preset = PRESETS[seed / 2 % PRESETS.len()];
        let (side, snakes) = sides_and_snakes[seed / (2 * PRESETS.len()) % sides_and_snakes.len()];
        let keys = json!({"preset": preset, "width": side, "height": side, "snakes": snakes});
        let game = logged_game(&rules(keys), seed as u64);

        let log = read_log(&game.lines).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let read = ArenaOutcome::of(&log.replay.verify().unwrap());
        let played = ArenaOutcome::of(&game.end);
        assert_eq!(read.turns, played.turns);
        assert_eq!(read.winner, played.winner);
        for seat in (0..snakes).filter(|&seat| !log.guessed[seat]) {
            assert_eq!(read.ends[seat], played.ends[seat], "seed {seed}");
            if played.ends[seat].is_some() {
                certain_ends += 1;
            }
        }
    }
    assert!(certain_ends > 0);
}

#[test]
fn sixteen_snakes_can_go_out_together() {
    // The snakes face each other in eight pairs, with one cell between the heads of a pair.
    let rules = rules(json!({"preset": "battlesnake", "width": 7, "height": 15, "snakes": 16}));
    let mut starts = Vec::new();
    for pair in 0..8 {
        starts.push(Point::new(1, 2 * pair));
        starts.push(Point::new(3, 2 * pair));
    }
    let inputs = [Some(Right), Some(Left)].repeat(8);
    let mut replay = ArenaReplay::new(rules.clone(), 0);
    replay.starts = Some(starts);
    replay.placed = Some(Vec::new());

    let mut arena = replay.start().unwrap();
    let mut writer = writer(&rules);
    let mut lines: Vec<Value> = Vec::new();
    for _ in 0..2 {
        writer.watch("game", &arena);
        lines.push(serde_json::from_str(&writer.body(0)).unwrap());
        arena.step_without_draws(&inputs);
    }
    lines.insert(0, lines[0]["game"].clone());
    assert_eq!(read_log(&lines).unwrap().replay.verify().unwrap().living().len(), 0);
}

#[test]
fn a_log_is_refused_at_the_first_line_that_disagrees() {
    let game = logged_game(&ArenaRules::preset("battlesnake").unwrap(), 3);
    let last = game.lines.len() - 1;
    for (index, pointer, value, expected) in [
        (2, "/board/snakes/1/health", json!(7), "\"n1\" has health 7, and for us 99"),
        (2, "/board/snakes/1/body/0/x", json!(40), "\"n1\" did not move by one cell"),
        (2, "/board/snakes/1/body/2/x", json!(40), "\"n1\" has another body"),
        (2, "/board/snakes/1/id", json!("x"), "no snake \"x\" was alive"),
        (2, "/board/snakes", json!([]), "is gone, and no fatal move fits"),
        (2, "/board/food", json!([]), "has vanished"),
        (0, "/ruleset/name", json!("squad"), "the ruleset is \"squad\""),
        (3, "/turn", json!(9), "expected turn 2"),
        (1, "/board/snakes", json!([]), "no snake is left"),
        (last, "/winnerId", json!("x"), "the result disagrees"),
    ] {
        let mut lines = game.lines.clone();
        *lines[index].pointer_mut(pointer).unwrap() = value;
        let message = read_log(&lines).unwrap_err();
        assert!(message.starts_with(&format!("log, line {}: ", index + 1)), "{message}");
        assert_contains(&message, expected);
    }
}

#[test]
fn each_kind_of_constrictor_is_named_and_read_back() {
    let preset = "battlesnake-constrictor";
    let with_hazard = |hazard: Value| json!({"preset": preset, "health": 100, "refill_health": true, "hazard": hazard});
    for (keys, ruleset) in [
        (json!({"preset": preset, "wrap": "both"}), "wrapped_constrictor"),
        (with_hazard(json!({"damage": 99})), "constrictor"),
        (with_hazard(json!({"every": 2})), "constrictor"),
    ] {
        let rules = rules(keys);
        let game = logged_game(&rules, 3);
        assert_eq!(game.lines[0]["ruleset"]["name"], ruleset);
        let log = read_log(&game.lines).unwrap();
        assert_eq!(log.replay.rules, rules);
        assert_eq!(log.replay.verify().unwrap().turn(), game.end.turn());
    }
}

/// Returns a log of constrictor in which a snake goes right from (0, 0), and reaches a hazard on
/// (2, 0) in turn 2. Until then the board has `food`. The snake is shown up to `last_turn_alive`.
fn constrictor_log(damage: u32, food: &[Value], last_turn_alive: i32) -> Vec<Value> {
    let settings = json!({"hazardDamagePerTurn": damage});
    let mut lines = vec![json!({"ruleset": {"name": "constrictor", "settings": settings}})];
    for turn in 0..=2 {
        let mut body: Vec<Value> = (0..=turn).rev().map(|x| json!({"x": x, "y": 0})).collect();
        // The snake starts with three cells and is always growing, so its tail is repeated.
        let length = (body.len() + 1).max(3);
        body.resize(length, json!({"x": 0, "y": 0}));
        let snake = json!({"id": "a", "health": 100, "body": body});
        let snakes = if turn <= last_turn_alive { vec![snake] } else { vec![] };
        let food = if turn < 2 { food } else { &[] };
        let hazards = [json!({"x": 2, "y": 0})];
        let board =
            json!({"width": 7, "height": 7, "snakes": snakes, "food": food, "hazards": hazards});
        lines.push(json!({"turn": turn, "board": board}));
    }
    lines
}

fn end_of_the_snake(log: &Log) -> Option<Cause> {
    ArenaOutcome::of(&log.replay.verify().unwrap()).ends[0]
}

#[test]
fn in_constrictor_a_hazard_of_99_kills_unless_it_has_food() {
    let mild = read_log(&constrictor_log(98, &[], 2)).unwrap();
    assert_eq!(end_of_the_snake(&mild), None);

    let impossible = read_log(&constrictor_log(99, &[], 2)).unwrap_err();
    assert_contains(&impossible, "lives on, and for us is out (hazard)");

    let with_food = read_log(&constrictor_log(99, &[json!({"x": 2, "y": 0})], 2)).unwrap();
    assert_eq!(end_of_the_snake(&with_food), None);

    let fatal = read_log(&constrictor_log(99, &[], 1)).unwrap();
    assert_eq!(end_of_the_snake(&fatal), Some(Cause::Hazard));
    assert_eq!(fatal.guessed, [true]);
}

#[test]
fn settings_that_are_null_have_their_usual_values() {
    let rules = ArenaRules::preset("battlesnake-royale").unwrap();
    let game = logged_game(&rules, 2);
    for pointer in ["/ruleset/settings", "/ruleset/settings/royale"] {
        let mut lines = game.lines.clone();
        *lines[0].pointer_mut(pointer).unwrap() = Value::Null;
        assert_eq!(read_log(&lines).unwrap().replay.rules, rules);

        let mut request = game.lines[1].clone();
        *request["game"].pointer_mut(pointer).unwrap() = Value::Null;
        assert_eq!(read_request(request.to_string().as_bytes()).unwrap().rules(), &rules);
    }
}
