//! Chosen seeds, taking over a replay, and names.

use serde_json::Value;

use crate::{Lab, json_lines};

fn column(lab: &Lab, name: &str) -> Vec<Value> {
    json_lines(&lab.read("rows.jsonl")).iter().map(|row| row[name].clone()).collect()
}

#[test]
fn chosen_seeds_give_the_rows_that_they_give_in_a_range() {
    let lab = Lab::new();
    let run = "run --rules jumanji --size 3x2 --bot random";
    lab.stdout(&format!("{run} --games 60 --out all.jsonl"));
    let all = json_lines(&lab.read("all.jsonl"));
    lab.stdout(&format!("{run} --seeds '27, 3,9,3' --out rows.jsonl"));
    assert_eq!(json_lines(&lab.read("rows.jsonl")), [3, 9, 27].map(|seed| all[seed].clone()));

    let lost: Vec<_> = all.into_iter().filter(|row| row["end"] != "won").collect();
    assert!(lost.len() < 60);
    let done = lab.run(&format!("{run} --lost-in all.jsonl --out rows.jsonl --force"));
    assert_eq!((&json_lines(&lab.read("rows.jsonl")), &*done.stderr), (&lost, ""));
    let compare = "compare --bot random --bot cycle --size 4x4 --lost-in all.jsonl";
    assert_eq!(lab.json(compare)["games"], lost.len());
    lab.assert_fails(compare, 0, "it had --rules jumanji --size 3x2");
}

#[test]
fn seeds_that_cannot_be_meant_are_refused() {
    let lab = Lab::new();
    lab.stdout("run --size 4x4 --bot cycle --games 2 --out won.csv");
    lab.stdout("run --bot random --games 2 --out lost.csv");
    lab.assert_fails("run --lost-in won.csv", 2, "has no lost game");
    lab.assert_fails("run --lost-in lost.csv --out ./lost.csv", 2, "would be replaced");
    lab.assert_fails("run --seeds 3,x", 2, "such as 3,9,27");
    lab.assert_fails("run --seeds 3 --games 5", 2, "cannot be used with");
}

#[test]
fn a_bot_takes_over_at_a_step_and_its_replay_holds_the_whole_game() {
    let lab = Lab::new();
    lab.stdout("run --size 6x6 --bot random --seeds 4 --replays old --out old.jsonl");
    lab.stdout("run --from old/4.json --at 7 --bot solver --replays new --out rows.jsonl");
    let setup = "classic --size 6x6 --from old/4.json --at 7";
    assert_eq!(["end", "setup"].map(|name| column(&lab, name)), [["won"], [setup]]);
    let trace = |folder| lab.stdout(&format!("replay {folder}/4.json --trace --at 7"));
    assert_eq!(trace("new"), trace("old"));
    lab.stdout(&format!("run --rules {setup} --seed 4 --games 1 --out again.jsonl"));
    assert_eq!(lab.read("again.jsonl"), lab.read("rows.jsonl"));

    for (options, why) in [
        ("", "use --at 0 to"),
        ("--at 7 --size 8x8", "other rules"),
        ("--at 7 --games 2", "one game"),
        ("--at 7 --replays old", "would be replaced"),
    ] {
        lab.assert_fails(&format!("run --from old/4.json {options}"), 2, why);
    }
}

#[test]
fn names_are_short_and_distinct() {
    let lab = Lab::new();
    for (bots, names) in [
        ("--bot random --bot random --bot random", ["random", "random #2", "random #3"]),
        ("--bot random --bot cycle --name b --bot random", ["random", "b", "random #2"]),
        ("--bot random --bot cycle --bot cycle --name a --name a --name c", ["a", "a #2", "c"]),
    ] {
        lab.stdout(&format!("compare {bots} --size 4x4 --games 1 --out rows.jsonl"));
        assert_eq!(column(&lab, "bot"), names);
    }
    lab.assert_fails("compare --name a --bot random --bot cycle", 2, "after the bot");
    lab.stdout("run --bot random --name dice --games 1 --out rows.jsonl --replays .");
    assert_eq!(["bot", "command"].map(|name| column(&lab, name)), [["dice"], ["random"]]);
    assert_eq!(json_lines(&lab.read("0.json"))[0]["player"], "dice");
}

#[test]
fn a_limit_that_equals_the_default_is_no_part_of_the_setup() {
    let lab = Lab::new();
    let limits = "--max-hunger 1000 --max-steps 70";
    lab.stdout(&format!("run --size 6x6 --games 1 {limits} --out rows.jsonl"));
    assert_eq!(column(&lab, "setup"), ["classic --size 6x6 --max-steps 70"]);
}

#[test]
fn an_output_that_cannot_be_written_costs_no_other() {
    let lab = Lab::new();
    lab.write_rows("rows.csv");
    let earlier = lab.read("rows.csv");
    lab.assert_fails("run --replays rows.csv/r --out rows.csv", 1, "cannot write");
    lab.assert_fails("compare --bot cycle --bot cycle --replays a/b --out rows.txt", 2, "--out");
    assert!(lab.read("rows.csv") == earlier && !lab.path("a").exists());
}

#[test]
fn seeds_between_chosen_ones_are_not_called_missing() {
    let lab = Lab::new();
    let report = lab.stdout("run --size 4x4 --bot random --seeds 3,9,27");
    assert!(report.contains("\n3 games, chosen seeds from 3 to 27\n\n"), "{report}");
    let report = lab.stdout("compare --size 4x4 --bot random --bot cycle --seeds 3");
    assert!(report.contains("\n1 game each, seed 3\n"), "{report}");
}

#[test]
fn a_name_of_wide_letters_keeps_the_columns() {
    let bots = "--bot cycle --name 蛇蛇 --bot cycle --name abcde";
    let report = Lab::new().stdout(&format!("compare --size 4x4 --games 2 {bots}"));
    assert!(report.contains("1  蛇蛇   100.0%") && report.contains("2  abcde  100.0%"), "{report}");
}

#[test]
fn strict_may_be_given_by_a_script_and_by_its_user() {
    assert_eq!(Lab::new().json("run --strict --size 4x4 --games 2 --strict")["games"], 2);
}
