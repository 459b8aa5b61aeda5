//! Checks what each twist promises. A *twist* is an optional rule, such as portals or poison.

use std::collections::BTreeSet;

use proptest::prelude::*;
use snake_core::bots::{Bot, BotKind};
use snake_core::*;

use crate::bots::WON;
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

/// Returns the rules of a twist on a small board, with any further changes.
fn small_rules(twist: Twist, width: u16, height: u16, change: impl Fn(&mut Config)) -> Rules {
    rules_with(|config| {
        config.width = width;
        config.height = height;
        twist.apply(config);
        change(config);
    })
}

/// Plays the first seeds under the usual limits, and returns each game with its ending.
fn games_of(kind: BotKind, rules: &Rules, seeds: u64) -> Vec<(Game, Stop)> {
    let mut bot = kind.build(rules).unwrap();
    let play_seed = |seed| {
        let mut game = Game::new(rules, seed);
        let stop = play(&mut game, &mut bot, Limits::for_rules(rules));
        (game, stop)
    };
    (0..seeds).map(play_seed).collect()
}

fn total(games: &[(Game, Stop)], measure: impl Fn(&Game) -> u64) -> u64 {
    games.iter().map(|(game, _)| measure(game)).sum()
}

#[test]
fn the_solver_wins_a_chase_in_half_the_steps_of_cycle() {
    let rules = small_rules(Twist::Chase, 12, 10, |config| config.food.min = 2);
    let games = games_of(BotKind::Solver, &rules, 5);
    assert!(games.iter().all(|&(_, stop)| stop == WON));
    let steps_of_cycle = total(&games_of(BotKind::Cycle, &rules, 5), Game::steps);
    assert!(2 * total(&games, Game::steps) <= steps_of_cycle);
}

#[test]
fn the_solver_wins_a_chase_with_one_food_and_on_odd_boards() {
    for (width, height) in [(6, 6), (7, 6), (7, 7)] {
        let rules = small_rules(Twist::Chase, width, height, |_| {});
        for (game, stop) in games_of(BotKind::Solver, &rules, 10) {
            assert_eq!(stop, WON, "{game}");
        }
    }
}

#[test]
fn the_solver_catches_moving_food_on_a_board_too_large_to_search() {
    let rules = small_rules(Twist::Chase, 300, 300, |_| {});
    let mut game = Game::new(&rules, 0);
    let mut limits = Limits::NONE;
    limits.max_steps = Some(20_000);
    let stop = play(&mut game, &mut BotKind::Solver.build(&rules).unwrap(), limits);
    assert_eq!(stop, Stop::MaxSteps);
    assert!(game.foods_eaten() >= 30, "{}", game.foods_eaten());
}

#[test]
fn the_solver_outscores_greedy_among_bricks_and_poison() {
    let bricks = small_rules(Twist::Bricks, 18, 14, |_| {});
    let poison = small_rules(Twist::Poison, 14, 10, |config| config.poison.count = 6);
    for rules in [bricks, poison] {
        let solver = total(&games_of(BotKind::Solver, &rules, 3), Game::score);
        let greedy = total(&games_of(BotKind::Greedy, &rules, 3), Game::score);
        assert!(100 * solver >= 105 * greedy, "{solver} against {greedy}");
    }
}

#[test]
fn a_game_with_poison_stops_when_its_best_length_is_30_laps_old() {
    let rules = small_rules(Twist::Poison, 14, 10, |config| config.poison.count = 10);
    let mut game = Game::new(&rules, 0);
    let mut bot = BotKind::Greedy.build(&rules).unwrap();
    let mut best_length = 0;
    let mut best_since = 0;
    let stop = try_play(&mut game, Limits::for_rules(&rules), |view| {
        if view.length() > best_length {
            best_length = view.length();
            best_since = view.steps();
        }
        Ok::<_, ()>(bot.choose(view))
    });
    assert_eq!(stop, Ok(Stop::Plateau));
    assert_eq!(game.steps(), best_since + 30 * 14 * 10);
}

#[test]
fn a_plateau_has_no_default_without_poison_or_with_a_goal_for_the_score() {
    let with_goal = small_rules(Twist::Poison, 14, 10, |config| config.goal.score = Some(500));
    for rules in [with_goal, Rules::default(), Rules::preset("zen").unwrap()] {
        assert_eq!(Limits::for_rules(&rules).max_plateau, None);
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
