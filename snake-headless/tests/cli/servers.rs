//! Tests Battlesnake servers in the arena: what they are sent, and what their replies count as.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::TcpStream;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use crate::support::mock_server::{Mock, PATIENT, Request, circle, closed_address, reply};
use crate::support::{Sandbox, assert_contains, assert_lacks};

#[test]
fn a_server_is_greeted_and_called_under_its_path_on_few_connections() {
    let sandbox = Sandbox::new();
    let mock = Mock::circling();
    let url = format!("{}/a/b/?key=secret", mock.url);
    let line = format!("arena --bot-url {url} --games 2 --jobs 1 --max-steps 2 {PATIENT}");
    // A server on loopback is called directly, so this dead proxy must do no harm.
    let proxy = format!("http://{}", closed_address());
    let mut command = sandbox.command(&line);
    command.env("ALL_PROXY", &proxy).env_remove("NO_PROXY").env_remove("no_proxy");
    assert!(command.output().unwrap().status.success());

    let requests = mock.requests("");
    let game = ["start", "move", "move", "end"].map(|call| format!("POST /a/b/{call}?key=secret"));
    let greetings = vec!["GET /a/b/?key=secret".to_owned(); 3];
    let expected = [&greetings[..], &game, &game].concat();
    let lines: Vec<_> = requests.iter().map(|request| request.line.clone()).collect();
    assert_eq!(lines, expected);
    let posts = &requests[greetings.len()..];
    assert!(posts.iter().all(|request| request.connection == 0));
    let Request { headers, body, .. } = &posts[1];
    assert_contains(headers, "content-type: application/json");
    assert_eq!(body["game"]["ruleset"]["name"], "solo");
    assert_eq!(body["you"]["latency"], "0");
    assert_lacks(&body.to_string(), "secret");
}

/// Collects the different ids that one object of the body has had, in the requests of one call.
fn ids(mock: &Mock, call: &str, object: &str) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for request in mock.requests(call) {
        ids.insert(request.body[object]["id"].as_str().unwrap().to_owned());
    }
    ids
}

#[test]
fn seats_are_asked_together_and_each_has_its_own_id_and_its_end() {
    let all_asked = Barrier::new(3);
    let mock = Mock::moves(move |request, stream| {
        if request.turn() == 0 {
            all_asked.wait();
        }
        reply(stream, "200 OK", r#"{"move": "up"}"#)
    });
    let bots = format!("--bot-url {} ", mock.url).repeat(3);
    for _ in 0..2 {
        Sandbox::new().stdout(&format!("arena {bots} --games 2 --jobs 1 {PATIENT}"));
    }
    assert_eq!(ids(&mock, "/start", "game").len(), 4);
    assert_eq!(ids(&mock, "/start", "you").len(), 12);
    assert_eq!(ids(&mock, "/end", "you"), ids(&mock, "/start", "you"));
    for Request { body, .. } in mock.requests("/move") {
        assert!(body["board"]["snakes"].as_array().unwrap().contains(&body["you"]));
    }
}

/// Sends a body a byte at a time, for as long as anyone listens.
fn drip(stream: &mut TcpStream) -> bool {
    let _ = stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 99999\r\n\r\n");
    while stream.write_all(b" ").is_ok() {
        thread::sleep(Duration::from_millis(20));
    }
    false
}

/// Sends a body without end, as fast as it can.
fn flood(stream: &mut TcpStream) -> bool {
    let _ = stream.write_all(b"HTTP/1.0 200 OK\r\n\r\n");
    while stream.write_all(&[b' '; 1 << 16]).is_ok() {}
    false
}

/// Plays three turns with a server that goes left, but gives `bad_reply` in the second. That must
/// add 1 to its `counter`, be explained in these `words`, and repeat its last move.
#[track_caller]
fn assert_fault(counter: &str, words: &str, bad_reply: fn(&mut TcpStream) -> bool) {
    const BOARD_WIDTH: i64 = 11;

    let mock = Mock::moves(move |request, stream| match request.turn() {
        1 => bad_reply(stream),
        _ => reply(stream, "200 OK", r#"{"move": "left"}"#),
    });
    let healthy = Mock::circling();
    let bots = format!("--bot-url {} --bot-url {}", mock.url, healthy.url);
    let options = "--games 1 --max-steps 3 --bot-timeout 1000 --strict --json";
    let outcome =
        Sandbox::new().run(&format!("arena --rules battlesnake-wrapped {bots} {options}"));
    outcome.assert_status(1);
    assert_contains(&outcome.stderr, words);

    let report = outcome.json();
    for name in ["timeouts", "errors"] {
        let expected = u64::from(name == counter);
        assert_eq!(report["bots"][0][name], expected, "{words}: {name}");
        assert_eq!(report["bots"][1][name], 0, "{words}: {name}");
    }
    let head_x = |call| mock.requests(call)[0].body["you"]["head"]["x"].as_i64().unwrap();
    let moves_to_the_left = (head_x("/start") - head_x("/end")).rem_euclid(BOARD_WIDTH);
    assert_eq!(moves_to_the_left, 3, "{words}");
    assert!(mock.requests("/there").is_empty());
}

#[test]
fn a_late_reply_repeats_the_last_valid_move_and_counts_as_a_timeout() {
    let stay_silent = |_: &mut TcpStream| true;
    assert_fault("timeouts", "no reply within 1000 ms", stay_silent);
    assert_fault("timeouts", "no reply within 1000 ms", drip);
}

#[test]
fn a_bad_reply_repeats_the_last_valid_move_and_counts_as_an_error() {
    let hang_up = |_: &mut TcpStream| false;
    assert_fault("errors", "gave no reply", hang_up);
    assert_fault("errors", "more than 1 MiB", flood);
    assert_fault("errors", "replied 500", |stream| reply(stream, "500 Oh", r#"{"move": "up"}"#));
    assert_fault("errors", "no redirect is followed", |stream| {
        reply(stream, "307 Go\r\nLocation: /there", "")
    });
    assert_fault("errors", "or down, left or right", |stream| {
        reply(stream, "200 OK", r#"{"move": "UP"}"#)
    });
    assert_fault("errors", "byte order mark", |stream| {
        reply(stream, "200 OK", "\u{feff}{\"move\": \"up\"}")
    });
    assert_fault("errors", "string as the shout", |stream| {
        reply(stream, "200 OK", r#"{"move": "up", "shout": 1}"#)
    });
    assert_fault("errors", r#"replied "\u{1b}[2J""#, |stream| reply(stream, "200 OK", "\u{1b}[2J"));
}

#[test]
fn a_server_may_close_each_connection_with_or_without_notice() {
    for head in ["HTTP/1.0 200 OK", "HTTP/1.1 200 OK\r\nContent-Length: 64"] {
        let mock = Mock::raw(move |request, stream| {
            let _ = write!(stream, "{head}\r\n\r\n{:64}", circle(request));
            false
        });
        let line = format!("arena --bot-url {0} --bot-url {0} --games 4 --max-steps 9", mock.url);
        assert_eq!(Sandbox::new().json(&format!("{line} {PATIENT}"))["total_turns"], 36);
        assert_eq!(mock.requests("/move").len(), 72);
    }
}

#[test]
fn looks_are_passed_on_as_short_text_and_the_timeout_is_the_usual() {
    let mock = Mock::raw(|_, stream| {
        let color = format!("\u{1b}\"{}", "x".repeat(9999));
        reply(stream, "200 OK", &serde_json::json!({"color": color, "head": 7}).to_string())
    });
    Sandbox::new().stdout(&format!("arena --bot-url {} --bot greedy --games 1", mock.url));
    let body = &mock.requests("/start")[0].body;
    let looks = &body["you"]["customizations"];
    assert_eq!(looks["color"], format!("?\"{}", "x".repeat(62)));
    assert_eq!(looks["head"], "default");
    assert_eq!(body["game"]["timeout"], 500);
}

#[test]
fn what_cannot_work_ends_the_run_before_any_game() {
    let sandbox = Sandbox::new();
    let mock = Mock::raw(|_, stream| reply(stream, "200 OK", "<html>"));
    let line = format!("arena --bot greedy --bot-url {}", mock.url);
    sandbox.assert_fails(&format!("{line} --rules duel"), 2, "reversal: Battlesnake's API cannot");
    sandbox.assert_fails(&line, 1, "expected a JSON object");
    assert_eq!(mock.requests("").len(), 1);
    let nobody = closed_address();
    sandbox.assert_fails(
        &format!("arena --bot-url http://{nobody}"),
        1,
        "check that it is running",
    );
    sandbox.assert_fails(&format!("arena --bot-url {nobody}"), 2, "begins with http://");
}

#[cfg(unix)]
#[test]
fn ctrl_c_does_not_wait_for_a_server() {
    use crate::support::processes::{INTERRUPTED, interrupt};

    let (asked, has_asked) = std::sync::mpsc::channel();
    let mock = Mock::moves(move |_, _| asked.send(()).is_ok());
    let line = format!("arena --bot-url {} --bot greedy --bot-timeout 3600000", mock.url);
    let sandbox = Sandbox::new();
    let run = sandbox.command(&line).spawn().unwrap();
    has_asked.recv().unwrap();
    let outcome = interrupt(run);
    outcome.assert_status(INTERRUPTED);
    assert_contains(&outcome.stderr, &format!("--bot-url {}", mock.url));
}

#[test]
fn portals_are_refused_before_a_server_is_called() {
    let mock = Mock::circling();
    let line = format!("arena --bot-url {} --set portals=1", mock.url);
    Sandbox::new().assert_fails(&line, 2, "portals: Battlesnake's API cannot express portals");
    assert!(mock.requests("").is_empty());
}
