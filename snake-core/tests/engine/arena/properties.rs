//! What holds for every game of the arena, under generated rules.

use std::collections::{BTreeSet, VecDeque};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use snake_core::arena::*;
use snake_core::*;

use super::generate::{replays, turns};
use super::model::Model;
use crate::generate::seeded;

fn assert_agrees(arena: &Arena, model: &Model) {
    for (seat, (snake, slow)) in arena.snakes().zip(&model.snakes).enumerate() {
        assert_eq!(snake.fate().map(|fate| (fate.cause, fate.by)), slow.end, "{arena}");
        assert_eq!((snake.body().collect(), snake.heading()), (slow.body.clone(), slow.heading));
        assert_eq!((snake.due_length() as usize, snake.score()), (slow.due, slow.score));
        assert_eq!(snake.health().map(i64::from), slow.health);
        assert_eq!(snake.safe_moves(), model.safe_moves(seat), "{arena}");
    }
    assert_eq!((arena.foods(), arena.hazards()), (&model.foods[..], &model.hazards[..]));
    assert_eq!(
        (arena.is_over(), arena.interval().as_millis() as i64),
        (model.is_over(), model.interval)
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_arena_agrees_with_the_slow_model(replay in replays()) {
        let mut model = Model::new(replay.rules.config(), replay.seed);
        assert_agrees(&replay.start().unwrap(), &model);
        for (_, inputs, arena) in turns(&replay) {
            model.step(&inputs);
            assert_agrees(&arena, &model);
        }
    }

    #[test]
    fn living_snakes_never_share_a_cell_and_the_cells_know_them(replay in replays()) {
        for (_, _, arena) in turns(&replay) {
            let cells: Vec<_> = arena.snakes().flat_map(ArenaSnake::body).collect();
            let distinct = BTreeSet::from_iter(cells.iter().copied());
            prop_assert_eq!(distinct.len(), cells.len());
            let shown = |kinds: &[Cell]| -> BTreeSet<_> {
                arena.board().points().filter(|&at| kinds.contains(&arena.cell(at))).collect()
            };
            prop_assert_eq!(shown(&[Cell::Head, Cell::Body]), distinct);
            prop_assert_eq!(shown(&[Cell::Head]), arena.living().map(|seat| arena.snake(seat).head()).collect());
            prop_assert_eq!(shown(&[Cell::Food]), arena.foods().iter().map(|food| food.at).collect());
        }
    }

    #[test]
    fn the_order_of_seats_changes_no_outcome(replay in replays()) {
        for (before, inputs, _) in turns(&replay) {
            let play = |is_reversed: bool| {
                let (mut position, mut inputs) = (before.position(), inputs.clone());
                if is_reversed {
                    position.snakes.reverse();
                    inputs.reverse();
                }
                let mut arena = Arena::from_position(&replay.rules, &position, 5).unwrap();
                arena.living().for_each(|seat| _ = inputs[seat].map_err(|cause| arena.forfeit(seat, cause)));
                arena.step(&Vec::from_iter(inputs.iter().map(|input| input.ok().flatten())));
                let mut after = arena.position();
                // Of equals, `by` names the lowest seat.
                after.snakes.iter_mut().flat_map(|snake| &mut snake.fate).for_each(|fate| fate.by = None);
                if is_reversed {
                    after.snakes.reverse();
                }
                after
            };
            prop_assert_eq!(play(false), play(true));
        }
    }

    #[test]
    fn a_replay_a_restart_and_a_position_each_give_the_same_game(replay in replays()) {
        let mut end = replay.verify().unwrap();
        let again = Arena::from_position(&replay.rules, &end.position(), 0).unwrap();
        prop_assert_eq!((again.position(), again.winner()), (end.position(), end.winner()));
        prop_assert_eq!(end.view().fork(1).position(), end.position());
        end.restart(replay.seed);
        prop_assert_eq!(end, replay.start().unwrap());
        #[cfg(feature = "serde")]
        prop_assert_eq!(&serde_json::from_str::<ArenaReplay>(&serde_json::to_string(&replay)?)?, &replay);
    }

    #[test]
    fn the_events_are_enough_to_draw_from(replay in replays()) {
        let start = replay.start().unwrap();
        prop_assert_eq!(start.events().count(), 0);
        let mut bodies: Vec<VecDeque<_>> = start.snakes().map(|snake| snake.body().collect()).collect();
        let (mut foods, mut hazards, mut over) = (start.foods().to_vec(), vec![], None);
        for (_, _, arena) in turns(&replay) {
            for event in arena.events() {
                match event {
                    ArenaEvent::Ate { food, .. } => foods.retain(|&other| other != food),
                    ArenaEvent::Out { seat, .. } => bodies[seat].clear(),
                    ArenaEvent::TailLeft { seat, at } => prop_assert_eq!(bodies[seat].pop_back(), Some(at)),
                    ArenaEvent::Moved { seat, from, to, direction } => {
                        prop_assert_eq!(arena.board().neighbour(from, direction), Some(to));
                        bodies[seat].push_front(to);
                    }
                    ArenaEvent::Over { winner } => over = Some(winner),
                    ArenaEvent::FoodAppeared(food) => foods.push(food),
                    ArenaEvent::HazardAppeared(at) => hazards.push(at),
                    other => panic!("{other:?}"),
                }
            }
            prop_assert!(arena.snakes().zip(&bodies).all(|(snake, body)| snake.body().eq(body.iter().copied())));
            prop_assert_eq!((&foods[..], &hazards[..]), (arena.foods(), arena.hazards()));
            prop_assert_eq!(over, arena.is_over().then(|| arena.winner()));
        }
    }
}

#[test]
fn the_generated_games_meet_every_cause_and_every_start() {
    let mut runner = TestRunner::new(seeded(1));
    let games: Vec<_> =
        (0..300).map(|_| replays().new_tree(&mut runner).unwrap().current()).collect();
    let causes: BTreeSet<_> =
        games.iter().flat_map(|game| game.result.clone().unwrap().ends).flatten().collect();
    assert!(Cause::ALL.iter().all(|cause| causes.contains(cause) || *cause == Cause::BotTimeout));
    for at in [StartAt::Centre, StartAt::Random, StartAt::Marked, StartAt::Battlesnake] {
        assert!(
            games.iter().any(|game| game.rules.config().start.at == at && game.rules.snakes() > 2)
        );
    }
}
