//! Battlesnake servers in the arena.

use std::collections::BTreeSet;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::Lab;
use crate::mock_server::{Mock, Request, circle, reply};

const PATIENT: &str = "--bot-timeout 20000 --strict";

fn faults(bot: &Value) -> [u64; 2] {
    ["timeouts", "errors"].map(|kind| bot[kind].as_u64().unwrap())
}

#[test]
fn a_server_is_greeted_and_called_under_its_path_on_few_connections() {
    let (lab, mock) = (Lab::new(), Mock::circling());
    let url = format!("{}/a/b/?key=secret", mock.url);
    let line = format!("arena --bot-url {url} --games 2 --jobs 1 --max-steps 2 {PATIENT}");
    // Nothing listens there, and nothing may be sent there.
    let proxy =
        format!("http://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let mut command = lab.command(&line);
    command.env("ALL_PROXY", &proxy).env_remove("NO_PROXY").env_remove("no_proxy");
    assert!(command.output().unwrap().status.success());

    let requests = mock.requests("");
    let game = ["start", "move", "move", "end"].map(|call| format!("POST /a/b/{call}?key=secret"));
    let greetings = vec!["GET /a/b/?key=secret".to_owned(); 3];
    let expected = [&greetings[..], &game, &game].concat();
    assert_eq!(requests.iter().map(|it| it.line.clone()).collect::<Vec<_>>(), expected);
    let posts = &requests[greetings.len()..];
    assert!(posts.iter().all(|request| request.connection == 0));
    let Request { headers, body, .. } = &posts[1];
    assert!(headers.contains("content-type: application/json"));
    assert_eq!(
        (&body["game"]["ruleset"]["name"], &body["you"]["latency"]),
        (&"solo".into(), &"0".into())
    );
    assert!(!body.to_string().contains("secret"));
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
        Lab::new().stdout(&format!("arena {bots} --games 2 --jobs 1 {PATIENT}"));
    }
    let ids = |call, pointer| -> BTreeSet<String> {
        mock.requests(call).iter().map(|it| it.body.pointer(pointer).unwrap().to_string()).collect()
    };
    assert_eq!((ids("/start", "/game/id").len(), ids("/start", "/you/id").len()), (4, 12));
    assert_eq!(ids("/end", "/you/id"), ids("/start", "/you/id"));
    for Request { body, .. } in mock.requests("/move") {
        assert!(body["board"]["snakes"].as_array().unwrap().contains(&body["you"]));
    }
}

#[test]
fn a_bad_reply_repeats_the_last_valid_move_and_is_counted() {
    type Misdeed = fn(&mut TcpStream) -> bool;
    let drip: Misdeed = |stream| {
        let _ = stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 99999\r\n\r\n");
        while stream.write_all(b" ").is_ok() {
            thread::sleep(Duration::from_millis(20));
        }
        false
    };
    let flood: Misdeed = |stream| {
        let _ = stream.write_all(b"HTTP/1.0 200 OK\r\n\r\n");
        while stream.write_all(&[b' '; 1 << 16]).is_ok() {}
        false
    };
    let misdeeds: [(Misdeed, _, _); 10] = [
        (|_| true, [1, 0], "no reply within 1000 ms"),
        (drip, [1, 0], "no reply within 1000 ms"),
        (flood, [0, 1], "more than 1 MiB"),
        (|_| false, [0, 1], "gave no reply"),
        (|it| reply(it, "500 Oh", r#"{"move": "up"}"#), [0, 1], "replied 500"),
        (|it| reply(it, "307 Go\r\nLocation: /there", ""), [0, 1], "no redirect is followed"),
        (|it| reply(it, "200 OK", r#"{"move": "UP"}"#), [0, 1], "or down, left or right"),
        (|it| reply(it, "200 OK", "\u{feff}{\"move\": \"up\"}"), [0, 1], "byte order mark"),
        (|it| reply(it, "200 OK", r#"{"move": "up", "shout": 1}"#), [0, 1], "string as the shout"),
        (|it| reply(it, "200 OK", "\u{1b}[2J"), [0, 1], r#"replied "\u{1b}[2J""#),
    ];
    for (misdeed, counts, words) in misdeeds {
        let mock = Mock::moves(move |request, stream| match request.turn() {
            1 => misdeed(stream),
            _ => reply(stream, "200 OK", r#"{"move": "left"}"#),
        });
        let sound = Mock::circling();
        let done = Lab::new().run(&format!(
            "arena --rules battlesnake-wrapped --bot-url {} --bot-url {} --games 1 --max-steps 3 \
             --bot-timeout 1000 --strict --json",
            mock.url, sound.url
        ));
        assert!(done.status == Some(1) && done.stderr.contains(words), "{words}: {}", done.stderr);
        let bots = &serde_json::from_str::<Value>(&done.stdout).unwrap()["bots"];
        assert_eq!([faults(&bots[0]), faults(&bots[1])], [counts, [0, 0]], "{words}");
        let heads =
            ["/start", "/end"].map(|call| mock.requests(call)[0].body["you"]["head"].clone());
        let x = |head: &Value| head["x"].as_i64().unwrap();
        assert_eq!((x(&heads[0]) - x(&heads[1])).rem_euclid(11), 3, "{words}");
        assert!(mock.requests("/there").is_empty());
    }
}

#[test]
fn a_server_may_close_each_connection_with_or_without_a_word() {
    for head in ["HTTP/1.0 200 OK", "HTTP/1.1 200 OK\r\nContent-Length: 64"] {
        let mock = Mock::raw(move |request, stream| {
            write!(stream, "{head}\r\n\r\n{:64}", circle(request)).is_err()
        });
        let line = format!("arena --bot-url {0} --bot-url {0} --games 4 --max-steps 9", mock.url);
        assert_eq!(Lab::new().json(&format!("{line} {PATIENT}"))["total_turns"], 36);
        assert_eq!(mock.requests("/move").len(), 72);
    }
}

#[test]
fn looks_are_passed_on_as_short_text_and_the_timeout_is_the_usual() {
    let mock = Mock::raw(|_, stream| {
        let color = format!("\u{1b}\"{}", "x".repeat(9999));
        reply(stream, "200 OK", &serde_json::json!({"color": color, "head": 7}).to_string())
    });
    Lab::new().stdout(&format!("arena --bot-url {} --bot greedy --games 1", mock.url));
    let body = &mock.requests("/start")[0].body;
    let looks = &body["you"]["customizations"];
    assert_eq!(looks["color"], format!("?\"{}", "x".repeat(62)));
    assert_eq!((&looks["head"], &body["game"]["timeout"]), (&"default".into(), &500.into()));
}

#[test]
fn what_cannot_work_ends_the_run_before_any_game() {
    let (lab, mock) = (Lab::new(), Mock::raw(|_, stream| reply(stream, "200 OK", "<html>")));
    let line = format!("arena --bot greedy --bot-url {}", mock.url);
    lab.assert_fails(&format!("{line} --rules duel"), 2, "reversal: Battlesnake's API cannot");
    lab.assert_fails(&line, 1, "expected a JSON object");
    assert_eq!(mock.requests("").len(), 1);
    let nobody = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    lab.assert_fails(&format!("arena --bot-url http://{nobody}"), 1, "check that it is running");
    lab.assert_fails(&format!("arena --bot-url {nobody}"), 2, "begins with http://");
}

#[cfg(unix)]
#[test]
fn ctrl_c_does_not_wait_for_a_server() {
    use rustix::process::{Pid, Signal, kill_process};

    let (asked, has_asked) = std::sync::mpsc::channel();
    let mock = Mock::moves(move |_, _| asked.send(()).is_ok());
    let line = format!("arena --bot-url {} --bot greedy --bot-timeout 3600000", mock.url);
    let lab = Lab::new();
    let run = lab.command(&line).spawn().unwrap();
    has_asked.recv().unwrap();
    kill_process(Pid::from_child(&run), Signal::INT).unwrap();
    let done = crate::Done::from(run.wait_with_output().unwrap());
    assert_eq!(done.status, Some(130));
    assert!(done.stderr.contains(&format!("--bot-url {}", mock.url)), "{}", done.stderr);
}

#[test]
fn portals_are_refused_before_a_server_is_called() {
    let mock = Mock::circling();
    let line = format!("arena --bot-url {} --set portals=1", mock.url);
    Lab::new().assert_fails(&line, 2, "portals: Battlesnake's API cannot express portals");
    assert!(mock.requests("").is_empty());
}
