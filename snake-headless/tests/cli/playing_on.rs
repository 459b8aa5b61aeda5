//! `arena --from` plays on from a position or a replay, and servers' shouts reach the others.

use serde_json::{Value, json};

use crate::support::mock_server::{Mock, reply};
use crate::support::{Sandbox, assert_contains};

/// The second snake is shut in by its own body and the corner.
const TRAPPED: &str = "5,5LL 0,0RDLDD turn=40";

fn state_after(sandbox: &Sandbox, replay: &str, turn: u64) -> Value {
    let lines = sandbox.stdout_json_lines(&format!("replay {replay} --trace --at {turn}"));
    let mut state = lines.last().unwrap().clone();
    state["events"] = Value::Null;
    state
}

#[test]
fn games_begin_from_a_position_and_the_seats_do_not_rotate() {
    let sandbox = Sandbox::new();
    let line = format!("arena --bot hunter --bot greedy --from '{TRAPPED}' --games 20");
    let report = sandbox.json(&format!("{line} --seat 1 --replays games"));
    assert_eq!(report["bots"][1]["wins"], 20);
    assert_eq!(sandbox.json(&line)["bots"][0]["wins"], 20);

    let replay = sandbox.read_json("games/7.json");
    assert_eq!(replay["players"], json!(["greedy", "hunter"]));
    assert_eq!(replay["result"]["turns"], 41);
    assert_eq!(sandbox.stdout_json_lines("replay games/7.json --trace")[0]["turn"], 40);
}

#[test]
fn seats_that_do_not_rotate_give_no_verdict_and_no_rating() {
    let sandbox = Sandbox::new();
    let line = format!("arena --bot greedy --bot greedy --from '{TRAPPED}' --games 40");
    let report = sandbox.json(&format!("{line} --out rows.csv"));
    assert_eq!(report["bots"][0]["wins"], 40);
    assert_eq!(report["bots"][0]["rating"], Value::Null);
    assert_eq!(report["comparisons"], json!([]));
    assert_eq!(sandbox.json("summary rows.csv"), report);
    assert_contains(&sandbox.stdout(&line), "no verdict and no rating");
    sandbox.assert_fails(&format!("{line} --until-clear"), 2, "seats do not rotate");
}

#[test]
fn a_replay_is_played_on_from_any_turn_as_is_the_line_of_that_turn() {
    let sandbox = Sandbox::new();
    let bots = "--bot greedy --bot random";
    sandbox.stdout(&format!("arena {bots} --rules battlesnake-royale --games 1 --replays old"));
    sandbox.stdout(&format!("arena {bots} --from old/0.json --at 26 --games 3 --replays new"));
    assert_eq!(state_after(&sandbox, "new/2.json", 26), state_after(&sandbox, "old/0.json", 26));

    sandbox.write("position.txt", sandbox.stdout("replay old/0.json --at 26 --position"));
    let from_a_line = "--rules battlesnake-royale --from position.txt";
    sandbox.stdout(&format!("arena {bots} {from_a_line} --games 3 --replays again"));
    assert_eq!(sandbox.read("again/2.json"), sandbox.read("new/2.json"));
}

#[test]
fn snakes_that_are_out_get_no_bot_and_the_last_bot_fills_the_other_seats() {
    let sandbox = Sandbox::new();
    let from = "--from 'out=edge,-1,0,3 1,1DD 5,5DD 9,1DD' --seat 2";
    let line = format!("arena --bot random --bot greedy {from} --games 9 --replays . --out a.csv");
    sandbox.stdout(&line);
    assert_eq!(sandbox.read_json("0.json")["players"], json!(["greedy", "random", "greedy #2"]));

    let report = sandbox.stdout("summary a.csv");
    let (command, _) = report.lines().last().unwrap().split_once(" && ").unwrap();
    sandbox.stdout(command.trim().strip_prefix("snake-headless ").unwrap());
    let name = sandbox.list("worst");
    assert_eq!(sandbox.read(&format!("worst/{name}")), sandbox.read(&name));
}

#[test]
fn what_cannot_be_played_on_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.stdout("arena --bot greedy --bot random --games 1 --replays arena");
    sandbox.stdout("run --bot random --games 1 --replays lone");
    for (options, why) in [
        ("--from arena/0.json", "use --at 0 to"),
        ("--from arena/0.json --at 1 --size 7x7", "other rules"),
        ("--from arena/0.json --at 1 --seat 2", "use --seat 0 or 1"),
        ("--from arena/0.json --at 1 --bot greedy --bot greedy", "give 1 to 2 bots"),
        ("--from arena/0.json --at 1 --replays arena", "is read by this command"),
        ("--from lone/0.json", "`snake-headless run`"),
        ("--from '1,1DD 1,2RR'", "--from 1,1DD 1,2RR"),
        ("--from '1,1DD health=lots'", "use a whole number"),
        ("--from '1,1DD out=edge,-1,0,3'", "already over"),
        ("--from '1,1DD turn=18446744073709551615'", "are over"),
    ] {
        sandbox.assert_fails(&format!("arena --bot greedy {options}"), 2, why);
    }
}

#[test]
fn a_shout_reaches_all_servers_in_the_next_turn_and_is_kept_with_the_colour() {
    let shouter = Mock::raw(|request, stream| {
        let shout = if request.turn() == 1 { "é".repeat(300) } else { String::new() };
        let body = json!({"move": "left", "shout": shout, "color": "#ff8800"});
        reply(stream, "200 OK", &body.to_string())
    });
    let listener = Mock::circling();
    let sandbox = Sandbox::new();
    sandbox.stdout(&format!(
        "arena --rules battlesnake-wrapped --bot-url {} --bot-url {} --seed 0 --games 1 \
         --max-steps 4 --bot-timeout 20000 --replays .",
        shouter.url, listener.url
    ));
    let cut = "é".repeat(256);
    let requests = listener.requests("/move");
    let heard: Vec<_> = requests.iter().map(|it| &it.body["board"]["snakes"][0]["shout"]).collect();
    assert_eq!(heard, ["", "", &cut, ""]);

    let replay = sandbox.read_json("0.json");
    assert!(
        replay["shouts"].as_array().unwrap().contains(&json!({"turn": 2, "seat": 0, "text": cut}))
    );
    assert_eq!(replay["colors"], json!(["#ff8800", ""]));
    assert_eq!(replay["latencies_ms"][1].as_array().unwrap().len(), 5);
    assert_contains(&sandbox.stdout("replay 0.json --at 2"), &cut);
}
