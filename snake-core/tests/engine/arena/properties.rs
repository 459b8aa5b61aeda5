//! Checks what must hold for every game of the arena, under generated rules.

use std::collections::{BTreeSet, VecDeque};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use snake_core::arena::{Arena, ArenaEvent, ArenaPosition, ArenaSnake, Cause};
use snake_core::{Cell, Food, Point, StartAt};

use super::generate::{Action, Turn, forfeit_or_input, replays, step, turns};
use super::model::Model;
use crate::generate::seeded;

/// What a frontend knows of a game if it looks once, and then follows only the events.
struct Picture {
    bodies: Vec<VecDeque<Point>>,
    foods: Vec<Food>,
    hazards: Vec<Point>,
    is_over: bool,
    winner: Option<usize>,
}

impl Picture {
    fn of(arena: &Arena) -> Self {
        Self {
            bodies: arena.snakes().map(|snake| snake.body().collect()).collect(),
            foods: arena.foods().to_vec(),
            hazards: arena.hazards().to_vec(),
            is_over: arena.is_over(),
            winner: arena.winner(),
        }
    }

    fn follow_events(&mut self, arena: &Arena) {
        for event in arena.events() {
            match event {
                ArenaEvent::Ate { food, .. } => self.foods.retain(|&other| other != food),
                ArenaEvent::Out { seat, .. } => self.bodies[seat].clear(),
                ArenaEvent::TailLeft { seat, at } => {
                    assert_eq!(self.bodies[seat].pop_back(), Some(at));
                }
                ArenaEvent::Moved { seat, from, to, direction } => {
                    assert_eq!(arena.board().neighbour(from, direction), Some(to));
                    self.bodies[seat].push_front(to);
                }
                ArenaEvent::Over { winner } => {
                    self.is_over = true;
                    self.winner = winner;
                }
                ArenaEvent::FoodAppeared(food) => self.foods.push(food),
                ArenaEvent::HazardAppeared(at) => self.hazards.push(at),
                ArenaEvent::HazardFaded(at) => {
                    let oldest = self.hazards.iter().position(|&hazard| hazard == at).unwrap();
                    self.hazards.remove(oldest);
                }
                other => panic!("{other:?}"),
            }
        }
    }
}

/// Asserts that the events of a turn are enough to get from the game before it to the game after.
pub fn assert_events_tell_the_turn(before: &Arena, after: &Arena) {
    let mut picture = Picture::of(before);
    picture.follow_events(after);
    let truth = Picture::of(after);
    assert_eq!(picture.bodies, truth.bodies);
    assert_eq!(picture.foods, truth.foods);
    assert_eq!(picture.hazards, truth.hazards);
    assert_eq!(picture.is_over, truth.is_over);
    assert_eq!(picture.winner, truth.winner);
}

/// Asserts that no two snakes share a cell, and that the cells show the snakes and the foods.
pub fn assert_cells_match_the_lists(arena: &Arena) {
    let cells_with = |kinds: &[Cell]| -> BTreeSet<Point> {
        arena.board().points().filter(|&at| kinds.contains(&arena.cell(at))).collect()
    };
    let bodies: Vec<Point> = arena.snakes().flat_map(ArenaSnake::body).collect();
    let distinct = BTreeSet::from_iter(bodies.iter().copied());
    assert_eq!(distinct.len(), bodies.len());
    assert_eq!(cells_with(&[Cell::Head, Cell::Body]), distinct);
    let heads = arena.living().map(|seat| arena.snake(seat).head());
    assert_eq!(cells_with(&[Cell::Head]), heads.collect());
    assert_eq!(cells_with(&[Cell::Food]), arena.foods().iter().map(|food| food.at).collect());
    for at in arena.board().points() {
        let owner = arena.snakes().position(|snake| snake.body().any(|cell| cell == at));
        assert_eq!(arena.view().seat_at(at), owner);
        assert_eq!(arena.is_hazard(at), arena.hazards().contains(&at));
        let layers = arena.hazards().iter().filter(|&&hazard| hazard == at).count();
        assert_eq!(arena.view().hazard_layers(at) as usize, layers);
    }
}

/// Plays a turn from a position, and returns the position after it without the rivals' seats. Of
/// equal rivals, a fate names the lowest seat, and that depends on their order.
fn position_after(turn: &Turn, position: &ArenaPosition, actions: &[Action]) -> ArenaPosition {
    let mut arena = Arena::from_position(turn.before.rules(), position, 5).unwrap();
    step(&mut arena, actions);
    let mut after = arena.position();
    for snake in &mut after.snakes {
        if let Some(fate) = &mut snake.fate {
            fate.by = None;
        }
    }
    after
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_arena_agrees_with_the_slow_model(replay in replays()) {
        let mut model = Model::new(replay.rules.config(), replay.seed);
        model.assert_matches(&replay.start().unwrap());
        for turn in turns(&replay) {
            model.step(&turn.actions);
            model.assert_matches(&turn.after);
        }
    }

    #[test]
    fn living_snakes_never_share_a_cell_and_the_cells_know_them(replay in replays()) {
        for turn in turns(&replay) {
            assert_cells_match_the_lists(&turn.after);
        }
    }

    #[test]
    fn the_order_of_seats_changes_no_outcome(replay in replays()) {
        for turn in turns(&replay) {
            let mut position = turn.before.position();
            let mut actions = turn.actions.clone();
            let in_order = position_after(&turn, &position, &actions);
            position.snakes.reverse();
            actions.reverse();
            let mut reversed = position_after(&turn, &position, &actions);
            reversed.snakes.reverse();
            prop_assert_eq!(in_order, reversed);
        }
    }

    #[test]
    fn a_replay_a_restart_and_a_position_each_give_the_same_game(replay in replays()) {
        let mut end = replay.verify().unwrap();
        let again = Arena::from_position(&replay.rules, &end.position(), 0).unwrap();
        prop_assert_eq!(again.position(), end.position());
        prop_assert_eq!(again.winner(), end.winner());
        prop_assert_eq!(end.view().fork(1).position(), end.position());
        end.restart(replay.seed);
        prop_assert_eq!(end, replay.start().unwrap());
    }

    #[test]
    fn the_events_are_enough_to_draw_from(replay in replays()) {
        prop_assert_eq!(replay.start().unwrap().events().count(), 0);
        for turn in turns(&replay) {
            assert_events_tell_the_turn(&turn.before, &turn.after);
        }
    }

    #[test]
    fn each_food_appears_on_one_of_the_food_cells(replay in replays()) {
        for Turn { mut before, actions, after } in turns(&replay) {
            let inputs = forfeit_or_input(&mut before, &actions);
            before.step_without_draws(&inputs);
            if let Some(food) = after.foods().get(before.foods().len()) {
                prop_assert!(before.food_cells().any(|at| at == food.at));
            }
        }
    }
}

#[test]
fn the_generated_games_meet_every_cause_and_every_start() {
    let mut runner = TestRunner::new(seeded(1));
    let mut causes = BTreeSet::new();
    let mut starts_of_three_or_more = Vec::new();
    for _ in 0..300 {
        let replay = replays().new_tree(&mut runner).unwrap().current();
        if replay.rules.snakes() > 2 {
            starts_of_three_or_more.push(replay.rules.config().start.at);
        }
        causes.extend(replay.result.unwrap().ends.into_iter().flatten());
    }
    for &cause in Cause::ALL {
        assert!(causes.contains(&cause) || cause == Cause::BotTimeout, "{cause}");
    }
    for start in [StartAt::Centre, StartAt::Random, StartAt::Marked, StartAt::Battlesnake] {
        assert!(starts_of_three_or_more.contains(&start), "{start:?}");
    }
}
