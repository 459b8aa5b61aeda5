//! Battlesnake's requests and logs.

use std::time::Duration;

use serde_json::{Value, json};
use snake_core::Direction::{Left, Right, Up};
use snake_core::arena::{Arena, ArenaOutcome, ArenaPosition, ArenaRules, Cause, SnakePosition};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::formats::battlesnake::{Log, RequestWriter, read_request};
use snake_core::formats::{Recording, read_recording};
use snake_core::{Direction, Point};

const PRESETS: [&str; 4] =
    ["battlesnake", "battlesnake-wrapped", "battlesnake-royale", "battlesnake-constrictor"];

fn rules(keys: Value) -> ArenaRules {
    serde_json::from_value(keys).unwrap()
}

fn writer(rules: &ArenaRules) -> RequestWriter {
    let mut writer = RequestWriter::new(rules, Duration::from_millis(500)).unwrap();
    for (seat, player) in writer.players().iter_mut().enumerate() {
        (player.id, player.name) = (format!("id{seat}"), format!("n{seat}"));
    }
    writer
}

/// Plays a game with some blunders, and shows `watch` each turn with its request for seat 0.
fn play(rules: &ArenaRules, seed: u64, mut watch: impl FnMut(&Arena, String)) -> Arena {
    let (mut arena, mut writer) = (Arena::new(rules, seed), writer(rules));
    let mut bot = [ArenaBotKind::Random, ArenaBotKind::Greedy][seed as usize % 2].build();
    bot.start(arena.view(), 0, seed);
    loop {
        writer.watch("game", &arena);
        watch(&arena, writer.body(0));
        if arena.is_over() {
            return arena;
        }
        let mut inputs = vec![None; rules.snakes()];
        for seat in arena.living().filter(|_| !(arena.turn() + seed).is_multiple_of(37)) {
            inputs[seat] = Some(bot.choose(arena.view(), seat));
        }
        arena.step(&inputs);
    }
}

fn log_of(rules: &ArenaRules, seed: u64) -> (Vec<Value>, Arena) {
    let mut lines: Vec<Value> = Vec::new();
    let end = play(rules, seed, |_, body| lines.push(serde_json::from_str(&body).unwrap()));
    lines.insert(0, lines[0]["game"].clone());
    let winner = end.winner().map_or(String::new(), |seat| format!("id{seat}"));
    lines.push(json!({"winnerId": winner, "winnerName": "", "isDraw": winner.is_empty()}));
    (lines, end)
}

fn read_log(lines: &[Value]) -> Result<Log, String> {
    let text: String = lines.iter().map(|line| format!("{line}\r\n")).collect();
    match read_recording("log", text.as_bytes()).map_err(|error| error.to_string())? {
        Recording::Battlesnake(log) => Ok(log),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_request_has_the_shape_of_the_api() {
    let rules = rules(json!({"preset": "battlesnake", "width": 5, "height": 4, "snakes": 2}));
    let mut grower = SnakePosition::new([(1, 0), (1, 1)].map(Point::from));
    grower.growing = 1;
    let other = SnakePosition::new([(3, 3), (4, 3), (4, 2)].map(Point::from));
    let mut arena = Arena::from_position(&rules, &ArenaPosition::new([grower, other]), 0).unwrap();
    let mut writer = writer(&rules);
    (writer.players()[0].name, writer.players()[1].latency) =
        ("\"\n".into(), Duration::from_micros(12_700));
    writer.watch("g", &arena);
    assert!(writer.body(0).contains(r#""body":[{"x":1,"y":3},{"x":1,"y":2},{"x":1,"y":2}]"#));
    arena.step_without_draws(&[Some(Up), Some(Left)]);
    arena.put_food(snake_core::Food::new(Point::new(0, 0), 1)).unwrap();
    writer.watch("g", &arena);
    let rest =
        r#""length":3,"shout":"","squad":"","customizations":{"color":"","head":"","tail":""}}"#;
    let expected = [
        r#"{"game":{"id":"g","ruleset":{"name":"standard","version":"cli","settings":{"#,
        r#""foodSpawnChance":15,"minimumFood":1,"hazardDamagePerTurn":14,"hazardMap":"","#,
        r#""hazardMapAuthor":"","royale":{"shrinkEveryNTurns":25},"squad":{"#,
        r#""allowBodyCollisions":false,"sharedElimination":false,"sharedHealth":false,"#,
        r#""sharedLength":false}}},"map":"standard","timeout":500,"source":""},"turn":1,"#,
        r#""board":{"height":4,"width":5,"snakes":[{"id":"id1","name":"n1","latency":"12","#,
        r#""health":99,"body":[{"x":2,"y":0},{"x":3,"y":0},{"x":4,"y":0}],"head":{"x":2,"y":0},"#,
        rest,
        r#"],"food":[{"x":0,"y":3}],"hazards":[]},"you":{"id":"id0","name":"\"\n","latency":"0","#,
        r#""health":99,"body":[{"x":1,"y":4},{"x":1,"y":3},{"x":1,"y":2}],"head":{"x":1,"y":4},"#,
        rest,
        "}",
    ];
    assert_eq!(writer.body(0), expected.concat());
    let request = read_request(writer.body(0).as_bytes()).unwrap();
    let end = request.arena(0);
    assert_eq!((request.you(), end.winner()), (1, Some(0)));
    assert_eq!(end.snake(1).fate().unwrap().cause, Cause::Edge);
}

#[test]
fn a_request_gives_back_the_rules_and_the_position() {
    for (preset, seed) in PRESETS.into_iter().flat_map(|preset| [(preset, 2), (preset, 3)]) {
        let rules = rules(json!({"preset": preset, "height": 9, "hazard": {"damage": 9}}));
        play(&rules, seed, |arena, body| {
            let (request, mut expected) =
                (read_request(body.as_bytes()).unwrap(), arena.position());
            if arena.living().len() == 4 {
                expected.snakes.iter_mut().for_each(|snake| snake.score = 0);
                assert_eq!((request.rules(), request.position()), (&rules, expected));
            }
        });
    }
}

#[test]
fn a_bad_request_is_refused_by_its_cause() {
    let rules = ArenaRules::preset("battlesnake").unwrap();
    let sound = log_of(&rules, 2).0.swap_remove(1);
    let cell = |x: i32, y: i32| json!({"x": x, "y": y});
    for (pointer, value, message) in [
        ("/game/ruleset/name", json!("squad"), "the ruleset is \"squad\""),
        ("/board/width", json!(0), "width: 0 is not accepted"),
        ("/board/food", json!([cell(3, i32::MIN)]), "is off the board"),
        ("/board/food", json!([cell(0, 1), cell(0, 1)]), "two things lie on (0, 1)"),
        ("/board/hazards", json!([cell(0, 1), cell(0, 1)]), "stacked on (0, 1)"),
        ("/board/snakes/1/body", json!([]), "at least one cell"),
        ("/board/snakes/1/body", json!([cell(0, 0), cell(0, 10)]), "a gap at (0, 0)"),
        ("/board/snakes/1/health", json!(-4), "snakes[1] needs a health from 1 to 100"),
        ("/board/snakes/1/id", json!("id0"), "two snakes have the id \"id0\""),
        ("/you", json!(7), "expected a snake"),
    ] {
        let mut body = sound.clone();
        *body.pointer_mut(pointer).unwrap() = value;
        let error = read_request(body.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn rules_that_the_api_cannot_express_are_refused_by_key() {
    for (preset, key, value) in [
        (0, "map", json!("......\n..#...\n......\n......")),
        (0, "wrap", json!("vertical")),
        (0, "tail", json!("solid")),
        (0, "reversal", json!("ignored")),
        (0, "growth", json!("immediate")),
        (0, "max_length", json!(9)),
        (0, "trails_after", json!(9)),
        (0, "health", json!(50)),
        (3, "health", json!(100)),
        (3, "wrap", json!("horizontal")),
        (0, "refill_health", json!(true)),
    ] {
        let rules = rules(json!({"preset": PRESETS[preset], key: value}));
        assert_eq!(RequestWriter::new(&rules, Duration::ZERO).unwrap_err().key(), key);
    }
}

#[test]
fn a_log_gives_the_game_and_only_a_guess_may_be_wrong() {
    let mut sure = 0;
    for seed in 0..96 {
        let (side, snakes) = [(11, 4), (7, 8), (7, 1), (6, 9)][seed / 8 % 4];
        let keys = json!({"preset": PRESETS[seed / 2 % 4], "width": side, "height": side, "snakes": snakes});
        let (lines, end) = log_of(&rules(keys), seed as u64);
        let log = read_log(&lines).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let [ours, real] = [&log.replay.verify().unwrap(), &end].map(ArenaOutcome::of);
        assert_eq!((ours.turns, ours.winner), (real.turns, real.winner));
        for seat in (0..snakes).filter(|&seat| !log.guessed[seat]) {
            assert_eq!(ours.ends[seat], real.ends[seat], "seed {seed}");
            sure += usize::from(real.ends[seat].is_some());
        }
    }
    assert!(sure > 0);
}

#[test]
fn sixteen_snakes_can_go_out_together() {
    let rules = rules(json!({"preset": "battlesnake", "width": 7, "height": 15, "snakes": 16}));
    let start = |seat: i32| Point::new(1 + seat % 2 * 2, seat / 2 * 2);
    let mut replay = snake_core::arena::ArenaReplay::new(rules.clone(), 0);
    (replay.starts, replay.placed) = (Some((0..16).map(start).collect()), Some(Vec::new()));
    let (mut arena, mut writer, mut lines) = (replay.start().unwrap(), writer(&rules), Vec::new());
    let inputs: Vec<Option<Direction>> = [Some(Right), Some(Left)].repeat(8);
    for _ in 0..2 {
        writer.watch("game", &arena);
        lines.push(serde_json::from_str::<Value>(&writer.body(0)).unwrap());
        arena.step_without_draws(&inputs);
    }
    lines.insert(0, lines[0]["game"].clone());
    assert_eq!(read_log(&lines).unwrap().replay.verify().unwrap().living().len(), 0);
}

#[test]
fn a_log_is_refused_at_the_first_line_that_disagrees() {
    let (sound, _) = log_of(&ArenaRules::preset("battlesnake").unwrap(), 3);
    assert_eq!(read_log(&sound[..5]).unwrap().replay.verify().unwrap().turn(), 3);
    let last = sound.len() - 1;
    for (index, pointer, value, message) in [
        (2, "/board/snakes/1/health", json!(7), "\"n1\" has health 7, and for us 99"),
        (2, "/board/snakes/1/body/0/x", json!(40), "\"n1\" did not move by one cell"),
        (2, "/board/snakes/1/body/2/x", json!(40), "\"n1\" has another body"),
        (2, "/board/snakes/1/id", json!("x"), "no snake \"x\" was alive"),
        (2, "/board/snakes", json!([]), "is gone, and no fatal move fits"),
        (2, "/board/food", json!([]), "has vanished"),
        (0, "/ruleset/name", json!("squad"), "the ruleset is \"squad\""),
        (3, "/turn", json!(9), "expected turn 2"),
        (1, "/turn", json!(9), "expected turn 0"),
        (last, "/winnerId", json!("x"), "the result disagrees"),
    ] {
        let mut lines = sound.clone();
        *lines[index].pointer_mut(pointer).unwrap() = value;
        let error = read_log(&lines).unwrap_err();
        assert!(error.starts_with(&format!("log, line {}: ", index + 1)), "{error}");
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn each_kind_of_constrictor_is_named_and_read_back() {
    let preset = "battlesnake-constrictor";
    let refilled = |hazard: Value| json!({"preset": preset, "health": 100, "refill_health": true, "hazard": hazard});
    for (keys, name) in [
        (json!({"preset": preset, "wrap": "both"}), "wrapped_constrictor"),
        (refilled(json!({"damage": 99})), "constrictor"),
        (refilled(json!({"every": 2})), "constrictor"),
    ] {
        let rules = rules(keys);
        let (lines, end) = log_of(&rules, 3);
        assert_eq!(lines[0]["ruleset"]["name"], name);
        let log = read_log(&lines).unwrap();
        assert_eq!(log.replay.rules, rules);
        assert_eq!(log.replay.verify().unwrap().turn(), end.turn());
    }
}

/// A log of constrictor on one row. In each turn the snake goes right, toward a hazard on (2, 0).
fn constrictor_log(damage: u32, food: &[Value], turns_alive: i32) -> Vec<Value> {
    let settings = json!({"hazardDamagePerTurn": damage});
    let mut lines = vec![json!({"ruleset": {"name": "constrictor", "settings": settings}})];
    for turn in 0..=2 {
        let mut body: Vec<Value> = (0..=turn).rev().map(|x| json!({"x": x, "y": 0})).collect();
        body.resize(3.max(body.len() + 1), json!({"x": 0, "y": 0}));
        let snake = json!({"id": "a", "health": 100, "body": body});
        let snakes = if turn <= turns_alive { vec![snake] } else { vec![] };
        let food = if turn < 2 { food } else { &[] };
        let hazards = [json!({"x": 2, "y": 0})];
        let board =
            json!({"width": 7, "height": 7, "snakes": snakes, "food": food, "hazards": hazards});
        lines.push(json!({"turn": turn, "board": board}));
    }
    lines
}

#[test]
fn in_constrictor_a_hazard_of_99_kills_unless_it_has_food() {
    let end = |log: &Log| log.replay.verify().unwrap().snake(0).fate().map(|fate| fate.cause);
    assert_eq!(end(&read_log(&constrictor_log(98, &[], 2)).unwrap()), None);
    let refusal = read_log(&constrictor_log(99, &[], 2)).unwrap_err();
    assert!(refusal.contains("lives on, and for us is out (hazard)"), "{refusal}");
    assert_eq!(end(&read_log(&constrictor_log(99, &[json!({"x": 2, "y": 0})], 2)).unwrap()), None);

    let log = read_log(&constrictor_log(99, &[], 1)).unwrap();
    assert_eq!(end(&log), Some(Cause::Hazard));
    assert_eq!(log.guessed, [true]);
}

#[test]
fn settings_that_are_null_have_their_usual_values() {
    let rules = ArenaRules::preset("battlesnake-royale").unwrap();
    let (sound, _) = log_of(&rules, 2);
    for pointer in ["/ruleset/settings", "/ruleset/settings/royale"] {
        let mut lines = sound.clone();
        *lines[0].pointer_mut(pointer).unwrap() = Value::Null;
        assert_eq!(read_log(&lines).unwrap().replay.rules, rules);
        *lines[1]["game"].pointer_mut(pointer).unwrap() = Value::Null;
        assert_eq!(read_request(lines[1].to_string().as_bytes()).unwrap().rules(), &rules);
    }
}
