//! The presets, the starts, and rules that are refused.

use std::collections::BTreeMap;

use snake_core::arena::*;
use snake_core::*;

use super::{config_from, rules_from};

#[test]
fn no_seat_owns_a_start() {
    for (preset, starts) in [("battlesnake", 8), ("melee", 4)] {
        let mut arena = Arena::new(&ArenaRules::preset(preset).unwrap(), 0);
        let mut counts = BTreeMap::new();
        for seed in 0..4000 {
            arena.restart(seed);
            arena
                .living()
                .for_each(|seat| *counts.entry((seat, arena.snake(seat).head())).or_insert(0) += 1);
        }
        assert_eq!(counts.len(), 4 * starts);
        assert!(
            counts.values().all(|&count: &usize| count.abs_diff(4000 / starts) < 90),
            "{counts:?}"
        );
    }
}

#[test]
fn a_duel_looks_the_same_from_both_seats() {
    let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 0);
    let turned = |at: Point| Point::new(27 - at.x, 17 - at.y);
    assert!(arena.snake(0).body().map(turned).eq(arena.snake(1).body()));
    assert_eq!(
        (arena.snake(0).head(), arena.snake(0).heading()),
        (Point::new(7, 4), Some(Direction::Right))
    );
}

#[test]
fn battlesnakes_food_comes_in_14_turns_of_100() {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(1));
    let appeared = |seed| {
        let mut arena = Arena::new(&rules, seed);
        arena.step(&[]);
        arena.foods().len() - 2
    };
    assert!((0..40_000).map(appeared).sum::<usize>().abs_diff(5600) < 200);
}

#[test]
fn a_map_gives_a_seat_to_each_of_its_markers() {
    let mut config = Config::default();
    config.set_map(Map::with_starts("..>.#...\n....#..^\n.<..#...").unwrap());
    config.food.min = 0;
    assert_eq!(config.clone().validate().unwrap_err().key(), "map");
    let arena = Arena::new(&config.try_into().unwrap(), 0);
    assert_eq!(arena.to_string(), "aaA.#...\n....#..B\n.Ccc#..b\n");
}

#[test]
fn rules_that_the_arena_cannot_play_are_refused_by_name() {
    type Change = fn(&mut Config);
    let changes: [(&str, Change); 10] = [
        ("snakes", |config| config.snakes = Some(17)),
        ("snakes", |config| config.snakes = Some(0)),
        ("snakes", |config| (config.width, config.height) = (2, 4)),
        ("start.at", |config| (config.snakes, config.height) = (Some(5), 4)),
        ("start.at", |config| config.start.at = StartAt::Cell(Point::new(1, 1))),
        ("bonus.every", |config| config.bonus.every = 5),
        ("goal.score", |config| config.goal.score = Some(5)),
        ("health", |config| config.health = Some(0)),
        ("hazard.every", |config| config.hazard.every = 5),
        ("food.percent", |config| config.food.percent = 101),
    ];
    for (key, change) in changes {
        assert_eq!(ArenaRules::try_from(config_from("duel", change)).unwrap_err().key(), key);
    }
}

#[test]
fn a_lone_snake_gets_none_of_the_arenas_rules() {
    for preset in ArenaPreset::all() {
        assert!(Preset::find(preset.name()).is_none());
        assert_eq!(preset.config().validate().unwrap_err().key(), "snakes");
    }
    let mut config = Config::default();
    config.health = Some(9);
    assert_eq!(config.validate().unwrap_err().key(), "health");
}

#[test]
fn a_rivals_line_cuts_a_body_short_even_through_a_wall() {
    let rules = rules_from("duel", |config| {
        config.set_map(Map::with_starts("..^...\n<#....\n......\n......").unwrap());
    });
    assert_eq!(Arena::new(&rules, 0).snakes().map(ArenaSnake::length).collect::<Vec<_>>(), [1, 1]);
}
