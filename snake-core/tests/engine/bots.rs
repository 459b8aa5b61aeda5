//! What the built-in bots promise.

use proptest::prelude::*;
use snake_core::bots::{Bot, BotKind};
use snake_core::*;

use crate::generate::{replays, rules, seeded};
use crate::{game_on, rules_with};

pub const WON: Stop = Stop::Over(End::Won);

pub fn finish(kind: BotKind, game: &mut Game) -> Stop {
    let mut limits = Limits::for_rules(game.rules());
    limits.max_steps = limits.max_steps.map(|_| 500);
    play(game, &mut kind.build(game.rules()).unwrap(), limits)
}

pub fn variants_without_twists() -> impl Iterator<Item = &'static Preset> {
    let is_plain = |preset: &&Preset| !Twist::ALL.iter().any(|twist| twist.is_in(&preset.config()));
    Preset::variants().iter().filter(is_plain)
}

pub fn resized(preset: &Preset, width: u16, height: u16, wrap: Wrap) -> Option<Rules> {
    let mut config = preset.config();
    (config.width, config.height, config.wrap) = (width, height, wrap);
    if config.start.unfold {
        config.start.at = StartAt::Cell(Point::new(0, 1));
    }
    config.validate().ok()
}

#[test]
fn the_solver_fills_10x10_in_under_900_steps_on_average() {
    let rules = resized(Preset::find("benchmark").unwrap(), 10, 10, Wrap::None).unwrap();
    let mut game = Game::new(&rules, 0);
    let steps = (0..300).map(|seed| {
        game.restart(seed);
        assert_eq!(finish(BotKind::Solver, &mut game), WON);
        game.steps()
    });
    assert!(steps.sum::<u64>() < 300 * 900);
}

#[test]
fn the_solver_fills_a_large_board_in_few_steps() {
    let rules = resized(Preset::find("benchmark").unwrap(), 72, 71, Wrap::None).unwrap();
    let mut game = Game::new(&rules, 0);
    assert_eq!(finish(BotKind::Solver, &mut game), WON);
    assert!(game.steps() < 45 * (72 * 71_u64).pow(2) / 1000, "{}", game.steps());
}

#[test]
fn the_solver_fills_a_corridor_that_it_does_not_search() {
    let rules = rules_with(|config| (config.width, config.height, config.food.min) = (150, 3, 4));
    assert_eq!(finish(BotKind::Solver, &mut Game::new(&rules, 0)), WON);
}

#[test]
fn every_bot_keeps_eating_on_the_largest_board() {
    let rules = rules_with(|config| (config.width, config.height) = (1024, 1024));
    let mut limits = Limits::NONE;
    limits.max_steps = Some(10_000);
    for kind in [BotKind::Solver, BotKind::Greedy] {
        let mut game = Game::new(&rules, 0);
        assert_eq!(play(&mut game, &mut kind.build(&rules).unwrap(), limits), Stop::MaxSteps);
        assert!(game.score() >= 8, "{kind}");
    }
}

#[test]
fn the_solver_takes_over_from_another_player_and_wins() {
    let rules = rules_with(|config| (config.width, config.height) = (10, 10));
    for seed in 0..30 {
        let (mut game, mut limits) = (Game::new(&rules, seed), Limits::NONE);
        limits.max_steps = Some(100 + 10 * seed);
        play(&mut game, &mut BotKind::Greedy.build(&rules).unwrap(), limits);
        assert_eq!(finish(BotKind::Solver, &mut game), WON, "seed {seed}");
    }
}

#[test]
fn the_solver_takes_bonuses() {
    let mut game =
        Game::new(&resized(Preset::find("arcade").unwrap(), 10, 10, Wrap::Both).unwrap(), 0);
    assert_eq!(finish(BotKind::Solver, &mut game), WON);
    assert!(game.score() > game.foods_eaten() + 200);
}

#[test]
fn greedy_leaves_food_in_a_dead_end_and_takes_the_safe_one() {
    let mut game =
        game_on("..>...\n....##\n......", &[(5, 0), (0, 2)], |config| config.food.min = 2);
    let mut bot = BotKind::Greedy.build(game.rules()).unwrap();
    while game.score() == 0 {
        game.step(bot.choose(game.view()));
    }
    assert_eq!((game.head(), game.steps()), (Point::new(0, 2), 4));
}

#[test]
fn greedy_does_not_circle_for_ever() {
    let rules =
        rules_with(|config| (config.width, config.height, config.goal.length) = (8, 8, Some(55)));
    for seed in 0..40 {
        assert_eq!(finish(BotKind::Greedy, &mut Game::new(&rules, seed)), WON, "seed {seed}");
    }
}

#[test]
fn greedy_and_the_solver_see_that_the_body_will_have_left_a_door() {
    let rooms = [
        "....#.....\n....#.....\n..>.......\n....#.....\n....#.....",
        "..>..#....\n.....#....\n.....#....\n..........",
    ];
    for (map, kind) in
        rooms.into_iter().flat_map(|map| [(map, BotKind::Greedy), (map, BotKind::Solver)])
    {
        let mut game = game_on(map, &[], |config| config.goal.score = Some(8));
        for seed in 0..100 {
            game.restart(seed);
            assert_eq!(finish(kind, &mut game), WON, "{kind}, seed {seed}:\n{game}");
        }
    }
}

#[test]
fn greedy_leaves_itself_a_way_back_out_of_a_corridor() {
    let map = ".......#............\n.......#............\n.......#..##########\n..>....#............\n\
               ....................\n#########...........\n#########...........";
    let mut game = game_on(map, &[], |config| config.goal.score = Some(30));
    for seed in 0..100 {
        game.restart(seed);
        assert_eq!(finish(BotKind::Greedy, &mut game), WON, "seed {seed}:\n{game}");
    }
}

#[test]
fn cycle_repeats_one_tour_of_every_cell() {
    for preset in variants_without_twists() {
        let rules = preset.rules();
        let (mut game, mut bot) = (Game::new(&rules, 1), BotKind::Cycle.build(&rules).unwrap());
        bot.start(game.view(), 0);
        let mut lap = || -> Vec<Point> {
            (0..rules.board().area())
                .map(|_| (game.step(bot.choose(game.view())), game.head()).1)
                .collect()
        };
        let (mut first, second) = (lap(), lap());
        assert_eq!(first, second);
        first.sort();
        first.dedup();
        assert_eq!(first.len(), rules.board().area());
    }
}

#[test]
fn cycle_says_why_a_board_has_none() {
    let rules = rules_with(|config| (config.width, config.height) = (5, 7));
    assert!(BotKind::Cycle.build(&rules).unwrap_err().to_string().contains("5x7 board has none"));
}

#[test]
fn random_is_uniform_among_the_safe_moves() {
    let game = Game::new(&Rules::default(), 0);
    let (mut bot, mut counts) = (BotKind::Random.build(game.rules()).unwrap(), [0; 4]);
    (0..30_000).for_each(|_| counts[bot.choose(game.view()) as usize] += 1);
    assert!(counts[..3].iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_bot_takes_over_anywhere_and_makes_a_safe_move_while_there_is_one(replay in replays(), cut in 0..99_usize) {
        for kind in [BotKind::Random, BotKind::Greedy, BotKind::Solver] {
            let (mut game, mut bot) = (replay.game_after(cut), kind.build(&replay.rules).unwrap());
            for _ in 0..60 {
                let (choice, safe) = (bot.choose(game.view()), game.safe_moves());
                prop_assert!(safe.is_empty() || safe.contains(choice));
                game.step(choice);
            }
        }
    }

    #[test]
    fn a_bot_plays_a_game_alike_whatever_it_played_before(rules in rules(), seed: u64) {
        let mut limits = Limits::NONE;
        limits.max_steps = Some(200);
        for name in BotKind::NAMES {
            let Ok(mut used) = name.parse::<BotKind>().unwrap().build(&rules) else { continue };
            let mut fresh = used.clone();
            play(&mut Game::new(&rules, !seed), &mut used, limits);
            let [mut first, mut second] = [Game::new(&rules, seed), Game::new(&rules, seed)];
            play(&mut first, &mut used, limits);
            play(&mut second, &mut fresh, limits);
            prop_assert_eq!(first, second);
        }
    }
}
