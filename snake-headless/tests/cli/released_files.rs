//! Opens the files that releases have written, which every later release must open whole.
//!
//! The files are in `tests/fixtures`. Add files there, and never change one.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains};

const LONE_ROWS: [&str; 2] =
    [include_str!("../fixtures/rows-1.csv"), include_str!("../fixtures/rows-1.jsonl")];

/// The two files have the same twelve duels among three bots, and differ only in their latencies.
/// The second bot is a process that goes up. It exits in game 1, and does not answer in game 5.
const ARENA_CSV: &str = include_str!("../fixtures/arena-rows-1.csv");
const ARENA_JSON: &str = include_str!("../fixtures/arena-rows-1.jsonl");

const REPLAY_FROM_A_POSITION: &str = include_str!("../fixtures/replay-from-position-1.json");

fn sandbox_with(content: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("stored", content);
    sandbox
}

#[track_caller]
fn assert_close(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 0.001, "{found}");
}

#[test]
fn lone_rows_of_version_1_open_whole() {
    for rows in LONE_ROWS {
        let sandbox = sandbox_with(rows);
        let summary = sandbox.json("summary stored");
        assert_eq!(summary["bot"], "random");
        assert_eq!(summary["games"], 6);
        assert_eq!(summary["won"], 5);
        assert_eq!(summary["total_steps"], 148);
        assert_eq!(summary["score"]["min"], 4);
        assert_eq!(summary["length"]["max"], 6);
        assert_eq!(summary["last_seed"], "9007199254740994");
        let today = sandbox.json("run --rules jumanji --size 3x2 --games 1");
        assert_eq!(summary["rules"], today["rules"]);
    }
}

#[test]
fn arena_rows_of_version_1_give_the_same_standings() {
    for rows in [ARENA_CSV, ARENA_JSON] {
        let sandbox = sandbox_with(rows);
        let report = sandbox.json("summary stored");
        assert_eq!(report["seats"], 2);
        assert_eq!(report["games"], 12);
        assert_eq!(report["draws"], 4);
        assert_eq!(report["total_turns"], 303);
        assert_eq!(report["missing_seeds"], 0);
        let today = sandbox.json("arena --rules duel --bot greedy --bot random --games 1");
        assert_eq!(report["rules"], today["rules"]);

        for (entry, name) in [(0, "greedy"), (2, "random")] {
            let bot = &report["bots"][entry];
            assert_eq!(bot["bot"], name);
            assert_eq!(bot["games"], 8);
            assert_eq!(bot["wins"], 4);
            assert_eq!(bot["endings"]["max-steps"], 4);
            assert_eq!(bot["share"], 0.75);
            assert_eq!(bot["latency_ms"], Value::Null);
            assert_close(&bot["rating"], 164.060);
        }
        assert_eq!(report["comparisons"][0]["wins"]["mean"], -2.0);
        assert_eq!(report["comparisons"][1]["wins"]["tied"], 2);
    }
}

#[test]
fn arena_rows_of_version_1_keep_the_columns_of_an_outside_bot() {
    for (rows, latency) in [
        (ARENA_CSV, json!({"mean": 3.33, "max": 12.108})),
        (ARENA_JSON, json!({"mean": 2.307, "max": 11.818})),
    ] {
        let sandbox = sandbox_with(rows);
        let bot = &sandbox.json("summary stored")["bots"][1];
        assert_eq!(bot["bot"], r#"=up, "only""#);
        assert_eq!(bot["endings"]["edge"], 6);
        assert_eq!(bot["endings"]["bot-error"], 1);
        assert_eq!(bot["endings"]["bot-timeout"], 1);
        assert_eq!(bot["errors"], 1);
        assert_eq!(bot["timeouts"], 1);
        assert_eq!(bot["latency_ms"], latency);
        assert_close(&bot["rating"], -328.120);

        let text = sandbox.stdout("summary stored");
        assert_contains(&text, "arena --rules duel --set snakes=2 --max-steps 60 --bot greedy");
        assert_contains(&text, r#"--bot-cmd 'sh bot.sh' --name '=up, "only"' --bot random"#);
    }
}

#[test]
fn a_replay_of_version_1_begins_from_its_position_and_plays_to_its_result() {
    let sandbox = sandbox_with(REPLAY_FROM_A_POSITION);
    let start = sandbox.stdout("replay stored --position --at 100");
    assert_eq!(start, "5,5LLU heading=right foods=7,5,1 score=4 steps=100 walls=8,8\n");

    let report = sandbox.stdout("replay stored");
    assert_contains(&report, "greedy on classic 10x10, seed 2, from a position\n");
    assert_contains(&report, "\nooooo^oo#o\noooooooooo\n");
    assert_contains(&report, "Step 1797: won. Score 99, length 99.");
    assert_eq!(sandbox.stdout("replay stored --trace").lines().count(), 1698);
}
