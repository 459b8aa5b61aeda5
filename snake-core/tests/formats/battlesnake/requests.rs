//! Tests of writing and reading the requests of Battlesnake's API.

use std::time::Duration;

use serde_json::json;
use snake_core::Direction::{Left, Up};
use snake_core::arena::{Arena, ArenaPosition, ArenaRules, Cause, SnakePosition};
use snake_core::formats::battlesnake::{RequestWriter, read_request};
use snake_core::{Food, Point};

use super::{PRESETS, logged_game, play, rules, writer};
use crate::assert_contains;

#[test]
fn a_request_has_the_shape_of_the_api() {
    let rules = rules(json!({"preset": "battlesnake", "width": 5, "height": 4, "snakes": 2}));
    let mut growing = SnakePosition::new([(1, 0), (1, 1)].map(Point::from));
    growing.growing = 1;
    let other = SnakePosition::new([(3, 3), (4, 3), (4, 2)].map(Point::from));
    let mut arena = Arena::from_position(&rules, &ArenaPosition::new([growing, other]), 0).unwrap();
    let mut writer = writer(&rules);
    writer.players()[0].name = "\"\n".into();
    writer.players()[1].latency = Duration::from_micros(12_700);

    // A growing snake has its tail twice.
    writer.watch("g", &arena);
    assert_contains(&writer.body(0), r#""body":[{"x":1,"y":3},{"x":1,"y":2},{"x":1,"y":2}]"#);

    // The snake of seat 0 leaves the board.
    arena.step_without_draws(&[Some(Up), Some(Left)]);
    arena.put_food(Food::new(Point::new(0, 0), 1)).unwrap();
    writer.watch("g", &arena);
    let end_of_snake =
        r#""length":3,"shout":"","squad":"","customizations":{"color":"","head":"","tail":""}}"#;
    let expected = [
        r#"{"game":{"id":"g","ruleset":{"name":"standard","version":"cli","settings":{"#,
        r#""foodSpawnChance":15,"minimumFood":1,"hazardDamagePerTurn":14,"hazardMap":"","#,
        r#""hazardMapAuthor":"","royale":{"shrinkEveryNTurns":25},"squad":{"#,
        r#""allowBodyCollisions":false,"sharedElimination":false,"sharedHealth":false,"#,
        r#""sharedLength":false}}},"map":"standard","timeout":500,"source":""},"turn":1,"#,
        r#""board":{"height":4,"width":5,"snakes":[{"id":"id1","name":"n1","latency":"12","#,
        r#""health":99,"body":[{"x":2,"y":0},{"x":3,"y":0},{"x":4,"y":0}],"head":{"x":2,"y":0},"#,
        end_of_snake,
        r#"],"food":[{"x":0,"y":3}],"hazards":[]},"you":{"id":"id0","name":"\"\n","latency":"0","#,
        r#""health":99,"body":[{"x":1,"y":4},{"x":1,"y":3},{"x":1,"y":2}],"head":{"x":1,"y":4},"#,
        end_of_snake,
        "}",
    ];
    assert_eq!(writer.body(0), expected.concat());

    // When the request is read, the snake that is out gets the last seat.
    let request = read_request(writer.body(0).as_bytes()).unwrap();
    let end = request.arena(0);
    assert_eq!(request.you(), 1);
    assert_eq!(end.winner(), Some(0));
    assert_eq!(end.snake(1).fate().unwrap().cause, Cause::Edge);
}

#[test]
fn a_request_gives_back_the_rules_and_the_position() {
    for preset in PRESETS {
        let rules = rules(json!({"preset": preset, "height": 9, "hazard": {"damage": 9}}));
        for seed in [2, 3] {
            play(&rules, seed, |arena, body| assert_reads_back(arena, &body));
        }
    }
}

fn assert_reads_back(arena: &Arena, body: &str) {
    let request = read_request(body.as_bytes()).unwrap();
    // A request has fewer seats once a snake is out.
    if arena.living().len() < arena.rules().snakes() {
        return;
    }
    // A request has no scores.
    let mut expected = arena.position();
    for snake in &mut expected.snakes {
        snake.score = 0;
    }
    assert_eq!(request.rules(), arena.rules());
    assert_eq!(request.position(), expected);
}

#[test]
fn a_bad_request_is_refused_by_its_cause() {
    let game = logged_game(&ArenaRules::preset("battlesnake").unwrap(), 2);
    let first_request = &game.lines[1];
    let cell = |x: i32, y: i32| json!({"x": x, "y": y});
    for (pointer, value, expected) in [
        ("/game/ruleset/name", json!("squad"), "the ruleset is \"squad\""),
        ("/board/width", json!(0), "width: 0 is not accepted"),
        ("/board/food", json!([cell(3, i32::MIN)]), "is off the board"),
        ("/board/food", json!([cell(0, 1), cell(0, 1)]), "two things lie on (0, 1)"),
        ("/board/hazards", json!(vec![cell(0, 1); 256]), "(0, 1) is listed more than 255 times"),
        ("/board/snakes/1/body", json!([]), "at least one cell"),
        ("/board/snakes/1/body", json!([cell(0, 0), cell(0, 10)]), "a gap at (0, 0)"),
        ("/board/snakes/1/health", json!(101), "board.snakes[1].health: 101 is not accepted"),
        ("/board/snakes/1/id", json!("id0"), "two snakes have the id \"id0\""),
        ("/you", json!(7), "expected a snake"),
    ] {
        let mut body = first_request.clone();
        *body.pointer_mut(pointer).unwrap() = value;
        let error = read_request(body.to_string().as_bytes()).unwrap_err();
        assert_contains(&error.to_string(), expected);
    }
}

#[test]
fn rules_that_the_api_cannot_express_are_refused_by_key() {
    for (preset, key, value) in [
        ("battlesnake", "map", json!("......\n..#...\n......\n......")),
        ("battlesnake", "wrap", json!("vertical")),
        ("battlesnake", "tail", json!("solid")),
        ("battlesnake", "reversal", json!("ignored")),
        ("battlesnake", "growth", json!("immediate")),
        ("battlesnake", "max_length", json!(9)),
        ("battlesnake", "trails_after", json!(9)),
        ("battlesnake", "health", json!(50)),
        ("battlesnake-constrictor", "health", json!(100)),
        ("battlesnake-constrictor", "wrap", json!("horizontal")),
        ("battlesnake", "refill_health", json!(true)),
    ] {
        let rules = rules(json!({"preset": preset, key: value}));
        assert_eq!(RequestWriter::new(&rules, Duration::ZERO).unwrap_err().key(), key);
    }
}
