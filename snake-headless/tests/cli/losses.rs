//! Tests how losses are explained, saved as tests, and counted in an arena's report.

use serde_json::json;

use crate::support::{Sandbox, assert_contains, assert_lacks};

/// Writes `game.json`, a duel on 11x11 in which these moves are made. Going left leads the first
/// snake into a dead end of two cells in the top left corner.
fn sandbox_with_duel(moves: [&str; 2]) -> Sandbox {
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 0, "players": ["Kaa", "Nag"],
        "rules": {"preset": "battlesnake", "snakes": 2},
        "position": "2,0DLLDDDDD 9,9DR", "placed": [], "moves": moves,
    });
    let sandbox = Sandbox::new();
    sandbox.write("game.json", replay.to_string());
    sandbox
}

#[test]
fn a_replay_names_the_last_chance_of_a_snake_that_went_out() {
    let sandbox = sandbox_with_duel(["LLL", "LLL"]);
    let report = sandbox.stdout("replay game.json");
    assert_contains(&report, "A (Kaa) lost by its own trap");
    assert_contains(&report, "in turn 1: at (2, 10) it went left, and could have gone right.");
    assert_contains(&report, "Proved: in turns 2 to 3, no move was sure to survive.");
    assert_contains(&report, "add --at 0");
    assert!(!sandbox.stdout("replay game.json --at 2").contains("lost by"));
}

#[test]
fn a_last_chance_is_estimated_only_where_none_is_proved() {
    let sandbox = sandbox_with_duel(["LLL", "LLL"]);
    assert_lacks(&sandbox.stdout("replay game.json"), "Estimated");

    // With five rivals so near, there are too many replies to try.
    let crowd = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 0,
        "rules": {"preset": "battlesnake", "snakes": 6},
        "position": "0,5DDDD 4,1RR 4,3RR 4,5RR 4,7RR 4,9RR", "placed": [], "moves": vec!["L"; 6],
    });
    sandbox.write("crowd.json", crowd.to_string());
    let report = sandbox.stdout("replay crowd.json");
    assert_contains(&report, "Estimated: its last chance was in turn 1. It went left, but");
    assert_contains(&report, "add --at 0");
}

#[test]
fn a_saved_test_is_the_request_of_the_last_chance_with_its_good_moves() {
    let sandbox = sandbox_with_duel(["LLL", "LLL"]);
    sandbox.stdout("replay game.json --save-test case.json");
    let mut expected = sandbox.stdout_json_lines("replay game.json --at 0 --request").remove(0);
    expected["accept"] = json!(["right"]);
    assert_eq!(sandbox.read_json("case.json"), expected);
    sandbox.stdout("test case.json --bot hunter");
}

#[test]
fn saving_a_test_loses_no_file() {
    let sandbox = sandbox_with_duel(["LLL", "LLL"]);
    sandbox.write("notes.json", "{}");
    sandbox.assert_fails("replay game.json --save-test notes.json", 2, "does not hold a test");
    sandbox.assert_fails("replay game.json --save-test game.json", 2, "is read by this command");
    sandbox.stdout("replay game.json --save-test case.json");
    sandbox.assert_warns("replay game.json --save-test case.json", "to case.json.1");
}

#[test]
fn saving_a_test_needs_one_snake_that_went_out() {
    let save = "replay game.json --save-test case.json";
    sandbox_with_duel(["L", "L"]).assert_fails(save, 2, "no snake goes out");
    sandbox_with_duel(["U", "D"]).assert_fails(
        save,
        2,
        "add --seat 0 for A (Kaa), or 1 for B (Nag)",
    );
    let winner = format!("{save} --seat 1");
    sandbox_with_duel(["U", "L"]).assert_fails(&winner, 2, "seat 1 does not go out");
}

#[cfg(unix)]
#[test]
fn an_arena_counts_the_first_losses_of_an_outside_bot_and_rows_keep_them() {
    // This bot always goes up, and so runs into the edge.
    let bot = crate::support::processes::bot("");
    let sandbox = Sandbox::new();
    for rows in ["rows.csv", "rows.jsonl"] {
        let line = format!("arena --rules duel {bot} --bot greedy --games 22 --bot-timeout 0");
        let report = sandbox.json(&format!("{line} --out {rows}"));
        let losses = &report["bots"][0]["losses"];
        assert_eq!(losses["sample"], 20);
        assert_eq!(losses["kinds"]["own-trap"], 20);
        assert_eq!(&sandbox.json(&format!("summary {rows}"))["bots"][0]["losses"], losses);
        assert_contains(&sandbox.stdout(&format!("summary {rows}")), "sample  own-trap");
    }
}

#[test]
fn an_arena_of_built_in_bots_searches_no_loss() {
    let report = Sandbox::new().json("arena --rules duel --bot random --bot greedy --games 4");
    assert_eq!(report["bots"][0]["losses"], json!(null));
}

#[test]
fn a_users_own_column_named_loss_is_ignored() {
    let sandbox = Sandbox::new();
    for (rows, ours, theirs) in [("a.csv", ",\n", ",1\n"), ("a.jsonl", "}\n", ",\"loss\":1}\n")] {
        let line = format!("arena --rules duel --bot random --bot greedy --games 4 --out {rows}");
        let report = sandbox.json(&line);
        assert_contains(&sandbox.read(rows), ours);
        sandbox.write(rows, sandbox.read(rows).replace(ours, theirs));
        assert_eq!(sandbox.json(&format!("summary {rows}"))["bots"], report["bots"]);
    }
}
