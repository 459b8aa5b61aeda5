//! Tests that an `AgentView` of a bare game or arena gives what the environments give.

use proptest::prelude::*;
use proptest::sample::select;
use snake_core::arena::{Arena, ArenaRules};
use snake_core::training::{Actions, AgentView, ArenaEnv, Env, Observation, Task, Values};
use snake_core::{Food, Game, Point};

use super::{collect_values, model, observation_of, strays, task_with};
use crate::generate::{rules, seeded};
use crate::{arena, game_on};

const OBSERVATIONS: &[Observation] =
    &[Observation::Grid, Observation::Window, Observation::Planes, Observation::Features];

pub(super) fn tasks() -> impl Strategy<Value = Task> {
    let numberings = select(vec![Actions::Absolute, Actions::Relative]);
    (select(OBSERVATIONS), numberings, 1..10_u32).prop_map(|(observation, actions, reach)| {
        task_with(|task| {
            task.observation = observation;
            task.actions = actions;
            task.window = 2 * reach + 1;
            task.max_steps = Some(80);
        })
    })
}

fn observation_in(agent: &AgentView<'_>) -> Vec<f32> {
    collect_values(agent.layout(), |buffer| agent.observe(buffer))
}

fn assert_agrees_with_env(agent: &AgentView<'_>, env: &Env) {
    assert_eq!(agent.layout().shape(), env.layout().shape());
    assert_eq!(agent.layout().planes(), env.layout().planes());
    assert_eq!(observation_in(agent), observation_of(env), "{}", env.game());
    assert_eq!(Vec::from_iter(agent.mask()), Vec::from_iter(env.mask()));
}

fn assert_agrees_with_seat(agent: &AgentView<'_>, env: &mut ArenaEnv, seat: usize) {
    let layout = env.layout().clone();
    assert_eq!(agent.layout().shape(), layout.shape());
    assert_eq!(agent.layout().planes(), layout.planes());
    let expected = collect_values(&layout, |buffer| env.observe(seat, buffer));
    assert_eq!(observation_in(agent), expected, "seat {seat} of\n{}", env.arena());
    assert_eq!(Vec::from_iter(agent.mask()), Vec::from_iter(env.mask(seat)));
}

/// Returns one of the actions that a seat's mask allows. The seed decides which.
pub(super) fn allowed_action(env: &ArenaEnv, seat: usize, seed: u64) -> i64 {
    let mut allowed = Vec::new();
    for (action, is_allowed) in (0..).zip(env.mask(seat)) {
        if is_allowed {
            allowed.push(action);
        }
    }
    let draw = seed.rotate_right(env.arena().turn() as u32 + 7 * seat as u32);
    allowed[draw as usize % allowed.len()]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_is_seen_and_played_as_in_an_env(rules in rules(), task in tasks(), seed: u64) {
        let mut env = Env::new(&rules, &task, seed).unwrap();
        let mut game = Game::new(&rules, seed);
        loop {
            let agent = AgentView::new(game.view(), &task).unwrap();
            assert_agrees_with_env(&agent, &env);
            if env.stop().is_some() {
                break;
            }
            let rebuilt = Game::from_position(&rules, &game.position(), !seed).unwrap();
            assert_agrees_with_env(&AgentView::new(rebuilt.view(), &task).unwrap(), &env);

            let mut action = i64::from(env.expert_action());
            if strays(seed, game.steps() as usize, 16) {
                action = (action + 1) % task.actions.count() as i64;
            }
            let direction = agent.direction(action).unwrap();
            game.step(Some(direction));
            env.step(action).unwrap();
            prop_assert_eq!(&game, env.game());
        }
    }

    #[test]
    fn an_arena_is_seen_and_played_as_in_an_env(
        rules in arena::generate::rules(),
        task in tasks(),
        seed: u64,
    ) {
        let mut env = ArenaEnv::new(&rules, &task, &[], seed).unwrap();
        let mut arena = Arena::new(&rules, seed);
        loop {
            let playing: Vec<usize> = env.playing().collect();
            let rebuilt = Arena::from_position(&rules, &arena.position(), !seed).unwrap();
            let mut actions = Vec::new();
            let mut inputs = vec![None; rules.snakes()];
            for (seat, input) in inputs.iter_mut().enumerate() {
                let agent = AgentView::of_seat(arena.view(), seat, &task).unwrap();
                assert_agrees_with_seat(&agent, &mut env, seat);
                if playing.contains(&seat) {
                    let from_position = AgentView::of_seat(rebuilt.view(), seat, &task).unwrap();
                    assert_agrees_with_seat(&from_position, &mut env, seat);

                    let action = allowed_action(&env, seat, seed);
                    actions.push(action);
                    *input = Some(agent.direction(action).unwrap());
                }
            }
            if playing.is_empty() {
                break;
            }
            arena.step(&inputs);
            env.step(&actions).unwrap();
            prop_assert_eq!(&arena, env.arena());
        }
    }
}

#[cfg(feature = "formats")]
proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_battlesnake_request_is_seen_as_in_an_env(
        preset in select(vec![
            "battlesnake",
            "battlesnake-royale",
            "battlesnake-wrapped",
            "battlesnake-constrictor",
            "battlesnake-snail",
        ]),
        task in tasks(),
        seed: u64,
    ) {
        use snake_core::formats::battlesnake::{RequestWriter, read_request};

        let rules = ArenaRules::preset(preset).unwrap();
        let mut env = ArenaEnv::new(&rules, &task, &[], seed).unwrap();
        let mut writer = RequestWriter::new(&rules, std::time::Duration::from_secs(1)).unwrap();
        for (seat, player) in writer.players().iter_mut().enumerate() {
            player.id = format!("snake-{seat}");
        }
        while env.playing().next().is_some() {
            writer.watch("game", env.arena());
            let mut actions = Vec::new();
            for seat in Vec::from_iter(env.playing()) {
                let request = read_request(writer.body(seat).as_bytes()).unwrap();
                let arena = request.arena(0);
                let agent = AgentView::of_seat(arena.view(), request.you(), &task).unwrap();
                assert_agrees_with_seat(&agent, &mut env, seat);
                actions.push(allowed_action(&env, seat, seed));
            }
            env.step(&actions).unwrap();
        }
    }
}

#[test]
fn walls_that_an_edit_changes_are_seen() {
    let mut game = game_on("..>..\n.#...\n.....", &[(0, 2)], |_| {});
    game.put_wall(Point::new(4, 2)).unwrap();
    game.take_wall(Point::new(1, 1)).unwrap();
    for observation in [Observation::Grid, Observation::Window, Observation::Planes] {
        let task = task_with(|task| task.observation = observation);
        let agent = AgentView::new(game.view(), &task).unwrap();
        let expected = model::observation(&game, &task, agent.layout().planes());
        assert_eq!(observation_in(&agent), expected, "{observation}");
    }
}

#[test]
fn a_food_worth_more_than_the_rules_give_keeps_its_plane_within_one() {
    let mut game = game_on("..>..\n.....", &[(0, 1)], |_| {});
    game.put_food(Food::new(Point::new(4, 1), 50)).unwrap();
    let task = task_with(|task| task.observation = Observation::Planes);
    let values = observation_in(&AgentView::new(game.view(), &task).unwrap());
    assert!(values.iter().all(|value| (0.0..=1.0).contains(value)));
}

#[test]
fn a_bad_seat_task_action_or_buffer_is_refused() {
    let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 0);
    let task = task_with(|task| task.actions = Actions::Relative);
    let error = AgentView::of_seat(arena.view(), 2, &task).unwrap_err();
    assert_eq!(error.to_string(), "seat: 2 is not accepted; use 0 to 1");

    let even_window = task_with(|task| task.window = 4);
    let error = AgentView::of_seat(arena.view(), 0, &even_window).unwrap_err();
    assert!(error.to_string().contains("odd side"));

    let agent = AgentView::of_seat(arena.view(), 1, &task).unwrap();
    assert!(agent.direction(3).unwrap_err().to_string().contains("3 is no action"));
    let error = agent.observe(Values::Bytes(&mut [0; 3])).unwrap_err();
    assert!(error.to_string().contains("but got 3"));
}
