use serde_json::{Value, json};

use crate::{Lab, json_lines};

const FIELD: &str = "arena --bot greedy --bot random --bot greedy --bot random --set snakes=3";

fn of_each(report: &Value, field: &str) -> Vec<Value> {
    report["bots"].as_array().unwrap().iter().map(|bot| bot[field].clone()).collect()
}

#[test]
fn all_meet_equally_often_and_every_game_is_accounted_for() {
    let report = Lab::new().json(&format!("{FIELD} --games 48"));
    assert_eq!(of_each(&report, "bot"), ["greedy", "random", "greedy #2", "random #2"]);
    assert_eq!(of_each(&report, "games"), [36; 4]);
    let sum = |field| of_each(&report, field).iter().filter_map(Value::as_f64).sum::<f64>();
    assert_eq!(sum("wins") + report["draws"].as_f64().unwrap(), 48.0);
    assert!((sum("share") * 36.0 - 48.0).abs() < 1e-9 && sum("rating").abs() < 1e-6);
}

#[test]
fn the_result_is_the_same_for_any_jobs_and_any_split() {
    let lab = Lab::new();
    let whole = lab.stdout(&format!("{FIELD} --games 50 --jobs 1 --out one.jsonl"));
    assert_eq!(lab.stdout(&format!("{FIELD} --games 50 --jobs 3 --out three.jsonl")), whole);
    assert_eq!(lab.read("one.jsonl"), lab.read("three.jsonl"));
    lab.stdout(&format!("{FIELD} --games 20 --out head.csv"));
    lab.stdout(&format!("{FIELD} --seed 20 --games 30 --out tail.jsonl"));
    assert_eq!(lab.stdout("summary tail.jsonl head.csv"), whole);

    let rows = lab.read("one.jsonl");
    let mut by_bot: Vec<_> = rows.lines().rev().collect();
    by_bot.sort_by_key(|row| row.contains("random"));
    lab.write("sorted.jsonl", by_bot.join("\n"));
    assert_eq!(lab.json("summary sorted.jsonl"), lab.json(&format!("{FIELD} --games 50")));
}

#[test]
fn a_bot_against_itself_ties_on_every_board_and_a_weaker_one_is_worse() {
    let lab = Lab::new();
    let twins = lab.json("arena --bot greedy --bot greedy --games 40");
    assert_eq!(twins["comparisons"][0]["wins"]["tied"], 20);
    assert_eq!(twins["comparisons"][0]["verdict"], "no clear difference");
    let text = lab.stdout("arena --bot greedy --name old --bot random --name new");
    assert!(text.contains("new is worse than old, by wins"), "{text}");
}

#[test]
fn a_game_that_reaches_the_limit_is_a_draw() {
    let report = Lab::new().json("arena --bot random --bot random --games 6 --max-steps 2");
    assert_eq!([&report["draws"], &report["total_turns"]], [6, 12]);
    assert_eq!(of_each(&report, "share"), [0.5, 0.5]);
    assert_eq!(report["bots"][1]["endings"]["max-steps"], 6);
}

#[test]
fn the_lost_games_are_those_that_the_first_bot_did_not_win() {
    let lab = Lab::new();
    let report = lab.json(&format!("{FIELD} --games 12 --out rows.jsonl --replays r --keep lost"));
    let is_lost = |row: &&Value| row["bot"] == "greedy" && row["end"] != "won";
    let rows = json_lines(&lab.read("rows.jsonl"));
    let lost: Vec<_> = rows.iter().filter(is_lost).map(|row| &row["seed"]).collect();
    assert!(lost.iter().all(|game| lab.path(&format!("r/{game}.json")).exists()));
    assert_eq!(lab.path("r").read_dir().unwrap().count(), lost.len());
    let again = lab.json(&format!("{FIELD} --lost-in rows.jsonl"));
    assert_eq!([&again["games"], &again["bots"][0]["wins"]], [lost.len(), 0]);
    assert_eq!(again["worst"], report["worst"]);
}

#[test]
fn rows_that_do_not_make_one_run_are_refused() {
    let lab = Lab::new();
    lab.stdout("arena --bot greedy --bot random --games 4 --out a.jsonl");
    lab.stdout("arena --bot random --bot greedy --seed 4 --games 4 --out swapped.jsonl");
    lab.stdout("run --bot random --games 1 --out lone.jsonl");
    let rows = lab.read("a.jsonl");
    lab.write("short.jsonl", rows.split_once('\n').unwrap().1);
    lab.write("seat.jsonl", rows.replace(r#""seat":1"#, r#""seat":2"#));
    lab.write("seats.jsonl", rows.replace(r#""seats":2"#, r#""seats":0"#));
    for (files, why) in [
        ("a.jsonl a.jsonl", "duplicate seed 0"),
        ("a.jsonl swapped.jsonl", "mixed bots: this row has random as entry 0"),
        ("lone.jsonl a.jsonl", "mixed rows"),
        ("short.jsonl", "game 0 has 1 of its 2 rows"),
        ("seat.jsonl", "line 2: seat is 2; use 0 to 1"),
        ("seats.jsonl", "seats is 0; use 1 to 16"),
    ] {
        lab.assert_fails(&format!("summary {files}"), 2, why);
    }
}

#[test]
fn what_belongs_to_the_other_kind_of_game_points_there() {
    let lab = Lab::new();
    for (line, why) in [
        ("run --rules duel", "`snake-headless arena`"),
        ("run --bot hunter", "`snake-headless arena`"),
        ("arena --bot solver --bot greedy", "`snake-headless run`"),
        ("arena", "1 to 64 bots"),
        ("arena --bot greedy --bot greedy --set snakes=3", "2 bots cannot fill"),
        (&format!("arena{}", " --bot random".repeat(17)), "--set snakes=4"),
    ] {
        lab.assert_fails(line, 2, why);
    }
}

#[test]
fn printed_rules_play_the_same_games() {
    let lab = Lab::new();
    assert!(lab.stdout("rules --list").lines().any(|name| name == "battlesnake-royale"));
    lab.write("mine.toml", lab.stdout("rules --rules duel"));
    let play =
        |rules| lab.json(&format!("arena --bot random --bot greedy --games 2 --rules {rules}"));
    assert_eq!(play("mine.toml"), play("duel"));
    assert_eq!(play("duel")["seats"], json!(2));
}
