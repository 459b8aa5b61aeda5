//! The caller's buffers, into which a batch writes its results.
//!
//! Each buffer holds the values of the first agent, then of the second, and so on. A game of one
//! snake has one agent.

use super::actions::Actions;
use super::env::Env;
use super::error::{TrainingError, check_length};
use super::observe::{Layout, Values, split_off_front};

/// Says how many values each agent has in the buffers.
#[derive(Clone, Copy, Debug)]
pub struct Sizes<'a> {
    pub(super) layout: &'a Layout,
    pub(super) actions: Actions,
}

/// The buffers for the states of either kind of batch.
pub trait StateBuffers {
    /// Checks that every buffer has the type and the length for this many agents.
    fn check(&self, sizes: Sizes<'_>, agents: usize) -> Result<(), TrainingError>;

    /// Removes the part that belongs to the first agents, and returns it.
    fn split_off(&mut self, sizes: Sizes<'_>, agents: usize) -> Self;
}

/// The buffers for the states of the games of a [`Batch`](super::Batch).
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Autoreset, Batch, States, Task, Values};
///
/// let batch = Batch::new(&Rules::default(), &Task::default(), Autoreset::NextStep, 2, 0)?;
/// let mut grids = vec![0; 2 * batch.envs()[0].layout().size()];
/// let mut masks = [false; 2 * 4];
/// let observations = Values::Bytes(&mut grids);
/// batch.observe(States { observations, masks: &mut masks, scores: &mut [0; 2] })?;
/// assert!(batch.envs()[1].mask().eq(masks[4..].iter().copied()));
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Debug)]
pub struct States<'a> {
    /// Each game writes [`Layout::size`](super::Layout::size) values here.
    pub observations: Values<'a>,
    /// Each game writes its [action mask](Env::mask) here.
    pub masks: &'a mut [bool],
    /// Each game writes its score here.
    pub scores: &'a mut [u64],
}

impl StateBuffers for States<'_> {
    fn check(&self, sizes: Sizes<'_>, agents: usize) -> Result<(), TrainingError> {
        self.observations.check(sizes.layout, agents)?;
        check_length("masks", self.masks.len(), agents * sizes.actions.count())?;
        check_length("scores", self.scores.len(), agents)
    }

    #[inline(always)]
    fn split_off(&mut self, sizes: Sizes<'_>, agents: usize) -> Self {
        Self {
            observations: self.observations.split_off(agents * sizes.layout.size()),
            masks: split_off_front(&mut self.masks, agents * sizes.actions.count()),
            scores: split_off_front(&mut self.scores, agents),
        }
    }
}

impl States<'_> {
    /// Writes the states of these games. The caller has checked the buffers.
    pub(super) fn write(self, envs: &[Env]) {
        let Some(sample) = envs.first() else { return };
        Env::observe_all(envs, sample.layout(), self.observations);
        // Each arm gets its own copy of the loop, in which the length of a mask is a constant.
        match sample.actions() {
            Actions::Absolute => {
                write_masks_and_scores(envs, Actions::Absolute, self.masks, self.scores);
            }
            Actions::Relative => {
                write_masks_and_scores(envs, Actions::Relative, self.masks, self.scores);
            }
        }
    }
}

#[inline(always)]
fn write_masks_and_scores(envs: &[Env], actions: Actions, masks: &mut [bool], scores: &mut [u64]) {
    let count = actions.count();
    for ((mask, score), env) in masks.chunks_exact_mut(count).zip(scores).zip(envs) {
        let game = env.game();
        actions.write_mask(game.safe_moves(), game.heading(), mask);
        *score = game.score();
    }
}

/// The buffers for one step of a [`Batch`](super::Batch). For an [`ArenaBatch`](super::ArenaBatch),
/// `S` is [`ArenaStates`](super::ArenaStates), and each agent of a game writes as a game does here.
///
/// The [module's example](super) fills them in.
#[derive(Debug)]
pub struct Buffers<'a, S = States<'a>> {
    /// Each game writes its state after the step here.
    pub states: S,
    /// Each game writes what it has earned in the step here.
    pub rewards: &'a mut [f64],
    /// Each flag tells whether the rules have ended a game's episode.
    pub terminated: &'a mut [bool],
    /// Each flag tells whether a limit has ended a game's episode.
    pub truncated: &'a mut [bool],
    /// A game that [restarts at once](super::Autoreset::SameStep) writes the last state of its old
    /// episode here. The parts of the other games are left as they are.
    pub last: Option<S>,
}

impl<S: StateBuffers> Buffers<'_, S> {
    /// Checks that every buffer has the type and the length for this many agents.
    pub(super) fn check(&self, sizes: Sizes<'_>, agents: usize) -> Result<(), TrainingError> {
        if let Some(last) = &self.last {
            last.check(sizes, agents)?;
        }
        self.states.check(sizes, agents)?;
        check_length("rewards", self.rewards.len(), agents)?;
        check_length("terminated", self.terminated.len(), agents)?;
        check_length("truncated", self.truncated.len(), agents)
    }

    /// Removes the part that belongs to the first agents, and returns it.
    pub(super) fn split_off(&mut self, sizes: Sizes<'_>, agents: usize) -> Self {
        Self {
            states: self.states.split_off(sizes, agents),
            rewards: split_off_front(&mut self.rewards, agents),
            terminated: split_off_front(&mut self.terminated, agents),
            truncated: split_off_front(&mut self.truncated, agents),
            last: self.last.as_mut().map(|last| last.split_off(sizes, agents)),
        }
    }
}
