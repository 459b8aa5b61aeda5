//! Tests what counts toward an arena's `position_hash` and its `Hash`.

use std::collections::HashSet;

use snake_core::arena::{Arena, ArenaPosition};
use snake_core::{Direction, Food, Point};

use super::{position_of, rules_from};
use crate::points;

type Change = fn(&mut ArenaPosition);

/// Returns a game of two snakes, two foods and two hazards, after a change to that position.
fn arena_with(change: Change) -> Arena {
    let mut position = position_of(&[&[(2, 0), (1, 0), (0, 0)], &[(5, 5), (5, 6)]]);
    position.foods = vec![Food::new(Point::new(8, 8), 1), Food::new(Point::new(9, 9), 1)];
    position.hazards = points(&[(3, 3), (4, 4)]);
    change(&mut position);
    let rules = rules_from("battlesnake", |config| config.snakes = Some(2));
    Arena::from_position(&rules, &position, 0).unwrap()
}

#[test]
fn all_that_decides_play_changes_the_position_hash() {
    let changes: [Change; 12] = [
        |_| {},
        |position| position.snakes.reverse(),
        |position| position.snakes[0].body.reverse(),
        |position| position.snakes[0].growing = 1,
        |position| position.snakes[1].growing = 1,
        |position| position.snakes[0].heading = Some(Direction::Up),
        |position| position.snakes[0].health = Some(99),
        |position| position.foods[0].value = 2,
        |position| position.foods.truncate(1),
        |position| position.hazards.truncate(1),
        |position| position.walls.push(Point::new(7, 7)),
        |position| position.portals.push([Point::new(2, 8), Point::new(8, 2)]),
    ];
    let hashes: HashSet<_> = changes.map(|change| arena_with(change).position_hash()).into();
    assert_eq!(hashes.len(), changes.len());
}

#[test]
fn the_turn_the_scores_and_the_order_of_items_leave_the_position_hash_alone() {
    let changes: [Change; 4] = [
        |position| position.turn = 9,
        |position| position.snakes[0].score = 9,
        |position| position.foods.reverse(),
        |position| position.hazards.reverse(),
    ];
    for change in changes {
        assert_eq!(arena_with(change).view().position_hash(), arena_with(|_| {}).position_hash());
    }
}

#[test]
fn a_set_holds_equal_arenas_once() {
    let later = arena_with(|position| position.turn = 9);
    let set = HashSet::from([arena_with(|_| {}), arena_with(|_| {}), later]);
    assert_eq!(set.len(), 2);
}
