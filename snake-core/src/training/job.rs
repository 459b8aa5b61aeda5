//! Takes the step of a batch, in parts that threads can share.

use super::buffers::{Buffers, StateBuffers, States};
use super::env::Env;
use super::episode::{Autoreset, Transition};

/// This many games are stepped before their observations are written. They are still in the cache
/// by then, and the processor has finished storing the single bytes that a step changed, so it can
/// read whole rows without a stall.
const GAMES_PER_CHUNK: usize = 32;

/// A step of some games of a [`Batch`](super::Batch), whose actions and buffers have been checked.
/// However it is split, the results are the same.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Autoreset, Batch, Buffers, States, Task, Values};
///
/// let mut batch = Batch::new(&Rules::default(), &Task::default(), Autoreset::NextStep, 8, 0)?;
/// let mut grids = vec![0; 8 * batch.envs()[0].layout().size()];
/// let buffers = Buffers {
///     states: States {
///         observations: Values::Bytes(&mut grids),
///         masks: &mut [false; 8 * 4],
///         scores: &mut [0; 8],
///     },
///     rewards: &mut [0.0; 8],
///     terminated: &mut [false; 8],
///     truncated: &mut [false; 8],
///     last: None,
/// };
/// let job = batch.job(&[0_u8; 8], buffers)?;
/// std::thread::scope(|scope| {
///     for half in job.split(4) {
///         scope.spawn(|| half.run());
///     }
/// });
/// assert!(batch.envs().iter().all(|env| env.game().steps() == 1));
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Debug)]
#[must_use = "a job does nothing until it is run"]
pub struct Job<'a, A> {
    pub(super) envs: &'a mut [Env],
    pub(super) actions: &'a [A],
    pub(super) buffers: Buffers<'a>,
    pub(super) autoreset: Autoreset,
}

impl<A: Copy + Into<i64>> Job<'_, A> {
    /// Splits the job into jobs of this many games. The last may have fewer, and 0 counts as 1.
    pub fn split(mut self, games: usize) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || self.split_off(games.max(1)))
    }

    /// Takes up to this many games from the front, or returns `None` if no game is left.
    #[inline]
    fn split_off(&mut self, games: usize) -> Option<Self> {
        let games = games.min(self.envs.len());
        Some(Self {
            buffers: self.buffers.split_off(self.envs.first()?.sizes(), games),
            envs: self.envs.split_off_mut(..games)?,
            actions: self.actions.split_off(..games)?,
            autoreset: self.autoreset,
        })
    }

    /// Takes the step.
    pub fn run(self) {
        for chunk in self.split(GAMES_PER_CHUNK) {
            chunk.run_chunk();
        }
    }

    /// Steps every game of the job, and then writes their states.
    #[inline]
    fn run_chunk(self) {
        let Self { envs, actions, buffers, autoreset } = self;
        let Buffers { states, rewards, terminated, truncated, last } = buffers;
        // Zipped iterators need no bounds checks.
        let games = envs.iter_mut().zip(actions);
        let results = rewards.iter_mut().zip(terminated.iter_mut().zip(truncated));
        for ((env, &action), (reward, (terminated, truncated))) in games.zip(results) {
            let transition = if autoreset == Autoreset::NextStep && env.stop().is_some() {
                env.reset(None);
                Transition::default()
            } else {
                env.step_valid(action.into() as u8)
            };
            *reward = transition.reward;
            *terminated = transition.terminated;
            *truncated = transition.truncated;
        }
        if autoreset == Autoreset::SameStep {
            restart_ended_games(envs, last);
        }
        states.write(envs);
    }
}

/// Restarts each game that has ended, after writing its last state if there is a buffer for that.
#[inline]
fn restart_ended_games(envs: &mut [Env], mut last_states: Option<States<'_>>) {
    for env in envs {
        // Every game takes its part of the buffer, so that the later games find theirs.
        let last_state = last_states.as_mut().map(|states| states.split_off(env.sizes(), 1));
        if env.stop().is_none() {
            continue;
        }
        if let Some(last_state) = last_state {
            last_state.write(core::slice::from_ref(env));
        }
        env.reset(None);
    }
}
