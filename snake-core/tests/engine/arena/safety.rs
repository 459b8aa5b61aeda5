//! Checks the safe moves against everything that the rivals can do.

use proptest::prelude::*;
use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::arena::{Arena, Cause};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::{Cell, Config, Direction, Directions, Food, Growth, Point};

use super::generate::{replays, turns};
use super::{position_of, rules_from};
use crate::generate::seeded;

/// With more living snakes than this, there are too many replies to try them all.
const MOST_SNAKES: usize = 4;

/// One combination of moves, by seat, and the game after it.
struct Future {
    inputs: Vec<Option<Direction>>,
    arena: Arena,
}

/// Plays every combination of moves of the living snakes.
fn every_next_turn(arena: &Arena) -> Vec<Future> {
    let mut combinations = vec![vec![None; arena.rules().snakes()]];
    for seat in arena.living() {
        for inputs in std::mem::take(&mut combinations) {
            for direction in Direction::ALL {
                let mut inputs = inputs.clone();
                inputs[seat] = Some(direction);
                combinations.push(inputs);
            }
        }
    }
    let mut futures = Vec::new();
    for inputs in combinations {
        let mut arena = arena.clone();
        arena.step_without_draws(&inputs);
        futures.push(Future { inputs, arena });
    }
    futures
}

fn assert_safe_moves_are_exact(arena: &Arena) {
    let futures = every_next_turn(arena);
    for seat in arena.living() {
        for direction in Direction::ALL {
            let with_move = futures.iter().filter(|future| future.inputs[seat] == Some(direction));
            let outcomes: Vec<&Arena> = with_move.map(|future| &future.arena).collect();
            assert_move_is_judged_right(arena, seat, direction, &outcomes);
        }
    }
}

/// Checks one move of one seat. `outcomes` are the games after it, one for each reply.
fn assert_move_is_judged_right(
    arena: &Arena,
    seat: usize,
    direction: Direction,
    outcomes: &[&Arena],
) {
    let snake = arena.snake(seat);
    let is_obeyed = outcomes.iter().all(|next| next.snake(seat).heading() == Some(direction));
    let causes: Vec<Cause> = outcomes.iter().filter_map(|next| next.snake(seat).end()).collect();
    let context = || format!("seat {seat} goes {direction}: {causes:?}\n{arena}");
    if snake.safe_moves().contains(direction) {
        let is_allowed = |cause: &Cause| matches!(cause, Cause::Head | Cause::Starved);
        assert!(is_obeyed, "{}", context());
        assert!(causes.iter().all(is_allowed), "{}", context());
    } else if is_obeyed && causes.iter().all(|&cause| cause == Cause::Head) {
        // The move counts as unsafe although nothing blocks it. That is right only for a rival's
        // head, or for the body of a rival that goes out whatever it does.
        let target = arena.board().neighbour(snake.head(), direction).unwrap();
        let Some(rival) = arena.seat_at(target) else { panic!("{}", context()) };
        let is_doomed = outcomes.iter().all(|next| next.snake(rival).end().is_some());
        assert!(arena.cell(target) == Cell::Head || is_doomed, "{}", context());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_move_is_safe_just_when_no_reply_can_block_it(replay in replays()) {
        for turn in turns(&replay) {
            if turn.before.living().len() <= MOST_SNAKES {
                assert_safe_moves_are_exact(&turn.before);
            }
        }
    }
}

/// Returns a duel in which seat 0 faces the left edge, with its own body below and the tail of seat
/// 1 above. Seat 1 has a food ahead.
fn behind_a_rival(change: impl FnOnce(&mut Config)) -> Arena {
    let follower = [(0, 1), (1, 1), (1, 2), (0, 2), (0, 3)];
    let leader = [(4, 0), (3, 0), (2, 0), (1, 0), (0, 0)];
    let mut position = position_of(&[&follower, &leader]);
    position.snakes[0].heading = Some(Left);
    position.foods.push(Food::new(Point::new(5, 0), 1));
    Arena::from_position(&rules_from("duel", change), &position, 0).unwrap()
}

#[test]
fn a_rivals_tail_is_not_safe_if_a_meal_would_hold_it() {
    for (arena, safe) in [
        (behind_a_rival(|_| {}), Directions::default()),
        (behind_a_rival(|config| config.growth = Growth::NextStep), Up.into()),
        (behind_a_rival(|config| config.max_length = Some(5)), Up.into()),
    ] {
        assert_eq!(arena.snake(0).safe_moves(), safe);
        assert_safe_moves_are_exact(&arena);
    }
}

#[test]
fn a_bot_with_no_safe_move_takes_one_that_may_survive() {
    let arena = behind_a_rival(|_| {});
    for kind in [ArenaBotKind::Random, ArenaBotKind::Greedy, ArenaBotKind::Hunter] {
        assert_eq!(kind.build().choose(arena.view(), 0), Up, "{kind}");
    }
}

#[test]
fn a_hazard_is_not_safe_if_it_takes_the_last_health_and_has_no_food() {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(1));
    for (health, safe) in [(16, vec![Up, Right, Down]), (15, vec![Right, Down])] {
        let mut position = position_of(&[&[(5, 5), (4, 5), (3, 5)]]);
        position.snakes[0].health = Some(health);
        let mut arena = Arena::from_position(&rules, &position, 0).unwrap();
        arena.put_hazard(Point::new(5, 4)).unwrap();
        arena.put_hazard(Point::new(6, 5)).unwrap();
        arena.put_food(Food::new(Point::new(6, 5), 1)).unwrap();
        assert_eq!(Vec::from_iter(arena.snake(0).safe_moves()), safe);
    }
}
