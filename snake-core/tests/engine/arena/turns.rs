//! Single turns whose outcome is easy to get wrong.

use snake_core::arena::Cause::*;
use snake_core::arena::*;
use snake_core::*;

use super::rules_from;
use crate::points;

type Ends = Vec<Option<(Cause, Option<usize>)>>;

/// The arena of `battlesnake` with these bodies, after a turn of these moves.
fn after(
    bodies: &[&[(i32, i32)]],
    moves: &str,
    change: impl FnOnce(&mut Config, &mut ArenaPosition),
) -> Arena {
    let mut position =
        ArenaPosition::new(bodies.iter().map(|body| SnakePosition::new(points(body))));
    let rules = rules_from("battlesnake", |config| {
        config.snakes = Some(bodies.len() as u8);
        change(config, &mut position);
    });
    let mut arena = Arena::from_position(&rules, &position, 0).unwrap();
    arena.step_without_draws(&Vec::from_iter(moves.chars().map(Direction::from_letter)));
    arena
}

fn ends(arena: &Arena) -> Ends {
    arena.snakes().map(|snake| snake.fate().map(|fate| (fate.cause, fate.by))).collect()
}

#[test]
fn equal_heads_both_eat_and_both_go_out() {
    let food = Food::new(Point::new(2, 0), 1);
    let arena = after(&[&[(1, 0), (0, 0)], &[(3, 0), (4, 0)]], "RL", |_, position| {
        position.foods.push(food)
    });
    assert_eq!(ends(&arena), [Some((Head, Some(1))), Some((Head, Some(0)))]);
    assert_eq!((arena.foods(), arena.snake(1).due_length()), (&[][..], 3));
    assert_eq!((arena.is_over(), arena.winner()), (true, None));
}

#[test]
fn heads_that_swap_each_hit_a_body_at_any_length() {
    for bodies in [[&[(1, 0)][..], &[(2, 0)]], [&[(1, 0), (0, 0)], &[(2, 0)]]] {
        assert_eq!(
            ends(&after(&bodies, "RL", |_, _| {})),
            [Some((Snake, Some(1))), Some((Snake, Some(0)))]
        );
    }
}

#[test]
fn a_tail_gives_way_unless_it_is_solid_or_its_snake_grows() {
    let bodies = [&[(1, 0), (0, 0)][..], &[(3, 0), (2, 0)]];
    let hit = [Some((Snake, Some(1))), None];
    assert_eq!(ends(&after(&bodies, "RR", |_, _| {})), [None, None]);
    assert_eq!(ends(&after(&bodies, "RR", |config, _| config.tail = Tail::Solid)), hit);
    assert_eq!(ends(&after(&bodies, "RR", |_, position| position.snakes[1].growing = 1)), hit);
}

#[test]
fn a_snake_that_starves_blocks_nobody_and_one_that_collides_still_does() {
    let bodies = [&[(2, 1), (2, 2)][..], &[(3, 0), (2, 0), (1, 0), (0, 0)]];
    let starved = after(&bodies, "UR", |_, position| position.snakes[1].health = Some(1));
    assert_eq!(ends(&starved), [None, Some((Starved, None))]);
    assert_eq!(
        ends(&after(&bodies, "UL", |_, _| {})),
        [Some((Snake, Some(1))), Some((Body, None))]
    );
}

#[test]
fn food_on_a_hazard_does_no_harm() {
    let arena = after(&[&[(0, 0)], &[(0, 5)]], "RR", |_, position| {
        position.hazards = points(&[(1, 0), (1, 5)]);
        position.foods.push(Food::new(Point::new(1, 0), 1));
    });
    assert_eq!(Vec::from_iter(arena.snakes().map(ArenaSnake::health)), [Some(100), Some(85)]);
    assert!(arena.to_string().starts_with(".A....."));
}

#[test]
fn a_finished_game_does_not_change_and_has_no_events() {
    let mut arena = after(&[&[(0, 0)], &[(0, 5)]], "UR", |_, _| {});
    assert_eq!(
        arena.snake(0).fate().map(|fate| (fate.at, fate.turn)),
        Some((Point::new(0, -1), 1))
    );
    let finished = arena.clone();
    arena.step(&[]);
    assert_eq!((arena.events().count(), arena.winner(), &arena), (0, Some(1), &finished));
}

#[test]
fn a_view_and_its_forks_hide_what_is_to_come() {
    let script = points(&[(0, 0), (1, 0), (2, 0), (3, 0)]);
    let arena = Arena::new(&rules_from("duel", |config| config.food.script = script), 987_654);
    assert!(arena.view().rules().config().food.script.is_empty());
    assert!(arena.view().fork(1).rules().config().food.script.is_empty());
    assert!(!format!("{:?} {:?}", arena.view(), arena.view().fork(1)).contains("987654"));
}

#[test]
fn a_position_that_cannot_occur_is_refused() {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(2));
    let refusal = |change: fn(&mut ArenaPosition)| {
        let mut position = Arena::new(&rules, 0).position();
        change(&mut position);
        Arena::from_position(&rules, &position, 0).unwrap_err()
    };
    assert_eq!(refusal(|position| position.snakes.truncate(1)), PositionError::SnakeCount);
    assert_eq!(refusal(|position| position.snakes[1].health = Some(101)), PositionError::Health(1));
    assert!(matches!(
        refusal(|position| position.snakes[1] = position.snakes[0].clone()),
        PositionError::Overlap(_)
    ));
    assert!(matches!(
        refusal(|position| position.hazards.push(Point::new(11, 0))),
        PositionError::NotOpen(_)
    ));
}

#[test]
fn a_forfeit_never_has_a_cause_of_the_rules() {
    for &cause in Cause::ALL {
        let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 0);
        let mut arena = replay.start().unwrap();
        arena.forfeit(1, cause);
        replay.record(&arena, &[]);
        arena.step(&[]);
        let expected = if cause == BotTimeout { BotTimeout } else { BotError };
        assert_eq!(ends(&arena), [None, Some((expected, None))]);
        assert_eq!(replay.forfeits, [None, Some(expected)]);
    }
}

#[test]
fn with_refilled_health_a_hazard_kills_at_once_or_not_at_all() {
    let on_a_hazard = |health: Option<u32>, damage: u32| {
        after(&[&[(1, 0), (0, 0)]], "R", |config, position| {
            config.health = health;
            config.refill_health = health.is_some();
            config.hazard.damage = damage;
            position.hazards.push(Point::new(2, 0));
        })
    };
    assert_eq!(on_a_hazard(Some(100), 98).snake(0).health(), Some(100));
    assert_eq!(ends(&on_a_hazard(Some(100), 99)), [Some((Hazard, None))]);
    assert_eq!(ends(&on_a_hazard(None, 100)), [None]);
}
