//! Tests bots that are processes in lone games: their messages, their faults and their logs.

use crate::support::processes::{assert_no_process_is_left, bot};
use crate::support::{Sandbox, assert_contains, assert_lacks};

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
        let sandbox = Sandbox::new();
        let options = format!("--games 2 --jobs 1 --bot-timeout {timeout} --json");
        let outcome = sandbox.run(&format!("run {} {options}", bot(fault)));
        assert_eq!(outcome.json()["endings"][end], 2, "{fault}: {}", outcome.stderr);
        assert_eq!(outcome.stderr.matches(hint).count(), 2, "{fault}: {}", outcome.stderr);
        outcome.assert_status(0);
        assert_lacks(&outcome.stderr, "\x1b");
        assert_eq!(sandbox.read("pids").lines().count(), 2);
        assert_no_process_is_left(&sandbox);
    }
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_run() {
    let sandbox = Sandbox::new();
    // The start message is far larger than a pipe.
    let row_of_walls = "#".repeat(500) + "\n";
    sandbox.write("walls.txt", format!(">...\n{}", row_of_walls.repeat(200)));
    let options = "--rules walls.txt --games 1 --bot-timeout 1";
    let summary = sandbox.json(&format!("run {} {options}", bot("never-reads")));
    assert_eq!(summary["endings"]["bot-timeout"], 1);
    assert_no_process_is_left(&sandbox);
}

#[test]
fn stderr_passes_through_and_is_never_read_as_moves() {
    let outcome =
        Sandbox::new().run(&format!("run {} --games 1 --bot-timeout 0 --json", bot("chatty")));
    assert_eq!(outcome.json()["total_steps"], 11);
    assert_eq!(outcome.stderr.matches(".left\n").count(), 11);
}

#[test]
fn one_process_plays_many_games_and_none_outlives_the_run() {
    let sandbox = Sandbox::new();
    let summary =
        sandbox.json(&format!("run {} --games 5 --jobs 1 --bot-timeout 0", bot("leaves-a-child")));
    assert_eq!(summary["endings"]["edge"], 5);
    // The two processes are the bot and its child.
    assert_eq!(sandbox.read("pids").lines().count(), 2);
    assert_no_process_is_left(&sandbox);
}

#[test]
fn the_end_message_has_the_final_state() {
    let sandbox = Sandbox::new();
    for (limit, end) in [("", "edge"), ("--max-steps 4", "max-steps")] {
        sandbox.stdout(&format!("run {} --games 1 {limit} --bot-timeout 0 --replays .", bot("")));
        let mut state = sandbox.stdout_json_lines("replay 0.json --trace").pop().unwrap();
        state.as_object_mut().unwrap().remove("events");
        state["type"] = "end".into();
        state["end"] = end.into();
        state["length"] = state["body"].as_array().unwrap().len().into();
        assert_eq!(sandbox.read_json_lines("log").pop().unwrap(), state);
    }
}

#[test]
fn strict_fails_a_finished_run_for_a_fault_but_not_for_a_death() {
    let sandbox = Sandbox::new();
    let options = "--games 3 --bot-timeout 0 --strict --out rows.jsonl";
    sandbox.stdout(&format!("run {} {options}", bot("")));
    sandbox.assert_fails(&format!("run {} {options}", bot("nonsense")), 1, "lost 3 of 3 games");
    sandbox.assert_fails(&format!("compare --bot random {} {options}", bot("dies")), 1, "3 of 6");
    assert_eq!(sandbox.read("rows.jsonl").lines().count(), 6);
}

#[test]
fn each_game_has_its_own_log_beside_its_replay() {
    let sandbox = Sandbox::new();
    let options = "--games 4 --jobs 1 --bot-timeout 0 --logs --replays r";
    let outcome = sandbox.run(&format!("run {} {options}", bot("counts")));
    assert_eq!(outcome.stderr, "played 4\n");
    for seed in 0..4 {
        assert_eq!(sandbox.read(&format!("r/{seed}.log")), format!("game {}\n", seed + 1));
    }
    sandbox.stdout(&format!("compare --bot random {} {options}", bot("dies")));
    assert_eq!(sandbox.read("r/2/3.log"), "last words\n");
    assert!(sandbox.path("r/1/3.json").exists());
    assert!(!sandbox.path("r/1/3.log").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_bot_says_of_the_end_is_in_the_log_of_that_game() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("run {} --games 9 --bot-timeout 0 --logs --replays .", bot("echoes")));
    for seed in 0..9 {
        let messages = sandbox.stdout(&format!("replay {seed}.json --messages"));
        assert_eq!(sandbox.read(&format!("{seed}.log")), messages);
    }
}

#[test]
fn a_path_is_played_until_something_is_eaten_and_the_messages_can_be_printed_again() {
    let sandbox = Sandbox::new();
    let rules = "--set food.script=[[19,10],[0,0]] --seed 987654321 --games 1";
    sandbox.stdout(&format!("run {} {rules} --bot-timeout 0", bot("path")));
    let messages = sandbox.read_json_lines("log");
    let steps: Vec<_> = messages.iter().map(|message| message["steps"].as_u64()).collect();
    assert_eq!(steps, [None, Some(0), Some(4), Some(15)]);
    assert_lacks(&sandbox.read("log"), "987654321");
    assert_lacks(&sandbox.read("log"), "script");
    assert_eq!(messages[0]["protocol"], 1);
    assert_eq!(messages[3]["end"], "edge");

    for limit in ["", "--max-steps 4"] {
        sandbox.write("log", "");
        sandbox.stdout(&format!("run {} {rules} {limit} --bot-timeout 0 --replays .", bot("")));
        assert_eq!(sandbox.stdout("replay 987654321.json --messages"), sandbox.read("log"));
    }
}

#[test]
fn built_in_and_outside_bots_are_compared_in_the_order_given() {
    let line = format!("compare {} --bot cycle --size 6x6 --games 9 --bot-timeout 0", bot(""));
    let report = Sandbox::new().json(&line);
    assert_eq!(report["bots"][1]["bot"], "cycle");
    assert_eq!(report["comparisons"][0]["verdict"], "better");
}

#[test]
fn a_command_does_not_become_a_formula_in_csv() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("=bots")).unwrap();
    std::os::unix::fs::symlink("/bin/sh", sandbox.path("=bots/sh")).unwrap();
    let like_a_formula = bot("").replace("'sh", "'=bots/sh");
    let summary = sandbox.json(&format!("run {like_a_formula} --games 2 --out rows.csv"));
    assert_contains(&sandbox.read("rows.csv"), "0,\"'=bots/sh");
    assert_eq!(sandbox.json("summary rows.csv"), summary);
}

#[test]
fn a_comparison_tells_when_a_bot_lost_by_failing() {
    let line = format!("compare --bot random {} --games 3 --bot-timeout 0", bot("dies"));
    let report = Sandbox::new().stdout(&line);
    assert_contains(&report, "lost 3 of its games by a timeout or an error");
}
