//! Tests games that begin from a position, which `--from` gives as a line, a file or a replay.

use crate::support::{Sandbox, assert_contains};

const POSITION: &str = "5,5LLU heading=right foods=7,5,1 score=4 steps=100 walls=8,8";

#[test]
fn every_seed_begins_from_the_line_and_so_does_its_replay() {
    let sandbox = Sandbox::new();
    let run = "run --size 10x10 --bot greedy --seeds 1,2";
    sandbox.stdout(&format!("{run} --from '{POSITION}' --replays r --out rows.jsonl"));
    let rows = sandbox.read_json_lines("rows.jsonl");
    assert_ne!(rows[0]["steps"], rows[1]["steps"]);
    assert_eq!(rows[0]["setup"], format!("classic --size 10x10 --from '{POSITION}'"));
    for (seed, row) in [1, 2].into_iter().zip(&rows) {
        assert_eq!(sandbox.read_json(&format!("r/{seed}.json"))["position"], POSITION);
        let trace = sandbox.stdout_json_lines(&format!("replay r/{seed}.json --trace"));
        assert_eq!(trace.last().unwrap()["steps"], row["steps"]);
    }
    assert_contains(&sandbox.stdout("replay r/1.json"), "seed 1, from a position");
    assert_contains(&sandbox.stdout("replay r/1.json --messages"), r#""walls":[[8,8]],"rules""#);
    sandbox.assert_fails("replay r/1.json --at 99", 2, "before the start; use 100 to");

    let printed = sandbox.stdout("replay r/1.json --position --at 100");
    // An editor may add a byte order mark and a carriage return.
    sandbox.write("saved.txt", format!("\u{feff}{}\r\n", printed.trim()));
    sandbox.stdout(&format!("{run} --from saved.txt --out again.jsonl"));
    assert_eq!(sandbox.read("again.jsonl"), sandbox.read("rows.jsonl"));
}

#[test]
fn a_replay_from_a_position_can_be_taken_over() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("run --bot random --games 1 --from '{POSITION}' --replays old"));
    sandbox.assert_fails("run --from old/0.json --at 3", 2, "use --at 100 to");
    sandbox.stdout("run --from old/0.json --at 103 --bot greedy --max-steps 120 --replays new");
    let trace = |folder| sandbox.stdout(&format!("replay {folder}/0.json --trace --at 103"));
    assert_eq!(trace("new"), trace("old"));
    assert_contains(&sandbox.stdout("replay new/0.json"), "Step 120: stopped");
}

#[test]
fn a_position_that_cannot_be_played_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (options, why) in [
        ("'5,5LL hading=up'", "use heading, growing"),
        ("'50,5LL'", "is not an open cell"),
        ("'5,5LL heading=left'", "does not lead from the second cell"),
        ("'5,5LL steps=600' --rules sprint", "over before its first step (time-up)"),
        ("'5,5LL steps=18446744073709551615'", "steps are over"),
        ("5,5LL --at 0", "leave out --at"),
        ("5.json", "cannot read 5.json"),
    ] {
        sandbox.assert_fails(&format!("run --from {options}"), 2, why);
    }
}
