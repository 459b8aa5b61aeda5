//! Checks what must hold in every step of every game, under generated rules.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use snake_core::*;

use crate::generate::{Step, replays, seeded, steps};
use crate::model::Model;

const CASES: u32 = 400;

fn check_same_state(game: &Game, model: &Model) -> Result<(), TestCaseError> {
    let body: Vec<_> = game.body().collect();
    let drifts: Vec<_> = game.drifts().iter().map(|drift| drift.parts()).collect();
    prop_assert_eq!(&body, &model.body);
    prop_assert_eq!(game.foods(), &model.foods);
    prop_assert_eq!(game.bonus(), model.bonus);
    prop_assert_eq!(game.poisons(), &model.poisons);
    prop_assert_eq!(&drifts, &model.drifts);
    prop_assert_eq!(game.board().portals(), &model.ground.portals);
    for at in game.board().points() {
        prop_assert_eq!(game.board().is_wall(at), model.ground.is_wall(at));
    }
    prop_assert_eq!(game.heading(), model.heading);
    prop_assert_eq!(game.end(), model.end);
    prop_assert_eq!(game.score(), model.score);
    prop_assert_eq!(game.steps(), model.steps);
    prop_assert_eq!(game.interval().as_millis() as i64, model.interval);
    Ok(())
}

/// Lists the cells of the body, the foods, the bonus and the poisons.
fn occupied_cells(game: &Game) -> Vec<Point> {
    let mut cells: Vec<_> = game.body().collect();
    cells.extend(game.foods().iter().map(|food| food.at));
    if let Some(bonus) = game.bonus() {
        cells.push(bonus.at);
    }
    cells.extend(game.poisons());
    cells
}

proptest! {
    #![proptest_config(seeded(CASES))]

    #[test]
    fn the_engine_agrees_with_the_slow_model(replay in replays()) {
        let mut model = Model::new(replay.rules.config(), replay.seed);
        let mut game = replay.start();
        for &input in &replay.moves {
            prop_assert_eq!(game.safe_moves(), model.safe_moves());
            game.step(input);
            model.step(input);
            check_same_state(&game, &model)?;
        }
    }

    #[test]
    fn length_stays_within_the_cap_and_food_still_scores(replay in replays()) {
        let max_length = replay.rules.config().max_length.unwrap_or(u32::MAX);
        for Step { before, after, .. } in steps(&replay) {
            prop_assert!(after.length() <= max_length);
            if let Some(food) = before.foods().iter().find(|food| food.at == after.head()) {
                prop_assert_eq!(after.score(), before.score() + u64::from(food.value));
            }
        }
    }

    #[test]
    fn the_body_is_connected_and_nothing_overlaps(replay in replays()) {
        for Step { after: game, .. } in steps(&replay) {
            let body: Vec<_> = game.body().collect();
            for pair in body.windows(2) {
                prop_assert!(game.board().direction_between(pair[1], pair[0]).is_some());
            }
            prop_assert!(game.body().rev().eq(body.into_iter().rev()));

            let mut seen = BTreeSet::new();
            for cell in occupied_cells(&game) {
                prop_assert!(game.board().is_open(cell));
                prop_assert!(seen.insert(cell));
            }
        }
    }

    #[test]
    fn a_safe_move_never_collides_and_any_other_does(replay in replays()) {
        for Step { before: game, .. } in steps(&replay) {
            if game.is_over() {
                continue;
            }
            for direction in Direction::ALL {
                let events = game.clone().step(direction);
                let collided = matches!(events[..], [Event::Collided(_)] | [Event::Blocked(_), ..]);
                let was_obeyed = events.direction() == Some(direction);
                prop_assert_eq!(game.safe_moves().contains(direction), was_obeyed && !collided);
            }
        }
    }

    #[test]
    fn positions_that_differ_have_different_hashes(replay in replays()) {
        let mut positions_by_hash = BTreeMap::new();
        for Step { after: game, .. } in steps(&replay) {
            // The hash leaves out the score, the steps and the order of the foods.
            let mut position = game.position();
            position.score = 0;
            position.steps = 0;
            position.foods.sort_by_key(|food| food.at);
            let hash = game.position_hash();
            if let Some(earlier) = positions_by_hash.insert(hash, position.clone()) {
                prop_assert_eq!(earlier, position);
            }
        }
    }

    #[test]
    fn a_step_without_draws_lists_the_cell_that_the_draw_takes(replay in replays()) {
        for Step { before: mut game, input, events, after } in steps(&replay) {
            let undrawn_events = game.step_without_draws(input);
            prop_assert!(events.starts_with(&undrawn_events));
            prop_assert!(game.body().eq(after.body()));
            for &food in game.foods() {
                prop_assert!(!undrawn_events.contains(&Event::FoodAppeared(food)));
            }
            // If the real step drew a food, that is its first further event.
            if let Some(Event::FoodAppeared(food)) = events.get(undrawn_events.len()) {
                prop_assert!(game.food_one_in().is_some());
                prop_assert!(game.food_cells().any(|at| at == food.at));
            } else if !events.is_empty() {
                prop_assert_ne!(game.food_one_in(), Some(1));
            }
        }
    }
}

/// The properties prove little unless the generated games reach the rare cases.
#[test]
fn the_generated_games_reach_full_boards_the_cap_and_every_ending() {
    let mut runner = TestRunner::new(seeded(CASES));
    let mut games = Vec::new();
    for _ in 0..CASES {
        let replay = replays().new_tree(&mut runner).unwrap().current();
        games.push(replay.verify().unwrap());
    }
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
