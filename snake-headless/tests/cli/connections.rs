//! Tests how connections to Battlesnake servers are kept, and that no request is sent twice.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::Shutdown;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use crate::support::mock_server::{Mock, PATIENT, Request, circle, reply};
use crate::support::{Sandbox, assert_contains, assert_lacks};

fn turns_asked(mock: &Mock) -> Vec<u64> {
    mock.requests("/move").iter().map(Request::turn).collect()
}

#[test]
fn a_handler_that_crashes_is_not_asked_again_and_counts_as_an_error() {
    let mock = Mock::moves(|request, stream| {
        if request.turn() == 1 {
            return false;
        }
        reply(stream, "200 OK", r#"{"move": "up"}"#)
    });
    let outcome = Sandbox::new().run(&format!(
        "arena --rules battlesnake-wrapped --bot-url {} --games 1 --max-steps 3 {PATIENT} --json",
        mock.url
    ));
    outcome.assert_status(1);
    assert_eq!(outcome.json()["bots"][0]["errors"], 1);
    assert_eq!(turns_asked(&mock), [0, 1, 2]);
}

#[test]
fn a_server_that_closes_each_connection_a_moment_after_its_reply_has_no_errors() {
    let mock = Mock::raw(|request, stream| {
        reply(stream, "200 OK", &circle(request));
        // Until the connection is closed, it passes any check.
        thread::sleep(Duration::from_millis(100));
        false
    });
    Sandbox::new()
        .stdout(&format!("arena --bot-url {} --games 1 --max-steps 4 {PATIENT}", mock.url));
    assert_eq!(turns_asked(&mock), [0, 1, 2, 3]);
}

#[test]
fn a_connection_that_was_closed_while_idle_is_not_used() {
    let (closed, was_closed) = mpsc::channel();
    let was_closed = Mutex::new(was_closed);
    let closing = Mock::moves(move |request, stream| {
        reply(stream, "200 OK", &circle(request));
        thread::sleep(Duration::from_millis(5));
        stream.shutdown(Shutdown::Both).unwrap();
        closed.send(()).unwrap();
        false
    });
    // The rival holds each turn up until the other server's connection is closed.
    let rival = Mock::moves(move |request, stream| {
        was_closed.lock().unwrap().recv().unwrap();
        reply(stream, "200 OK", &circle(request))
    });
    let bots = format!("--bot-url {} --bot-url {}", closing.url, rival.url);
    Sandbox::new().stdout(&format!("arena {bots} --games 1 --max-steps 4 {PATIENT}"));
    assert_eq!(turns_asked(&closing), [0, 1, 2, 3]);
}

#[test]
fn a_server_of_one_connection_at_a_time_fills_several_seats_in_several_jobs() {
    let mock = Mock::single_threaded(|request, stream| reply(stream, "200 OK", &circle(request)));
    let bots = format!("--bot-url {0} --bot-url {0}/other", mock.url);
    let line = format!("arena {bots} --games 8 --jobs 4 --max-steps 4 {PATIENT}");
    assert_eq!(Sandbox::new().json(&line)["total_turns"], 32);
    let moves = mock.requests("/move");
    let connections: BTreeSet<_> = moves.iter().map(|request| request.connection).collect();
    assert_eq!(moves.len(), 64);
    assert_eq!(connections.len(), 64);
}

#[test]
fn a_reply_that_repeats_a_secret_url_is_not_quoted() {
    let echo = |request: &Request, stream: &mut _| reply(stream, "200 OK", &request.line);
    let redirect = Mock::moves(|request, stream| {
        let _ = write!(stream, "HTTP/1.1 302 Found\r\nLocation: {}\r\n\r\n", request.line);
        false
    });
    for (mock, words) in [
        (Mock::raw(echo), "expected a JSON object"),
        (Mock::moves(echo), "left or right"),
        (redirect, "no redirect is followed"),
    ] {
        let url = format!("{}/?key=secret", mock.url);
        let outcome = Sandbox::new().run(&format!("arena --bot-url {url} --games 1 {PATIENT}"));
        assert_contains(&outcome.stderr, words);
        assert_lacks(&outcome.stderr, "GET /?key");
        assert_lacks(&outcome.stderr, "move?key");
    }
}

#[cfg(unix)]
#[test]
fn after_a_suspension_a_server_is_neither_blamed_nor_asked_again() {
    use std::sync::{Arc, Barrier};

    use rustix::process::Signal;

    use crate::support::processes::{finish, send};

    for replies_while_suspended in [true, false] {
        // The mock meets the test here when it has been asked, and again when it may reply.
        let meeting = Arc::new(Barrier::new(2));
        let mock_meeting = Arc::clone(&meeting);
        let mock = Mock::moves(move |request, stream| {
            if request.turn() == 1 {
                mock_meeting.wait();
                mock_meeting.wait();
            }
            reply(stream, "200 OK", &circle(request))
        });
        let options = "--games 1 --max-steps 3 --bot-timeout 2000 --strict";
        let sandbox = Sandbox::new();
        let run =
            sandbox.command(&format!("arena --bot-url {} {options}", mock.url)).spawn().unwrap();

        meeting.wait();
        send(&run, Signal::STOP);
        thread::sleep(Duration::from_millis(2200));
        if replies_while_suspended {
            meeting.wait();
            thread::sleep(Duration::from_millis(100));
            send(&run, Signal::CONT);
        } else {
            send(&run, Signal::CONT);
            thread::sleep(Duration::from_millis(100));
            meeting.wait();
        }

        let outcome = finish(run);
        outcome.assert_status(0);
        assert_eq!(turns_asked(&mock), [0, 1, 2]);
        let latency = &mock.requests("/move")[2].body["you"]["latency"];
        let latency_ms: u32 = latency.as_str().unwrap().parse().unwrap();
        assert!(latency_ms < 2000, "{latency_ms}");
    }
}
