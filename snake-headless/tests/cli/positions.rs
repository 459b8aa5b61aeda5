//! Games that begin from a position.

use crate::{Lab, json_lines};

const LINE: &str = "5,5LLU heading=right foods=7,5,1 score=4 steps=100 walls=8,8";

#[test]
fn every_seed_begins_from_the_line_and_so_does_its_replay() {
    let lab = Lab::new();
    let run = "run --size 10x10 --bot greedy --seeds 1,2";
    lab.stdout(&format!("{run} --from '{LINE}' --replays r --out rows.jsonl"));
    let rows = json_lines(&lab.read("rows.jsonl"));
    assert_ne!(rows[0]["steps"], rows[1]["steps"]);
    assert_eq!(rows[0]["setup"], format!("classic --size 10x10 --from '{LINE}'"));
    for (seed, row) in [1, 2].into_iter().zip(&rows) {
        assert_eq!(json_lines(&lab.read(&format!("r/{seed}.json")))[0]["position"], LINE);
        let trace = json_lines(&lab.stdout(&format!("replay r/{seed}.json --trace")));
        assert_eq!(trace.last().unwrap()["steps"], row["steps"]);
    }
    assert!(lab.stdout("replay r/1.json").contains("seed 1, from a position"));
    assert!(lab.stdout("replay r/1.json --messages").contains(r#""walls":[[8,8]],"rules""#));
    lab.assert_fails("replay r/1.json --at 99", 2, "before the start; use 100 to");

    let printed = lab.stdout("replay r/1.json --position --at 100");
    lab.write("saved.txt", format!("\u{feff}{}\r\n", printed.trim()));
    lab.stdout(&format!("{run} --from saved.txt --out again.jsonl"));
    assert_eq!(lab.read("again.jsonl"), lab.read("rows.jsonl"));
}

#[test]
fn a_replay_from_a_position_can_be_taken_over() {
    let lab = Lab::new();
    lab.stdout(&format!("run --bot random --games 1 --from '{LINE}' --replays old"));
    lab.assert_fails("run --from old/0.json --at 3", 2, "use --at 100 to");
    lab.stdout("run --from old/0.json --at 103 --bot greedy --max-steps 120 --replays new");
    let trace = |folder| lab.stdout(&format!("replay {folder}/0.json --trace --at 103"));
    assert_eq!(trace("new"), trace("old"));
    assert!(lab.stdout("replay new/0.json").contains("Step 120: stopped"));
}

#[test]
fn a_position_that_cannot_be_played_is_refused_with_its_cause() {
    let lab = Lab::new();
    for (options, why) in [
        ("'5,5LL hading=up'", "use heading, growing"),
        ("'50,5LL'", "is not an open cell"),
        ("'5,5LL heading=left'", "does not lead from the second cell"),
        ("'5,5LL steps=600' --rules sprint", "over before its first step (time-up)"),
        ("'5,5LL steps=18446744073709551615'", "steps are over"),
        ("5,5LL --at 0", "leave out --at"),
        ("5.json", "cannot read 5.json"),
    ] {
        lab.assert_fails(&format!("run --from {options}"), 2, why);
    }
}
