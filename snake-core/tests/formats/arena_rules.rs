//! Tests of the rules of an arena, as files and layers give them.

use serde_json::json;
use snake_core::arena::{ArenaPreset, ArenaRules};
use snake_core::formats::arena::{warning, write_rules};
use snake_core::formats::frontend::arena_options;
use snake_core::formats::{FormatError, RuleLayers};

fn from_file(text: &str, players: Option<usize>) -> Result<ArenaRules, FormatError> {
    RuleLayers::from_file("my.toml", text.as_bytes())?.build_arena(players)
}

fn with_changes(preset: &str, changes: &[&str]) -> Result<ArenaRules, FormatError> {
    let mut layers = RuleLayers::from_preset(preset)?;
    for change in changes {
        layers.set(change)?;
    }
    layers.build_arena(None)
}

#[test]
fn rules_read_back_from_their_file_and_their_options() {
    let mut all_rules: Vec<_> = ArenaPreset::all().iter().map(ArenaPreset::rules).collect();
    all_rules.push(from_file("..>...\n......\n#..<..", None).unwrap());
    for rules in all_rules {
        assert_eq!(from_file(&write_rules(&rules), Some(3)).unwrap(), rules);
        if let Some(words) = arena_options(&rules) {
            let snakes = format!("snakes={}", rules.snakes());
            assert_eq!(words, ["--rules", rules.name(), "--set", &snakes]);
        }
    }
}

#[test]
fn the_players_set_the_seats_unless_the_file_does() {
    assert_eq!(from_file("preset = 'melee'", None).unwrap().snakes(), 4);
    assert_eq!(from_file("preset = 'melee'", Some(3)).unwrap().snakes(), 3);
    assert_eq!(from_file("preset = 'melee'\nsnakes = 2", Some(3)).unwrap().snakes(), 2);
    assert_eq!(from_file("preset = 'melee'", Some(300)).unwrap_err().key(), Some("snakes"));
}

#[test]
fn a_key_that_only_one_snake_has_is_refused_with_its_line() {
    let error = from_file("preset = 'duel'\nbonus.every = 2", None).unwrap_err();
    assert_eq!(error.line(), Some(2));
}

#[test]
fn a_chance_of_food_that_would_bring_none_is_refused_when_it_is_set() {
    for (preset, change, fix) in [
        ("duel", "food.percent=20", "set food.max above 3, or food.percent to 0"),
        ("duel", "food.one_in=5", "set food.max above 3, or food.one_in to 0"),
        ("feast", "food.percent=20", "set food.one_in to 0"),
    ] {
        let message = with_changes(preset, &[change]).unwrap_err().to_string();
        assert!(message.ends_with(fix), "{message}");
    }

    let mut one_snake = RuleLayers::default();
    one_snake.set("food.one_in=5").unwrap();
    assert_eq!(one_snake.build().unwrap_err().key(), Some("food.one_in"));
}

#[test]
fn room_for_more_food_gets_a_warning_unless_a_chance_fills_it() {
    let with_chance = with_changes("duel", &["food.percent=20", "food.max=4"]).unwrap();
    assert_eq!(warning(&with_chance), None);
    let without_chance = with_changes("duel", &["food.max=4"]).unwrap();
    assert!(warning(&without_chance).unwrap().starts_with("food.max: it adds no food"));
}

#[test]
fn stored_rules_with_an_unused_chance_open_unchanged_and_can_be_played_again() {
    for (preset, food_limit) in [("duel", 3), ("feast", 20)] {
        let keys = json!({"preset": preset, "food": {"percent": 20}});
        let stored: ArenaRules = serde_json::from_value(keys).unwrap();
        assert_eq!(stored.config().food.limit(), food_limit);

        let file = from_file(&format!("preset = '{preset}'\nfood.percent = 20"), None).unwrap();
        assert_eq!(file, stored);
        let message = warning(&file).unwrap();
        assert!(message.starts_with("food.percent: it adds no food"), "{message}");

        // The words are `--rules NAME`, and then pairs of `--set` and a change.
        let words = arena_options(&stored).unwrap();
        let changes: Vec<&str> = words[2..].chunks(2).map(|pair| pair[1].as_str()).collect();
        assert_eq!(with_changes(preset, &changes).unwrap(), stored);
    }
}
