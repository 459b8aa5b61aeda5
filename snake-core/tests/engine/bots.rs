//! Tests of how the built-in bots for one snake behave. `guarantees.rs` tests where they must win.

use proptest::prelude::*;
use snake_core::bots::{Bot, BotKind};
use snake_core::*;

use crate::generate::{replays, rules, seeded};
use crate::{game_on, rules_with};

pub const WON: Stop = Stop::Over(End::Won);

/// A game whose rules allow no win is stopped after this many steps.
const STEPS_OF_ENDLESS_GAME: u64 = 500;

/// Lets a new bot of this kind play the game until it stops, and returns why it stopped.
pub fn finish(kind: BotKind, game: &mut Game) -> Stop {
    let mut limits = Limits::for_rules(game.rules());
    if limits.max_steps.is_some() {
        limits.max_steps = Some(STEPS_OF_ENDLESS_GAME);
    }
    let mut bot = kind.build(game.rules()).unwrap();
    play(game, &mut bot, limits)
}

pub fn variants_without_twists() -> impl Iterator<Item = &'static Preset> {
    Preset::variants().iter().filter(|preset| !has_a_twist(&preset.config()))
}

fn has_a_twist(config: &Config) -> bool {
    Twist::ALL.iter().any(|twist| twist.is_in(config))
}

/// Returns a preset's rules on another board, or `None` if they are not valid there.
pub fn resized(preset: &Preset, width: u16, height: u16, wrap: Wrap) -> Option<Rules> {
    let mut config = preset.config();
    config.width = width;
    config.height = height;
    config.wrap = wrap;
    // The preset's own starting cell may lie outside the new board.
    if config.start.unfold {
        config.start.at = StartAt::Cell(Point::new(0, 1));
    }
    config.validate().ok()
}

fn benchmark_rules(width: u16, height: u16) -> Rules {
    resized(Preset::find("benchmark").unwrap(), width, height, Wrap::None).unwrap()
}

fn default_rules_on(width: u16, height: u16) -> Rules {
    rules_with(|config| {
        config.width = width;
        config.height = height;
    })
}

fn at_most(steps: u64) -> Limits {
    let mut limits = Limits::NONE;
    limits.max_steps = Some(steps);
    limits
}

/// Checks that a bot reaches a score on a map, for each of 100 seeds.
fn assert_always_scores(kind: BotKind, map: &str, score: u64) {
    let mut game = game_on(map, &[], |config| config.goal.score = Some(score));
    for seed in 0..100 {
        game.restart(seed);
        assert_eq!(finish(kind, &mut game), WON, "{kind}, seed {seed}:\n{game}");
    }
}

#[test]
fn the_solver_fills_10x10_in_under_900_steps_on_average() {
    let games = 300;
    let mut game = Game::new(&benchmark_rules(10, 10), 0);
    let mut total_steps = 0;
    for seed in 0..games {
        game.restart(seed);
        assert_eq!(finish(BotKind::Solver, &mut game), WON);
        total_steps += game.steps();
    }
    assert!(total_steps < games * 900);
}

#[test]
fn the_solver_fills_a_large_board_in_few_steps() {
    let mut game = Game::new(&benchmark_rules(72, 71), 0);
    assert_eq!(finish(BotKind::Solver, &mut game), WON);
    // The limit is 0.045 N² steps for N cells. A fixed cycle takes about 0.25 N².
    let cells: u64 = 72 * 71;
    assert!(game.steps() < 45 * cells.pow(2) / 1000, "{}", game.steps());
}

#[test]
fn the_solver_fills_a_corridor_that_it_does_not_search() {
    let rules = rules_with(|config| {
        config.width = 150;
        config.height = 3;
        config.food.min = 4;
    });
    assert_eq!(finish(BotKind::Solver, &mut Game::new(&rules, 0)), WON);
}

#[test]
fn every_bot_keeps_eating_on_the_largest_board() {
    let rules = default_rules_on(1024, 1024);
    for kind in [BotKind::Solver, BotKind::Greedy] {
        let mut game = Game::new(&rules, 0);
        let mut bot = kind.build(&rules).unwrap();
        assert_eq!(play(&mut game, &mut bot, at_most(10_000)), Stop::MaxSteps);
        assert!(game.score() >= 8, "{kind}");
    }
}

#[test]
fn the_solver_takes_over_from_another_player_and_wins() {
    let rules = default_rules_on(10, 10);
    for seed in 0..30 {
        let mut game = Game::new(&rules, seed);
        let mut greedy = BotKind::Greedy.build(&rules).unwrap();
        play(&mut game, &mut greedy, at_most(100 + 10 * seed));
        assert_eq!(finish(BotKind::Solver, &mut game), WON, "seed {seed}");
    }
}

#[test]
fn the_solver_takes_bonuses() {
    let rules = resized(Preset::find("arcade").unwrap(), 10, 10, Wrap::Both).unwrap();
    let mut game = Game::new(&rules, 0);
    assert_eq!(finish(BotKind::Solver, &mut game), WON);
    assert!(game.score() > game.foods_eaten() + 200);
}

#[test]
fn greedy_leaves_food_in_a_dead_end_and_takes_the_safe_one() {
    let map = "..>...\n\
               ....##\n\
               ......";
    let mut game = game_on(map, &[(5, 0), (0, 2)], |config| config.food.min = 2);
    let mut bot = BotKind::Greedy.build(game.rules()).unwrap();
    while game.score() == 0 {
        game.step(bot.choose(game.view()));
    }
    assert_eq!(game.head(), Point::new(0, 2));
    assert_eq!(game.steps(), 4);
}

#[test]
fn greedy_does_not_circle_for_ever() {
    let rules = rules_with(|config| {
        config.width = 8;
        config.height = 8;
        config.goal.length = Some(55);
    });
    for seed in 0..40 {
        assert_eq!(finish(BotKind::Greedy, &mut Game::new(&rules, seed)), WON, "seed {seed}");
    }
}

#[test]
fn greedy_and_the_solver_see_that_the_body_will_have_left_a_door() {
    let door_in_the_middle = "....#.....\n\
                              ....#.....\n\
                              ..>.......\n\
                              ....#.....\n\
                              ....#.....";
    let door_at_the_edge = "..>..#....\n\
                            .....#....\n\
                            .....#....\n\
                            ..........";
    for map in [door_in_the_middle, door_at_the_edge] {
        assert_always_scores(BotKind::Greedy, map, 8);
        assert_always_scores(BotKind::Solver, map, 8);
    }
}

#[test]
fn greedy_leaves_itself_a_way_back_out_of_a_corridor() {
    let map = ".......#............\n\
               .......#............\n\
               .......#..##########\n\
               ..>....#............\n\
               ....................\n\
               #########...........\n\
               #########...........";
    assert_always_scores(BotKind::Greedy, map, 30);
}

/// Plays as many moves as the board has cells, and returns the cells that the head enters.
fn play_one_lap(game: &mut Game, bot: &mut impl Bot) -> Vec<Point> {
    let mut heads = Vec::new();
    for _ in 0..game.board().area() {
        game.step(bot.choose(game.view()));
        heads.push(game.head());
    }
    heads
}

#[test]
fn cycle_repeats_one_tour_of_every_cell() {
    for preset in variants_without_twists() {
        let rules = preset.rules();
        let mut game = Game::new(&rules, 1);
        let mut bot = BotKind::Cycle.build(&rules).unwrap();
        bot.start(game.view(), 0);

        let mut first_lap = play_one_lap(&mut game, &mut bot);
        let second_lap = play_one_lap(&mut game, &mut bot);
        assert_eq!(first_lap, second_lap);
        first_lap.sort();
        first_lap.dedup();
        assert_eq!(first_lap.len(), rules.board().area());
    }
}

#[test]
fn cycle_says_why_a_board_has_none() {
    let error = BotKind::Cycle.build(&default_rules_on(5, 7)).unwrap_err();
    assert!(error.to_string().contains("5x7 board has none"));
}

#[test]
fn random_is_uniform_among_the_safe_moves() {
    let game = Game::new(&Rules::default(), 0);
    let mut bot = BotKind::Random.build(game.rules()).unwrap();
    let mut counts = [0; Direction::ALL.len()];
    for _ in 0..30_000 {
        counts[bot.choose(game.view()) as usize] += 1;
    }
    // The snake heads right, so its neck is on the left.
    for direction in [Direction::Up, Direction::Right, Direction::Down] {
        assert!((9_700..10_300).contains(&counts[direction as usize]), "{counts:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_bot_takes_over_anywhere_and_makes_a_safe_move_while_there_is_one(
        replay in replays(),
        takeover_step in 0..99_usize,
    ) {
        for kind in [BotKind::Random, BotKind::Greedy, BotKind::Solver] {
            let mut game = replay.game_after(takeover_step);
            let mut bot = kind.build(&replay.rules).unwrap();
            for _ in 0..60 {
                let choice = bot.choose(game.view());
                let safe_moves = game.safe_moves();
                prop_assert!(safe_moves.is_empty() || safe_moves.contains(choice));
                game.step(choice);
            }
        }
    }

    #[test]
    fn a_bot_plays_a_game_alike_whatever_it_played_before(rules in rules(), seed: u64) {
        let limits = at_most(200);
        for name in BotKind::NAMES {
            let kind: BotKind = name.parse().unwrap();
            let Ok(mut used_bot) = kind.build(&rules) else { continue };
            let mut fresh_bot = used_bot.clone();
            let other_seed = !seed;
            play(&mut Game::new(&rules, other_seed), &mut used_bot, limits);

            let mut game_of_used_bot = Game::new(&rules, seed);
            let mut game_of_fresh_bot = Game::new(&rules, seed);
            play(&mut game_of_used_bot, &mut used_bot, limits);
            play(&mut game_of_fresh_bot, &mut fresh_bot, limits);
            prop_assert_eq!(game_of_used_bot, game_of_fresh_bot);
        }
    }
}
