//! Tests changes to a running arena.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use snake_core::Direction::{Down, Right, Up};
use snake_core::arena::{Arena, ArenaEvent, ArenaRules, Cause};
use snake_core::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
use snake_core::{Cell, Food, Point, PositionError};

use super::generate::{Action, Turn, rules, step};
use super::model::{Edit, Model};
use super::properties::{assert_cells_match_the_lists, assert_events_tell_the_turn};
use super::{arena_on, rules_from};
use crate::generate::seeded;

const TWO_ROWS: &str = "\
..>...#.
......#.
..>...#.";

/// Random numbers that become an edit once there is a game to aim it at.
#[derive(Clone, Copy, Debug)]
struct EditPlan {
    kind: Index,
    target: Index,
    amount: u32,
}

prop_compose! {
    fn edit_plans()(kind: Index, target: Index, amount in 0..4_u32) -> EditPlan {
        EditPlan { kind, target, amount }
    }
}

impl EditPlan {
    /// Returns an edit that usually suits the game, and sometimes cannot be made.
    fn edit_for(self, arena: &Arena) -> Edit {
        let board = arena.board();
        let one_of = |mut cells: Vec<Point>| {
            cells.push(Point::new(-1, 0));
            *self.target.get(&cells)
        };
        let any_cell = one_of(board.points().collect());
        let seat = self.target.index(arena.rules().snakes() + 1);
        *self.kind.get(&[
            Edit::PutFood(Food::new(any_cell, self.amount)),
            Edit::TakeFood(one_of(arena.foods().iter().map(|food| food.at).collect())),
            Edit::PutHazard(any_cell),
            Edit::TakeHazard(one_of(arena.hazards().to_vec())),
            Edit::PutHazardLayer(one_of(arena.hazards().to_vec())),
            Edit::TakeHazardLayer(one_of(arena.hazards().to_vec())),
            Edit::PutWall(any_cell),
            Edit::TakeWall(one_of(board.points().filter(|&at| board.is_wall(at)).collect())),
            Edit::Grow { seat, cells: self.amount },
            Edit::Shrink { seat, cells: self.amount },
        ])
    }
}

fn apply(arena: &mut Arena, edit: Edit) -> Result<(), PositionError> {
    match edit {
        Edit::PutFood(food) => arena.put_food(food),
        Edit::TakeFood(at) => arena.take_food(at).map(drop),
        Edit::PutHazard(at) => arena.put_hazard(at),
        Edit::TakeHazard(at) => arena.take_hazard(at),
        Edit::PutHazardLayer(at) => arena.put_hazard_layer(at),
        Edit::TakeHazardLayer(at) => arena.take_hazard_layer(at),
        Edit::PutWall(at) => arena.put_wall(at),
        Edit::TakeWall(at) => arena.take_wall(at),
        Edit::Grow { seat, cells } => arena.grow(seat, cells),
        Edit::Shrink { seat, cells } => arena.shrink(seat, cells),
    }
}

/// Returns a bot's move for every seat.
fn actions_of(bot: &mut BuiltinArenaBot, arena: &Arena) -> Vec<Action> {
    let seats = 0..arena.rules().snakes();
    seats.map(|seat| Action::Move(Some(bot.choose(arena.view(), seat)))).collect()
}

/// Asserts that every way of copying a game gives the same position, and the same next turn.
fn assert_copies_agree(arena: &Arena, actions: &[Action]) {
    let rebuilt = Arena::from_position(arena.rules(), &arena.position(), 9).unwrap();
    for copy in [rebuilt, arena.view().fork(9)] {
        assert_eq!(copy.position(), arena.position());
        assert_eq!(copy.position_hash(), arena.position_hash());
        assert_eq!(copy.board(), arena.board());
        for seat in arena.living() {
            assert_eq!(copy.snake(seat).safe_moves(), arena.snake(seat).safe_moves());
        }
    }

    let mut reused = Arena::new(arena.rules(), 9);
    reused.clone_from(arena);
    let mut next = arena.clone();
    step(&mut next, actions);
    for mut copy in [
        reused,
        #[cfg(feature = "serde")]
        super::saving::round_trip(arena),
    ] {
        assert_eq!(&copy, arena);
        step(&mut copy, actions);
        assert_eq!(copy, next);
    }
}

fn new_foods(arena: &Arena) -> Vec<Food> {
    let mut foods = Vec::new();
    for event in arena.events() {
        if let ArenaEvent::FoodAppeared(food) = event {
            foods.push(food);
        }
    }
    foods
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_edited_arena_agrees_with_the_slow_model_and_with_its_copies(
        rules in rules(),
        seed: u64,
        plans_by_turn in vec(vec(edit_plans(), 0..4), 1..25),
    ) {
        let mut arena = Arena::new(&rules, seed);
        let mut model = Model::new(rules.config(), seed);
        let mut bot = ArenaBotKind::Greedy.build();
        for plans in plans_by_turn {
            for plan in plans {
                let edit = plan.edit_for(&arena);
                let before = arena.clone();
                let is_made = apply(&mut arena, edit).is_ok();
                prop_assert_eq!(is_made, model.edit(edit), "{:?}", edit);
                prop_assert!(is_made || arena == before);
                let is_same_hash = arena.position_hash() == before.position_hash();
                prop_assert_eq!(is_same_hash, arena == before, "{:?}", edit);
                prop_assert!(arena.foods().ends_with(&new_foods(&arena)));
                model.assert_matches(&arena);
                assert_cells_match_the_lists(&arena);
            }
            let actions = actions_of(&mut bot, &arena);
            assert_copies_agree(&arena, &actions);
            if arena.is_over() {
                break;
            }
            let before = arena.clone();
            step(&mut arena, &actions);
            model.step(&actions);
            model.assert_matches(&arena);
            assert_events_tell_the_turn(&before, &arena);
        }
        arena.restart(seed);
        prop_assert_eq!(arena, Arena::new(&rules, seed));
    }
}

/// Makes every kind of edit, and undoes each.
fn edit_and_undo(arena: &mut Arena) {
    arena.grow(0, 2).unwrap();
    arena.shrink(0, 2).unwrap();
    let at = arena.food_cells().next().unwrap();
    arena.put_food(Food::new(at, 1)).unwrap();
    arena.take_food(at).unwrap();
    arena.put_wall(at).unwrap();
    arena.take_wall(at).unwrap();
    arena.put_hazard(at).unwrap();
    arena.take_hazard(at).unwrap();
}

/// Returns each turn of a game between greedy bots.
fn unedited_game(rules: &ArenaRules, seed: u64) -> Vec<Turn> {
    let mut arena = Arena::new(rules, seed);
    let mut bot = ArenaBotKind::Greedy.build();
    let mut turns = Vec::new();
    while !arena.is_over() && arena.turn() < 120 {
        let actions = actions_of(&mut bot, &arena);
        let before = arena.clone();
        step(&mut arena, &actions);
        turns.push(Turn { before, actions, after: arena.clone() });
    }
    turns
}

#[test]
fn edits_that_leave_the_foods_cells_alone_change_no_food() {
    let rules = rules_from("battlesnake", |config| {
        config.snakes = Some(2);
        config.width = 19;
        config.height = 19;
    });
    let mut foods_compared = 0;
    for seed in 0..20 {
        let turns = unedited_game(&rules, seed);
        let mut edited = Arena::new(&rules, seed);
        let mut unused: BTreeSet<Point> = edited.board().points().collect();
        for Turn { before, after, .. } in &turns {
            unused.retain(|&at| before.cell(at) == Cell::Free && after.cell(at) == Cell::Free);
            unused.retain(|&at| after.snakes().all(|snake| snake.head() != at));
        }
        for turn in &turns {
            edit_and_undo(&mut edited);
            // Walls and hazards stay, on cells that no snake and no food ever comes to.
            if edited.turn().is_multiple_of(4) {
                edited.put_wall(unused.pop_first().unwrap()).unwrap();
                edited.put_hazard(unused.pop_last().unwrap()).unwrap();
            }
            step(&mut edited, &turn.actions);
            assert_eq!(edited.foods(), turn.after.foods(), "seed {seed}");
            foods_compared += new_foods(&edited).len();
        }
    }
    assert!(foods_compared > 200, "{foods_compared}");
}

#[test]
fn a_failed_edit_names_its_cause() {
    let mut arena = arena_on("..>..\n..>.#\n..>..", |config| config.max_length = Some(4));
    let head = arena.snake(0).head();
    let free = Point::new(4, 0);
    let wall = Point::new(4, 1);
    assert_eq!(arena.put_wall(head), Err(PositionError::Overlap(head)));
    assert_eq!(arena.put_wall(wall), Err(PositionError::NotOpen(wall)));
    assert_eq!(arena.take_food(free), Err(PositionError::NoFood(free)));
    assert_eq!(arena.take_wall(free), Err(PositionError::NoWall(free)));
    assert_eq!(arena.take_hazard(free), Err(PositionError::NoHazard(free)));
    assert_eq!(arena.grow(0, 2), Err(PositionError::TooLong));
    assert_eq!(arena.grow(0, u32::MAX), Err(PositionError::TooLong));
    assert_eq!(arena.shrink(0, 3), Err(PositionError::NoBody));
    assert_eq!(arena.grow(3, 1), Err(PositionError::NoSeat(3)));
    arena.step(&[Some(Up)]);
    assert_eq!(arena.shrink(0, 1), Err(PositionError::SnakeOut(0)));
    arena.step(&[]);
    assert_eq!(arena.grow(2, 1), Err(PositionError::GameOver));
    assert_eq!(arena.take_wall(wall), Err(PositionError::GameOver));
}

#[test]
fn a_wall_taken_away_opens_the_floor_behind_it() {
    let mut arena = arena_on(TWO_ROWS, |_| {});
    assert_eq!(arena.cell(Point::new(7, 2)), Cell::Sealed);
    arena.take_wall(Point::new(6, 0)).unwrap();
    assert_eq!(arena.cell(Point::new(7, 2)), Cell::Free);
    assert_eq!(arena.position().openings, [Point::new(6, 0)]);
}

#[test]
fn an_edit_does_not_lift_a_forfeit() {
    let mut arena = arena_on(TWO_ROWS, |_| {});
    arena.forfeit(0, Cause::BotTimeout);
    arena.shrink(1, 1).unwrap();
    arena.step(&[Some(Down), Some(Right)]);
    assert_eq!(arena.snake(0).end(), Some(Cause::BotTimeout));
}

#[test]
fn a_tail_stays_held_after_its_snake_shrinks() {
    let mut arena = arena_on(TWO_ROWS, |config| config.trails_after = Some(0));
    arena.shrink(0, 2).unwrap();
    arena.step(&[]);
    assert_eq!(arena.snake(0).tail(), Point::new(1, 0));
    assert_eq!(arena.snake(0).length(), 3);
}

#[test]
fn a_food_or_hazard_that_is_taken_leaves_the_events() {
    let mut arena = arena_on(TWO_ROWS, |_| {});
    let old = Point::new(0, 1);
    let kept = Point::new(1, 1);
    let taken = Point::new(2, 1);
    let put_both = |arena: &mut Arena, at| {
        arena.put_food(Food::new(at, 1)).unwrap();
        arena.put_hazard(at).unwrap();
    };
    put_both(&mut arena, old);
    arena.step(&[]);
    let mut expected: Vec<_> = arena.events().collect();
    put_both(&mut arena, kept);
    put_both(&mut arena, taken);
    for at in [old, taken] {
        arena.take_food(at).unwrap();
        arena.take_hazard(at).unwrap();
    }
    expected.push(ArenaEvent::FoodAppeared(Food::new(kept, 1)));
    expected.push(ArenaEvent::HazardAppeared(kept));
    expected.push(ArenaEvent::HazardFaded(old));
    assert_eq!(Vec::from_iter(arena.events()), expected);
}
