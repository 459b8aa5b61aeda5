//! Tests the subcommand `test`.

use std::fs;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::mock_server::{Mock, reply};
#[cfg(unix)]
use crate::support::processes::{
    INTERRUPTED, assert_no_process_is_left, bot, interrupt, start_until_bot_waits,
};

use crate::support::{Sandbox, assert_contains, assert_lacks};

/// Returns a case in which the snake is in a corner, and survives only by going up.
fn case(turn: u64, accept: Value) -> String {
    let me = json!({"id": "me", "health": 9, "body": [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 2, "y": 0}]});
    let rival = json!({"id": "it", "health": 9, "body": [{"x": 4, "y": 4}]});
    let board = json!({"width": 5, "height": 5, "snakes": [rival, me]});
    let game = json!({"ruleset": {"name": "standard"}});
    json!({"game": game, "turn": turn, "board": board, "you": me, "accept": accept}).to_string()
}

/// Makes the folder `cases`, with two cases that accept `up`. They are in turns 2 and 3.
fn sandbox_with_cases() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("cases/a")).unwrap();
    sandbox.write("cases/b.json", case(3, json!("UP")));
    sandbox.write("cases/a/deep.JSON", case(2, json!(["up"])));
    sandbox.write("cases/notes.txt", "not a case");
    sandbox
}

fn results(report: &Value) -> Vec<&str> {
    let cases = report["cases"].as_array().unwrap();
    cases.iter().map(|case| case["result"].as_str().unwrap()).collect()
}

#[test]
fn the_exit_status_tells_of_the_worst_case() {
    let sandbox = sandbox_with_cases();
    sandbox.write("cases/c.json", case(4, Value::Null));
    let text = sandbox.stdout("test cases greedy --name mine");
    assert_contains(&text, "c.json: up\nmine: 2 passed, 0 failed, 1 without \"accept\".");

    sandbox.write("cases/d.json", case(5, json!(["left", "down"])));
    let failed = sandbox.run("test cases --bot greedy");
    failed.assert_status(1);
    assert_contains(&failed.stdout, "d.json: FAILED: it moved up; the test accepts left or down");
    assert_contains(&failed.stdout, "0 Bbb..\n");

    sandbox.write("cases/a/bad.json", case(6, json!([])));
    let bad = sandbox.run("test cases greedy --json");
    bad.assert_status(2);
    assert_contains(&bad.stderr, "bad.json, line 1: accept: ");
    assert_eq!(results(&bad.json()), ["bad", "passed", "passed", "unchecked", "failed"]);
    assert_eq!(bad.json()["cases"][4]["move"], "up");
}

#[test]
fn a_run_needs_a_case_and_one_bot() {
    let sandbox = sandbox_with_cases();
    fs::create_dir(sandbox.path("empty")).unwrap();
    sandbox.assert_fails("test empty greedy", 2, "there is no case");
    sandbox.assert_fails("test missing.json greedy", 2, "cannot read missing.json");
    sandbox.assert_fails("test cases", 2, "and then a bot");
    sandbox.assert_fails("test cases/a cases/b.json", 2, "and then a bot");
    sandbox.assert_fails("test cases --bot greedy --bot hunter", 2, "one bot");
}

#[test]
fn a_server_gets_a_whole_game_for_each_case_and_keeps_its_secrets() {
    let sandbox = sandbox_with_cases();
    let mock = Mock::moves(|_, stream| reply(stream, "200 OK", r#"{"move": "up"}"#));
    let url = mock.url.replace("//", "//me:hunter2@");
    let text = sandbox.stdout(&format!("test cases {url} --bot-timeout 20000"));
    assert_contains(&text, "2 passed");
    assert_lacks(&text, "hunter2");
    assert_lacks(&sandbox.run(&format!("test {url} greedy")).stderr, "hunter2");

    let mut posts = mock.requests("");
    posts.retain(|request| request.line.starts_with("POST"));
    let calls: Vec<&str> = posts.iter().map(|request| request.line.as_str()).collect();
    assert_eq!(calls, ["POST /start", "POST /move", "POST /end"].repeat(2));
    assert_eq!(posts[1].body["you"]["id"], "me");
    assert_eq!(posts[1].body["game"]["timeout"], 20000);
    assert_eq!(posts[1].body.get("accept"), None);
}

#[test]
fn the_fallback_move_of_a_server_passes_no_test() {
    let sandbox = sandbox_with_cases();
    let mock = Mock::moves(|request, stream| {
        if request.turn() == 2 {
            thread::sleep(Duration::from_secs(30));
        }
        reply(stream, "500 Internal Server Error", "")
    });
    let outcome = sandbox.run(&format!("test cases {} --bot-timeout 1000 --json", mock.url));
    outcome.assert_status(1);
    let report = outcome.json();
    assert_eq!(results(&report), ["failed", "failed"]);
    assert_eq!(report["cases"][0]["move"], Value::Null);
    assert_contains(report["cases"][0]["error"].as_str().unwrap(), "1000 ms");
    assert_contains(report["cases"][1]["error"].as_str().unwrap(), "500");
}

#[cfg(unix)]
#[test]
fn a_process_that_dies_on_one_case_is_started_again_for_the_next() {
    let sandbox = sandbox_with_cases();
    let outcome = sandbox.run(&format!("test cases {} --bot-timeout 0 --json", bot("dies")));
    assert_eq!(results(&outcome.json()), ["failed", "passed"]);
    assert_no_process_is_left(&sandbox);
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_bot() {
    let sandbox = sandbox_with_cases();
    let command = sandbox.command(&format!("test cases {} --bot-timeout 0", bot("waits")));
    interrupt(start_until_bot_waits(&sandbox, command)).assert_status(INTERRUPTED);
    assert_no_process_is_left(&sandbox);
}
