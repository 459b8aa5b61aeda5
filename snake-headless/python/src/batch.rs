//! The native part of `SnakeVectorEnv`, which steps many games in one call.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use snake_core::Position;
use snake_core::training::{self, Env, ExpertWorkspace, Job, Layout};

use crate::arguments::{
    Dict, Object, integer, optional_integer, training_error, value_error, variant,
};
use crate::arrays::{BorrowedResults, BorrowedStates, ResultArrays, StateArrays};
use crate::expert::ask_in_rounds;
use crate::game::Game;
use crate::restarts::{Restart, read_restarts};
use crate::rules::RuleArguments;
use crate::spaces::Spaces;
use crate::task;
use crate::threads::Threads;

/// Many games, which write into the caller's arrays.
#[pyclass(module = "snake_headless._native")]
pub struct Batch {
    batch: training::Batch,
    threads: Threads,
    /// Each thread has one of these, which its games share.
    workspaces: Vec<ExpertWorkspace>,
}

impl Batch {
    fn layout(&self) -> &Layout {
        self.batch.envs()[0].layout()
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new<'py>(
        rules: &Object<'py>,
        options: &Dict<'py>,
        autoreset: &Object<'py>,
        games: &Object<'py>,
        threads: &Object<'py>,
        max_episode_steps: &Object<'py>,
    ) -> PyResult<Self> {
        let rules = RuleArguments::from_options(rules, options)?.build()?;
        let mut task = task::from_options(options)?;
        task.max_episode_steps = episode_limit(max_episode_steps)?;
        let autoreset = variant("autoreset_mode", autoreset)?;
        let games = integer("num_envs", games)?;
        let threads = Threads::new(integer("threads", threads)?)?;
        let batch =
            training::Batch::new(&rules, &task, autoreset, games, 0).map_err(training_error)?;
        Ok(Self { batch, threads, workspaces: Vec::new() })
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> PyResult<Self> {
        let batch = self.batch.try_clone().map_err(training_error)?;
        Ok(Self { batch, threads: self.threads.clone(), workspaces: Vec::new() })
    }

    /// Begins a new episode in every game. Game `i` gets `seed + i`.
    fn reseed(&mut self, py: Python<'_>, seed: u64) {
        py.detach(|| self.batch.reset(seed));
    }

    fn spaces(&self) -> Spaces {
        let first = &self.batch.envs()[0];
        Spaces::new(first.layout(), first.actions(), first.game().rules().config())
    }

    /// Begins new episodes in the games that are chosen, and writes the states of all games.
    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<Object<'_>>,
        positions: Vec<Object<'_>>,
        chosen: Vec<bool>,
        states: StateArrays<'_>,
    ) -> PyResult<()> {
        let check = |position: &Position| self.batch.envs()[0].check_position(position);
        let restarts = read_restarts(&seeds, &positions, &chosen, check)?;
        let mut states = BorrowedStates::new(&states, self.layout())?;
        let buffers = states.buffers()?;
        py.detach(|| {
            for (env, restart) in self.batch.envs_mut().iter_mut().zip(restarts) {
                match restart {
                    Restart::No => {}
                    Restart::AtTheStart(seed) => env.reset(seed),
                    Restart::From(position, seed) => env.reset_to(&position, seed)?,
                }
            }
            self.batch.observe(buffers)
        })
        .map_err(value_error)
    }

    /// Takes one action in each game, and writes the results into the other arguments. `last` gets
    /// the final state of each game that restarts in this step.
    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        states: StateArrays<'_>,
        results: ResultArrays<'_>,
        last: Option<StateArrays<'_>>,
    ) -> PyResult<()> {
        let mut states = BorrowedStates::new(&states, self.layout())?;
        let mut last = last.map(|last| BorrowedStates::new(&last, self.layout())).transpose()?;
        let mut results = BorrowedResults::new(&results)?;
        let last = last.as_mut().map(BorrowedStates::buffers).transpose()?;
        let buffers = results.buffers(states.buffers()?, last)?;

        let games_per_thread = self.threads.games_per_thread(self.batch.envs().len());
        let job = self.batch.job(actions.as_slice()?, buffers).map_err(value_error)?;
        let parts = job.split(games_per_thread);
        actions.py().detach(|| self.threads.run(parts, Job::run));
        Ok(())
    }

    /// Writes the expert's action for each game.
    fn expert_actions(&mut self, mut actions: PyReadwriteArray1<'_, i64>) -> PyResult<()> {
        let py = actions.py();
        let envs = self.batch.envs_mut();
        let actions = actions.as_slice_mut()?;
        if actions.len() != envs.len() {
            return Err(value_error("actions: expected one place for each game"));
        }
        let rules = envs[0].game().rules().clone();
        let games_per_thread = self.threads.games_per_thread(envs.len());
        let quota = |threads| {
            let games = ExpertWorkspace::check_memory(&rules, games_per_thread * threads, threads);
            Ok(games.map_err(training_error)? / threads)
        };
        let ask = |env: &mut Env, workspace: &mut ExpertWorkspace, action: &mut [i64]| {
            action[0] = env.expert_action_in(workspace).into();
        };
        self.workspaces.resize_with(self.threads.at_work(envs.len()), ExpertWorkspace::default);
        ask_in_rounds(py, &self.threads, envs, actions, &mut self.workspaces, quota, ask)
    }

    /// Returns a copy of each game.
    fn games(&self) -> PyResult<Vec<Game>> {
        let games = self.batch.copy_games().map_err(training_error)?;
        Ok(games.into_iter().map(Game).collect())
    }
}

/// Reads `max_episode_steps` as `gymnasium.make` does, where -1 also means no limit.
fn episode_limit(given: &Object<'_>) -> PyResult<Option<u64>> {
    const NO_LIMIT: i64 = -1;

    if given.extract::<i64>().is_ok_and(|steps| steps == NO_LIMIT) {
        return Ok(None);
    }
    optional_integer("max_episode_steps", given)
}
