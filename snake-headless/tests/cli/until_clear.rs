//! Tests `--until-clear`, which stops a comparison as soon as its verdict is in.

use serde_json::Value;

use crate::support::{Sandbox, assert_contains};

const DUEL: &str = "arena --bot random --bot greedy";
const LONE: &str = "compare --size 6x6 --bot random --bot greedy";
const GAUNTLET: &str = "arena --bot random --bot greedy --bot hunter-easy --against greedy";

fn is_all_clear(report: &Value) -> bool {
    let comparisons = report["comparisons"].as_array().unwrap();
    comparisons.iter().all(|comparison| comparison["verdict"] != "no clear difference")
}

#[test]
fn a_run_stops_at_the_first_clear_board_for_any_jobs() {
    for (command, games_per_board, replays) in
        [(DUEL, 2, "games"), (LONE, 1, "games/2"), (GAUNTLET, 6, "games")]
    {
        let sandbox = Sandbox::new();
        let command = format!("{command} --until-clear");
        let report = sandbox.json(&format!("{command} --jobs 1 --out one.csv"));
        assert!(is_all_clear(&report), "{report}");
        let games = report["games"].as_u64().unwrap();
        assert_eq!(games % games_per_board, 0);

        let outcome =
            sandbox.run(&format!("{command} --jobs 5 --out five.csv --replays games --json"));
        outcome.assert_status(0);
        assert_eq!(outcome.stderr, "");
        assert_eq!(outcome.json(), report);
        assert_eq!(sandbox.read("five.csv"), sandbox.read("one.csv"));
        assert_eq!(sandbox.count_files(replays) as u64, games);
        assert_eq!(sandbox.json("summary one.csv"), report);

        let capped = sandbox.json(&format!("{command} --games {}", games - games_per_board));
        assert!(!is_all_clear(&capped), "{capped}");
    }
}

#[test]
fn at_the_cap_and_in_a_summary_the_test_is_still_sequential() {
    let sandbox = Sandbox::new();
    for command in [format!("{DUEL} --games 20"), format!("{LONE} --games 10")] {
        assert!(is_all_clear(&sandbox.json(&command)));
        let report = sandbox.stdout(&format!("{command} --until-clear --out rows.jsonl"));
        assert_contains(&report, "no clear difference");
        assert_contains(&report, "The test is sequential");
        assert_eq!(sandbox.stdout("summary rows.jsonl"), report);
    }
}

#[test]
fn one_sequential_file_makes_the_whole_summary_sequential() {
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!("{DUEL} --games 9 --out head.csv"));
    sandbox.stdout(&format!("{DUEL} --seed 9 --games 11 --until-clear --out tail.csv"));
    assert!(!sandbox.read("head.csv").contains("until_clear"));
    let whole = sandbox.json(&format!("{DUEL} --games 20 --until-clear"));
    assert_eq!(sandbox.json("summary head.csv tail.csv"), whole);
}

#[test]
fn shares_and_ratings_get_wider_intervals_too() {
    let sandbox = Sandbox::new();
    let command = "arena --bot random --bot random --games 60";
    let fixed = sandbox.json(command);
    let sequential = sandbox.json(&format!("{command} --until-clear"));
    for field in ["share_interval", "rating_interval"] {
        let high = |report: &Value| report["bots"][0][field][1].as_f64().unwrap();
        assert!(high(&sequential) > high(&fixed), "{field}");
    }
}

#[test]
fn equal_bots_play_to_the_cap_and_leave_a_bounded_history() {
    let report = Sandbox::new().json("arena --bot random --bot random --max-steps 9 --until-clear");
    assert_eq!(report["games"], 10_000);
    assert_eq!(report["until_clear"], true);
    let wins = &report["comparisons"][0]["wins"];
    let history = wins["history"].as_array().unwrap();
    assert!((100..=200).contains(&history.len()), "{}", history.len());
    for field in ["seeds", "mean", "interval"] {
        assert_eq!(history.last().unwrap()[field], wins[field]);
    }
}

#[test]
fn a_run_that_can_have_no_verdict_is_refused() {
    let sandbox = Sandbox::new();
    for bots in [
        "--bot greedy",
        "--bot greedy --against random",
        "--bot greedy --bot random --set snakes=1",
    ] {
        sandbox.assert_fails(&format!("arena {bots} --until-clear"), 2, "waits for a verdict");
    }
}

#[cfg(unix)]
#[test]
fn the_command_for_the_rest_is_sequential_too() {
    use crate::support::processes::{INTERRUPTED, bot, finish, send, start_until_bot_waits};

    let sandbox = Sandbox::new();
    let options = "--bot-timeout 0 --bot-grace 10 --jobs 1 --until-clear";
    let line = format!("compare --bot random {} {options}", bot("waits"));
    let child = start_until_bot_waits(&sandbox, sandbox.command(&line));
    send(&child, rustix::process::Signal::INT);
    let outcome = finish(child);
    outcome.assert_status(INTERRUPTED);
    assert_contains(&outcome.stderr, "--games 10000 --until-clear");
}
