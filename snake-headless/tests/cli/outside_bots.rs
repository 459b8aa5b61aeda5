use crate::processes::{assert_no_process_is_left, bot};
use crate::{Lab, json_lines};

#[test]
fn each_fault_loses_that_game_with_one_message_and_the_bot_is_restarted() {
    for (fault, timeout, end, hint) in [
        ("dies", 0, "bot-error", "exit status: 3"),
        ("unflushed", 500, "bot-timeout", "flush stdout"),
        ("nonsense", 0, "bot-error", "debugging output on stderr"),
        ("surplus", 0, "bot-error", "unasked"),
        ("answers-everything", 0, "bot-error", "unasked"),
        ("floods", 0, "bot-error", "unasked"),
        ("endless-line", 0, "bot-error", "does not end"),
    ] {
        let lab = Lab::new();
        let done = lab
            .run(&format!("run {} --games 2 --jobs 1 --bot-timeout {timeout} --json", bot(fault)));
        assert_eq!(json_lines(&done.stdout)[0]["endings"][end], 2, "{fault}: {}", done.stderr);
        assert_eq!(done.stderr.matches(hint).count(), 2, "{fault}: {}", done.stderr);
        assert!(done.status == Some(0) && !done.stderr.contains('\x1b'));
        assert_eq!(lab.read("pids").lines().count(), 2);
        assert_no_process_is_left(&lab);
    }
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_run() {
    let lab = Lab::new();
    // The start message is far larger than a pipe.
    lab.write("walls.txt", format!(">...\n{}", format!("{}\n", "#".repeat(500)).repeat(200)));
    let summary = lab
        .json(&format!("run --rules walls.txt {} --games 1 --bot-timeout 1", bot("never-reads")));
    assert_eq!(summary["endings"]["bot-timeout"], 1);
    assert_no_process_is_left(&lab);
}

#[test]
fn stderr_passes_through_and_is_never_read_as_moves() {
    let done = Lab::new().run(&format!("run {} --games 1 --bot-timeout 0 --json", bot("chatty")));
    assert_eq!(json_lines(&done.stdout)[0]["total_steps"], 11);
    assert_eq!(done.stderr.matches(".left\n").count(), 11);
}

#[test]
fn one_process_plays_many_games_and_none_outlives_the_run() {
    let lab = Lab::new();
    let summary =
        lab.json(&format!("run {} --games 5 --jobs 1 --bot-timeout 0", bot("leaves-a-child")));
    assert_eq!((&summary["endings"]["edge"], lab.read("pids").lines().count()), (&5.into(), 2));
    assert_no_process_is_left(&lab);
}

#[test]
fn the_end_message_has_the_final_state() {
    let lab = Lab::new();
    for (limit, end) in [("", "edge"), ("--max-steps 4", "max-steps")] {
        lab.stdout(&format!("run {} --games 1 {limit} --bot-timeout 0 --replays .", bot("")));
        let mut state = json_lines(&lab.stdout("replay 0.json --trace")).pop().unwrap();
        state.as_object_mut().unwrap().remove("events");
        (state["type"], state["end"]) = ("end".into(), end.into());
        state["length"] = state["body"].as_array().unwrap().len().into();
        assert_eq!(json_lines(&lab.read("log")).pop().unwrap(), state);
    }
}

#[test]
fn strict_fails_a_finished_run_for_a_fault_but_not_for_a_death() {
    let lab = Lab::new();
    let options = "--games 3 --bot-timeout 0 --strict --out rows.jsonl";
    lab.stdout(&format!("run {} {options}", bot("")));
    lab.assert_fails(&format!("run {} {options}", bot("nonsense")), 1, "lost 3 of 3 games");
    lab.assert_fails(&format!("compare --bot random {} {options}", bot("dies")), 1, "3 of 6");
    assert_eq!(lab.read("rows.jsonl").lines().count(), 6);
}

#[test]
fn each_game_has_its_own_log_beside_its_replay() {
    let lab = Lab::new();
    let options = "--games 4 --jobs 1 --bot-timeout 0 --logs --replays r";
    let done = lab.run(&format!("run {} {options}", bot("counts")));
    assert_eq!(done.stderr, "played 4\n");
    for seed in 0..4 {
        assert_eq!(lab.read(&format!("r/{seed}.log")), format!("game {}\n", seed + 1));
    }
    lab.stdout(&format!("compare --bot random {} {options}", bot("dies")));
    assert_eq!(lab.read("r/2/3.log"), "last words\n");
    assert!(lab.path("r/1/3.json").exists() && !lab.path("r/1/3.log").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_bot_says_of_the_end_is_in_the_log_of_that_game() {
    let lab = Lab::new();
    lab.stdout(&format!("run {} --games 9 --bot-timeout 0 --logs --replays .", bot("echoes")));
    for seed in 0..9 {
        let messages = lab.stdout(&format!("replay {seed}.json --messages"));
        assert_eq!(lab.read(&format!("{seed}.log")), messages);
    }
}

#[test]
fn a_path_is_played_until_something_is_eaten_and_the_messages_can_be_printed_again() {
    let lab = Lab::new();
    let rules = "--set food.script=[[19,10],[0,0]] --seed 987654321 --games 1";
    lab.stdout(&format!("run {} {rules} --bot-timeout 0", bot("path")));
    let messages = json_lines(&lab.read("log"));
    let steps: Vec<_> = messages.iter().map(|message| message["steps"].as_u64()).collect();
    assert_eq!(steps, [None, Some(0), Some(4), Some(15)]);
    assert!(!lab.read("log").contains("987654321") && !lab.read("log").contains("script"));
    assert_eq!((&messages[0]["protocol"], &messages[3]["end"]), (&1.into(), &"edge".into()));

    for limit in ["", "--max-steps 4"] {
        lab.write("log", "");
        lab.stdout(&format!("run {} {rules} {limit} --bot-timeout 0 --replays .", bot("")));
        assert_eq!(lab.stdout("replay 987654321.json --messages"), lab.read("log"));
    }
}

#[test]
fn built_in_and_outside_bots_are_compared_in_the_order_given() {
    let found = Lab::new()
        .json(&format!("compare {} --bot cycle --size 6x6 --games 9 --bot-timeout 0", bot("")));
    assert_eq!(
        (&found["bots"][1]["bot"], &found["comparisons"][0]["verdict"]),
        (&"cycle".into(), &"better".into())
    );
}

#[test]
fn a_command_is_no_live_formula_in_csv() {
    let lab = Lab::new();
    std::fs::create_dir(lab.path("=bots")).unwrap();
    std::os::unix::fs::symlink("/bin/sh", lab.path("=bots/sh")).unwrap();
    let summary =
        lab.json(&format!("run {} --games 2 --out rows.csv", bot("").replace("'sh", "'=bots/sh")));
    assert!(lab.read("rows.csv").contains("0,\"'=bots/sh"));
    assert_eq!(lab.json("summary rows.csv"), summary);
}

#[test]
fn a_comparison_tells_when_a_bot_lost_by_failing() {
    let report = Lab::new()
        .stdout(&format!("compare --bot random {} --games 3 --bot-timeout 0", bot("dies")));
    assert!(report.contains("lost 3 of its games by a timeout or an error"), "{report}");
}
