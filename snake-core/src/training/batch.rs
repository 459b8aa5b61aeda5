//! Many games in one call.

use alloc::vec::Vec;

use super::{Buffers, Env, States, Task, TrainingError, Transition, memory};
use crate::{Game, Rules};

const MOST_GAMES: usize = 1 << 20;
/// Over all games, with the margins of their windows.
const MOST_CELLS: usize = 1 << 29;

named_enum! {
    /// When a game of a batch begins its next episode, as Gymnasium has it.
    pub enum Autoreset {
        /// In the step after its end, which ignores the action and earns nothing.
        NextStep = "NextStep",
        /// At once. That step tells how the old episode ended, and shows the new one.
        SameStep = "SameStep",
        /// When it is [reset](Env::reset).
        Disabled = "Disabled",
    }
}

/// Games under one [`Task`] that step together. None depends on another, and no step allocates.
#[derive(Clone, Debug)]
pub struct Batch {
    envs: Vec<Env>,
    autoreset: Autoreset,
}

impl Batch {
    /// Game `i` begins with `seed + i`.
    ///
    /// # Errors
    ///
    /// As for [`Env::new`], or there are no games, over 2^20, or over 2^29 cells in all, or the
    /// program is [out of memory](TrainingError::is_out_of_memory).
    pub fn new(
        rules: &Rules,
        task: &Task,
        autoreset: Autoreset,
        games: usize,
        seed: u64,
    ) -> Result<Self, TrainingError> {
        let first = Env::new(rules, task, seed)?;
        let most = MOST_GAMES.min(MOST_CELLS / first.layout().cells());
        if !(1..=most).contains(&games) {
            let message = format_args!("a batch has 1 to {most} games of this size, not {games}");
            return Err(TrainingError::new(message));
        }
        let envs = memory::make_list(games, first.memory_bound(), |index| {
            let mut env = first.clone();
            env.reset(Some(seed.wrapping_add(index as u64)));
            env
        })?;
        Ok(Self { envs, autoreset })
    }

    /// Begins a new episode in every game. Game `i` gets `seed + i`.
    pub fn reset(&mut self, seed: u64) {
        for (env, i) in self.envs.iter_mut().zip(0..) {
            env.reset(Some(seed.wrapping_add(i)));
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

    /// The games, to read.
    pub fn envs(&self) -> &[Env] {
        &self.envs
    }

    /// The games, to reset or to ask the expert about. All must keep the one task.
    pub fn envs_mut(&mut self) -> &mut [Env] {
        &mut self.envs
    }

    /// Writes how the games stand now.
    ///
    /// # Errors
    ///
    /// A buffer has the wrong type or length.
    pub fn observe(&self, states: States<'_>) -> Result<(), TrainingError> {
        states.check(&self.envs[0], self.envs.len())?;
        states.write(&self.envs);
        Ok(())
    }

    /// Takes one action in each game.
    ///
    /// # Errors
    ///
    /// As for [`job`](Self::job).
    pub fn step<A: Copy + Into<i64>>(
        &mut self,
        actions: &[A],
        buffers: Buffers<'_>,
    ) -> Result<(), TrainingError> {
        self.job(actions, buffers).map(Job::run)
    }

    /// Checks a step without taking it, so that threads can share the work.
    ///
    /// # Errors
    ///
    /// An action is none, or they or a buffer have the wrong type or length.
    pub fn job<'a, A: Copy + Into<i64>>(
        &'a mut self,
        actions: &'a [A],
        buffers: Buffers<'a>,
    ) -> Result<Job<'a, A>, TrainingError> {
        let (first, games) = (&self.envs[0], self.envs.len());
        TrainingError::check_length("actions", actions.len(), games)?;
        for (game, &action) in actions.iter().enumerate() {
            TrainingError::check_action(first.actions(), action.into())
                .map_err(|it| it.of("game", game))?;
        }
        buffers.check(first, games)?;
        Ok(Job { envs: &mut self.envs, actions, buffers, autoreset: self.autoreset })
    }
}

/// A step of some games of a [`Batch`]. However it is split, the results are the same.
#[derive(Debug)]
#[must_use = "a job does nothing until it is run"]
pub struct Job<'a, A> {
    envs: &'a mut [Env],
    actions: &'a [A],
    buffers: Buffers<'a>,
    autoreset: Autoreset,
}

impl<A: Copy + Into<i64>> Job<'_, A> {
    /// Splits it into jobs of this many games, or of one. The last may have fewer.
    pub fn split(mut self, games: usize) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let games = games.max(1).min(self.envs.len());
            Some(Self {
                buffers: self.buffers.take(self.envs.first()?, games),
                envs: self.envs.split_off_mut(..games)?,
                actions: self.actions.split_off(..games)?,
                autoreset: self.autoreset,
            })
        })
    }

    /// Takes the step.
    pub fn run(self) {
        // A few games are stepped and then shown. They are still in the cache by then, and the
        // single bytes that a step wrote are ready to be read as rows.
        self.split(32).for_each(Self::run_whole);
    }

    #[inline]
    fn run_whole(self) {
        let Self { envs, actions, mut buffers, autoreset } = self;
        let ends = buffers.terminated.iter_mut().zip(buffers.truncated);
        let places = buffers.rewards.iter_mut().zip(ends);
        for ((env, &action), (reward, (terminated, truncated))) in
            envs.iter_mut().zip(actions).zip(places)
        {
            let transition = if autoreset == Autoreset::NextStep && env.stop().is_some() {
                env.reset(None);
                Transition::default()
            } else {
                env.act(action.into() as u8)
            };
            Transition { reward: *reward, terminated: *terminated, truncated: *truncated } =
                transition;
        }
        if autoreset == Autoreset::SameStep {
            for env in envs.iter_mut() {
                let place = buffers.last.as_mut().map(|last| last.take(env, 1));
                if env.stop().is_some() {
                    place.into_iter().for_each(|place| place.write(core::slice::from_ref(env)));
                    env.reset(None);
                }
            }
        }
        buffers.states.write(envs);
    }
}
