//! The twists in traces, messages, pictures and reports.

use serde_json::{Value, json};
use snake_core::{Game, Position, Rules};

use crate::{Lab, json_lines};

const ALL: &str = "--rules bricks --set portals=2 --set poison.count=3 --set food.moves_every=3 \
                   --set time_limit=80";

fn keys(object: &Value) -> String {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys.join(" ")
}

fn lab_with(rules: Value, moves: &str) -> Lab {
    let replay =
        json!({"format": "snake-replay", "version": 1, "seed": 0, "rules": rules, "moves": moves});
    let lab = Lab::new();
    lab.write("game.json", replay.to_string());
    lab
}

#[test]
fn without_a_twist_a_bot_is_told_of_none() {
    let messages = json_lines(&lab_with(json!({}), "R").stdout("replay game.json --messages"));
    assert_eq!(keys(&messages[0]), "bot_seed height protocol rules type walls width");
    assert_eq!(
        keys(&messages[1]),
        "body bonus due_length end foods heading interval_ms safe score steps type"
    );
}

#[test]
fn every_move_message_is_the_position_of_its_game() {
    let lab = Lab::new();
    lab.stdout(&format!("run {ALL} --bot greedy --games 1 --replays ."));
    let replay = snake_core::formats::read_replay("", lab.read("0.json").as_bytes()).unwrap();
    let messages = json_lines(&lab.stdout("replay 0.json --messages"));
    let trace = json_lines(&lab.stdout("replay 0.json --trace"));
    assert_eq!(messages[0]["portals"], json!(replay.start().board().portals()));
    assert_eq!((&messages[1]["walls"], &messages[81]["end"]), (&json!([]), &json!("time-up")));
    for (step, (message, line)) in messages[1..].iter().zip(&trace).enumerate() {
        for told in [message, line] {
            let position: Position = serde_json::from_value(told.clone()).unwrap();
            assert_eq!(position, replay.game_after(step).position());
            assert_eq!(told["steps_left"], 80 - step);
        }
    }
    let last = replay.game_after(80).position();
    assert!(last.portals.len() == 2 && !last.walls.is_empty() && !last.poisons.is_empty());
}

#[test]
fn an_arena_tells_of_the_portals_of_its_board() {
    let lab = Lab::new();
    let game = "arena --rules duel --bot greedy --bot greedy --games 1 --max-steps 2 --replays .";
    lab.stdout(game);
    assert!(!lab.stdout("replay 0.json --messages").contains("portals"));
    lab.stdout(&format!("{game} --set portals=2"));
    let lines = ["--messages", "--trace"].map(|form| lab.stdout(&format!("replay 0.json {form}")));
    let lines = json_lines(&lines.concat());
    assert_eq!(lines[0]["portals"].as_array().unwrap().len(), 2);
    assert!(lines.iter().all(|line| line["portals"] == lines[0]["portals"]));
    lab.stdout("replay 0.json --svg game.svg");
    assert_eq!(lab.read("game.svg").matches(r#""middle">2</text>"#).count(), 2);
}

#[test]
fn a_picture_has_each_thing_and_explains_only_those() {
    let lab = Lab::new();
    let picture = |rules| {
        lab.stdout(&format!("run {rules} --bot greedy --games 1 --max-steps 80 --replays ."));
        lab.stdout("replay 0.json --svg game.svg");
        lab.read("game.svg")
    };
    let (plain, twisted) = (picture(""), picture(ALL));
    let end = json_lines(&lab.stdout("replay 0.json --trace")).pop().unwrap();
    for (list, shape, word) in [
        ("portals", r#"rx="3""#, "a pair of portals"),
        ("poisons", "#639", "poison"),
        ("walls", "#853", "a new wall"),
        ("drifts", "M6 6l7 7", "Arrow"),
    ] {
        let count = end[list].as_array().unwrap().len() * if list == "portals" { 2 } else { 1 };
        assert!(count > 0 && twisted.matches(shape).count() == count, "{list}");
        assert!(twisted.contains(word) && !plain.contains(word), "{list}");
    }
}

#[test]
fn a_body_is_drawn_into_a_portal_and_out_of_its_twin() {
    let map = "........\n..>1....\n........\n.....1..\n........";
    let lab = lab_with(json!({"map": map, "food": {"script": [[0, 4]]}}), "R");
    assert!(lab.stdout("replay game.json").contains(".oo1....\n........\n.....1>.\n"));
    lab.stdout("replay game.json --svg game.svg");
    assert!(lab.read("game.svg").contains("M74 54l10 0M154 94l-10 0"));
}

#[test]
fn to_last_out_the_time_is_no_loss_unless_a_goal_was_missed() {
    let lab = Lab::new();
    let run = "run --rules sprint --set time_limit=30 --bot greedy --games 3";
    let report = lab.stdout(&format!("{run} --out rows.csv --replays none --keep lost"));
    assert!(report.contains("time was up in 3 of 3") && !report.contains("Won"), "{report}");
    assert_eq!(lab.stdout("summary rows.csv"), report);
    assert_eq!(lab.json("summary rows.csv")["endings"]["time-up"], 3);
    assert!(!lab.path("none/0.json").exists());
    lab.assert_fails("run --rules sprint --lost-in rows.csv", 2, "has no lost game");

    lab.stdout(&format!("{run} --set goal.score=99 --out rows.csv --replays . --keep lost"));
    let report = lab.stdout("replay 0.json");
    assert!(report.contains("Step 30: the time is up.") && !report.contains("choice"), "{report}");
    assert_eq!(lab.json("run --set goal.score=1 --lost-in rows.csv")["games"], 3);
}

#[test]
fn timed_games_are_compared_by_score() {
    let bots = "compare --bot cycle --bot greedy --games 10 --size 10x10";
    let report = Lab::new().stdout(&format!("{bots} --set time_limit=40"));
    assert!(report.contains("won  time-up") && report.contains("than cycle, by score"), "{report}");
    assert!(!Lab::new().stdout(&format!("{bots} --max-steps 40")).contains("time-up"));
}

#[test]
fn the_clock_can_be_the_way_out() {
    let report = lab_with(json!({"width": 6, "height": 6, "time_limit": 9}), "RRRR")
        .stdout("replay game.json");
    assert!(report.contains("that way it lasts until the time is up at step 9"), "{report}");
}

#[test]
fn a_game_in_which_nothing_kills_ends_by_the_limits() {
    let lab = Lab::new();
    let run = "run --rules zen --size 8x8 --set food.min=1 --bot random --games 1";
    assert_eq!(lab.json(&format!("{run} --max-hunger 1"))["endings"]["hunger"], 1);
    assert_eq!(lab.json(&format!("{run} --max-hunger 99999"))["total_steps"], 10_000);

    let edge = 29 - Game::new(&Rules::default(), 0).head().x;
    let report = lab_with(json!({"harmless": true}), &"R".repeat(40)).stdout("replay game.json");
    assert!(report.contains(&format!("It is stuck: since step {edge},")), "{report}");
}
