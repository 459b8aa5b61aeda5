//! The caller's buffers, into which a batch writes its results.
//!
//! Each buffer holds the values of the first game, then of the second, and so on. The methods here
//! take a `sample`, which is any game of the batch, to learn how many values each game has.

use super::actions::Actions;
use super::env::Env;
use super::error::{TrainingError, check_length};
use super::observe::{Values, split_off_front};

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

impl States<'_> {
    /// Checks that every buffer has the type and the length for this many games.
    pub(super) fn check(&self, sample: &Env, games: usize) -> Result<(), TrainingError> {
        self.observations.check(sample.layout(), games)?;
        check_length("masks", self.masks.len(), games * sample.actions().count())?;
        check_length("scores", self.scores.len(), games)
    }

    /// Removes the part that belongs to the first games, and returns it.
    #[inline(always)]
    pub(super) fn split_off(&mut self, sample: &Env, games: usize) -> Self {
        Self {
            observations: self.observations.split_off(games * sample.layout().size()),
            masks: split_off_front(&mut self.masks, games * sample.actions().count()),
            scores: split_off_front(&mut self.scores, games),
        }
    }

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
        mask.copy_from_slice(&actions.padded_mask(game.safe_moves(), game.heading())[..count]);
        *score = game.score();
    }
}

/// The buffers for one step of a [`Batch`](super::Batch).
///
/// The [module's example](super) fills them in.
#[derive(Debug)]
pub struct Buffers<'a> {
    /// Each game writes its state after the step here.
    pub states: States<'a>,
    /// Each game writes what it has earned in the step here.
    pub rewards: &'a mut [f64],
    /// Each flag tells whether the rules have ended a game's episode.
    pub terminated: &'a mut [bool],
    /// Each flag tells whether a limit has ended a game's episode.
    pub truncated: &'a mut [bool],
    /// A game that [restarts at once](super::Autoreset::SameStep) writes the last state of its old
    /// episode here. The parts of the other games are left as they are.
    pub last: Option<States<'a>>,
}

impl Buffers<'_> {
    /// Checks that every buffer has the type and the length for this many games.
    pub(super) fn check(&self, sample: &Env, games: usize) -> Result<(), TrainingError> {
        if let Some(last) = &self.last {
            last.check(sample, games)?;
        }
        self.states.check(sample, games)?;
        check_length("rewards", self.rewards.len(), games)?;
        check_length("terminated", self.terminated.len(), games)?;
        check_length("truncated", self.truncated.len(), games)
    }

    /// Removes the part that belongs to the first games, and returns it.
    pub(super) fn split_off(&mut self, sample: &Env, games: usize) -> Self {
        Self {
            states: self.states.split_off(sample, games),
            rewards: split_off_front(&mut self.rewards, games),
            terminated: split_off_front(&mut self.terminated, games),
            truncated: split_off_front(&mut self.truncated, games),
            last: self.last.as_mut().map(|last| last.split_off(sample, games)),
        }
    }
}
