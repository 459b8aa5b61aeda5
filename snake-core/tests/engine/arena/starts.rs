//! Tests the arena's presets and starts, and the rules that it refuses.

use std::collections::BTreeMap;

use snake_core::arena::{Arena, ArenaPreset, ArenaRules};
use snake_core::{Config, Direction, Map, Point, Preset, StartAt};

use super::{arena_on, config_from, rules_from};

#[test]
fn each_seat_gets_each_start_equally_often() {
    const GAMES: usize = 4000;
    for (preset, starts) in [("battlesnake", 8), ("melee", 4)] {
        let mut arena = Arena::new(&ArenaRules::preset(preset).unwrap(), 0);
        let mut counts = BTreeMap::new();
        for seed in 0..GAMES {
            arena.restart(seed as u64);
            for seat in arena.living() {
                *counts.entry((seat, arena.snake(seat).head())).or_insert(0_usize) += 1;
            }
        }
        assert_eq!(counts.len(), arena.rules().snakes() * starts);
        for count in counts.values() {
            assert!(count.abs_diff(GAMES / starts) < 90, "{counts:?}");
        }
    }
}

#[test]
fn a_duel_looks_the_same_from_both_seats() {
    let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 0);
    let turned_round = |at: Point| Point::new(27 - at.x, 17 - at.y);
    assert!(arena.snake(0).body().map(turned_round).eq(arena.snake(1).body()));
    assert_eq!(arena.snake(0).head(), Point::new(7, 4));
    assert_eq!(arena.snake(0).heading(), Some(Direction::Right));
}

#[test]
fn battlesnakes_food_comes_in_14_turns_of_100() {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(1));
    let mut appeared = 0;
    for seed in 0..40_000 {
        let mut arena = Arena::new(&rules, seed);
        let at_the_start = arena.foods().len();
        arena.step(&[]);
        appeared += arena.foods().len() - at_the_start;
    }
    assert!(appeared.abs_diff(5600) < 200, "{appeared}");
}

#[test]
fn a_map_gives_a_seat_to_each_of_its_markers() {
    let arena = arena_on("..>.#...\n....#..^\n.<..#...", |_| {});
    assert_eq!(arena.to_string(), "aaA.#...\n....#..B\n.Ccc#..b\n");
}

#[test]
fn a_lone_snake_refuses_a_map_with_several_markers() {
    let mut config = Config::default();
    config.set_map(Map::with_starts("..>.#...\n....#..^\n.<..#...").unwrap());
    assert_eq!(config.validate().unwrap_err().key(), "map");
}

#[test]
fn rules_that_the_arena_cannot_play_are_refused_by_name() {
    type Change = fn(&mut Config);
    let changes: [(&str, Change); 10] = [
        ("snakes", |config| config.snakes = Some(17)),
        ("snakes", |config| config.snakes = Some(0)),
        ("snakes", |config| {
            config.width = 2;
            config.height = 4;
        }),
        ("start.at", |config| {
            config.snakes = Some(5);
            config.height = 4;
        }),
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
    let arena = Arena::new(&rules, 0);
    assert_eq!(arena.snake(0).length(), 1);
    assert_eq!(arena.snake(1).length(), 1);
}
