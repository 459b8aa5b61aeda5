//! Tests `replay` on games of several snakes, from our replays and from Battlesnake's logs.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains, assert_lacks};

/// Writes `game.json`, in which the first snake eats, and wins when the heads meet in turn 2.
fn sandbox_with_a_game() -> Sandbox {
    let sandbox = Sandbox::new();
    let name = "<b>&\u{1b}[2J";
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 0, "players": [name, "two"],
        "rules": {"preset": "battlesnake", "width": 7, "height": 7, "snakes": 2},
        "moves": ["RR", "LL"], "starts": [[1, 1], [5, 1]],
        "placed": [{"turn": 0, "foods": [[2, 1]]}, {"turn": 1, "hazards": [[6, 0]]}],
    });
    sandbox.write("game.json", replay.to_string());
    sandbox
}

#[test]
fn a_trace_has_every_snake_and_the_events_of_each_turn() {
    let sandbox = sandbox_with_a_game();
    let trace = sandbox.stdout_json_lines("replay game.json --trace");
    let [start, _, end] = &trace[..] else { panic!("{trace:?}") };
    assert_eq!(start["foods"], json!([[2, 1, 1]]));
    assert_eq!(start["events"], json!([]));
    assert_eq!(end["over"], true);
    assert_eq!(end["hazards"], json!([[6, 0]]));
    assert_eq!(end["snakes"][0]["body"], json!([[3, 1], [2, 1], [1, 1]]));
    assert_eq!(end["snakes"][1]["end"], "head");
    assert_eq!(end["snakes"][1]["by"], 0);
    assert_eq!(end["events"][0]["out"]["seat"], 1);
    assert_eq!(sandbox.stdout_json_lines("replay game.json --trace --at 1"), trace[..2]);
    sandbox.assert_fails("replay game.json --at 3", 2, "use 0 to 2");
    sandbox.assert_fails("replay game.json --messages --seat 2", 2, "use 0 to 1");
}

#[test]
fn text_and_picture_tell_who_hit_what_and_names_stay_text() {
    let sandbox = sandbox_with_a_game();
    let text = sandbox.stdout("replay game.json");
    assert_contains(&text, ".aA.Bb.");
    assert_contains(&text, "B (two) met the head of A (<b>&");
    sandbox.stdout("replay game.json --svg game.svg");
    let svg = sandbox.read("game.svg");
    for part in [">A</text>", ">b</text>", "M144 24h20v20h-20z", "A (&lt;b&gt;&amp;"] {
        assert_contains(&svg, part);
    }
    assert_lacks(&text, "\u{1b}");
    assert_lacks(&svg, "\u{1b}");
}

#[test]
fn a_written_replay_is_the_game_of_its_rows_and_is_checked() {
    let sandbox = Sandbox::new();
    let bots = "--bot greedy --bot random --bot random --rules battlesnake-royale";
    sandbox.stdout(&format!("arena {bots} --seed 7 --games 1 --replays r --out rows.jsonl"));
    let end = sandbox.stdout_json_lines("replay r/7.json --trace").pop().unwrap();
    let mut replay = sandbox.read_json("r/7.json");
    for (seat, row) in sandbox.read_json_lines("rows.jsonl").iter().enumerate() {
        let snake = &end["snakes"][seat];
        assert_eq!(row["end"], snake["end"].as_str().unwrap_or("won"));
        assert_eq!(row["bot"], replay["players"][seat]);
        assert_eq!(row["by"], snake["by"]);
    }
    replay["result"]["turns"] = json!(1);
    sandbox.write("forged.json", replay.to_string());
    sandbox.assert_fails("replay forged.json", 1, "the result disagrees");
    sandbox.assert_fails("run --from r/7.json", 2, "a game of an arena");
}

fn log_cells(cells: &[(u8, u8)]) -> Value {
    cells.iter().map(|(x, y)| json!({"x": x, "y": y})).collect()
}

fn log_snake(name: &str, health: u8, body: &[(u8, u8)]) -> Value {
    json!({"id": name, "name": name, "health": health, "body": log_cells(body)})
}

fn log_game() -> Value {
    json!({"id": "g", "ruleset": {"name": "standard"}, "map": "standard"})
}

fn log_turn(turn: u8, snakes: &[Value], food: (u8, u8)) -> Value {
    let food = log_cells(&[food]);
    let board = json!({"width": 7, "height": 7, "snakes": snakes, "food": food, "hazards": []});
    json!({"game": log_game(), "turn": turn, "board": board, "you": snakes[0]})
}

/// Returns the lines of a log as the official tool writes them: the game, each turn, and the
/// result. One snake eats in turn 1, and the other leaves the board in turn 2.
fn battlesnake_log() -> Vec<Value> {
    let at_start = [log_snake("ann", 100, &[(1, 1); 3]), log_snake("bob", 100, &[(5, 5); 3])];
    let after_turn_1 = [
        log_snake("ann", 100, &[(2, 1), (1, 1), (1, 1), (1, 1)]),
        log_snake("bob", 99, &[(5, 6), (5, 5), (5, 5)]),
    ];
    let after_turn_2 = [log_snake("ann", 99, &[(3, 1), (2, 1), (1, 1), (1, 1)])];
    vec![
        log_game(),
        log_turn(0, &at_start, (2, 1)),
        log_turn(1, &after_turn_1, (0, 0)),
        log_turn(2, &after_turn_2, (0, 0)),
        json!({"winnerId": "ann", "winnerName": "ann", "isDraw": false}),
    ]
}

fn write_log(sandbox: &Sandbox, lines: &[Value]) {
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    sandbox.write("log.jsonl", text);
}

#[test]
fn a_battlesnake_log_is_shown_and_checked() {
    let sandbox = Sandbox::new();
    let mut log = battlesnake_log();
    write_log(&sandbox, &log);
    let text = sandbox.stdout("replay log.jsonl");
    assert_contains(&text, "1 .aaA...\n0 *......\n  0123456 x\n");
    assert_contains(&text, "Turn 2: A (ann) won.");
    assert_contains(&text, "B (bob) hit the edge at (5, 7), in turn 2. Length 3. That is a guess");
    assert_eq!(sandbox.stdout_json_lines("replay log.jsonl --trace")[2]["guessed"], json!([1]));
    sandbox.stdout("replay log.jsonl --svg log.svg");
    assert_contains(&sandbox.read("log.svg"), "B (bob) hit the edge at (5, 7)");

    write_log(&sandbox, &log[..3]);
    assert_contains(&sandbox.stdout("replay log.jsonl"), "Turn 1: unfinished.");
    log[3]["board"]["snakes"][0]["health"] = json!(50);
    write_log(&sandbox, &log);
    sandbox.assert_fails("replay log.jsonl", 2, "line 4: turn 2 disagrees with our engine");
}

#[test]
fn other_rules_keep_our_coordinates_and_long_labels_read_downwards() {
    let sandbox = Sandbox::new();
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 0,
        "rules": {"preset": "duel", "width": 12, "height": 11},
        "moves": ["U", "U"], "starts": [[3, 0], [5, 5]], "placed": [],
    });
    sandbox.write("game.json", replay.to_string());
    let text = sandbox.stdout("replay game.json");
    assert_contains(&text, " y\n 0 aaaA........\n");
    assert_contains(&text, "10 ............\n   012345678911 x\n             01\n");
    assert_contains(&text, "A hit the edge at [3, -1]");
}

#[test]
fn the_number_of_the_game_and_its_faults_are_shown() {
    let sandbox = Sandbox::new();
    let mut faults: Vec<Value> =
        (1..=12).map(|turn| json!({"turn": turn, "seat": 1, "kind": "bot-timeout"})).collect();
    let detail = format!("status 500\u{1b}[2J{}", "!".repeat(5000));
    faults.insert(0, json!({"turn": 12, "seat": 1, "kind": "bot-error", "detail": detail}));
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 3, "game": 7, "faults": faults,
        "rules": {"preset": "duel"}, "players": ["one", "two"],
        "moves": [".".repeat(12), ".".repeat(12)],
    });
    sandbox.write("game.json", replay.to_string());

    let text = sandbox.stdout("replay game.json");
    assert!(text.starts_with("duel 28x18, game 7, board seed 3\n"), "{text}");
    assert_contains(&text, "It had 12 timeouts and 1 error.\n");
    assert_contains(&text, "13; --trace has all):\n  Turn 4, B (two): timeout\n");
    assert_contains(&text, "  Turn 12, B (two): error: status 500?[2J!");
    assert!(text.len() < 2000, "{text}");
    let early = sandbox.stdout("replay game.json --at 1");
    assert!(early.ends_with("Timeouts and errors:\n  Turn 1, B (two): timeout\n"), "{early}");

    let trace = sandbox.stdout_json_lines("replay game.json --trace");
    assert_eq!(trace[0].get("faults"), None);
    let first = json!([{"turn": 1, "seat": 1, "kind": "bot-timeout", "detail": ""}]);
    assert_eq!(trace[1]["faults"], first);
    assert_eq!(trace[12]["faults"][0]["detail"], detail);
}

#[test]
fn a_stack_of_hazard_is_listed_for_each_layer_and_drawn_with_its_depth() {
    let sandbox = Sandbox::new();
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 0, "moves": ["R"],
        "rules": {"preset": "battlesnake-snail", "snakes": 1}, "position": "5,5LL",
    });
    sandbox.write("game.json", replay.to_string());
    let end = sandbox.stdout_json_lines("replay game.json --trace").pop().unwrap();
    assert_eq!(end["hazards"], json!([[3, 5], [3, 5], [3, 5]]));
    sandbox.stdout("replay game.json --svg game.svg");
    assert_contains(&sandbox.read("game.svg"), r#"paint-order="stroke">3</text>"#);
}
