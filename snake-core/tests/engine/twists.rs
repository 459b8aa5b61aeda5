//! Checks what each twist promises. A *twist* is an optional rule, such as portals or poison.

use std::collections::BTreeSet;

use proptest::prelude::*;
use snake_core::bots::{Bot, BotKind};
use snake_core::*;

use crate::generate::{Step, replays, seeded, steps};
use crate::{game_on, points, rules_with, steer};

/// Counts the open cells that the head can reach, as if the body were not there.
fn reachable_cells(game: &Game) -> u32 {
    let board = game.board();
    let mut seen = BTreeSet::new();
    let mut pending = vec![game.head()];
    while let Some(at) = pending.pop() {
        if board.is_open(at) && seen.insert(at) {
            pending.extend(
                Direction::ALL.iter().filter_map(|&direction| board.neighbour(at, direction)),
            );
        }
    }
    seen.len() as u32
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_new_wall_is_far_from_the_head_touches_no_wall_and_cuts_nothing_off(replay in replays()) {
        for Step { before, events, after: game, .. } in steps(&replay) {
            let Some(&Event::WallAppeared(wall)) = events.last() else { continue };
            let touches = |at: Point| at.x.abs_diff(wall.x) <= 1 && at.y.abs_diff(wall.y) <= 1;
            for at in before.board().points().filter(|&at| touches(at)) {
                prop_assert!(!before.board().is_wall(at));
            }
            prop_assert!(wall.distance(game.head()) >= replay.rules.config().bricks.min_distance);
            prop_assert_eq!(reachable_cells(&game), game.board().open_cells());
        }
    }

    #[test]
    fn poison_never_takes_the_place_of_the_good_food(replay in replays()) {
        for Step { after: game, .. } in steps(&replay) {
            if !game.is_over() && !game.poisons().is_empty() {
                prop_assert!(!game.foods().is_empty(), "{game}");
            }
        }
    }

    #[test]
    fn a_harmless_game_is_never_lost_and_a_trapped_snake_gets_free(replay in replays()) {
        let mut config = replay.rules.config().clone();
        config.harmless = true;
        config.time_limit = None;
        let mut game = Game::new(&config.validate().unwrap(), replay.seed);
        for &input in &replay.moves {
            game.step(input.or(Some(Direction::Up)));
            // Each blocked step frees one cell, so the snake must get free within its length.
            let mut trapped = game.clone();
            for _ in 0..=game.length() {
                if trapped.safe_moves().is_empty() {
                    trapped.step(trapped.heading().unwrap_or(Direction::Up));
                }
            }
            let is_free = !trapped.safe_moves().is_empty();
            prop_assert!(is_free || trapped.end() == Some(End::Won), "{game}");
        }
    }
}

#[test]
fn a_move_into_a_portal_comes_out_beyond_its_twin() {
    let mut game = game_on("..>1...\n.......\n....1..", &[(0, 2)], |_| {});
    steer(&mut game, "RR");
    assert_eq!(Vec::from_iter(game.body()), points(&[(6, 2), (5, 2), (2, 0)]));
    assert_eq!(game.board().open_cells(), 19);
}

#[test]
fn a_sprint_ends_on_its_last_step() {
    let mut game = game_on("..>....\n.......", &[(0, 1)], |config| config.time_limit = Some(2));
    assert!(game.step(None).is_plain_move());
    assert_eq!(game.step(None).last(), Some(&Event::TimeUp));
    assert_eq!(game.end(), Some(End::TimeUp));
}

/// Asserts that a bot eats well under a twist, makes no mistake, and uses portals if there are any.
fn assert_plays_sensibly(kind: BotKind, twist: Twist, seed: u64) {
    let rules = Rules::preset(twist.name()).unwrap();
    let mut game = Game::new(&rules, seed);
    let mut bot = kind.build(&rules).unwrap();
    let mut has_jumped = false;
    bot.start(game.view(), 0);
    for _ in 0..600 {
        for event in game.step(bot.choose(game.view())) {
            let is_mistake =
                matches!(event, Event::AtePoison(_) | Event::Blocked(_) | Event::Collided(_));
            assert!(!is_mistake, "{kind} in {twist}:\n{game}");
            if let Event::Moved { from, to, .. } = event {
                has_jumped |= from.distance(to) > 1;
            }
        }
    }
    assert!(game.foods_eaten() >= 20, "{kind} in {twist}:\n{game}");
    assert_eq!(has_jumped, twist == Twist::Portals, "{kind} in {twist}");
}

#[test]
fn greedy_and_the_solver_play_every_twist_sensibly() {
    for &twist in Twist::ALL {
        assert_plays_sensibly(BotKind::Greedy, twist, 0);
        assert_plays_sensibly(BotKind::Solver, twist, 1);
    }
}

#[test]
fn the_arena_refuses_by_name_every_twist_but_portals() {
    let refused_keys = [
        (Twist::Zen, Some("harmless")),
        (Twist::Bricks, Some("bricks.every")),
        (Twist::Portals, None),
        (Twist::Poison, Some("poison.count")),
        (Twist::Chase, Some("food.moves_every")),
        (Twist::Sprint, Some("time_limit")),
    ];
    for (twist, key) in refused_keys {
        let mut config = rules_with(|config| twist.apply(config)).config().clone();
        config.snakes = Some(2);
        let error = arena::ArenaRules::try_from(config).err();
        assert_eq!(error.as_ref().map(RulesError::key), key);
    }
}
