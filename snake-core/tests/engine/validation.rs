use snake_core::*;

use crate::rules_with;

#[test]
fn bad_rules_name_the_key_and_the_fix() {
    let walled = |config: &mut Config| config.set_map("...\n.#.\n...".parse().unwrap());
    type Change<'a> = &'a dyn Fn(&mut Config);
    let cases: &[(Change, &str, &str)] = &[
        (&|c| c.height = 1025, "height", "2 to 1024"),
        (&|c| (walled(c), c.width = 4).0, "width", "leave the size to the map"),
        (&walled, "start.at", "mark the start"),
        (&|c| c.start.at = StartAt::Cell(Point::new(30, 0)), "start.at", "[29, 19]"),
        (&|c| c.set_map(">#\n##".parse().unwrap()), "map", "two connected"),
        (&|c| c.start.length = 0, "start.length", "from 1"),
        (&|c| c.start.length = 600, "start.length", "1 to 599"),
        (&|c| c.max_length = Some(2), "max_length", "at least 3"),
        (&|c| c.food.min = 4097, "food.min", "0 to 4096"),
        (&|c| c.food.max = Some(0), "food.max", "which is 1"),
        (&|c| (c.food.min, c.poison.count) = (0, 1), "poison.count", "food.min"),
        (&|c| c.food.moves_every = 2, "food.moves_every", "3"),
        (&|c| c.bricks.min_distance = 1, "bricks.min_distance", "2"),
        (&|c| c.time_limit = Some(0), "time_limit", "1 to"),
        (&|c| c.portals = 11, "portals", "0 to 10"),
        (&|c| (c.portals, c.height) = (1, 2), "portals", "width and height"),
        (&|c| c.set_map(">1.1\n....".parse().unwrap()), "map", "apart"),
        (&|c| c.food.value = 0..=3, "food.value", "1 to 1000000"),
        (&|c| c.food.script = vec![Point::new(0, -1)], "food.script", "[0, 0]"),
        (&|c| c.bonus.steps = 0, "bonus.steps", "1 to"),
        (&|c| c.speed.ms = 60_001, "speed.ms", "1 to 60000"),
        (&|c| c.speed.min_ms = 0, "speed.min_ms", "1 to"),
        (&|c| c.speed.at_score = vec![(1, 1); 257], "speed.at_score", "256"),
        (&|c| c.goal.score = Some(0), "goal.score", "1 to"),
        (&|c| c.goal.length = Some(3), "goal.length", "4 to 600"),
        (&|c| c.goal.length = Some(601), "goal.length", "4 to 600"),
        (&|c| (c.goal.length, c.max_length) = (Some(9), Some(8)), "goal.length", "4 to 8"),
    ];
    for (change, key, fix) in cases {
        let mut config = Config::default();
        change(&mut config);
        let error = config.validate().unwrap_err();
        assert!(error.key() == *key && error.fix().contains(fix), "{error}");
    }
}

#[test]
fn a_length_goal_may_be_reached_by_unfolding() {
    let rules = rules_with(|config| (config.start.unfold, config.goal.length) = (true, Some(2)));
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
