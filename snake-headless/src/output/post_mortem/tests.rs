//! Checks the claims of the search for a rescue against a plain exhaustive search.

use snake_core::formats::RuleLayers;
use snake_core::{Direction, Game, Limits, Replay, Rules, try_play};

use super::dead_end::DeadEndTest;
use super::last_chance;

fn rules(toml: &str) -> Rules {
    RuleLayers::from_file("", toml.as_bytes()).unwrap().build().unwrap()
}

/// Tells whether any line of play avoids a crash for this many steps. It tries them all.
fn can_last(game: &Game, steps: u32) -> bool {
    if steps == 0 {
        return true;
    }
    for direction in game.safe_moves().iter() {
        let mut next = game.clone();
        next.step(direction);
        if next.is_over() || can_last(&next, steps - 1) {
            return true;
        }
    }
    false
}

/// Plays a bot that heads straight for the food, and returns its replay and its final game.
fn careless_game(rules: &Rules, seed: u64) -> (Replay, Game) {
    let mut replay = Replay::new(rules.clone(), seed);
    let mut game = replay.start();
    let _ = try_play(&mut game, Limits::for_rules(rules), |view| {
        let distance = |&direction: &_| view.head().toward(direction).distance(view.foods()[0].at);
        let direction = view.safe_moves().iter().min_by_key(distance).unwrap_or(Direction::Up);
        replay.moves.push(Some(direction));
        Ok::<_, ()>(direction)
    });
    (replay, game)
}

/// Asserts that the rescue can be played, and that no later step has one. It returns its step.
fn check_rescue(replay: &Replay, crashed: &Game, case: &str) -> u64 {
    let found = last_chance(replay, crashed, super::FULL_BUDGET);
    let rescue = found.rescue.unwrap();
    let mut rescued = replay.game_after(rescue.step as usize - 1);
    for &direction in &rescue.moves {
        rescued.step(direction);
    }
    assert_eq!(rescued.collision(), None, "{case}");
    assert_eq!(rescued.end(), rescue.end, "{case}");
    assert!(rescued.is_over() || rescued.steps() >= crashed.steps() + 50, "{case}");
    assert_eq!(found.doomed_from, rescue.step + 1, "{case}");
    assert!(!can_last(&replay.game_after(rescue.step as usize), 100), "{case}");
    rescue.step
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
        let rules = rules(&format!("width = 7\nheight = 7\n{twist}"));
        let mut has_an_early_rescue = false;
        for seed in 0..25 {
            let (replay, game) = careless_game(&rules, seed);
            if game.collision().is_some() {
                let step = check_rescue(&replay, &game, &format!("{twist}, seed {seed}"));
                has_an_early_rescue |= step + 1 < game.steps();
            }
        }
        assert!(has_an_early_rescue, "{twist}");
    }
}

/// Sets up a snake whose head has two cells to its left, and whose body around them stays too long.
fn game_in_a_dead_end(twist: &str, items: &str) -> Game {
    let rules = rules(&format!("width = 5\nheight = 5\n{twist}"));
    let position = format!("2,0DLLDRRRRD heading=up foods=4,4,1 {items} walls=3,0");
    Game::from_position(&rules, &position.parse().unwrap(), 0).unwrap()
}

fn is_shut_in(game: &Game) -> bool {
    DeadEndTest::new(game.board()).is_shut_in(game)
}

#[test]
fn a_twist_that_saves_a_snake_in_a_dead_end_spoils_the_proof() {
    assert!(is_shut_in(&game_in_a_dead_end("", "")));
    for (twist, items) in
        [("time_limit = 2", ""), ("poison = {count = 1, shrink = 6}", "poisons=1,0")]
    {
        let saved = game_in_a_dead_end(twist, items);
        assert!(can_last(&saved, 10), "{twist}");
        assert!(!is_shut_in(&saved), "{twist}");
    }
}
