use serde_json::{Value, json};

use crate::{Lab, json_lines};

/// The first snake eats, and wins when the heads meet in turn 2.
fn lab_with_a_game() -> Lab {
    let (lab, name) = (Lab::new(), "<b>&\u{1b}[2J");
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 0, "players": [name, "two"],
        "rules": {"preset": "battlesnake", "width": 7, "height": 7, "snakes": 2},
        "moves": ["RR", "LL"], "starts": [[1, 1], [5, 1]],
        "placed": [{"turn": 0, "foods": [[2, 1]]}, {"turn": 1, "hazards": [[6, 0]]}],
    });
    lab.write("game.json", replay.to_string());
    lab
}

#[test]
fn a_trace_has_every_snake_and_the_events_of_each_turn() {
    let lab = lab_with_a_game();
    let trace = json_lines(&lab.stdout("replay game.json --trace"));
    let [start, _, end] = &trace[..] else { panic!("{trace:?}") };
    assert_eq!([&start["foods"], &start["events"]], [&json!([[2, 1, 1]]), &json!([])]);
    assert_eq!([&end["over"], &end["hazards"]], [&json!(true), &json!([[6, 0]])]);
    assert_eq!(end["snakes"][0]["body"], json!([[3, 1], [2, 1], [1, 1]]));
    assert_eq!([&end["snakes"][1]["end"], &end["snakes"][1]["by"]], [&json!("head"), &json!(0)]);
    assert_eq!(end["events"][0]["out"]["seat"], 1);
    assert_eq!(json_lines(&lab.stdout("replay game.json --trace --at 1")), trace[..2]);
    lab.assert_fails("replay game.json --at 3", 2, "use 0 to 2");
    lab.assert_fails("replay game.json --messages --seat 2", 2, "use 0 to 1");
}

#[test]
fn text_and_picture_tell_who_hit_what_and_names_stay_text() {
    let lab = lab_with_a_game();
    let text = lab.stdout("replay game.json");
    assert!(text.contains(".aA.Bb.") && text.contains("B (two) met the head of A (<b>&"), "{text}");
    lab.stdout("replay game.json --svg game.svg");
    let svg = lab.read("game.svg");
    for part in [">A</text>", ">b</text>", "M144 24h20v20h-20z", "A (&lt;b&gt;&amp;"] {
        assert!(svg.contains(part), "{part}");
    }
    assert!(!(text + &svg).contains('\u{1b}'));
}

#[test]
fn a_written_replay_is_the_game_of_its_rows_and_is_checked() {
    let lab = Lab::new();
    let field = "--bot greedy --bot random --bot random --rules battlesnake-royale";
    lab.stdout(&format!("arena {field} --seed 7 --games 1 --replays r --out rows.jsonl"));
    let end = json_lines(&lab.stdout("replay r/7.json --trace")).pop().unwrap();
    let mut replay = json_lines(&lab.read("r/7.json")).remove(0);
    for (seat, row) in json_lines(&lab.read("rows.jsonl")).iter().enumerate() {
        let snake = &end["snakes"][seat];
        assert_eq!(row["end"], snake["end"].as_str().unwrap_or("won"));
        assert_eq!([&row["bot"], &row["by"]], [&replay["players"][seat], &snake["by"]]);
    }
    replay["result"]["turns"] = json!(1);
    lab.write("forged.json", replay.to_string());
    lab.assert_fails("replay forged.json", 1, "the result disagrees");
    lab.assert_fails("run --from r/7.json", 2, "a game of an arena");
}

/// As the official tool writes it: the game, a line for each turn, and the result. One snake eats
/// in turn 1, and the other leaves the board in turn 2.
fn battlesnake_log() -> Vec<Value> {
    let cells =
        |cells: &[(u8, u8)]| Value::from_iter(cells.iter().map(|(x, y)| json!({"x": x, "y": y})));
    let snake = |id: &str, health: u8, body: &[(u8, u8)]| json!({"id": id, "name": id, "health": health, "body": cells(body)});
    let game = json!({"id": "g", "ruleset": {"name": "standard"}, "map": "standard"});
    let turn = |turn: u8, snakes: &[Value], food: &[(u8, u8)]| {
        let board =
            json!({"width": 7, "height": 7, "snakes": snakes, "food": cells(food), "hazards": []});
        json!({"game": game, "turn": turn, "board": board, "you": snakes[0]})
    };
    vec![
        game.clone(),
        turn(0, &[snake("ann", 100, &[(1, 1); 3]), snake("bob", 100, &[(5, 5); 3])], &[(2, 1)]),
        turn(
            1,
            &[
                snake("ann", 100, &[(2, 1), (1, 1), (1, 1), (1, 1)]),
                snake("bob", 99, &[(5, 6), (5, 5), (5, 5)]),
            ],
            &[(0, 0)],
        ),
        turn(2, &[snake("ann", 99, &[(3, 1), (2, 1), (1, 1), (1, 1)])], &[(0, 0)]),
        json!({"winnerId": "ann", "winnerName": "ann", "isDraw": false}),
    ]
}

#[test]
fn a_battlesnake_log_is_shown_and_checked() {
    let (lab, mut log) = (Lab::new(), battlesnake_log());
    let save = |log: &[Value]| {
        lab.write("log.jsonl", String::from_iter(log.iter().map(|line| format!("{line}\n"))))
    };
    save(&log);
    let text = lab.stdout("replay log.jsonl");
    assert!(
        text.contains("1 .aaA...\n0 *......\n  0123456 x\n")
            && text.contains("Turn 2: A (ann) won."),
        "{text}"
    );
    assert!(text.contains("B (bob) hit the edge at (5, 7), in turn 2. Length 3. That is a guess"));
    assert_eq!(json_lines(&lab.stdout("replay log.jsonl --trace"))[2]["guessed"], json!([1]));
    lab.stdout("replay log.jsonl --svg log.svg");
    assert!(lab.read("log.svg").contains("B (bob) hit the edge at (5, 7)"));

    save(&log[..3]);
    assert!(lab.stdout("replay log.jsonl").contains("Turn 1: unfinished."));
    log[3]["board"]["snakes"][0]["health"] = json!(50);
    save(&log);
    lab.assert_fails("replay log.jsonl", 2, "line 4: turn 2 disagrees with our engine");
}

#[test]
fn other_rules_keep_our_coordinates_and_long_labels_read_downwards() {
    let lab = Lab::new();
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 0,
        "rules": {"preset": "duel", "width": 12, "height": 11},
        "moves": ["U", "U"], "starts": [[3, 0], [5, 5]], "placed": [],
    });
    lab.write("game.json", replay.to_string());
    let text = lab.stdout("replay game.json");
    assert!(text.contains(" y\n 0 aaaA........\n"), "{text}");
    assert!(text.contains("10 ............\n   012345678911 x\n             01\n"), "{text}");
    assert!(text.contains("A hit the edge at [3, -1]"), "{text}");
}

#[test]
fn the_number_of_the_game_and_its_faults_are_shown() {
    let lab = Lab::new();
    let mut faults: Vec<Value> =
        (1..=12).map(|turn| json!({"turn": turn, "seat": 1, "kind": "bot-timeout"})).collect();
    let detail = format!("status 500\u{1b}[2J{}", "!".repeat(5000));
    faults.insert(0, json!({"turn": 12, "seat": 1, "kind": "bot-error", "detail": detail}));
    let replay = json!({
        "format": "snake-arena-replay", "version": 1, "seed": 3, "game": 7, "faults": faults,
        "rules": {"preset": "duel"}, "players": ["one", "two"],
        "moves": [".".repeat(12), ".".repeat(12)],
    });
    lab.write("game.json", replay.to_string());

    let text = lab.stdout("replay game.json");
    assert!(text.starts_with("duel 28x18, game 7, board seed 3\n"), "{text}");
    assert!(text.contains("It had 12 timeouts and 1 error.\n"), "{text}");
    assert!(text.contains("13; --trace has all):\n  Turn 4, B (two): timeout\n"), "{text}");
    assert!(text.contains("  Turn 12, B (two): error: status 500?[2J!"), "{text}");
    assert!(text.len() < 2000, "{text}");
    let early = lab.stdout("replay game.json --at 1");
    assert!(early.ends_with("Timeouts and errors:\n  Turn 1, B (two): timeout\n"), "{early}");

    let trace = json_lines(&lab.stdout("replay game.json --trace"));
    assert_eq!(trace[0].get("faults"), None);
    let first = json!([{"turn": 1, "seat": 1, "kind": "bot-timeout", "detail": ""}]);
    assert_eq!(trace[1]["faults"], first);
    assert_eq!(trace[12]["faults"][0]["detail"], detail);
}
