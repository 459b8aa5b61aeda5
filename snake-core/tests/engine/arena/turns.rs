//! Tests single turns whose outcome is easy to get wrong.

use snake_core::arena::{Arena, ArenaPosition, ArenaReplay, ArenaRules, Cause};
use snake_core::{Config, Direction, Food, Point, PositionError, Tail};

use super::{position_of, rules_from};
use crate::points;

/// What has become of a snake.
#[derive(Debug, PartialEq)]
enum Status {
    Alive,
    Out(Cause),
    /// The snake is out, and this rival is named in its fate.
    OutBy(Cause, usize),
}

use Status::{Alive, Out, OutBy};

fn statuses(arena: &Arena) -> Vec<Status> {
    let mut statuses = Vec::new();
    for snake in arena.snakes() {
        statuses.push(match snake.fate() {
            None => Alive,
            Some(fate) => fate.by.map_or(Out(fate.cause), |rival| OutBy(fate.cause, rival)),
        });
    }
    statuses
}

/// Returns a game of `battlesnake` with these bodies, after one turn. `moves` has a letter for each
/// seat.
fn after(
    bodies: &[&[(i32, i32)]],
    moves: &str,
    change: impl FnOnce(&mut Config, &mut ArenaPosition),
) -> Arena {
    let mut position = position_of(bodies);
    let rules = rules_from("battlesnake", |config| {
        config.snakes = Some(bodies.len() as u8);
        change(config, &mut position);
    });
    let mut arena = Arena::from_position(&rules, &position, 0).unwrap();
    let inputs: Vec<_> = moves.chars().map(Direction::from_letter).collect();
    arena.step_without_draws(&inputs);
    arena
}

#[test]
fn equal_heads_both_eat_and_both_go_out() {
    let arena = after(&[&[(1, 0), (0, 0)], &[(3, 0), (4, 0)]], "RL", |_, position| {
        position.foods.push(Food::new(Point::new(2, 0), 1));
    });
    assert_eq!(statuses(&arena), [OutBy(Cause::Head, 1), OutBy(Cause::Head, 0)]);
    assert_eq!(arena.foods(), []);
    assert_eq!(arena.snake(1).due_length(), 3);
    assert!(arena.is_over());
    assert_eq!(arena.winner(), None);
}

#[test]
fn heads_that_swap_each_hit_a_body_at_any_length() {
    for first in [&[(1, 0)][..], &[(1, 0), (0, 0)]] {
        let arena = after(&[first, &[(2, 0)]], "RL", |_, _| {});
        assert_eq!(statuses(&arena), [OutBy(Cause::Snake, 1), OutBy(Cause::Snake, 0)]);
    }
}

#[test]
fn a_tail_gives_way_unless_it_is_solid_or_its_snake_grows() {
    let bodies = [&[(1, 0), (0, 0)][..], &[(3, 0), (2, 0)]];
    let passable = after(&bodies, "RR", |_, _| {});
    assert_eq!(statuses(&passable), [Alive, Alive]);
    let solid = after(&bodies, "RR", |config, _| config.tail = Tail::Solid);
    assert_eq!(statuses(&solid), [OutBy(Cause::Snake, 1), Alive]);
    let growing = after(&bodies, "RR", |_, position| position.snakes[1].growing = 1);
    assert_eq!(statuses(&growing), [OutBy(Cause::Snake, 1), Alive]);
}

#[test]
fn a_snake_that_starves_blocks_nobody_and_one_that_collides_still_does() {
    let bodies = [&[(2, 1), (2, 2)][..], &[(3, 0), (2, 0), (1, 0), (0, 0)]];
    let starved = after(&bodies, "UR", |_, position| position.snakes[1].health = Some(1));
    assert_eq!(statuses(&starved), [Alive, Out(Cause::Starved)]);
    let collided = after(&bodies, "UL", |_, _| {});
    assert_eq!(statuses(&collided), [OutBy(Cause::Snake, 1), Out(Cause::Body)]);
}

#[test]
fn food_on_a_hazard_does_no_harm() {
    let arena = after(&[&[(0, 0)], &[(0, 5)]], "RR", |_, position| {
        position.hazards = points(&[(1, 0), (1, 5)]);
        position.foods.push(Food::new(Point::new(1, 0), 1));
    });
    assert_eq!(arena.snake(0).health(), Some(100));
    assert_eq!(arena.snake(1).health(), Some(85));
    assert!(arena.to_string().starts_with(".A....."));
}

#[test]
fn a_finished_game_does_not_change_and_has_no_events() {
    let mut arena = after(&[&[(0, 0)], &[(0, 5)]], "UR", |_, _| {});
    let fate = arena.snake(0).fate().unwrap();
    assert_eq!(fate.at, Point::new(0, -1));
    assert_eq!(fate.turn, 1);
    let finished = arena.clone();
    arena.step(&[]);
    assert_eq!(arena.events().count(), 0);
    assert_eq!(arena.winner(), Some(1));
    assert_eq!(arena, finished);
}

#[test]
fn a_view_and_its_forks_hide_what_is_to_come() {
    let script = points(&[(0, 0), (1, 0), (2, 0), (3, 0)]);
    let arena = Arena::new(&rules_from("duel", |config| config.food.script = script), 987_654);
    let view = arena.view();
    let fork = view.fork(1);
    assert!(view.rules().config().food.script.is_empty());
    assert!(fork.rules().config().food.script.is_empty());
    assert!(!format!("{view:?} {fork:?}").contains("987654"));
}

#[test]
fn a_position_that_cannot_occur_is_refused() {
    let rules = rules_from("battlesnake", |config| config.snakes = Some(2));
    let refusal = |change: fn(&mut ArenaPosition)| {
        let mut position = position_of(&[&[(1, 1)], &[(5, 5)]]);
        change(&mut position);
        Arena::from_position(&rules, &position, 0).unwrap_err()
    };
    assert_eq!(refusal(|position| position.snakes.truncate(1)), PositionError::SnakeCount);
    assert_eq!(refusal(|position| position.snakes[1].health = Some(101)), PositionError::Health(1));
    assert_eq!(
        refusal(|position| position.snakes[1] = position.snakes[0].clone()),
        PositionError::Overlap(Point::new(1, 1))
    );
    assert_eq!(
        refusal(|position| position.hazards.push(Point::new(11, 0))),
        PositionError::NotOpen(Point::new(11, 0))
    );
}

#[test]
fn a_forfeit_never_has_a_cause_of_the_rules() {
    for &cause in Cause::ALL {
        let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 0);
        let mut arena = replay.start().unwrap();
        arena.forfeit(1, cause);
        replay.record(&arena, &[]);
        arena.step(&[]);
        let expected = if cause == Cause::BotTimeout { cause } else { Cause::BotError };
        assert_eq!(statuses(&arena), [Alive, Out(expected)]);
        assert_eq!(replay.forfeits, [None, Some(expected)]);
    }
}

#[test]
fn with_refilled_health_a_hazard_kills_at_once_or_not_at_all() {
    let on_a_hazard = |health: Option<u32>, damage: i64| {
        after(&[&[(1, 0), (0, 0)]], "R", |config, position| {
            config.health = health;
            config.refill_health = health.is_some();
            config.hazard.damage = damage;
            position.hazards.push(Point::new(2, 0));
        })
    };
    assert_eq!(on_a_hazard(Some(100), 98).snake(0).health(), Some(100));
    assert_eq!(statuses(&on_a_hazard(Some(100), 99)), [Out(Cause::Hazard)]);
    assert_eq!(statuses(&on_a_hazard(None, 100)), [Alive]);
}
