//! Tests bots that are processes in an arena.

use serde_json::Value;

use crate::support::processes::{
    INTERRUPTED, assert_no_process_is_left, bot, interrupt, start_until_bot_waits,
};
use crate::support::{Sandbox, assert_contains};

/// Under these rules, both snakes can go up for some turns.
const DUEL: &str = "arena --rules duel --jobs 1";

#[test]
fn a_command_gets_its_own_snake_and_all_the_others() {
    let sandbox = Sandbox::new();
    let line = format!("{DUEL} --bot greedy {} --games 1 --bot-timeout 0 --replays r", bot(""));
    let report = sandbox.json(&line);
    assert!(report["bots"][1]["latency_ms"]["max"].as_f64() > Some(0.0));
    assert_eq!(report["bots"][0]["latency_ms"], Value::Null);
    assert_eq!(sandbox.stdout("replay r/0.json --messages --seat 1"), sandbox.read("log"));
    let messages = sandbox.read_json_lines("log");
    let [start, moves @ .., end] = &messages[..] else { panic!("{messages:?}") };
    assert_eq!(start["you"], 1);
    assert_eq!(start["rules"]["snakes"], 2);
    assert_eq!(end["winner"], 0);
    assert_eq!(end["end"], "edge");
    assert_eq!(report["total_turns"], moves.len());
    for field in ["body", "safe", "heading", "due_length"] {
        for message in moves {
            assert_eq!(message[field], message["snakes"][1][field], "{field}");
        }
    }
}

#[test]
fn all_commands_of_a_turn_are_asked_at_once() {
    let sandbox = Sandbox::new();
    // Neither replies before the other has been asked.
    let both = format!("{0} {0}", bot("meets"));
    sandbox.stdout(&format!("{DUEL} {both} --games 2 --bot-timeout 3000 --strict"));
}

#[test]
fn a_failing_command_forfeits_and_plays_again_in_the_next_game() {
    for (fault, timeout, end, counter, log) in [
        ("dies", 0, "bot-error", "errors", "last words\n"),
        ("unflushed", 500, "bot-timeout", "timeouts", ""),
    ] {
        let sandbox = Sandbox::new();
        let options = format!("--games 2 --bot-timeout {timeout} --json --strict");
        let outputs = "--replays r --logs --out rows.csv";
        let outcome =
            sandbox.run(&format!("{DUEL} {} --bot greedy {options} {outputs}", bot(fault)));
        outcome.assert_status(1);
        assert_contains(&outcome.stderr, "game 1: the bot");

        let report = outcome.json();
        assert_eq!(report["bots"][0]["endings"][end], 2);
        assert_eq!(report["bots"][0][counter], 2);
        assert_eq!(report["bots"][1]["wins"], 2);
        assert_eq!(sandbox.json("summary rows.csv"), report);
        assert_contains(&sandbox.stdout("replay r/1.json"), &format!("is out by {end}, in turn 3"));
        assert_eq!(sandbox.read("r/1.1.log"), log);
        assert_no_process_is_left(&sandbox);
    }
}

#[test]
fn a_command_that_cannot_start_touches_no_output_though_it_sits_out_the_first_game() {
    let sandbox = Sandbox::new();
    sandbox.write_rows("rows.csv");
    let earlier = sandbox.read("rows.csv");
    let bots = "--bot greedy --bot random --bot-cmd false --set snakes=2";
    sandbox.assert_fails(&format!("{DUEL} {bots} --out rows.csv --replays r"), 1, "cannot start");
    assert_eq!(sandbox.read("rows.csv"), earlier);
    assert!(!sandbox.path("r").exists());
}

#[test]
fn ctrl_c_keeps_whole_games_and_gives_the_command_for_the_rest() {
    let sandbox = Sandbox::new();
    let options = "--bot-timeout 0 --bot-grace 10";
    let line = format!("{DUEL} {} --bot greedy --games 9 {options} --out a.jsonl", bot("stalls"));
    let outcome = interrupt(start_until_bot_waits(&sandbox, sandbox.command(&line)));
    let rest = format!("--rules duel --seed 2 --games 7 --jobs 1 {options} --out a-from-2.jsonl\n");
    outcome.assert_status(INTERRUPTED);
    assert!(outcome.stderr.ends_with(&rest), "{}", outcome.stderr);
    assert_eq!(sandbox.stdout("summary a.jsonl"), outcome.stdout);
    assert_no_process_is_left(&sandbox);
}
