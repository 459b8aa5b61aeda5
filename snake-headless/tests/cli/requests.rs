//! Tests `replay --request`, and `replay` on the file of a request.

use serde_json::{Value, json};

use crate::support::mock_server::{Mock, PATIENT};
use crate::support::{Sandbox, assert_contains};

/// Blanks the fields that a replay does not keep, which are the ids, the names and the timeout.
fn without_ids(mut request: Value) -> Value {
    request["game"]["id"].take();
    request["game"]["timeout"].take();
    request["you"]["id"].take();
    request["you"]["name"].take();
    for snake in request["board"]["snakes"].as_array_mut().unwrap() {
        snake["id"].take();
        snake["name"].take();
    }
    request
}

#[test]
fn a_replay_gives_the_requests_that_its_server_was_sent() {
    let sandbox = Sandbox::new();
    let mock = Mock::circling();
    let bots = format!("--bot greedy --bot-url {} {PATIENT}", mock.url);
    sandbox.stdout(&format!("arena {bots} --games 1 --max-steps 4 --replays games"));
    let sent = mock.requests("/move");
    assert_eq!(sent.len(), 4);
    for request in sent {
        let line = format!("replay games/0.json --request --seat b --at {}", request.turn());
        let printed = sandbox.stdout_json_lines(&line).remove(0);
        assert_eq!(printed["you"]["id"], "snake-1");
        assert_eq!(without_ids(printed), without_ids(request.body));
    }
}

#[test]
fn a_request_is_shown_played_on_and_given_back() {
    let sandbox = Sandbox::new();
    sandbox.stdout("arena --bot greedy --bot hunter --games 1 --max-steps 9 --replays games");
    let request = sandbox.stdout("replay games/0.json --request --seat 1");
    sandbox.write("case.json", &request);
    assert_eq!(sandbox.stdout("replay case.json --request"), request);
    assert_contains(&sandbox.stdout("replay case.json"), "a request for B (hunter)");

    sandbox.stdout("arena --from case.json --bot random --bot greedy --games 1 --replays on");
    assert_eq!(sandbox.read_json("on/0.json")["players"], json!(["greedy", "random"]));
}

#[test]
fn a_turn_without_a_request_is_refused_with_the_turns_that_have_one() {
    let sandbox = Sandbox::new();
    // The first snake leaves the board in its third move, which ends the game.
    let replay = |preset: &str| {
        let rules = json!({"preset": preset, "snakes": 2});
        let game = json!({"format": "snake-arena-replay", "version": 1, "seed": 1,
            "rules": rules, "position": "2,2 6,6 turn=7", "moves": ["UUU", "LLL"]});
        game.to_string()
    };
    sandbox.write("game.json", replay("battlesnake"));
    sandbox.assert_fails("replay game.json --request", 2, "A went out in turn 10; use --at 7 to 9");
    let ended = "the game ended in turn 10; use --at 7 to 9";
    sandbox.assert_fails("replay game.json --request --seat B", 2, ended);
    sandbox.assert_fails("replay game.json --request --seat C", 2, "use 0 to 1, or A to B");

    sandbox.write("duel.json", replay("duel"));
    sandbox.assert_fails("replay duel.json --request --at 7", 2, "API cannot express");
    sandbox.stdout("run --bot random --size 4x4 --games 1 --replays lone");
    sandbox.assert_fails("replay lone/0.json --request", 2, "a game of one snake has no requests");
}
