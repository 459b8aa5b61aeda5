//! Tests of requests as authors keep them in files, and of the request of a recording's turn.

use serde_json::{Value, json};
use snake_core::Direction::{Left, Right, Up};
use snake_core::arena::{ArenaReplay, ArenaRules, Cause};
use snake_core::formats::battlesnake::{Log, RequestError, read_request};
use snake_core::formats::{Recording, read_recording};

use super::{PRESETS, logged_game, rules};
use crate::assert_contains;

fn cells(cells: &[(i32, i32)]) -> Value {
    cells.iter().map(|(x, y)| json!({"x": x, "y": y})).collect()
}

fn snake(id: &str, body: &[(i32, i32)]) -> Value {
    json!({"id": id, "name": id.to_uppercase(), "health": 50, "body": cells(body)})
}

/// Returns a request for the snake `me`, which is listed after these others.
fn request_with(mut snakes: Vec<Value>) -> Value {
    let me = snake("me", &[(1, 1), (1, 2), (1, 3)]);
    snakes.push(me.clone());
    json!({
        "game": {"ruleset": {"name": "standard"}},
        "turn": 12,
        "board": {"width": 7, "height": 7, "snakes": snakes},
        "you": me,
    })
}

fn request() -> Value {
    request_with(vec![snake("rival", &[(5, 1), (5, 2), (5, 3)])])
}

fn read(request: &Value) -> Result<Log, String> {
    match read_recording("case.json", request.to_string().as_bytes()) {
        Ok(Recording::Battlesnake(log)) => Ok(log),
        Ok(other) => panic!("{other:?}"),
        Err(error) => Err(error.to_string()),
    }
}

fn given_back(request: &Value) -> Value {
    let log = read(request).unwrap();
    let seat = log.you.unwrap();
    serde_json::from_str(&Recording::Battlesnake(log).request(12, seat).unwrap()).unwrap()
}

#[test]
fn a_request_is_a_log_of_no_turns() {
    let request = request();
    let log = read(&request).unwrap();
    assert_eq!(log.you, Some(1));
    assert_eq!(log.accept, None);
    assert_eq!(log.replay.players, ["RIVAL", "ME"]);
    let position = read_request(request.to_string().as_bytes()).unwrap().position();
    assert_eq!(position.turn, 12);
    assert_eq!(log.replay.verify().unwrap().position(), position);
}

#[test]
fn a_request_comes_back_with_what_it_said() {
    let mut request = request();
    let settings = json!({"foodSpawnChance": 1, "hazardMap": null, "royale": null});
    request["game"] = json!({"id": "g7", "map": "hz_rings", "timeout": 80, "source": "league",
        "ruleset": {"name": "wrapped", "version": "v1.2", "settings": settings}});
    let rival = &mut request["board"]["snakes"][0];
    rival["latency"] = json!(41);
    rival["shout"] = json!("mine\n");
    rival["customizations"] = json!({"color": "#102030", "head": "fang", "tail": null});

    let back = given_back(&request);
    for pointer in ["id", "map", "timeout", "source", "ruleset/name", "ruleset/version"] {
        let pointer = format!("/game/{pointer}");
        assert_eq!(back.pointer(&pointer), request.pointer(&pointer));
    }
    let settings = &back["game"]["ruleset"]["settings"];
    assert_eq!(settings["foodSpawnChance"], 1);
    assert_eq!(settings["minimumFood"], 1);
    assert_eq!(settings["royale"]["shrinkEveryNTurns"], 25);
    let rival = &back["board"]["snakes"][0];
    assert_eq!(rival["latency"], "41");
    assert_eq!(rival["shout"], "mine\n");
    assert_eq!(
        rival["customizations"],
        json!({"color": "#102030", "head": "fang", "tail": "default"})
    );
    assert_eq!(given_back(&back), back);
}

#[test]
fn a_stack_that_kills_in_constrictor_kills_after_a_request() {
    let mut request = request();
    request["game"]["ruleset"] =
        json!({"name": "constrictor", "settings": {"hazardDamagePerTurn": 50}});
    request["board"]["hazards"] = cells(&[(2, 1), (2, 1)]);
    let mut arena = read(&request).unwrap().replay.start().unwrap();
    arena.step(&[Some(Right), Some(Right)]);
    assert_eq!(arena.snake(1).end(), Some(Cause::Hazard));
}

#[test]
fn the_body_and_the_board_win_over_what_repeats_them() {
    let mut edited = request();
    edited["you"] = snake("me", &[(3, 3)]);
    let listed = &mut edited["board"]["snakes"][1];
    listed["length"] = json!(9);
    listed["head"] = json!({"x": 6, "y": 6});
    listed["latency"] = Value::Null;
    listed["shout"] = Value::Null;
    assert_eq!(given_back(&edited), given_back(&request()));
}

#[test]
fn snakes_that_are_out_are_dropped() {
    let mut starved = snake("starved", &[(3, 5), (3, 6)]);
    starved["health"] = json!(0);
    let request = request_with(vec![
        starved,
        snake("left", &[(-1, 5), (0, 5)]),
        snake("coiled", &[(5, 5), (5, 6), (6, 6), (6, 5), (5, 5), (4, 5)]),
        snake("shorter", &[(1, 1), (0, 1)]),
        snake("hit", &[(1, 2), (2, 2), (3, 2)]),
        // This one has since moved onto the body of a snake that is out.
        snake("alive", &[(3, 2), (4, 2)]),
    ]);
    assert_eq!(read(&request).unwrap().replay.players, ["ALIVE", "ME"]);
}

#[test]
fn you_is_kept_when_it_is_out() {
    let request = request_with(vec![snake("rival", &[(2, 1), (1, 1), (0, 1)])]);
    let log = read(&request).unwrap();
    assert_eq!(log.replay.start().unwrap().snake(1).end(), Some(Cause::Snake));
    assert_eq!(Recording::Battlesnake(log).request(12, 1), Err(RequestError::SnakeIsOut));
}

#[test]
fn accept_is_a_move_or_a_list_in_any_letter_case() {
    let accept = |value: Value| {
        let mut request = request();
        request["accept"] = value;
        read(&request).map(|log| log.accept.unwrap())
    };
    assert_eq!(accept(json!("Up")).unwrap(), [Up]);
    assert_eq!(accept(json!(["LEFT", "right", "left"])).unwrap(), [Left, Right]);
    assert_contains(&accept(json!([])).unwrap_err(), "accept: no move could pass an empty list");
    assert_contains(&accept(json!(["north"])).unwrap_err(), "accept: \"north\" is not a move");
    assert_contains(&accept(json!(3)).unwrap_err(), "accept: 3 is not a move");
}

#[test]
fn an_error_names_the_file_and_the_field() {
    let crowd: Vec<Value> = (0..17).map(|x| snake(&x.to_string(), &[(x, 0)])).collect();
    for (pointer, value, expected) in [
        ("/turn", json!(1_u64 << 32), ", line 1: turn: invalid value"),
        ("/board/height", json!(2000), ": board.height: 2000 is not accepted"),
        ("/board/snakes", json!(crowd), ": board.snakes: it has 17 snakes, and the limit is 16"),
        ("/board/snakes/1/body/2/y", json!("3"), ", line 1: board.snakes[1].body[2].y: invalid"),
        (
            "/board/snakes/1/body/2/y",
            json!(5),
            ": board.snakes[1].body: in the snake \"ME\", a body has a gap at (1, ",
        ),
        ("/game/ruleset", json!({}), ", line 1: game.ruleset: missing field `name`"),
    ] {
        let mut request = request();
        *request.pointer_mut(pointer).unwrap() = value;
        assert_contains(&read(&request).unwrap_err(), &format!("case.json{expected}"));
    }
    let mut request = request();
    request["board"]["food"] = cells(&[(7, 2)]);
    assert_eq!(read(&request).unwrap_err(), "case.json: board.food: (7, 2) is off the board");
    let cut = read_recording("case.json", br#"{"board": {"food": [{"x": 1,"#).unwrap_err();
    assert_contains(&cut.to_string(), "board.food[0]: EOF");
}

#[test]
fn a_log_gives_back_the_request_of_each_turn() {
    for preset in PRESETS {
        let game = logged_game(&rules(json!({"preset": preset})), 3);
        let lines: Vec<String> = game.lines.iter().map(Value::to_string).collect();
        let log = read_recording("game.jsonl", lines.join("\n").as_bytes()).unwrap();
        let out_turn = game.end.snake(0).fate().map_or(game.end.turn(), |fate| fate.turn);
        for turn in 0..out_turn {
            let request: Value = serde_json::from_str(&log.request(turn, 0).unwrap()).unwrap();
            assert_eq!(request, game.lines[turn as usize + 1], "{preset}");
        }
        let no_such_turn = RequestError::NoSuchTurn { first: 0, last: out_turn - 1 };
        assert_eq!(log.request(out_turn, 0), Err(no_such_turn));
        assert_eq!(log.request(0, 4), Err(RequestError::NoSuchSeat { seats: 4 }));
    }
}

#[test]
fn a_replay_whose_rules_the_api_lacks_has_no_request() {
    let replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 0);
    let error = Recording::Arena(replay).request(0, 0).unwrap_err();
    assert_contains(&error.to_string(), "Battlesnake's API cannot express");
}
