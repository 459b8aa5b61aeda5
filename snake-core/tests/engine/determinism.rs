//! Checks that a seed always gives the same game, and that a bot cannot learn the future from it.

use snake_core::bots::{Bot, BotKind};
use snake_core::*;

use crate::{game_on, points, rules_with};

/// Lets the cycle bot play, and returns the next `count` foods that appear.
fn coming_foods(mut game: Game, count: usize) -> Vec<Food> {
    let mut bot = BotKind::Cycle.build(game.rules()).unwrap();
    bot.start(game.view(), 0);
    let mut foods = Vec::new();
    while foods.len() < count {
        for event in game.step(bot.choose(game.view())) {
            if let Event::FoodAppeared(food) = event {
                foods.push(food);
            }
        }
    }
    foods
}

/// Plays each seed with the random bot, and reuses one game and one bot for all of them.
fn play_seeds(rules: &Rules, seeds: &[u64]) -> Vec<Outcome> {
    let mut game = Game::new(rules, 0);
    let mut bot = BotKind::Random.build(rules).unwrap();
    let mut outcomes = Vec::new();
    for &seed in seeds {
        game.restart(seed);
        play(&mut game, &mut bot, Limits::NONE);
        outcomes.push(Outcome::of(&game));
    }
    outcomes
}

#[test]
fn restoring_a_state_keeps_the_food_to_come() {
    let mut game = Game::new(&Rules::preset("feast").unwrap(), 3);
    game.step(None);
    let saved = game.clone();
    let expected = coming_foods(game.clone(), 30);
    game.restart(4);
    for _ in 0..20 {
        game.step(None);
    }
    game.clone_from(&saved);
    assert_eq!(coming_foods(game, 30), expected);
}

#[test]
fn every_seed_reproduces_zero_and_the_largest_too() {
    let foods = |seed| coming_foods(Game::new(&Rules::default(), seed), 5);
    for seed in [0, 1 << 32, u64::MAX] {
        assert_eq!(foods(seed), foods(seed));
        assert_ne!(foods(seed), foods(seed ^ (1 << 63)));
    }
}

#[test]
fn results_do_not_depend_on_which_worker_plays_which_game() {
    let rules = Rules::preset("jumanji").unwrap();
    let seeds = [0, 1, 2, 3];
    let mut workers = Vec::new();
    for seed in seeds {
        let rules = rules.clone();
        workers.push(std::thread::spawn(move || play_seeds(&rules, &[seed])));
    }
    let from_workers: Vec<_> =
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect();
    assert_eq!(play_seeds(&rules, &seeds), from_workers);
}

#[test]
fn a_fork_knows_neither_the_drawn_nor_the_scripted_future() {
    let script = points(&[(1, 1), (2, 2), (3, 3)]);
    let game = Game::new(&rules_with(|config| config.food.script = script.clone()), 987_654);
    let fork = game.view().fork(1);
    assert_eq!(fork.position(), game.position());
    assert!(game.view().rules().config().food.script.is_empty());
    assert!(!format!("{:?} {fork:?}", game.view()).contains("987654"));
    let real_foods = coming_foods(game, 6);
    let guessed_foods = coming_foods(fork, 6);
    for (real, guessed) in real_foods.iter().zip(&guessed_foods) {
        assert_ne!(real, guessed);
    }
}

#[test]
fn a_fork_in_place_equals_a_new_fork() {
    let game = game_on("..>.\n....", &[(3, 0), (0, 1)], |_| {});
    let mut reused = Game::new(&Rules::default(), 9);
    game.view().fork_into(&mut reused, 5);
    assert_eq!(reused, game.view().fork(5));
}

#[test]
fn two_players_on_one_seed_get_the_same_food() {
    let first_rules = rules_with(|config| config.start.at = StartAt::Cell(Point::new(4, 4)));
    let second_rules = rules_with(|config| config.start.at = StartAt::Cell(Point::new(13, 13)));
    let first = coming_foods(Game::new(&first_rules, 11), 20);
    let second = coming_foods(Game::new(&second_rules, 11), 20);
    // A food differs only if one of the snakes lies on its cell.
    let same_foods = first.iter().zip(&second).filter(|(a, b)| a == b).count();
    assert!(same_foods >= 18);
}
