//! Tests Battlesnake servers behind a proxy.
//!
//! Every proxy here is on loopback, and plays the server too. The server's name lies under
//! `.invalid`, which the program never looks up, so even a bypassed proxy reaches no other machine.

use std::io::Write;

use std::sync::atomic::{AtomicBool, Ordering};

use crate::support::mock_server::{Mock, Request, circle, closed_address, reply};
use crate::support::{Outcome, Sandbox, assert_contains, assert_lacks};

const SERVER: &str = "http://snake.invalid:8000";
const TUNNEL_IS_OPEN: &[u8] = b"HTTP/1.1 200 OK\r\n\r\n";

/// Plays two games, with no variables about proxies but the given ones.
fn play(sandbox: &Sandbox, url: &str, variables: &[(&str, &str)]) -> Outcome {
    let options = "--games 2 --jobs 1 --max-steps 2 --bot-timeout 20000 --strict --out rows.jsonl";
    let mut command = sandbox.command(&format!("arena --bot-url {url} {options}"));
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
            stream.write_all(TUNNEL_IS_OPEN).is_ok()
        } else {
            reply(stream, "200 OK", &circle(request))
        }
    })
}

fn with_login(url: &str) -> String {
    url.replace("://", "://me:secret@")
}

#[track_caller]
fn assert_failed_without_the_login(outcome: &Outcome, status: i32, words: &str) {
    outcome.assert_status(status);
    assert_contains(&outcome.stderr, words);
    assert_lacks(&outcome.stderr, "secret");
}

#[test]
fn the_proxy_of_the_scheme_carries_the_games_and_gets_its_login() {
    let proxy = working_proxy();
    let other = working_proxy();
    let url = with_login(&proxy.url);
    let variables = [("HTTP_PROXY", &*url), ("HTTPS_PROXY", &other.url), ("ALL_PROXY", &other.url)];
    let outcome = play(&Sandbox::new(), SERVER, &variables);
    outcome.assert_status(0);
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
        assert_failed_without_the_login(
            &play(&Sandbox::new(), SERVER, variables),
            1,
            "host not found",
        );
    }
    assert!(proxy.requests("").is_empty());
}

#[test]
fn a_socks_proxy_is_refused_and_not_bypassed() {
    let socks = with_login(&working_proxy().url).replace("http", "socks5");
    let variables = [("ALL_PROXY", &*socks)];
    assert_failed_without_the_login(
        &play(&Sandbox::new(), SERVER, &variables),
        2,
        "ALL_PROXY names a SOCKS proxy",
    );
    assert_eq!(play(&Sandbox::new(), &Mock::circling().url, &variables).status, Some(0));
}

#[test]
fn a_proxy_that_is_dead_or_turns_us_away_gets_the_blame() {
    let dead = format!("http://{}", closed_address());
    let hanging_up = Mock::raw(|_, _| false);
    let locked = Mock::raw(|_, stream| reply(stream, "407 Log In", ""));
    for proxy in [&dead, &hanging_up.url, &locked.url] {
        for (url, variable) in [(SERVER, "HTTP_PROXY"), ("https://snake.invalid", "HTTPS_PROXY")] {
            let outcome = play(&Sandbox::new(), url, &[(variable, &with_login(proxy))]);
            assert_failed_without_the_login(
                &outcome,
                1,
                &format!("the proxy {proxy} ({variable}) failed"),
            );
        }
    }
}

#[test]
fn a_server_that_the_proxy_cannot_reach_gets_the_blame() {
    let proxy = Mock::raw(|_, stream| reply(stream, "502 Bad Gateway", ""));
    let outcome = play(&Sandbox::new(), SERVER, &[("HTTP_PROXY", &with_login(&proxy.url))]);
    assert_failed_without_the_login(
        &outcome,
        1,
        &format!("gave no reply through the proxy {}", proxy.url),
    );
}

#[test]
fn a_proxy_that_dies_ends_the_run_and_costs_the_server_nothing() {
    let is_dead = AtomicBool::new(false);
    let proxy = Mock::raw(move |request, stream| {
        if is_connect(request) {
            if is_dead.load(Ordering::SeqCst) {
                return false;
            }
            return stream.write_all(TUNNEL_IS_OPEN).is_ok();
        }
        if request.is("/end") {
            is_dead.store(true, Ordering::SeqCst);
        }
        reply(stream, "200 OK\r\nConnection: close", &circle(request))
    });
    let sandbox = Sandbox::new();
    let outcome = play(&sandbox, SERVER, &[("HTTP_PROXY", &proxy.url)]);
    assert_failed_without_the_login(
        &outcome,
        1,
        &format!("the proxy {} (HTTP_PROXY) failed", proxy.url),
    );
    let rows = sandbox.read_json_lines("rows.jsonl");
    assert_eq!(rows.len(), 1);
    assert_eq!(rows[0]["errors"], 0);
}
