//! Battlesnake servers behind a proxy.
//!
//! Every proxy here is on loopback, and plays the server too. The server's name lies under
//! `.invalid`, which the program never looks up, so even a bypassed proxy reaches no other machine.

use std::io::Write;
use std::net::TcpListener;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::mock_server::{Mock, Request, circle, reply};
use crate::{Done, Lab};

const SERVER: &str = "http://snake.invalid:8000";
const TUNNEL: &[u8] = b"HTTP/1.1 200 OK\r\n\r\n";

/// Plays two games, with no variables about proxies but the given ones.
fn play(lab: &Lab, url: &str, variables: &[(&str, &str)]) -> Done {
    let options = "--games 2 --jobs 1 --max-steps 2 --bot-timeout 20000 --strict --out rows.jsonl";
    let mut command = lab.command(&format!("arena --bot-url {url} {options}"));
    for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
        command.env_remove(name);
        command.env_remove(name.to_uppercase());
    }
    command.envs(variables.iter().copied());
    command.output().unwrap().into()
}

fn is_connect(request: &Request) -> bool {
    request.line.starts_with("CONNECT ")
}

fn working_proxy() -> Mock {
    Mock::raw(|request, stream| {
        if is_connect(request) {
            stream.write_all(TUNNEL).is_ok()
        } else {
            reply(stream, "200 OK", &circle(request))
        }
    })
}

fn with_login(url: &str) -> String {
    url.replace("://", "://me:secret@")
}

#[track_caller]
fn assert_failed(done: &Done, status: i32, words: &str) {
    assert_eq!(done.status, Some(status), "{}", done.stderr);
    assert!(done.stderr.contains(words), "{}", done.stderr);
    assert!(!done.stderr.contains("secret"), "{}", done.stderr);
}

#[test]
fn the_proxy_of_the_scheme_carries_the_games_and_gets_its_login() {
    let proxy = working_proxy();
    let other = working_proxy();
    let url = with_login(&proxy.url);
    let variables = [("HTTP_PROXY", &*url), ("HTTPS_PROXY", &other.url), ("ALL_PROXY", &other.url)];
    let done = play(&Lab::new(), SERVER, &variables);
    assert_eq!(done.status, Some(0), "{}", done.stderr);
    assert_eq!(proxy.requests("/move").len(), 4);
    assert!(other.requests("").is_empty());

    // That is `me:secret` in base 64, and the mock lowers its case.
    let login = "proxy-authorization: Basic bWU6c2VjcmV0".to_lowercase();
    assert_eq!(proxy.requests("")[0].line, "CONNECT snake.invalid:8000");
    for request in proxy.requests("") {
        assert_eq!(request.headers.contains(&login), is_connect(&request), "{}", request.line);
    }
}

#[test]
fn a_proxy_of_another_scheme_or_for_other_hosts_is_left_alone() {
    let proxy = working_proxy();
    for variables in [
        &[("HTTPS_PROXY", &*proxy.url)][..],
        &[("HTTP_PROXY", &*proxy.url), ("NO_PROXY", "a.invalid, snake.invalid")],
    ] {
        assert_failed(&play(&Lab::new(), SERVER, variables), 1, "host not found");
    }
    assert!(proxy.requests("").is_empty());
}

#[test]
fn a_socks_proxy_is_refused_and_not_bypassed() {
    let socks = with_login(&working_proxy().url).replace("http", "socks5");
    let variables = [("ALL_PROXY", &*socks)];
    assert_failed(&play(&Lab::new(), SERVER, &variables), 2, "ALL_PROXY names a SOCKS proxy");
    assert_eq!(play(&Lab::new(), &Mock::circling().url, &variables).status, Some(0));
}

#[test]
fn a_proxy_that_is_dead_or_turns_us_away_gets_the_blame() {
    let nobody = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let dead = format!("http://{nobody}");
    let rude = Mock::raw(|_, _| false);
    let locked = Mock::raw(|_, stream| reply(stream, "407 Log In", ""));
    for proxy in [&dead, &rude.url, &locked.url] {
        for (url, variable) in [(SERVER, "HTTP_PROXY"), ("https://snake.invalid", "HTTPS_PROXY")] {
            let done = play(&Lab::new(), url, &[(variable, &with_login(proxy))]);
            assert_failed(&done, 1, &format!("the proxy {proxy} ({variable}) failed"));
        }
    }
}

#[test]
fn a_server_that_the_proxy_cannot_reach_gets_the_blame() {
    let proxy = Mock::raw(|_, stream| reply(stream, "502 Bad Gateway", ""));
    let done = play(&Lab::new(), SERVER, &[("HTTP_PROXY", &with_login(&proxy.url))]);
    assert_failed(&done, 1, &format!("gave no reply through the proxy {}", proxy.url));
}

#[test]
fn a_proxy_that_dies_ends_the_run_and_costs_the_server_nothing() {
    let is_dead = AtomicBool::new(false);
    let proxy = Mock::raw(move |request, stream| {
        if is_connect(request) {
            return !is_dead.load(Ordering::SeqCst) && stream.write_all(TUNNEL).is_ok();
        }
        if request.is("/end") {
            is_dead.store(true, Ordering::SeqCst);
        }
        reply(stream, "200 OK\r\nConnection: close", &circle(request))
    });
    let lab = Lab::new();
    let done = play(&lab, SERVER, &[("HTTP_PROXY", &proxy.url)]);
    assert_failed(&done, 1, &format!("the proxy {} (HTTP_PROXY) failed", proxy.url));
    let rows = crate::json_lines(&lab.read("rows.jsonl"));
    assert_eq!(rows.len(), 1);
    assert_eq!(rows[0]["errors"], 0);
}
