//! Tests which rules are refused, and that each error names the key at fault and a way to fix it.

use snake_core::*;

use crate::rules_with;

/// Asserts that a change makes the default rules invalid, with an error for `key` whose advice
/// contains `fix`.
#[track_caller]
fn assert_refused(key: &str, fix: &str, change: impl FnOnce(&mut Config)) {
    let mut config = Config::default();
    change(&mut config);
    let error = config.validate().unwrap_err();
    assert_eq!(error.key(), key, "{error}");
    assert!(error.fix().contains(fix), "{error}");
}

fn map(text: &str) -> Map {
    text.parse().unwrap()
}

#[test]
fn a_bad_board_names_the_key_and_the_fix() {
    assert_refused("height", "2 to 1024", |config| config.height = 1025);
    assert_refused("width", "leave the size to the map", |config| {
        config.set_map(map("...\n.#.\n..."));
        config.width = 4;
    });
    assert_refused("map", "two connected", |config| config.set_map(map(">#\n##")));
    assert_refused("map", "apart", |config| config.set_map(map(">1.1\n....")));
}

#[test]
fn a_bad_start_names_the_key_and_the_fix() {
    assert_refused("start.at", "mark the start", |config| config.set_map(map("...\n.#.\n...")));
    assert_refused("start.at", "[29, 19]", |config| {
        config.start.at = StartAt::Cell(Point::new(30, 0))
    });
    assert_refused("start.length", "from 1", |config| config.start.length = 0);
    assert_refused("start.length", "1 to 599", |config| config.start.length = 600);
    assert_refused("max_length", "at least 3", |config| config.max_length = Some(2));
}

#[test]
fn bad_food_names_the_key_and_the_fix() {
    assert_refused("food.min", "0 to 4096", |config| config.food.min = 4097);
    assert_refused("food.max", "which is 1", |config| config.food.max = Some(0));
    assert_refused("food.value", "1 to 1000000", |config| config.food.value = 0..=3);
    assert_refused("food.script", "[0, 0]", |config| config.food.script = vec![Point::new(0, -1)]);
    assert_refused("bonus.steps", "1 to", |config| config.bonus.steps = 0);
}

#[test]
fn a_bad_twist_names_the_key_and_the_fix() {
    assert_refused("poison.count", "food.min", |config| {
        config.food.min = 0;
        config.poison.count = 1;
    });
    assert_refused("food.moves_every", "3", |config| config.food.moves_every = 2);
    assert_refused("bricks.min_distance", "2", |config| config.bricks.min_distance = 1);
    assert_refused("time_limit", "1 to", |config| config.time_limit = Some(0));
    assert_refused("portals", "0 to 10", |config| config.portals = 11);
    assert_refused("portals", "width and height", |config| {
        config.portals = 1;
        config.height = 2;
    });
}

#[test]
fn a_bad_speed_names_the_key_and_the_fix() {
    assert_refused("speed.ms", "1 to 60000", |config| config.speed.ms = 60_001);
    assert_refused("speed.min_ms", "1 to", |config| config.speed.min_ms = 0);
    assert_refused("speed.at_score", "256", |config| config.speed.at_score = vec![(1, 1); 257]);
}

#[test]
fn a_bad_goal_names_the_key_and_the_fix() {
    assert_refused("goal.score", "1 to", |config| config.goal.score = Some(0));
    assert_refused("goal.length", "4 to 600", |config| config.goal.length = Some(3));
    assert_refused("goal.length", "4 to 600", |config| config.goal.length = Some(601));
    assert_refused("goal.length", "4 to 8", |config| {
        config.goal.length = Some(9);
        config.max_length = Some(8);
    });
}

#[test]
fn a_length_goal_may_be_reached_by_unfolding() {
    let rules = rules_with(|config| {
        config.start.unfold = true;
        config.goal.length = Some(2);
    });
    assert!(Game::new(&rules, 0).step(None).contains(&Event::Won));
}

#[test]
fn the_fingerprint_follows_the_meaning_and_not_the_spelling() {
    let respelled = rules_with(|config| {
        config.name = "mine".into();
        config.food.max = Some(1);
        config.start.at = StartAt::Cell(Point::new(15, 10));
    });
    assert_eq!(respelled.fingerprint(), Rules::default().fingerprint());
    assert_ne!(rules_with(|config| config.speed.ms = 121).fingerprint(), respelled.fingerprint());
}
