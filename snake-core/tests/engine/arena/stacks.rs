//! Tests stacks of hazard, hazards that heal or are drawn on a map, and the slime of snail mode.

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::arena::{Arena, ArenaPosition, ArenaRules, Cause, MAX_HAZARD_LAYERS};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::training::{AgentView, Observation, Plane, Task, Values};
use snake_core::{Config, Map, Point, PositionError};

use super::{config_from, rules_from};

/// Returns a game of a preset from the line of a position.
fn arena_at(preset: &str, line: &str, change: impl FnOnce(&mut Config)) -> Arena {
    let position: ArenaPosition = line.parse().unwrap();
    let rules = rules_from(preset, |config| {
        config.snakes = Some(position.snakes.len() as u8);
        config.food.min = 0;
        config.food.percent = 0;
        change(config);
    });
    Arena::from_position(&rules, &position, 0).unwrap()
}

#[test]
fn each_layer_costs_its_damage_and_a_negative_one_heals_up_to_full_health() {
    for (damage, before, after) in [(14, 50, 7), (14, 43, 0), (-5, 1, 15), (-14, 90, 100)] {
        let line = format!("5,5LL health={before} hazards=6,5/0,0/6,5/6,5");
        let mut arena = arena_at("battlesnake", &line, |config| config.hazard.damage = damage);
        assert_eq!(arena.snake(0).safe_moves().contains(Right), after > 0);
        arena.step(&[Some(Right)]);
        assert_eq!(arena.snake(0).health(), Some(after));
    }
}

#[test]
fn a_stack_has_a_limit_and_put_hazard_adds_no_layer() {
    let mut arena = arena_at("battlesnake", "5,5LL", |_| {});
    let at = Point::new(0, 0);
    arena.put_hazard(at).unwrap();
    arena.put_hazard(at).unwrap();
    for _ in 1..MAX_HAZARD_LAYERS {
        arena.put_hazard_layer(at).unwrap();
    }
    assert_eq!(arena.put_hazard_layer(at), Err(PositionError::TooManyLayers(at)));
    arena.take_hazard(at).unwrap();
    assert_eq!(arena.hazards(), []);
}

#[test]
fn a_tail_leaves_its_length_in_slime_which_fades() {
    let mut arena = arena_at("battlesnake-snail", "5,5LL", |_| {});
    let mut depths = Vec::new();
    for _ in 0..4 {
        arena.step(&[Some(Right)]);
        depths.push(arena.hazard_layers(Point::new(3, 5)));
    }
    assert_eq!(depths, [3, 2, 1, 0]);
}

#[test]
fn a_snake_that_goes_out_leaves_slime_but_a_growing_one_and_a_tail_under_a_head_do_not() {
    let mut arena = arena_at("battlesnake-snail", "0,0RR 5,2LL growing=1 5,5LDR", |_| {});
    arena.step(&[Some(Left), Some(Right), Some(Down)]);
    assert_eq!(arena.snake(0).end(), Some(Cause::Edge));
    assert_eq!(arena.hazards(), [Point::new(2, 0); 3]);
}

#[test]
fn the_slime_of_a_very_long_snake_stops_at_the_limit() {
    let line = format!("300,1{}", "L".repeat(299));
    let mut arena = arena_at("battlesnake-snail", &line, |config| config.width = 310);
    arena.step(&[Some(Right)]);
    assert_eq!(arena.hazard_layers(Point::new(1, 1)), MAX_HAZARD_LAYERS);
}

#[test]
fn no_bot_walks_into_a_deadly_stack() {
    let line = "5,5LL heading=right health=20 0,0DD foods=7,5,1 hazards=6,5/6,5/5,6/5,6/5,4";
    let arena = arena_at("battlesnake", line, |_| {});
    for kind in [ArenaBotKind::Random, ArenaBotKind::Greedy, ArenaBotKind::Hunter] {
        assert_eq!(kind.build().choose(arena.view(), 0), Up, "{kind}");
    }
}

#[test]
fn greedy_does_not_count_deadly_stacks_as_room() {
    // The food at the top edge has a deadly stack on either side.
    let line = "5,1LL heading=right foods=5,0,1 hazards=4,0/4,0/6,0/6,0";
    let arena = arena_at("battlesnake", line, |config| {
        config.hazard.damage = 50;
        config.trails_after = Some(0);
    });
    assert_ne!(ArenaBotKind::Greedy.build().choose(arena.view(), 0), Up);
}

#[test]
fn a_map_draws_hazards_for_an_arena_with_health() {
    let drawing = ">..~\n.~.<\n....\n";
    let map = Map::with_starts(drawing).unwrap();
    assert_eq!(map.to_string(), drawing);
    let mut config = config_from("battlesnake", |config| {
        config.snakes = Some(2);
        config.set_map(map);
    });
    let rules = ArenaRules::try_from(config.clone()).unwrap();
    assert_eq!(Arena::new(&rules, 0).hazards(), [Point::new(3, 0), Point::new(1, 1)]);

    let mut bare = config.clone();
    bare.set_map(Map::with_starts(&drawing.replace('~', ".")).unwrap());
    assert_ne!(ArenaRules::try_from(bare).unwrap().fingerprint(), rules.fingerprint());

    config.health = None;
    assert_eq!(ArenaRules::try_from(config).unwrap_err().key(), "map");
    let mut lone = Config::default();
    lone.set_map("..>~\n....".parse().unwrap());
    assert_eq!(lone.validate().unwrap_err().key(), "map");
}

#[test]
fn under_solo_the_last_snake_plays_on_and_nobody_wins() {
    let mut arena = arena_at("battlesnake", "0,0RR 1,5RR", |config| config.solo = true);
    arena.step(&[Some(Left), Some(Left)]);
    assert!(!arena.is_over());
    arena.step(&[None, Some(Left)]);
    assert!(arena.is_over());
    assert_eq!(arena.winner(), None);
}

#[test]
fn only_rules_with_slime_have_a_plane_for_the_depth_of_a_stack() {
    let mut task = Task::default();
    task.observation = Observation::Planes;
    let line = "5,5LL hazards=1,0/1,0/2,0";
    let royale = arena_at("battlesnake-royale", line, |_| {});
    let agent = AgentView::of_seat(royale.view(), 0, &task).unwrap();
    assert_eq!(agent.layout().planes().last(), Some(&Plane::Hazards));

    let snail = arena_at("battlesnake-snail", line, |_| {});
    let agent = AgentView::of_seat(snail.view(), 0, &task).unwrap();
    assert!(agent.layout().planes().ends_with(&[Plane::Hazards, Plane::HazardLayers]));
    let mut values = vec![0.0; agent.layout().size()];
    agent.observe(Values::Floats(&mut values)).unwrap();
    let depths = &values[values.len() - snail.board().area()..];
    assert_eq!(depths[..3], [0.0, 2.0 / 32.0, 1.0 / 32.0]);
}
