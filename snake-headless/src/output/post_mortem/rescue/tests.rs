use snake_core::formats::RuleLayers;
use snake_core::{Limits, Rules, try_play};

use super::*;

fn rules(toml: &str) -> Rules {
    RuleLayers::from_file("", toml.as_bytes()).unwrap().build().unwrap()
}

/// Every line of play, with no cleverness.
fn lasts(game: &Game, steps: u32) -> bool {
    let goes_on = |way| {
        let mut next = game.clone();
        next.step(way);
        next.is_over() || lasts(&next, steps - 1)
    };
    steps == 0 || game.safe_moves().iter().any(goes_on)
}

/// The game of a bot that heads straight for the food.
fn careless_game(rules: &Rules, seed: u64) -> (Replay, Game) {
    let mut replay = Replay::new(rules.clone(), seed);
    let mut game = replay.start();
    let _ = try_play(&mut game, Limits::for_rules(rules), |view| {
        let distance = |&way: &_| view.head().toward(way).distance(view.foods()[0].at);
        let way = view.safe_moves().iter().min_by_key(distance).unwrap_or(Direction::Up);
        replay.moves.push(Some(way));
        Ok::<_, ()>(way)
    });
    (replay, game)
}

#[test]
fn a_rescue_can_be_played_and_no_later_step_has_one() {
    for twist in [
        "",
        "bricks = {every = 2, min_distance = 2}",
        r#"map = ".......\n.1.....\n.......\n...>...\n.......\n.....1.\n.......""#,
        "poison.count = 1",
        "food.moves_every = 3",
        "time_limit = 90",
    ] {
        let (rules, mut deep) = (rules(&format!("width = 7\nheight = 7\n{twist}")), 0);
        let games = (0..25).map(|seed| careless_game(&rules, seed));
        for (replay, crashed) in games.filter(|(_, game)| game.collision().is_some()) {
            let (found, case) = (last_chance(&replay, &crashed), (twist, replay.seed));
            let rescue = found.rescue.unwrap();
            let mut game = replay.game_after(rescue.step as usize - 1);
            rescue.moves.iter().for_each(|&way| _ = game.step(way));
            assert_eq!((game.collision(), game.end()), (None, rescue.end), "{case:?}");
            assert!(game.is_over() || game.steps() >= crashed.steps() + 50, "{case:?}");
            assert_eq!(found.doomed_from, rescue.step + 1, "{case:?}");
            assert!(!lasts(&replay.game_after(rescue.step as usize), 100), "{case:?}");
            deep += u32::from(crashed.steps() > rescue.step + 1);
        }
        assert!(deep > 0, "{twist}");
    }
}

#[test]
fn a_twist_that_saves_a_snake_in_a_dead_end_spoils_the_proof() {
    // The head has the two cells to its left, and the body around them stays too long.
    let snake = "2,0DLLDRRRRD heading=up foods=";
    for (twist, items) in
        [("time_limit = 2", "4,4,1"), ("poison = {count = 1, shrink = 6}", "4,4,1 poisons=1,0")]
    {
        let game = |twist: &str, items: &str| {
            let rules = rules(&format!("width = 5\nheight = 5\n{twist}"));
            let position = format!("{snake}{items} walls=3,0").parse().unwrap();
            Game::from_position(&rules, &position, 0).unwrap()
        };
        assert!(is_shut_in(&game("", "4,4,1"), &mut [0; 25]));
        let saved = game(twist, items);
        assert!(lasts(&saved, 10) && !is_shut_in(&saved, &mut [0; 25]), "{twist}");
    }
}
