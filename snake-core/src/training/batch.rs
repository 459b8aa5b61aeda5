//! A batch of games that one call steps together. This file makes, copies and checks a batch, and
//! `job.rs` takes the step.

use alloc::vec::Vec;

use super::buffers::{Buffers, StateBuffers, States};
use super::env::Env;
use super::episode::Autoreset;
use super::error::{TrainingError, check_length};
use super::job::Job;
use super::memory;
use super::task::Task;
use crate::{Game, Rules};

const MAX_GAMES: usize = 1 << 20;
/// This limit counts the cells of all games, and the margins that windows and padding add.
const MAX_CELLS: usize = 1 << 29;

/// Games under one [`Task`] that step together. No game depends on another, and no step allocates.
///
/// The [module's example](super) steps a batch.
#[derive(Clone, Debug)]
pub struct Batch {
    /// There is always at least one game.
    envs: Vec<Env>,
    autoreset: Autoreset,
}

impl Batch {
    /// Makes a batch in which game `i` begins with `seed + i`.
    ///
    /// # Errors
    ///
    /// [`Env::new`] refuses the task, or there are no games, over 2^20 games, or over 2^29 cells in
    /// all, or the program is [out of memory](TrainingError::is_out_of_memory).
    pub fn new(
        rules: &Rules,
        task: &Task,
        autoreset: Autoreset,
        games: usize,
        seed: u64,
    ) -> Result<Self, TrainingError> {
        let first = Env::new(rules, task, seed)?;
        check_size(games, first.layout().cells())?;
        let envs = memory::make_list(games, first.memory_bound(), |index| {
            let mut env = first.clone();
            env.reset(Some(seed.wrapping_add(index as u64)));
            env
        })?;
        Ok(Self { envs, autoreset })
    }

    /// Begins a new episode in every game. Game `i` gets `seed + i`.
    pub fn reset(&mut self, seed: u64) {
        for (index, env) in self.envs.iter_mut().enumerate() {
            env.reset(Some(seed.wrapping_add(index as u64)));
        }
    }

    /// Copies the batch as `clone` does, but without aborting if memory runs out.
    ///
    /// # Errors
    ///
    /// The program is [out of memory](TrainingError::is_out_of_memory).
    pub fn try_clone(&self) -> Result<Self, TrainingError> {
        Ok(Self { envs: self.copy_each(Env::clone)?, autoreset: self.autoreset })
    }

    /// Copies each game.
    ///
    /// # Errors
    ///
    /// The program is [out of memory](TrainingError::is_out_of_memory).
    pub fn copy_games(&self) -> Result<Vec<Game>, TrainingError> {
        self.copy_each(|env| env.game().clone())
    }

    fn copy_each<T>(&self, copy: impl Fn(&Env) -> T) -> Result<Vec<T>, TrainingError> {
        let bytes_each = self.envs[0].memory_bound();
        memory::make_list(self.envs.len(), bytes_each, |index| copy(&self.envs[index]))
    }

    /// Returns the environment of each game.
    pub fn envs(&self) -> &[Env] {
        &self.envs
    }

    /// Returns the environments, so that you can reset one or ask its expert. Do not replace one
    /// with an environment that has another task.
    pub fn envs_mut(&mut self) -> &mut [Env] {
        &mut self.envs
    }

    /// Writes the present state of every game.
    ///
    /// # Errors
    ///
    /// A buffer has the wrong type or length.
    pub fn observe(&self, states: States<'_>) -> Result<(), TrainingError> {
        states.check(self.envs[0].sizes(), self.envs.len())?;
        states.write(&self.envs);
        Ok(())
    }

    /// Takes one action in each game.
    ///
    /// # Errors
    ///
    /// The errors are those of [`job`](Self::job).
    pub fn step<A: Copy + Into<i64>>(
        &mut self,
        actions: &[A],
        buffers: Buffers<'_>,
    ) -> Result<(), TrainingError> {
        self.job(actions, buffers)?.run();
        Ok(())
    }

    /// Checks a step without taking it, so that threads can share the work. [`Job`] has an example.
    ///
    /// # Errors
    ///
    /// One of the numbers is not an action, there are too many or too few, or a buffer has the
    /// wrong type or length.
    pub fn job<'a, A: Copy + Into<i64>>(
        &'a mut self,
        actions: &'a [A],
        buffers: Buffers<'a>,
    ) -> Result<Job<'a, A>, TrainingError> {
        let first = &self.envs[0];
        let games = self.envs.len();
        check_length("actions", actions.len(), games)?;
        let numbering = first.actions();
        if !numbering.are_all_valid(actions) {
            for (index, &action) in actions.iter().enumerate() {
                numbering.check(action.into()).map_err(|error| error.in_game(index))?;
            }
        }
        buffers.check(first.sizes(), games)?;
        Ok(Job { envs: &mut self.envs, actions, buffers, autoreset: self.autoreset })
    }
}

/// Checks that a batch may have this many games, each with this many cells.
pub(super) fn check_size(games: usize, cells: usize) -> Result<(), TrainingError> {
    let max_games = MAX_GAMES.min(MAX_CELLS / cells);
    if !(1..=max_games).contains(&games) {
        return Err(TrainingError::new(format_args!(
            "a batch has 1 to {max_games} games of this size, not {games}"
        )));
    }
    Ok(())
}
