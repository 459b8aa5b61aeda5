use serde_json::json;

use crate::{Lab, json_lines};

fn lab_with(fields: serde_json::Value) -> Lab {
    let mut replay = json!({"format": "snake-replay", "version": 1, "seed": 7, "rules": {"preset": "rush"}, "moves": "RR.DDL"});
    replay.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let lab = Lab::new();
    lab.write("game.json", replay.to_string());
    lab
}

#[test]
fn a_trace_has_a_line_for_the_start_and_one_for_each_move() {
    let trace = json_lines(&lab_with(json!({"later": 1})).stdout("replay game.json --trace"));
    assert_eq!(trace.len(), 7);
    assert_eq!(trace[4]["body"], json!([[8, 6], [8, 5], [7, 5]]));
    assert_eq!(
        (&trace[4]["safe"], &trace[4]["interval_ms"]),
        (&json!(["right", "down", "left"]), &json!(400))
    );
}

#[test]
fn a_result_is_checked() {
    let result = |steps| json!({"result": {"end": null, "score": 0, "length": 3, "steps": steps}});
    assert!(lab_with(result(6)).stdout("replay game.json").contains("Step 6: unfinished"));
    lab_with(result(5)).assert_fails("replay game.json", 1, "disagrees");
}

#[test]
fn what_is_no_replay_of_ours_is_refused_with_its_cause() {
    for (fields, cause) in [
        (json!({"version": 2, "moves": [1]}), "version 2"),
        (json!({"format": "other"}), "no replay"),
        (json!({"moves": "RRx"}), "move 3 is 'x'"),
        (json!({"seed": -1}), "a seed"),
        (json!({"rules": {"food": {"mni": 2}}}), "did you mean food.min?"),
    ] {
        lab_with(fields).assert_fails("replay game.json", 2, cause);
    }
}

#[test]
fn a_death_is_shown_with_its_cause_and_the_last_choice() {
    let lab = lab_with(
        json!({"rules": {"map": "..>...\n....##\n....##", "food": {"script": [[0, 2]]}}, "moves": "RLRRRR"}),
    );
    let report = lab.stdout("replay game.json");
    assert!(
        report.contains("...oo>\n....##\n*...##\n")
            && report.contains("Step 4: hit the edge at [6, 0]"),
        "{report}"
    );
    assert!(report.contains("last choice was at step 2: it went right, and could have gone down"));
    assert!(report.contains("Proved: from step 3 on, every way of playing crashes."));
    assert!(report.contains("It asked for left, which is a reversal"));
    assert!(lab.stdout("replay game.json --at 1").contains(".oo>..\n"));
    lab.assert_fails("replay game.json --at 5", 2, "use 0 to 4");
}

#[test]
fn names_stay_text_in_svg_and_on_the_terminal() {
    let lab = lab_with(json!({"player": "<script>&\u{1b}[2J"}));
    lab.stdout("replay game.json --svg game.svg");
    assert!(
        lab.read("game.svg").contains("&lt;script&gt;&amp;?[2J")
            && !lab.read("game.svg").contains("<script")
    );
    assert!(!lab.stdout("replay game.json").contains('\x1b'));
}

#[test]
fn a_choice_that_also_dies_is_no_last_choice() {
    // In the dead end it can turn either way, and neither helps.
    let map = "......#..\n......#..\n..>......\n......###";
    let rules =
        json!({"map": map, "start": {"length": 9, "unfold": true}, "food": {"script": [[0, 0]]}});
    let report =
        lab_with(json!({"rules": rules, "moves": "RRRRRRUULDD"})).stdout("replay game.json");
    assert!(report.contains("last choice was at step 4: it went right"), "{report}");
    assert!(report.contains("from step 5 on") && report.contains("add --at 3"), "{report}");
}

#[test]
fn a_loop_is_named() {
    let moves = format!("UUU{}R", "RDLU".repeat(20));
    let lab = lab_with(json!({"moves": moves, "stopped": "hunger"}));
    let report = lab.stdout("replay game.json");
    assert!(
        report.contains("loop: since step 4 it has gone round the same 4 steps 20 times"),
        "{report}"
    );
    assert!(!lab.stdout("replay game.json --at 9").contains("loop"));
}
