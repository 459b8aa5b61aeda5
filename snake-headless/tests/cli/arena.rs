//! Tests `arena` with built-in bots: its schedule, its report, and its rows.

use serde_json::Value;

use crate::support::{Sandbox, assert_contains};

/// Four bots take turns in three seats.
const FOUR_BOTS: &str = "arena --bot greedy --bot random --bot greedy --bot random --set snakes=3";

/// Lists one field of every bot in a report.
fn of_each_bot(report: &Value, field: &str) -> Vec<Value> {
    report["bots"].as_array().unwrap().iter().map(|bot| bot[field].clone()).collect()
}

fn total(report: &Value, field: &str) -> f64 {
    of_each_bot(report, field).iter().filter_map(Value::as_f64).sum()
}

#[test]
fn all_meet_equally_often_and_every_game_is_accounted_for() {
    let report = Sandbox::new().json(&format!("{FOUR_BOTS} --games 48"));
    assert_eq!(of_each_bot(&report, "bot"), ["greedy", "random", "greedy #2", "random #2"]);
    assert_eq!(of_each_bot(&report, "games"), [36; 4]);
    assert_eq!(total(&report, "wins") + report["draws"].as_f64().unwrap(), 48.0);
    assert!((total(&report, "share") * 36.0 - 48.0).abs() < 1e-9);
    assert!(total(&report, "rating").abs() < 1e-6);
}

#[test]
fn the_result_is_the_same_for_any_jobs_and_any_split() {
    let sandbox = Sandbox::new();
    let whole = sandbox.stdout(&format!("{FOUR_BOTS} --games 50 --jobs 1 --out one.jsonl"));
    assert_eq!(
        sandbox.stdout(&format!("{FOUR_BOTS} --games 50 --jobs 3 --out three.jsonl")),
        whole
    );
    assert_eq!(sandbox.read("one.jsonl"), sandbox.read("three.jsonl"));
    sandbox.stdout(&format!("{FOUR_BOTS} --games 20 --out head.csv"));
    sandbox.stdout(&format!("{FOUR_BOTS} --seed 20 --games 30 --out tail.jsonl"));
    assert_eq!(sandbox.stdout("summary tail.jsonl head.csv"), whole);

    let rows = sandbox.read("one.jsonl");
    let mut by_bot: Vec<_> = rows.lines().rev().collect();
    by_bot.sort_by_key(|row| row.contains("random"));
    sandbox.write("sorted.jsonl", by_bot.join("\n"));
    assert_eq!(
        sandbox.json("summary sorted.jsonl"),
        sandbox.json(&format!("{FOUR_BOTS} --games 50"))
    );
}

#[test]
fn a_bot_against_itself_ties_on_every_board_and_a_weaker_one_is_worse() {
    let sandbox = Sandbox::new();
    let twins = sandbox.json("arena --bot greedy --bot greedy --games 40");
    assert_eq!(twins["comparisons"][0]["wins"]["tied"], 20);
    assert_eq!(twins["comparisons"][0]["verdict"], "no clear difference");
    let text = sandbox.stdout("arena --bot greedy --name old --bot random --name new");
    assert_contains(&text, "new is worse than old, by wins");
}

#[test]
fn a_game_that_reaches_the_limit_is_a_draw() {
    let report = Sandbox::new().json("arena --bot random --bot random --games 6 --max-steps 2");
    assert_eq!(report["draws"], 6);
    assert_eq!(report["total_turns"], 12);
    assert_eq!(of_each_bot(&report, "share"), [0.5, 0.5]);
    assert_eq!(report["bots"][1]["endings"]["max-steps"], 6);
}

#[test]
fn the_lost_games_are_those_that_the_first_bot_did_not_win() {
    let sandbox = Sandbox::new();
    let report =
        sandbox.json(&format!("{FOUR_BOTS} --games 12 --out rows.jsonl --replays r --keep lost"));
    let is_lost = |row: &&Value| row["bot"] == "greedy" && row["end"] != "won";
    let rows = sandbox.read_json_lines("rows.jsonl");
    let lost: Vec<_> = rows.iter().filter(is_lost).map(|row| &row["seed"]).collect();
    for game in &lost {
        assert!(sandbox.path(&format!("r/{game}.json")).exists(), "{game}");
    }
    assert_eq!(sandbox.count_files("r"), lost.len());
    let again = sandbox.json(&format!("{FOUR_BOTS} --lost-in rows.jsonl"));
    assert_eq!(again["games"], lost.len());
    assert_eq!(again["bots"][0]["wins"], 0);
    assert_eq!(again["worst"], report["worst"]);
}

#[test]
fn rows_that_do_not_make_one_run_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.stdout("arena --bot greedy --bot random --games 4 --out a.jsonl");
    sandbox.stdout("arena --bot random --bot greedy --seed 4 --games 4 --out swapped.jsonl");
    sandbox.stdout("run --bot random --games 1 --out lone.jsonl");
    let rows = sandbox.read("a.jsonl");
    let (_, without_the_first) = rows.split_once('\n').unwrap();
    sandbox.write("short.jsonl", without_the_first);
    sandbox.write("seat.jsonl", rows.replace(r#""seat":1"#, r#""seat":2"#));
    sandbox.write("seats.jsonl", rows.replace(r#""seats":2"#, r#""seats":0"#));
    for (files, why) in [
        ("a.jsonl a.jsonl", "duplicate seed 0"),
        ("a.jsonl swapped.jsonl", "mixed bots: this row has random as entry 0"),
        ("lone.jsonl a.jsonl", "mixed rows"),
        ("short.jsonl", "game 0 has 1 of its 2 rows"),
        ("seat.jsonl", "line 2: seat is 2; use 0 to 1"),
        ("seats.jsonl", "seats is 0; use 1 to 16"),
    ] {
        sandbox.assert_fails(&format!("summary {files}"), 2, why);
    }
}

#[test]
fn what_belongs_to_the_other_kind_of_game_points_there() {
    let sandbox = Sandbox::new();
    for (line, why) in [
        ("run --rules duel", "`snake-headless arena`"),
        ("run --bot hunter", "`snake-headless arena`"),
        ("arena --bot solver --bot greedy", "`snake-headless run`"),
        ("arena", "1 to 64 bots"),
        ("arena --bot greedy --bot greedy --set snakes=3", "2 bots cannot fill"),
        (&format!("arena{}", " --bot random".repeat(17)), "--set snakes=4"),
    ] {
        sandbox.assert_fails(line, 2, why);
    }
}

#[test]
fn printed_rules_play_the_same_games() {
    let sandbox = Sandbox::new();
    assert!(sandbox.stdout("rules --list").lines().any(|name| name == "battlesnake-royale"));
    sandbox.write("mine.toml", sandbox.stdout("rules --rules duel"));
    let play =
        |rules| sandbox.json(&format!("arena --bot random --bot greedy --games 2 --rules {rules}"));
    assert_eq!(play("mine.toml"), play("duel"));
    assert_eq!(play("duel")["seats"], 2);
}
