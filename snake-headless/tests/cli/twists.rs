//! Tests the twists, such as portals and poison, in traces, messages, pictures and reports.

use serde_json::{Value, json};
use snake_core::{Game, Position, Rules};

use crate::support::{Sandbox, assert_contains, assert_lacks};

const ALL_TWISTS: &str = "--rules bricks --set portals=2 --set poison.count=3 \
                          --set food.moves_every=3 --set time_limit=80";

/// Lists the keys of an object, sorted and with spaces between.
fn keys(object: &Value) -> String {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys.join(" ")
}

/// Writes the replay `game.json`.
fn sandbox_with(rules: Value, moves: &str) -> Sandbox {
    let replay =
        json!({"format": "snake-replay", "version": 1, "seed": 0, "rules": rules, "moves": moves});
    let sandbox = Sandbox::new();
    sandbox.write("game.json", replay.to_string());
    sandbox
}

#[test]
fn without_a_twist_a_bot_is_told_of_none() {
    let messages = sandbox_with(json!({}), "R").stdout_json_lines("replay game.json --messages");
    assert_eq!(keys(&messages[0]), "bot_seed height protocol rules type walls width");
    assert_eq!(
        keys(&messages[1]),
        "body bonus due_length end foods heading interval_ms rules_code safe score steps type"
    );
}

#[test]
fn every_move_message_is_the_position_of_its_game() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("run {ALL_TWISTS} --bot greedy --games 1 --replays ."));
    let replay = snake_core::formats::read_replay("", sandbox.read("0.json").as_bytes()).unwrap();
    let messages = sandbox.stdout_json_lines("replay 0.json --messages");
    let trace = sandbox.stdout_json_lines("replay 0.json --trace");
    assert_eq!(messages[0]["portals"], json!(replay.start().board().portals()));
    assert_eq!(messages[1]["walls"], json!([]));
    assert_eq!(messages[81]["end"], "time-up");
    for (step, (message, line)) in messages[1..].iter().zip(&trace).enumerate() {
        for told in [message, line] {
            let position: Position = serde_json::from_value(told.clone()).unwrap();
            assert_eq!(position, replay.game_after(step).position());
            assert_eq!(told["steps_left"], 80 - step);
        }
    }
    let last = replay.game_after(80).position();
    assert_eq!(last.portals.len(), 2);
    assert!(!last.walls.is_empty());
    assert!(!last.poisons.is_empty());
}

#[test]
fn an_arena_tells_of_the_portals_of_its_board() {
    let sandbox = Sandbox::new();
    let game = "arena --rules duel --bot greedy --bot greedy --games 1 --max-steps 2 --replays .";
    sandbox.stdout(game);
    assert_lacks(&sandbox.stdout("replay 0.json --messages"), "portals");
    sandbox.stdout(&format!("{game} --set portals=2"));
    let mut lines = sandbox.stdout_json_lines("replay 0.json --messages");
    lines.extend(sandbox.stdout_json_lines("replay 0.json --trace"));
    assert_eq!(lines[0]["portals"].as_array().unwrap().len(), 2);
    assert!(lines.iter().all(|line| line["portals"] == lines[0]["portals"]));
    sandbox.stdout("replay 0.json --svg game.svg");
    assert_eq!(sandbox.read("game.svg").matches(r#""middle">2</text>"#).count(), 2);
}

#[test]
fn a_picture_has_each_thing_and_explains_only_those() {
    let sandbox = Sandbox::new();
    let picture = |rules| {
        sandbox.stdout(&format!("run {rules} --bot greedy --games 1 --max-steps 80 --replays ."));
        sandbox.stdout("replay 0.json --svg game.svg");
        sandbox.read("game.svg")
    };
    let plain = picture("");
    let twisted = picture(ALL_TWISTS);
    let end = sandbox.stdout_json_lines("replay 0.json --trace").pop().unwrap();
    // Each shape is recognised by a piece of SVG that only it has.
    for (list, shapes_per_item, shape, legend) in [
        ("portals", 2, r#"rx="3""#, "a pair of portals"),
        ("poisons", 1, "#639", "poison"),
        ("walls", 1, "#853", "a new wall"),
        ("drifts", 1, "M6 6l7 7", "Arrow"),
    ] {
        let items = end[list].as_array().unwrap().len();
        assert!(items > 0, "{list}");
        assert_eq!(twisted.matches(shape).count(), items * shapes_per_item, "{list}");
        assert_contains(&twisted, legend);
        assert_lacks(&plain, legend);
    }
}

#[test]
fn a_body_is_drawn_into_a_portal_and_out_of_its_twin() {
    let map = "........\n..>1....\n........\n.....1..\n........";
    let sandbox = sandbox_with(json!({"map": map, "food": {"script": [[0, 4]]}}), "R");
    assert_contains(&sandbox.stdout("replay game.json"), ".oo1....\n........\n.....1>.\n");
    sandbox.stdout("replay game.json --svg game.svg");
    assert_contains(&sandbox.read("game.svg"), "M74 54l10 0M154 94l-10 0");
}

#[test]
fn to_last_out_the_time_is_not_a_loss_unless_a_goal_was_missed() {
    let sandbox = Sandbox::new();
    let run = "run --rules sprint --set time_limit=30 --bot greedy --games 3";
    let report = sandbox.stdout(&format!("{run} --out rows.csv --replays none --keep lost"));
    assert_contains(&report, "time was up in 3 of 3");
    assert_lacks(&report, "Won");
    assert_eq!(sandbox.stdout("summary rows.csv"), report);
    assert_eq!(sandbox.json("summary rows.csv")["endings"]["time-up"], 3);
    assert!(!sandbox.path("none/0.json").exists());
    sandbox.assert_fails("run --rules sprint --lost-in rows.csv", 2, "has no lost game");

    sandbox.stdout(&format!("{run} --set goal.score=99 --out rows.csv --replays . --keep lost"));
    let report = sandbox.stdout("replay 0.json");
    assert_contains(&report, "Step 30: the time is up.");
    assert_lacks(&report, "choice");
    assert_eq!(sandbox.json("run --set goal.score=1 --lost-in rows.csv")["games"], 3);
}

#[test]
fn timed_games_are_compared_by_score() {
    let bots = "compare --bot cycle --bot greedy --games 10 --size 10x10";
    let report = Sandbox::new().stdout(&format!("{bots} --set time_limit=40"));
    assert_contains(&report, "won  time-up");
    assert_contains(&report, "than cycle, by score");
    assert_lacks(&Sandbox::new().stdout(&format!("{bots} --max-steps 40")), "time-up");
}

#[test]
fn the_clock_can_be_the_way_out() {
    let sandbox = sandbox_with(json!({"width": 6, "height": 6, "time_limit": 9}), "RRRR");
    let report = sandbox.stdout("replay game.json");
    assert_contains(&report, "that way it lasts until the time is up at step 9");
}

#[test]
fn a_game_with_poison_stops_on_a_plateau() {
    let sandbox = Sandbox::new();
    let run = "run --rules poison --bot greedy --games 1";
    let usual = sandbox.json(run);
    assert_eq!(usual["endings"]["plateau"], 1);

    let sooner = sandbox.json(&format!("{run} --max-plateau 99 --out rows.csv --replays games"));
    assert!(sooner["total_steps"].as_u64() < usual["total_steps"].as_u64());
    assert_eq!(sandbox.json("summary rows.csv")["endings"]["plateau"], 1);
    assert_contains(&sandbox.read("rows.csv"), "--max-plateau 99");
    assert_contains(&sandbox.read("games/0.json"), r#""stopped":"plateau""#);
}

#[test]
fn a_game_in_which_nothing_kills_ends_by_the_limits() {
    let sandbox = Sandbox::new();
    let run = "run --rules zen --size 8x8 --set food.min=1 --bot random --games 1";
    assert_eq!(sandbox.json(&format!("{run} --max-hunger 1"))["endings"]["hunger"], 1);
    assert_eq!(sandbox.json(&format!("{run} --max-hunger 99999"))["total_steps"], 10_000);

    let game = Game::new(&Rules::default(), 0);
    let steps_to_the_edge = i32::from(game.board().width()) - 1 - game.head().x;
    let report =
        sandbox_with(json!({"harmless": true}), &"R".repeat(40)).stdout("replay game.json");
    assert_contains(&report, &format!("It is stuck: since step {steps_to_the_edge},"));
}
