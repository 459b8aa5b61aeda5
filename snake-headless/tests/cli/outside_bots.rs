use std::process::{Command, Stdio};

use crate::{Lab, interrupt, json_lines, wait_until};

fn bot(fault: &str) -> String {
    format!("--bot-cmd 'sh \"{}/tests/bots/misbehave.sh\" {fault}'", env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
fn assert_no_process_is_left(lab: &Lab) {
    let is_gone = |pid: &str| {
        let state = Command::new("sh")
            .args(["-c", "! kill -0 $0 || grep -q ') Z' /proc/$0/stat", pid])
            .output();
        state.unwrap().status.success()
    };
    wait_until(|| lab.read("pids").lines().all(is_gone));
}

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
fn ctrl_c_ends_a_bot_that_is_waited_for() {
    let lab = Lab::new();
    let mut command = lab.command(&format!("run {} --bot-timeout 0 --jobs 1", bot("never-reads")));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| lab.path("pids").exists());
    let done = interrupt(child);
    assert!(done.status == Some(130) && done.stderr.contains("--seed 0 --games 100"));
    assert_no_process_is_left(&lab);
}

#[test]
fn a_bot_that_cannot_start_fails_the_run() {
    Lab::new().assert_fails("run --bot-cmd ./no-such-bot", 1, "cannot start the bot");
    Lab::new().assert_fails("run --bot-cmd \"python3 'bot.py\"", 2, "open quote");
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
