//! Guards against mistakes in the rules that are common in implementations of Snake.

use std::collections::BTreeMap;

use snake_core::*;

use crate::{game_on, points, rules_with, steer};

#[test]
fn a_full_board_is_a_win() {
    let mut game = game_on(".>\n..", &[(1, 1), (0, 1)], |config| config.start.length = 2);
    steer(&mut game, "D");
    assert_eq!(game.step(Direction::Left)[1..], [Event::Ate(1), Event::Grew, Event::Won]);
    assert_eq!(game.end(), Some(End::Won));
    assert!(game.foods().is_empty());
}

#[test]
fn food_never_lands_on_the_body() {
    for seed in 0..200 {
        let mut game = game_on("....>\n####.", &[(2, 0)], |config| config.start.length = 5);
        game.restart(seed);
        assert_eq!(game.foods()[0].at, Point::new(4, 1));
    }
}

#[test]
fn a_snake_of_length_five_cannot_pass_through_itself() {
    let mut game = game_on("....>\n.....", &[(0, 1)], |config| config.start.length = 5);
    steer(&mut game, "DLU");
    let collision = game.collision().unwrap();
    assert_eq!(collision.obstacle, Obstacle::Body);
    assert_eq!(collision.at, Point::new(3, 0));
}

#[test]
fn the_fatal_move_is_not_applied() {
    let mut game = game_on("..>#\n....", &[(0, 1)], |_| {});
    assert!(matches!(
        game.step(None)[..],
        [Event::Collided(Collision { obstacle: Obstacle::Wall, .. })]
    ));
    assert_eq!(game.body().collect::<Vec<_>>(), points(&[(2, 0), (1, 0), (0, 0)]));
    assert_eq!(game.steps(), 1);
}

/// Asserts that the first food lands on exactly `cells` cells, about equally often on each.
fn assert_first_food_is_uniform(rules: &Rules, cells: usize) {
    let mut counts = BTreeMap::new();
    for seed in 0..cells as u64 * 1000 {
        let at = Game::new(rules, seed).foods()[0].at;
        *counts.entry(at).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), cells);
    // Each cell expects 1,000 foods. The range is about four standard deviations to either side.
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn food_is_uniform_over_all_free_cells_corners_included() {
    let rules = rules_with(|config| {
        config.width = 5;
        config.height = 4;
    });
    assert_first_food_is_uniform(&rules, 17);
}

#[test]
fn food_is_uniform_where_few_cells_are_eligible() {
    // Only five cells at the corners are this far from the head. The random tries mostly miss
    // them, so this tests the fallback that counts the cells.
    assert_first_food_is_uniform(&rules_with(|config| config.food.min_distance = 24), 5);
}

#[test]
fn a_distance_that_cannot_be_met_falls_back_to_any_free_cell() {
    let rules = rules_with(|config| {
        config.width = 5;
        config.height = 4;
        config.food.min_distance = 99;
    });
    assert_first_food_is_uniform(&rules, 17);
}

#[test]
fn eating_from_a_full_food_list_shifts_the_rest_in_order() {
    let script = [(0, 1), (3, 0), (1, 1), (2, 1), (3, 1)];
    let mut game = game_on("..>.\n....", &script, |config| config.food.min = 4);
    game.step(None);
    let foods: Vec<_> = game.foods().iter().map(|food| food.at).collect();
    assert_eq!(foods, points(&[(0, 1), (1, 1), (2, 1), (3, 1)]));
}

#[test]
fn neither_score_nor_speed_survives_a_restart() {
    let mut game = game_on("..>.\n....", &[(3, 0)], |config| config.speed.per_food_ms = 7);
    let fresh = game.clone();
    steer(&mut game, "RR");
    assert_eq!(game.score(), 1);
    assert_eq!(game.interval().as_millis(), 113);
    game.restart(0);
    assert_eq!(game.score(), 0);
    assert_eq!(game.interval().as_millis(), 120);
    assert_eq!(game, fresh);
}
