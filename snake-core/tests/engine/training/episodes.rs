//! Tests whole episodes of one snake: the observations, masks, rewards, limits and replays.

use proptest::prelude::*;
use proptest::sample::select;
use snake_core::training::{Actions, Env, Observation, Transition};
use snake_core::{Direction, Game, Limits, Reversal, try_play};

use super::{model, observation_of, strays, task_with};
use crate::game_on;
use crate::generate::{rules, seeded};

#[test]
fn a_relative_mask_allows_every_action_where_only_turning_back_is_safe() {
    let game = game_on("..>#\n..##", &[(0, 1)], |config| {
        config.start.length = 1;
        config.reversal = Reversal::Obeyed;
    });
    let task = task_with(|task| task.actions = Actions::Relative);
    let env = Env::new(game.rules(), &task, 0).unwrap();
    assert_eq!(Vec::from_iter(env.game().safe_moves()), [Direction::Left]);
    assert_eq!(Vec::from_iter(env.mask()), [true; 3]);
}

/// Returns the second step of a game that runs into the edge in that step.
fn second_step(max_episode_steps: u64) -> Transition {
    const RIGHT: i64 = 1;

    let game = game_on("..>.\n....", &[(0, 1)], |_| {});
    let task = task_with(|task| task.max_episode_steps = Some(max_episode_steps));
    let mut env = Env::new(game.rules(), &task, 0).unwrap();
    env.step(RIGHT).unwrap();
    env.step(RIGHT).unwrap()
}

#[test]
fn max_episode_steps_also_truncates_a_game_that_ends_on_its_last_step() {
    let stopped_before = second_step(1);
    assert!(!stopped_before.terminated);
    assert!(stopped_before.truncated);

    let stopped_at_the_crash = second_step(2);
    assert!(stopped_at_the_crash.terminated);
    assert!(stopped_at_the_crash.truncated);

    let not_stopped = second_step(3);
    assert!(not_stopped.terminated);
    assert!(!not_stopped.truncated);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_episode_is_the_game_that_play_makes_and_is_seen_as_it_is(
        rules in rules(),
        seed: u64,
        observation in select(vec![Observation::Grid, Observation::Window, Observation::Planes]),
        reach in 1..10_u32,
        max_hunger in 1..40_u64,
    ) {
        let task = task_with(|task| {
            task.observation = observation;
            task.window = 2 * reach + 1;
            task.max_steps = Some(120);
            task.max_hunger = Some(max_hunger);
            task.rewards.death = 0.0;
            task.rewards.win = 0.0;
        });
        // An earlier episode must leave no trace.
        let mut env = Env::new(&rules, &task, !seed).unwrap();
        env.step(0).unwrap();
        env.reset(Some(seed));

        let mut actions = Vec::new();
        let mut earned = 0.0;
        while env.stop().is_none() {
            let safe_moves = env.game().safe_moves();
            let allowed = if safe_moves.is_empty() { [true; 4] } else { safe_moves.mask() };
            prop_assert!(env.mask().eq(allowed));

            let mut action = env.expert_action();
            if strays(seed, actions.len(), 16) {
                action = (action + 1) % Direction::ALL.len() as u8;
            }
            actions.push(action);
            earned += env.step(action.into()).unwrap().reward;

            let expected = model::observation(env.game(), &task, env.layout().planes());
            prop_assert_eq!(observation_of(&env), expected, "{}", env.game());
        }
        prop_assert_eq!(earned, env.game().score() as f64);

        let mut game = Game::new(&rules, seed);
        let mut limits = Limits::NONE;
        limits.max_steps = task.max_steps;
        limits.max_hunger = task.max_hunger;
        let mut moves = actions.iter().map(|&action| Direction::ALL[usize::from(action)]);
        let stop = try_play(&mut game, limits, |_| moves.next().ok_or("the actions ran out"));
        prop_assert_eq!(stop.ok(), env.stop());
        prop_assert_eq!(&game, env.game());
        prop_assert_eq!(env.replay(&actions).unwrap().verify(), Ok(game));
    }
}
