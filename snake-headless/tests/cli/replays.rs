//! Tests `replay` on games of one snake: its trace, its checks, and its post-mortem.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains, assert_lacks};

/// Writes `game.json`, a short replay in which these fields are added or replaced.
fn sandbox_with(fields: Value) -> Sandbox {
    let mut replay = json!({
        "format": "snake-replay", "version": 1, "seed": 7,
        "rules": {"preset": "rush"}, "moves": "RR.DDL",
    });
    for (name, value) in fields.as_object().unwrap() {
        replay[name] = value.clone();
    }
    let sandbox = Sandbox::new();
    sandbox.write("game.json", replay.to_string());
    sandbox
}

#[test]
fn a_trace_has_a_line_for_the_start_and_one_for_each_move() {
    let sandbox = sandbox_with(json!({"field_of_a_later_release": 1}));
    let trace = sandbox.stdout_json_lines("replay game.json --trace");
    assert_eq!(trace.len(), 7);
    assert_eq!(trace[4]["body"], json!([[8, 6], [8, 5], [7, 5]]));
    assert_eq!(trace[4]["safe"], json!(["right", "down", "left"]));
    assert_eq!(trace[4]["interval_ms"], 400);
}

#[test]
fn a_result_is_checked() {
    let result = |steps| json!({"result": {"end": null, "score": 0, "length": 3, "steps": steps}});
    assert_contains(&sandbox_with(result(6)).stdout("replay game.json"), "Step 6: unfinished");
    sandbox_with(result(5)).assert_fails("replay game.json", 1, "disagrees");
}

#[test]
fn what_is_not_a_replay_of_ours_is_refused_with_its_cause() {
    for (fields, cause) in [
        (json!({"version": 2, "moves": [1]}), "version 2"),
        (json!({"format": "other"}), "not a replay"),
        (json!({"moves": "RRx"}), "move 3 is 'x'"),
        (json!({"seed": -1}), "a seed"),
        (json!({"rules": {"food": {"mni": 2}}}), "did you mean food.min?"),
    ] {
        sandbox_with(fields).assert_fails("replay game.json", 2, cause);
    }
}

#[test]
fn a_death_is_shown_with_its_cause_and_the_last_choice() {
    let rules = json!({"map": "..>...\n....##\n....##", "food": {"script": [[0, 2]]}});
    let sandbox = sandbox_with(json!({"rules": rules, "moves": "RLRRRR"}));
    let report = sandbox.stdout("replay game.json");
    assert_contains(&report, "...oo>\n....##\n*...##\n");
    assert_contains(&report, "Step 4: hit the edge at [6, 0]");
    assert_contains(&report, "last choice was at step 2: it went right, and could have gone down");
    assert_contains(&report, "Proved: from step 3 on, every way of playing crashes.");
    assert_contains(&report, "It asked for left, which is a reversal");
    assert_contains(&sandbox.stdout("replay game.json --at 1"), ".oo>..\n");
    sandbox.assert_fails("replay game.json --at 5", 2, "use 0 to 4");
}

#[test]
fn names_stay_text_in_svg_and_on_the_terminal() {
    let sandbox = sandbox_with(json!({"player": "<script>&\u{1b}[2J"}));
    sandbox.stdout("replay game.json --svg game.svg");
    assert_contains(&sandbox.read("game.svg"), "&lt;script&gt;&amp;?[2J");
    assert_lacks(&sandbox.read("game.svg"), "<script");
    assert_lacks(&sandbox.stdout("replay game.json"), "\x1b");
}

#[test]
fn a_choice_that_also_dies_is_not_the_last_choice() {
    // In the dead end it can turn either way, and neither helps.
    let map = "......#..\n......#..\n..>......\n......###";
    let rules =
        json!({"map": map, "start": {"length": 9, "unfold": true}, "food": {"script": [[0, 0]]}});
    let report =
        sandbox_with(json!({"rules": rules, "moves": "RRRRRRUULDD"})).stdout("replay game.json");
    assert_contains(&report, "last choice was at step 4: it went right");
    assert_contains(&report, "from step 5 on");
    assert_contains(&report, "add --at 3");
}

#[test]
fn a_loop_is_named() {
    let moves = format!("UUU{}R", "RDLU".repeat(20));
    let sandbox = sandbox_with(json!({"moves": moves, "stopped": "hunger"}));
    let report = sandbox.stdout("replay game.json");
    assert_contains(&report, "loop: since step 4 it has gone round the same 4 steps 20 times");
    assert_lacks(&sandbox.stdout("replay game.json --at 9"), "loop");
}
