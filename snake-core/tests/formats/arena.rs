//! The arena's rule files and replays.

use snake_core::arena::{
    ArenaOutcome, ArenaPreset, ArenaReplay, ArenaRules, BotFault, Cause, FaultKind,
};
use snake_core::formats::{self, FormatError, Recording, RuleLayers};

fn rules(file: &str, players: Option<usize>) -> Result<ArenaRules, FormatError> {
    RuleLayers::from_file("my.toml", file.as_bytes())?.build_arena(players)
}

fn replay(fields: &str) -> Result<ArenaReplay, FormatError> {
    let rules = r#"{"preset": "battlesnake", "width": 7, "height": 7, "snakes": 2}"#;
    let json = format!(
        r#"{{"format": "snake-arena-replay", "version": 1, "seed": 7, "rules": {rules}, {fields}}}"#
    );
    match formats::read_recording("game.json", json.as_bytes())? {
        Recording::Arena(replay) => Ok(replay),
        other => panic!("{other:?}"),
    }
}

#[test]
fn rules_read_back_from_their_file_and_their_options() {
    let marked = rules("..>...\n......\n#..<..", None).unwrap();
    for rules in ArenaPreset::all().iter().map(ArenaPreset::rules).chain([marked]) {
        assert_eq!(self::rules(&formats::arena::write_rules(&rules), Some(3)).unwrap(), rules);
        if let Some(words) = formats::frontend::arena_options(&rules) {
            let snakes = format!("snakes={}", rules.snakes());
            assert_eq!(words, ["--rules", rules.name(), "--set", &snakes]);
        }
    }
}

#[test]
fn the_players_set_the_seats_unless_the_file_does() {
    assert_eq!(rules("preset = 'melee'", None).unwrap().snakes(), 4);
    assert_eq!(rules("preset = 'melee'", Some(3)).unwrap().snakes(), 3);
    assert_eq!(rules("preset = 'melee'\nsnakes = 2", Some(3)).unwrap().snakes(), 2);
    assert_eq!(rules("preset = 'melee'", Some(300)).unwrap_err().key(), Some("snakes"));
    assert_eq!(rules("preset = 'duel'\nbonus.every = 2", None).unwrap_err().line(), Some(2));
}

#[test]
fn a_game_of_another_engine_gets_only_what_is_placed() {
    let placed =
        r#"[{"turn": 2, "foods": [[0, 6]], "hazards": [[6, 0]]}, {"turn": 0, "foods": [[2, 1]]}]"#;
    let replay = replay(&format!(
        r#""moves": ["rrd", "L. "], "starts": [[1, 1], [5, 5]], "placed": {placed}"#
    ));
    let arena = replay.unwrap().verify().unwrap();
    assert_eq!(
        arena.to_string(),
        "......~\n.aaA...\n.......\n.......\n.......\n...Bbb.\n*......\n"
    );
    assert_eq!((arena.turn(), arena.snake(0).due_length()), (2, 4));
}

#[test]
fn a_forfeit_and_a_result_are_kept_and_checked() {
    let mut replay = replay(r#""moves": ["U", ""], "forfeits": [null, "bot-timeout"]"#).unwrap();
    let outcome = ArenaOutcome::of(&replay.verify().unwrap());
    assert_eq!(
        (outcome.winner, &outcome.ends[..]),
        (Some(0), &[None, Some(Cause::BotTimeout)][..])
    );
    (replay.result, replay.forfeits) = (Some(outcome), vec![None; 2]);
    assert!(replay.verify().unwrap_err().to_string().starts_with("the result disagrees"));
}

#[test]
fn the_number_of_a_game_and_its_faults_are_stored_only_where_there_are_any() {
    let mut replay = replay(r#""moves": ["U", "U"]"#).unwrap();
    let plain = formats::arena::write_replay(&replay).unwrap();
    assert!(!plain.contains(r#""game""#) && !plain.contains(r#""faults""#), "{plain}");

    replay.game = Some(u64::MAX);
    replay.faults.push(BotFault::new(1, 1, FaultKind::Timeout, "late"));
    let json = formats::arena::write_replay(&replay).unwrap();
    assert!(json.contains(r#""game":"18446744073709551615""#), "{json}");
    assert!(
        json.contains(r#""faults":[{"turn":1,"seat":1,"kind":"bot-timeout","detail":"late"}]"#)
    );
    assert_eq!(serde_json::from_str::<ArenaReplay>(&json).unwrap(), replay);
}

#[test]
fn a_replay_that_could_not_be_read_is_not_written() {
    let changes: [fn(&mut ArenaReplay); 4] = [
        |replay| replay.forfeits[0] = Some(Cause::Head),
        |replay| replay.rules = ArenaRules::preset("melee").unwrap(),
        |replay| replay.players.push("only one".into()),
        |replay| replay.faults.push(BotFault::new(1, 9, FaultKind::Error, "")),
    ];
    for (change, key) in changes.into_iter().zip(["forfeits", "moves", "players", "faults"]) {
        let mut replay = replay(r#""moves": ["U", "U"]"#).unwrap();
        change(&mut replay);
        let refusal = formats::arena::write_replay(&replay).unwrap_err().to_string();
        assert!(refusal.starts_with(key), "{refusal}");
    }
}

#[test]
fn a_replay_that_does_not_fit_names_the_field() {
    let with_fault = |turn: u64, seat: usize, kind: &str| {
        let fault = serde_json::json!({"turn": turn, "seat": seat, "kind": kind});
        format!(r#""moves": ["U", "U"], "faults": [{fault}]"#)
    };
    for (fields, expected) in [
        (r#""moves": ["U"]"#, "moves: it has 1 entries"),
        (r#""moves": ["U", "X"]"#, "move 1 is 'X'"),
        (r#""moves": ["", ""], "forfeits": ["head", null]"#, "forfeits: head is no forfeit"),
        (&with_fault(1, 2, "bot-error"), "faults: there is no seat 2; use 0 to 1"),
        (&with_fault(0, 1, "bot-error"), "faults: no move was asked for in turn 0"),
        (&with_fault(3, 1, "bot-error"), "faults: no move was asked for in turn 3; use 1 to 2"),
        (&with_fault(1, 1, "head"), "is not one of: bot-timeout, bot-error"),
        (r#""moves": ["", ""], "game": -1"#, "a whole number from 0"),
        (r#""moves": ["", ""], "starts": [[1, 1], [1, 1]]"#, "starts: [1, 1] is used twice"),
        (r#""moves": ["", ""], "starts": [[1, 1], [-2147483648, 7]]"#, "is not an open cell"),
        (r#""moves": ["U", "U"], "placed": [{"turn": 1, "foods": [[7, 0]]}]"#, "placed, in turn 1"),
    ] {
        let refusal = replay(fields).map_or_else(
            |error| error.to_string(),
            |replay| replay.verify().unwrap_err().to_string(),
        );
        assert!(refusal.contains(expected), "{refusal}");
    }
}

fn with_changes(preset: &str, changes: &[&str]) -> Result<ArenaRules, FormatError> {
    let mut layers = RuleLayers::from_preset(preset)?;
    for change in changes {
        layers.set(change)?;
    }
    layers.build_arena(None)
}

#[test]
fn a_chance_of_food_that_would_bring_none_is_refused_when_it_is_set() {
    for (preset, change, fix) in [
        ("duel", "food.percent=20", "set food.max above 3, or food.percent to 0"),
        ("duel", "food.one_in=5", "set food.max above 3, or food.one_in to 0"),
        ("feast", "food.percent=20", "set food.one_in to 0"),
    ] {
        let refusal = with_changes(preset, &[change]).unwrap_err().to_string();
        assert!(refusal.ends_with(fix), "{refusal}");
    }
    let mut lone = RuleLayers::default();
    lone.set("food.one_in=5").unwrap();
    assert_eq!(lone.build().unwrap_err().key(), Some("food.one_in"));

    let roomy = with_changes("duel", &["food.percent=20", "food.max=4"]).unwrap();
    assert_eq!(formats::arena::warning(&roomy), None);
    let no_chance = with_changes("duel", &["food.max=4"]).unwrap();
    assert!(formats::arena::warning(&no_chance).unwrap().starts_with("food.max: it adds no food"));
}

#[test]
fn stored_rules_with_such_a_chance_open_unchanged_and_can_be_played_again() {
    for (preset, food) in [("duel", 3), ("feast", 20)] {
        let keys = serde_json::json!({"preset": preset, "food": {"percent": 20}});
        let stored: ArenaRules = serde_json::from_value(keys).unwrap();
        assert_eq!(stored.config().food.limit(), food);
        let file = rules(&format!("preset = '{preset}'\nfood.percent = 20"), None).unwrap();
        assert_eq!(file, stored);
        let warning = formats::arena::warning(&file).unwrap();
        assert!(warning.starts_with("food.percent: it adds no food"), "{warning}");

        let words = formats::frontend::arena_options(&stored).unwrap();
        let changes: Vec<&str> = words[3..].iter().step_by(2).map(String::as_str).collect();
        assert_eq!(with_changes(preset, &changes).unwrap(), stored);
    }
}
