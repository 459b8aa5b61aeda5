//! Tests the options for studying a bot: chosen seeds, taking over a replay, and names.

use serde_json::Value;

use crate::support::{Sandbox, assert_contains};

/// Lists one column of the file `rows.jsonl`.
fn column(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    sandbox.read_json_lines("rows.jsonl").iter().map(|row| row[name].clone()).collect()
}

#[test]
fn chosen_seeds_give_the_rows_that_they_give_in_a_range() {
    let sandbox = Sandbox::new();
    let run = "run --rules jumanji --size 3x2 --bot random";
    sandbox.stdout(&format!("{run} --games 60 --out all.jsonl"));
    let all = sandbox.read_json_lines("all.jsonl");
    sandbox.stdout(&format!("{run} --seeds '27, 3,9,3' --out rows.jsonl"));
    assert_eq!(sandbox.read_json_lines("rows.jsonl"), [3, 9, 27].map(|seed| all[seed].clone()));

    let lost: Vec<_> = all.into_iter().filter(|row| row["end"] != "won").collect();
    assert!(lost.len() < 60);
    let outcome = sandbox.run(&format!("{run} --lost-in all.jsonl --out rows.jsonl --force"));
    assert_eq!(sandbox.read_json_lines("rows.jsonl"), lost);
    assert_eq!(outcome.stderr, "");
    let compare = "compare --bot random --bot cycle --size 4x4 --lost-in all.jsonl";
    assert_eq!(sandbox.json(compare)["games"], lost.len());
    sandbox.assert_warns(compare, "it had --rules jumanji --size 3x2");
}

#[test]
fn seeds_that_cannot_be_meant_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.stdout("run --size 4x4 --bot cycle --games 2 --out won.csv");
    sandbox.stdout("run --bot random --games 2 --out lost.csv");
    sandbox.assert_fails("run --lost-in won.csv", 2, "has no lost game");
    sandbox.assert_fails("run --lost-in lost.csv --out ./lost.csv", 2, "would be replaced");
    sandbox.assert_fails("run --seeds 3,x", 2, "such as 3,9,27");
    sandbox.assert_fails("run --seeds 3 --games 5", 2, "cannot be used with");
}

#[test]
fn a_bot_takes_over_at_a_step_and_its_replay_holds_the_whole_game() {
    let sandbox = Sandbox::new();
    sandbox.stdout("run --size 6x6 --bot random --seeds 4 --replays old --out old.jsonl");
    sandbox.stdout("run --from old/4.json --at 7 --bot solver --replays new --out rows.jsonl");
    let setup = "classic --size 6x6 --from old/4.json --at 7";
    assert_eq!(column(&sandbox, "end"), ["won"]);
    assert_eq!(column(&sandbox, "setup"), [setup]);
    let trace = |folder| sandbox.stdout(&format!("replay {folder}/4.json --trace --at 7"));
    assert_eq!(trace("new"), trace("old"));
    sandbox.stdout(&format!("run --rules {setup} --seed 4 --games 1 --out again.jsonl"));
    assert_eq!(sandbox.read("again.jsonl"), sandbox.read("rows.jsonl"));

    for (options, why) in [
        ("", "use --at 0 to"),
        ("--at 7 --size 8x8", "other rules"),
        ("--at 7 --games 2", "one game"),
        ("--at 7 --replays old", "would be replaced"),
    ] {
        sandbox.assert_fails(&format!("run --from old/4.json {options}"), 2, why);
    }
}

#[test]
fn names_are_short_and_distinct() {
    let sandbox = Sandbox::new();
    for (bots, names) in [
        ("--bot random --bot random --bot random", ["random", "random #2", "random #3"]),
        ("--bot random --bot cycle --name b --bot random", ["random", "b", "random #2"]),
        ("--bot random --bot cycle --bot cycle --name a --name a --name c", ["a", "a #2", "c"]),
    ] {
        sandbox.stdout(&format!("compare {bots} --size 4x4 --games 1 --out rows.jsonl"));
        assert_eq!(column(&sandbox, "bot"), names);
    }
    sandbox.assert_fails("compare --name a --bot random --bot cycle", 2, "after the bot");
    sandbox.stdout("run --bot random --name dice --games 1 --out rows.jsonl --replays .");
    assert_eq!(column(&sandbox, "bot"), ["dice"]);
    assert_eq!(column(&sandbox, "command"), ["random"]);
    assert_eq!(sandbox.read_json("0.json")["player"], "dice");
}

#[test]
fn a_limit_that_equals_the_default_is_not_part_of_the_setup() {
    let sandbox = Sandbox::new();
    let limits = "--max-hunger 1000 --max-steps 70";
    sandbox.stdout(&format!("run --size 6x6 --games 1 {limits} --out rows.jsonl"));
    assert_eq!(column(&sandbox, "setup"), ["classic --size 6x6 --max-steps 70"]);
}

#[test]
fn an_output_that_cannot_be_written_costs_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write_rows("rows.csv");
    let earlier = sandbox.read("rows.csv");
    sandbox.assert_fails("run --replays rows.csv/r --out rows.csv", 1, "cannot write");
    sandbox.assert_fails(
        "compare --bot cycle --bot cycle --replays a/b --out rows.txt",
        2,
        "--out",
    );
    assert_eq!(sandbox.read("rows.csv"), earlier);
    assert!(!sandbox.path("a").exists());
}

#[test]
fn seeds_between_chosen_ones_are_not_called_missing() {
    let sandbox = Sandbox::new();
    let report = sandbox.stdout("run --size 4x4 --bot random --seeds 3,9,27");
    assert_contains(&report, "\n3 games, chosen seeds from 3 to 27\n\n");
    let report = sandbox.stdout("compare --size 4x4 --bot random --bot cycle --seeds 3");
    assert_contains(&report, "\n1 game each, seed 3\n");
}

#[test]
fn a_name_of_wide_letters_keeps_the_columns() {
    let bots = "--bot cycle --name 蛇蛇 --bot cycle --name abcde";
    let report = Sandbox::new().stdout(&format!("compare --size 4x4 --games 2 {bots}"));
    assert_contains(&report, "1  蛇蛇   100.0%");
    assert_contains(&report, "2  abcde  100.0%");
}

#[test]
fn strict_may_be_given_by_a_script_and_by_its_user() {
    assert_eq!(Sandbox::new().json("run --strict --size 4x4 --games 2 --strict")["games"], 2);
}
