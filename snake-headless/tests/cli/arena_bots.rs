use serde_json::Value;

use crate::processes::*;
use crate::{Lab, json_lines};

/// Two snakes that can go up for some turns.
const DUEL: &str = "arena --rules duel --jobs 1";

#[test]
fn a_command_gets_its_own_snake_and_all_the_others() {
    let lab = Lab::new();
    let line = format!("{DUEL} --bot greedy {} --games 1 --bot-timeout 0 --replays r", bot(""));
    let report = lab.json(&line);
    assert!(report["bots"][1]["latency_ms"]["max"].as_f64() > Some(0.0));
    assert_eq!(report["bots"][0]["latency_ms"], Value::Null);
    assert_eq!(lab.stdout("replay r/0.json --messages --seat 1"), lab.read("log"));
    let messages = json_lines(&lab.read("log"));
    let [start, moves @ .., end] = &messages[..] else { panic!("{messages:?}") };
    assert_eq!([&start["you"], &start["rules"]["snakes"], &end["winner"]], [1, 2, 0]);
    assert_eq!(end["end"], "edge");
    assert_eq!(report["total_turns"], moves.len());
    for field in ["body", "safe", "heading", "due_length"] {
        assert!(moves.iter().all(|message| message[field] == message["snakes"][1][field]));
    }
}

#[test]
fn all_commands_of_a_turn_are_asked_at_once() {
    let lab = Lab::new();
    // Neither replies before the other has been asked.
    let both = format!("{0} {0}", bot("meets"));
    lab.stdout(&format!("{DUEL} {both} --games 2 --bot-timeout 3000 --strict"));
}

#[test]
fn a_failing_command_forfeits_and_plays_again_in_the_next_game() {
    for (fault, end, count, timeout) in
        [("dies", "bot-error", "errors", 0), ("unflushed", "bot-timeout", "timeouts", 500)]
    {
        let lab = Lab::new();
        let options = format!("--games 2 --bot-timeout {timeout} --json --strict");
        let outputs = "--replays r --logs --out rows.csv";
        let done = lab.run(&format!("{DUEL} {} --bot greedy {options} {outputs}", bot(fault)));
        assert!(
            done.status == Some(1) && done.stderr.contains("game 1: the bot"),
            "{}",
            done.stderr
        );
        let report = &json_lines(&done.stdout)[0];
        let bots = &report["bots"];
        assert_eq!([&bots[0]["endings"][end], &bots[0][count], &bots[1]["wins"]], [2; 3]);
        assert_eq!(lab.json("summary rows.csv"), *report);
        assert!(lab.stdout("replay r/1.json").contains(&format!("is out by {end}, in turn 3")));
        assert_eq!(lab.read("r/1.1.log"), if fault == "dies" { "last words\n" } else { "" });
        assert_no_process_is_left(&lab);
    }
}

#[test]
fn a_command_that_cannot_start_touches_no_output_though_it_sits_out_the_first_game() {
    let lab = Lab::new();
    lab.write_rows("rows.csv");
    let earlier = lab.read("rows.csv");
    let field = "--bot greedy --bot random --bot-cmd false --set snakes=2";
    lab.assert_fails(&format!("{DUEL} {field} --out rows.csv --replays r"), 1, "cannot start");
    assert!(lab.read("rows.csv") == earlier && !lab.path("r").exists());
}

#[test]
fn ctrl_c_keeps_whole_games_and_gives_the_command_for_the_rest() {
    let lab = Lab::new();
    let options = "--bot-timeout 0 --bot-grace 10";
    let line = format!("{DUEL} {} --bot greedy --games 9 {options} --out a.jsonl", bot("stalls"));
    let done = interrupt(start_waiting(&lab, lab.command(&line)));
    let rest = format!("--rules duel --seed 2 --games 7 --jobs 1 {options} --out a-from-2.jsonl\n");
    assert!(done.status == Some(130) && done.stderr.ends_with(&rest), "{}", done.stderr);
    assert_eq!(lab.stdout("summary a.jsonl"), done.stdout);
    assert_no_process_is_left(&lab);
}
