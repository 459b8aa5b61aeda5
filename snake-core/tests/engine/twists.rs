//! What each twist promises.

use std::collections::BTreeSet;

use proptest::prelude::*;
use snake_core::bots::BotKind;
use snake_core::*;

use crate::generate::{replays, seeded, steps};
use crate::{game_on, points, rules_with, steer};

fn reachable_cells(game: &Game) -> u32 {
    let (board, mut seen, mut pending) = (game.board(), BTreeSet::new(), vec![game.head()]);
    while let Some(at) = pending.pop() {
        if board.is_open(at) && seen.insert(at) {
            pending.extend(Direction::ALL.iter().filter_map(|&way| board.neighbour(at, way)));
        }
    }
    seen.len() as u32
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_new_wall_is_far_from_the_head_touches_no_wall_and_cuts_nothing_off(replay in replays()) {
        for (before, events, game) in steps(&replay) {
            let Some(&Event::WallAppeared(wall)) = events.last() else { continue };
            let touches = |at: Point| at.x.abs_diff(wall.x) <= 1 && at.y.abs_diff(wall.y) <= 1;
            prop_assert!(!before.board().points().any(|at| before.board().is_wall(at) && touches(at)));
            prop_assert!(wall.distance(game.head()) >= replay.rules.config().bricks.min_distance);
            prop_assert_eq!(reachable_cells(&game), game.board().open_cells());
        }
    }

    #[test]
    fn poison_never_takes_the_place_of_the_good_food(replay in replays()) {
        for (_, _, game) in steps(&replay).filter(|(_, _, game)| !game.is_over()) {
            prop_assert!(game.poisons().is_empty() || !game.foods().is_empty(), "{game}");
        }
    }

    #[test]
    fn a_harmless_game_is_never_lost_and_a_trapped_snake_gets_free(replay in replays()) {
        let mut config = replay.rules.config().clone();
        (config.harmless, config.time_limit) = (true, None);
        let mut game = Game::new(&config.validate().unwrap(), replay.seed);
        for &input in &replay.moves {
            game.step(input.or(Some(Direction::Up)));
            let mut trapped = game.clone();
            for _ in 0..=game.length() {
                if trapped.safe_moves().is_empty() {
                    trapped.step(trapped.heading().unwrap_or(Direction::Up));
                }
            }
            prop_assert!(!trapped.safe_moves().is_empty() || trapped.end() == Some(End::Won), "{game}");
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
    assert_eq!((game.step(None).last(), game.end()), (Some(&Event::TimeUp), Some(End::TimeUp)));
}

#[test]
fn greedy_and_the_solver_play_every_twist_sensibly() {
    for twist in Twist::ALL {
        let rules = Rules::preset(twist.name()).unwrap();
        for (kind, seed) in [BotKind::Greedy, BotKind::Solver].into_iter().zip(0..) {
            let (mut game, mut bot) = (Game::new(&rules, seed), kind.build(&rules).unwrap());
            let (mut jumps, mut mistakes) = (0, 0);
            bots::Bot::start(&mut bot, game.view(), 0);
            for _ in 0..600 {
                for event in game.step(bots::Bot::choose(&mut bot, game.view())) {
                    match event {
                        Event::Moved { from, to, .. } => jumps += u32::from(from.distance(to) > 1),
                        Event::AtePoison(_) | Event::Blocked(_) | Event::Collided(_) => {
                            mistakes += 1
                        }
                        _ => {}
                    }
                }
            }
            assert!(game.foods_eaten() >= 20 && mistakes == 0, "{kind} in {twist}:\n{game}");
            assert_eq!(jumps > 0, *twist == Twist::Portals, "{kind} in {twist}");
        }
    }
}

#[test]
fn the_arena_refuses_by_name_every_twist_but_portals() {
    let keys = ["harmless", "bricks.every", "", "poison.count", "food.moves_every", "time_limit"];
    for (twist, key) in Twist::ALL.iter().zip(keys) {
        let mut config = rules_with(|config| twist.apply(config)).config().clone();
        config.snakes = Some(2);
        let refusal = arena::ArenaRules::try_from(config).err();
        assert_eq!(refusal.as_ref().map_or("", RulesError::key), key);
    }
}
