//! Tests that bots that are late, fail or die give no false result.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::json;

use crate::support::mock_server::{Mock, circle, reply};
use crate::support::{Sandbox, assert_contains, assert_lacks, json_lines};

const BATCH: &str = "--seed 0 --games 40 --max-steps 4 --bot-timeout 20000 --out rows.jsonl";

/// Makes a server that fails from its sixth game on, in the requests for which `fails` holds.
fn failing_from_game_5(fails: fn(&str) -> bool) -> Mock {
    let games = AtomicU32::new(0);
    Mock::raw(move |request, stream| {
        if request.is("/start") {
            games.fetch_add(1, Ordering::Relaxed);
        }
        if games.load(Ordering::Relaxed) > 5 && fails(&request.line) {
            return false;
        }
        reply(stream, "200 OK", &circle(request))
    })
}

#[test]
fn a_server_that_dies_ends_the_run_with_no_verdict_and_the_games_before_are_kept() {
    let whole_server: fn(&str) -> bool = |_| true;
    let only_its_moves: fn(&str) -> bool = |line| line.ends_with("/move");
    for fails in [whole_server, only_its_moves] {
        let sandbox = Sandbox::new();
        let healthy = Mock::circling();
        let dying = failing_from_game_5(fails);
        let bots =
            format!("--bot-url {} --name old --bot-url {} --name new", healthy.url, dying.url);
        let outcome = sandbox.run(&format!("arena {bots} {BATCH} --jobs 1"));
        outcome.assert_status(1);
        assert_contains(&outcome.stderr, "`new` has stopped answering");
        assert_contains(&outcome.stderr, "--seed 5 --games 35");
        assert_contains(&outcome.stdout, "5 games");
        assert_lacks(&outcome.stdout, "difference");
        let kept = sandbox.json("summary rows.jsonl");
        assert_eq!(kept["games"], 5);
        assert_eq!(kept["bots"][1]["errors"], 0);
    }
}

#[test]
fn with_several_jobs_no_game_that_a_dead_server_spoiled_is_kept() {
    let sandbox = Sandbox::new();
    let dying = failing_from_game_5(|_| true);
    let outcome =
        sandbox.run(&format!("arena --bot greedy --bot-url {} {BATCH} --jobs 3 --json", dying.url));
    outcome.assert_status(1);
    let rows = sandbox.read_json_lines("rows.jsonl");
    assert!(rows.len() <= 10, "{}", rows.len());
    for row in rows {
        assert_eq!(row["errors"], 0);
    }
    // If no game was kept, no report is printed.
    for report in json_lines(&outcome.stdout) {
        assert_eq!(report["comparisons"], json!([]));
    }
}

/// Writes a bot that goes up, but exits at the start of each game that the shell pattern matches.
#[cfg(unix)]
fn write_bot_that_fails_in(sandbox: &Sandbox, games: &str) {
    let script = format!(
        r#"while read -r message; do case $message in
             *'"type":"start"'*) echo >> games; case $(($(wc -l < games) - 1)) in {games}) exit 3; esac ;;
             *'"type":"move"'*) echo up ;;
           esac; done"#
    );
    sandbox.write("bot.sh", script);
}

#[cfg(unix)]
#[test]
fn a_command_that_stops_answering_ends_the_run() {
    for command in ["run", "compare --bot random", "arena --bot random"] {
        let sandbox = Sandbox::new();
        write_bot_that_fails_in(&sandbox, "[5-9]|??");
        let outcome =
            sandbox.run(&format!("{command} --bot-cmd 'sh bot.sh' {BATCH} --jobs 1 --json"));
        assert_eq!(outcome.status, Some(1), "{command}");
        assert_contains(&outcome.stderr, "gave no move in 5 games in a row");
        let report = outcome.json();
        assert_eq!(report["games"], 5);
        assert!(report["comparisons"].as_array().is_none_or(Vec::is_empty));
        assert_eq!(sandbox.json("summary rows.jsonl")["games"], 5);
    }
}

#[cfg(unix)]
#[test]
fn a_command_that_answers_again_only_loses_those_games() {
    let sandbox = Sandbox::new();
    write_bot_that_fails_in(&sandbox, "[5-8]|39");
    let report = sandbox.json(&format!("run --bot-cmd 'sh bot.sh' {BATCH} --jobs 1"));
    assert_eq!(report["games"], 40);
    assert_eq!(report["endings"]["bot-error"], 5);
}

#[test]
fn a_late_reply_counts_as_the_timeout_and_each_fault_is_in_the_replay() {
    let sandbox = Sandbox::new();
    let mock = Mock::moves(|request, stream| match request.turn() {
        // The connection stays open, and no reply comes.
        1 => true,
        2 => reply(stream, "500 Oh", ""),
        _ => reply(stream, "200 OK", r#"{"move": "left"}"#),
    });
    let options = "--rules battlesnake-wrapped --games 1 --max-steps 4 --bot-timeout 700";
    let report = sandbox.json(&format!("arena --bot-url {} {options} --replays .", mock.url));
    assert!(report["bots"][0]["latency_ms"]["max"].as_f64() >= Some(700.0));
    let replay = sandbox.read_json("0.json");
    let faults = replay["faults"].as_array().unwrap();
    assert_eq!(faults.iter().map(|fault| &fault["turn"]).collect::<Vec<_>>(), [2, 3]);
    let shown = sandbox.stdout("replay 0.json");
    assert_contains(&shown, "no reply within 700 ms");
    assert_contains(&shown, "500");
}

#[test]
fn logs_are_refused_where_no_bot_has_any() {
    let mock = Mock::circling();
    let line = format!("arena --bot-url {} --bot greedy --replays games --logs", mock.url);
    Sandbox::new().assert_fails(&line, 2, "--logs keeps the stderr of a --bot-cmd");
}

#[test]
fn servers_are_told_the_names_that_the_user_gave() {
    let mock = Mock::circling();
    let bots = format!("--bot-url {} --name Adder --bot greedy --bot random --name dice", mock.url);
    Sandbox::new().stdout(&format!("arena {bots} --games 1 --max-steps 1"));
    let body = &mock.requests("/move")[0].body;
    let snakes = body["board"]["snakes"].as_array().unwrap();
    let names: Vec<_> = snakes.iter().map(|snake| &snake["name"]).collect();
    assert_eq!(names, ["Adder", "greedy", "dice"]);
    assert_eq!(body["you"]["name"], "Adder");
}
