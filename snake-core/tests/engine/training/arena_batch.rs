//! Tests that each game of a batch of arenas agrees with an environment of its own.

use proptest::prelude::*;
use snake_core::training::{
    ArenaBatch, ArenaEnv, ArenaStates, Autoreset, Buffers, Observation, States, Transition,
};

use super::agent_view::{allowed_action, tasks};
use super::{collect_many, collect_values};
use crate::arena;
use crate::generate::seeded;

/// This holds a reward, and whether the episode terminated and whether it was truncated.
type Outcome = (f64, bool, bool);

/// Steps a batch of one game, and returns its observations, masks and transitions.
fn step(batch: &mut ArenaBatch, actions: &[i64]) -> (Vec<f32>, Vec<bool>, Vec<Outcome>) {
    let agents = batch.agents();
    let layout = batch.layout().clone();
    let mut masks = vec![false; agents * batch.actions().count()];
    let mut rewards = vec![f64::NAN; agents];
    let mut terminated = vec![true; agents];
    let mut truncated = vec![true; agents];
    let observations = collect_many(&layout, agents, |observations| {
        let states = ArenaStates {
            agents: States { observations, masks: &mut masks, scores: &mut vec![0; agents] },
            alive: &mut vec![false; agents],
            health: &mut vec![0; agents],
        };
        let buffers = Buffers {
            states,
            rewards: &mut rewards,
            terminated: &mut terminated,
            truncated: &mut truncated,
            last: None,
        };
        batch.job(actions, buffers, &mut [false]).map(|job| job.run())
    });
    let transitions = (0..agents).map(|seat| (rewards[seat], terminated[seat], truncated[seat]));
    (observations, masks, transitions.collect())
}

fn assert_agreement(mut env: ArenaEnv, mut batch: ArenaBatch, seed: u64) {
    let layout = env.layout().clone();
    while env.playing().next().is_some() {
        let playing: Vec<usize> = env.playing().collect();
        let mut actions = vec![-1; env.agents()];
        for &seat in &playing {
            actions[seat] = allowed_action(&env, seat, seed);
        }
        let expected = env.step(&Vec::from_iter(playing.iter().map(|&seat| actions[seat])));
        let (observations, masks, transitions) = step(&mut batch, &actions);
        for (&seat, transition) in playing.iter().zip(expected.unwrap()) {
            let Transition { reward, terminated, truncated, .. } = transition;
            assert_eq!(transitions[seat], (reward, terminated, truncated));
            let seen = collect_values(&layout, |buffer| env.observe(seat, buffer));
            assert_eq!(observations.chunks(layout.size()).nth(seat).unwrap(), seen);
            let mask = Vec::from_iter(env.mask(seat));
            assert_eq!(masks.chunks(mask.len()).nth(seat).unwrap(), mask);
        }
    }
    assert_eq!(&env.replay().verify().unwrap(), batch.episodes()[0].arena());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_batch_plays_as_an_env_does(rules in arena::generate::rules(), task in tasks(), seed: u64) {
        let mut task = task;
        if matches!(task.observation, Observation::Grid | Observation::Planes) && seed % 3 == 0 {
            task.pad_to = Some((rules.board().width() + 2, rules.board().height() + 1));
        }
        let env = ArenaEnv::new(&rules, &task, &[], seed).unwrap();
        let batch = ArenaBatch::new(&rules, &task, &[], Autoreset::Disabled, 1, seed).unwrap();
        assert_agreement(env, batch, seed);
    }
}
