//! Seeds, and what a bot may know of them.

use snake_core::bots::{Bot, BotKind};
use snake_core::*;

use crate::{game_on, rules_with};

/// Where the next `count` foods appear, with the cycle bot playing.
fn coming_foods(mut game: Game, count: usize) -> Vec<Food> {
    let mut bot = BotKind::Cycle.build(game.rules()).unwrap();
    bot.start(game.view(), 0);
    let events = std::iter::repeat_with(|| game.step(bot.choose(game.view()))).flatten();
    let foods = events.filter_map(|e| if let Event::FoodAppeared(f) = e { Some(f) } else { None });
    foods.take(count).collect()
}

#[test]
fn restoring_a_state_keeps_the_food_to_come() {
    let mut game = Game::new(&Rules::preset("feast").unwrap(), 3);
    game.step(None);
    let saved = game.clone();
    let expected = coming_foods(game.clone(), 30);
    game.restart(4);
    (0..20).for_each(|_| _ = game.step(None));
    game.clone_from(&saved);
    assert_eq!(coming_foods(game, 30), expected);
}

#[test]
fn every_seed_reproduces_zero_and_the_largest_too() {
    let foods = |seed| coming_foods(Game::new(&Rules::default(), seed), 5);
    for seed in [0, 1 << 32, u64::MAX] {
        assert_eq!(foods(seed), foods(seed));
        assert_ne!(foods(seed), foods(seed ^ 1 << 63));
    }
}

#[test]
fn results_do_not_depend_on_which_worker_plays_which_game() {
    let rules = Rules::preset("jumanji").unwrap();
    let play_all = |seeds: Vec<u64>| {
        let (mut game, mut bot) = (Game::new(&rules, 0), BotKind::Random.build(&rules).unwrap());
        let outcome = |seed| {
            game.restart(seed);
            play(&mut game, &mut bot, Limits::NONE);
            Outcome::of(&game)
        };
        seeds.into_iter().map(outcome).collect::<Vec<_>>()
    };
    let apart: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> =
            (0..4).map(|seed| scope.spawn(move || play_all(vec![seed]))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert_eq!(play_all(vec![0, 1, 2, 3]), apart);
}

#[test]
fn a_fork_knows_neither_the_drawn_nor_the_scripted_future() {
    let script = crate::points(&[(1, 1), (2, 2), (3, 3)]);
    let game = Game::new(&rules_with(|config| config.food.script = script.clone()), 987_654);
    let fork = game.view().fork(1);
    assert_eq!(fork.position(), game.position());
    assert!(game.view().rules().config().food.script.is_empty());
    assert!(!format!("{:?} {fork:?}", game.view()).contains("987654"));
    let (real, guessed) = (coming_foods(game, 6), coming_foods(fork, 6));
    assert!(real.iter().zip(&guessed).all(|(real, guessed)| real != guessed));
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
    let from = |x| rules_with(|config| config.start.at = StartAt::Cell(Point::new(x, x)));
    let [first, second] = [4, 13].map(|x| coming_foods(Game::new(&from(x), 11), 20));
    assert!(first.iter().zip(&second).filter(|(a, b)| a == b).count() >= 18);
}
