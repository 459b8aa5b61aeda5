//! What holds for every game, under generated rules.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use snake_core::*;

use crate::generate::{replays, seeded, steps};
use crate::model::Model;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_engine_agrees_with_the_slow_model(replay in replays()) {
        let mut model = Model::new(replay.rules.config(), replay.seed);
        let mut game = replay.start();
        for &input in &replay.moves {
            prop_assert_eq!(game.safe_moves(), model.safe_moves());
            game.step(input);
            model.step(input);
            prop_assert_eq!(&game.body().collect::<Vec<_>>(), &model.body);
            prop_assert_eq!((game.foods(), game.bonus()), (&model.foods[..], model.bonus));
            let drifts: Vec<_> = game.drifts().iter().map(|drift| drift.parts()).collect();
            prop_assert_eq!((game.poisons(), &drifts), (&model.poisons[..], &model.drifts));
            prop_assert_eq!(game.board().portals(), &model.ground.portals);
            prop_assert!(game.board().points().all(|at| game.board().is_wall(at) == model.ground.is_wall(at)));
            prop_assert_eq!((game.heading(), game.end()), (model.heading, model.end));
            prop_assert_eq!((game.score(), game.steps()), (model.score, model.steps));
            prop_assert_eq!(game.interval().as_millis() as i64, model.interval);
        }
    }

    #[test]
    fn length_stays_within_the_cap_and_food_still_scores(replay in replays()) {
        let cap = replay.rules.config().max_length.unwrap_or(u32::MAX);
        for (before, _, after) in steps(&replay) {
            prop_assert!(after.length() <= cap);
            if let Some(food) = before.foods().iter().find(|food| food.at == after.head()) {
                prop_assert_eq!(after.score(), before.score() + u64::from(food.value));
            }
        }
    }

    #[test]
    fn the_body_is_connected_and_nothing_overlaps(replay in replays()) {
        for (_, _, game) in steps(&replay) {
            let body: Vec<_> = game.body().collect();
            prop_assert!(body.windows(2).all(|pair| game.board().direction_between(pair[1], pair[0]).is_some()));
            prop_assert!(game.body().rev().eq(body.iter().rev().copied()));
            let items = game.foods().iter().map(|food| food.at).chain(game.bonus().map(|b| b.at));
            let mut seen = BTreeSet::new();
            for cell in game.body().chain(items).chain(game.poisons().iter().copied()) {
                prop_assert!(game.board().is_open(cell) && seen.insert(cell));
            }
        }
    }

    #[test]
    fn a_safe_move_never_collides_and_any_other_does(replay in replays()) {
        for (game, _, _) in steps(&replay).filter(|(game, _, _)| !game.is_over()) {
            for direction in Direction::ALL {
                let mut trial = game.clone();
                let events = trial.step(direction);
                let collided = matches!(events[..], [Event::Collided(_)] | [Event::Blocked(_), ..]);
                let as_given = events.direction() == Some(direction);
                prop_assert_eq!(game.safe_moves().contains(direction), as_given && !collided);
            }
        }
    }

    #[test]
    fn a_clone_a_restart_and_a_replay_equal_the_original(replay in replays(), cut in 0..50_usize) {
        let original = steps(&replay).last().unwrap().2;
        prop_assert_eq!(&replay.verify().unwrap(), &original);

        let mut restarted = original.clone();
        restarted.restart(!replay.seed);
        restarted.step(restarted.safe_moves().iter().next());
        restarted.restart(replay.seed);
        let midway = replay.game_after(cut);
        let mut overwritten = Game::new(&Rules::default(), 1);
        overwritten.clone_from(&midway);
        for (mut game, from) in [(restarted, 0), (midway.clone(), cut), (overwritten, cut)] {
            replay.moves.iter().skip(from).for_each(|&input| _ = game.step(input));
            prop_assert_eq!(&game, &original);
        }
    }

    #[test]
    fn a_position_starts_a_game_that_looks_the_same(replay in replays(), cut in 0..200_usize) {
        let game = replay.game_after(cut);
        let copy = Game::from_position(&replay.rules, &game.position(), 5).unwrap();
        prop_assert_eq!((copy.position(), copy.to_string()), (game.position(), game.to_string()));
        prop_assert!(game.is_over() || copy.safe_moves() == game.safe_moves());
        prop_assert_eq!(copy.position_hash(), game.position_hash());
        prop_assert_eq!(game.position().to_string().parse(), Ok(game.position()));
    }

    #[test]
    fn positions_that_differ_have_different_hashes(replay in replays()) {
        let mut seen = std::collections::BTreeMap::new();
        for (_, _, game) in steps(&replay) {
            let mut position = game.position();
            (position.score, position.steps) = (0, 0);
            position.foods.sort_by_key(|food| food.at);
            prop_assert_eq!(&*seen.entry(game.position_hash()).or_insert(position.clone()), &position);
        }
    }

    #[test]
    fn a_step_without_draws_lists_the_cell_that_the_draw_takes(replay in replays()) {
        for ((mut quiet, events, after), &input) in steps(&replay).zip(&replay.moves) {
            let undrawn = quiet.step_without_draws(input);
            prop_assert!(events.starts_with(&undrawn) && quiet.body().eq(after.body()));
            match events.get(undrawn.len()) {
                Some(Event::FoodAppeared(food)) => {
                    prop_assert!(quiet.food_one_in().is_some() && quiet.food_cells().any(|at| at == food.at));
                }
                _ => prop_assert!(events.is_empty() || quiet.food_one_in() != Some(1)),
            }
            prop_assert!(quiet.foods().iter().all(|food| !undrawn.contains(&Event::FoodAppeared(*food))));
        }
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_saved_game_has_the_same_future(replay in replays(), cut in 0..200_usize) {
        let game = replay.game_after(cut);
        let mut restored: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
        prop_assert_eq!(&restored, &game);
        replay.moves.iter().skip(cut).for_each(|&input| _ = restored.step(input));
        prop_assert_eq!(restored, replay.verify().unwrap());
    }

    #[cfg(feature = "formats")]
    #[test]
    fn rules_and_replays_survive_being_written(mut replay in replays()) {
        if replay.seed % 2 == 0 {
            let position = replay.game_after(5).position();
            let moves = std::mem::take(&mut replay.moves);
            replay = Replay::from_position(replay.rules, position, replay.seed).unwrap();
            replay.moves = moves;
        }
        replay.result = Some(Outcome::of(&replay.verify().unwrap()));
        let json = formats::write_replay(&replay).unwrap();
        prop_assert_eq!(&formats::read_replay("test", json.as_bytes()).unwrap(), &replay);
        if let Some(words) = formats::frontend::options(&replay.rules) {
            let mut layers = formats::RuleLayers::from_preset(&words[1]).unwrap();
            for pair in words[2..].chunks(2) {
                if pair[0] == "--size" { layers.size(&pair[1]) } else { layers.set(&pair[1]) }.unwrap();
            }
            prop_assert_eq!(&layers.build().unwrap(), &replay.rules);
        }
        let toml = formats::write_rules(&replay.rules);
        prop_assert_eq!(formats::read_rules("test", toml.as_bytes()).unwrap(), replay.rules);
    }
}

#[test]
fn the_generated_games_reach_full_boards_the_cap_and_every_ending() {
    let mut runner = TestRunner::new(seeded(0));
    let games: Vec<_> = (0..400)
        .map(|_| replays().new_tree(&mut runner).unwrap().current().verify().unwrap())
        .collect();
    let count = |wanted: &dyn Fn(&Game) -> bool| games.iter().filter(|game| wanted(game)).count();
    assert!(count(&|game| game.length() == game.board().open_cells() && game.length() > 15) > 10);
    assert!(count(&|game| Some(game.length()) == game.rules().config().max_length) > 30);
    for end in [End::Won, End::Edge, End::Wall, End::Body, End::TimeUp] {
        assert!(count(&|game| game.end() == Some(end)) > 3, "{end}");
    }
    assert!(count(&|game| game.position().walls.len() > 1) > 3);
    assert!(count(&|game| game.rules().board().portals().len() == 1) > 3);
    assert!(count(&|game| game.board().portals().len() > game.rules().board().portals().len()) > 3);
}
