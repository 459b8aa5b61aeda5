//! The native half of `SnakeVectorEnv`.

use numpy::{PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use snake_core::training::{self, Buffers, ExpertWorkspace, Job, Layout};

use crate::arguments::{Object, integer, named, optional, refused, training_error};
use crate::arrays::{Observations, Spaces, borrow};
use crate::expert;
use crate::game::Game;
use crate::setup::{self, Options};
use crate::threads::Threads;

/// Observations, masks and scores.
type StateArrays<'py> = (Object<'py>, Object<'py>, Object<'py>);
/// Rewards, and the flags of those terminated and those truncated.
type OutcomeArrays<'py> = (Object<'py>, Object<'py>, Object<'py>);

struct States<'py>(
    Observations<'py>,
    PyReadwriteArrayDyn<'py, bool>,
    PyReadwriteArrayDyn<'py, u64>,
);

impl<'py> States<'py> {
    fn borrow(arrays: &StateArrays<'py>, layout: &Layout) -> PyResult<Self> {
        Ok(Self(Observations::borrow(&arrays.0, layout)?, borrow(&arrays.1)?, borrow(&arrays.2)?))
    }

    fn buffers(&mut self) -> PyResult<training::States<'_>> {
        Ok(training::States {
            observations: self.0.values()?,
            masks: self.1.as_slice_mut()?,
            scores: self.2.as_slice_mut()?,
        })
    }
}

/// Many games, which write into the caller's arrays.
#[pyclass(module = "snake_headless._native")]
pub struct Batch {
    batch: training::Batch,
    threads: Threads,
    /// Each thread has one of these, which its games share.
    workspaces: Vec<ExpertWorkspace>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        rules: &Object<'_>,
        options: &Options<'_>,
        autoreset: &Object<'_>,
        games: &Object<'_>,
        threads: &Object<'_>,
        max_episode_steps: &Object<'_>,
        seed: u64,
    ) -> PyResult<Self> {
        let options = options.copy()?;
        let rules = setup::lone_rules(rules, &options)?;
        let mut task = setup::task(&options)?;
        task.max_episode_steps = episode_limit(max_episode_steps)?;
        let autoreset = named("autoreset_mode", autoreset)?;
        let games = integer("num_envs", games)?;
        let threads = Threads::new(integer("threads", threads)?)?;
        let batch =
            training::Batch::new(&rules, &task, autoreset, games, seed).map_err(training_error)?;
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

    /// Begins new episodes in the games that are chosen, and shows all.
    fn reset(
        &mut self,
        seeds: Vec<Object<'_>>,
        chosen: Vec<bool>,
        arrays: StateArrays<'_>,
    ) -> PyResult<()> {
        let seeds =
            seeds.iter().map(|seed| optional("seed", seed)).collect::<PyResult<Vec<_>>>()?;
        let mut states = States::borrow(&arrays, self.batch.envs()[0].layout())?;
        let states = states.buffers()?;
        arrays.0.py().detach(|| {
            let games = self.batch.envs_mut().iter_mut().zip(seeds).zip(chosen);
            games.filter(|&(_, is_chosen)| is_chosen).for_each(|((env, seed), _)| env.reset(seed));
            self.batch.observe(states).map_err(refused)
        })
    }

    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        states: StateArrays<'_>,
        outcomes: OutcomeArrays<'_>,
        last: Option<StateArrays<'_>>,
    ) -> PyResult<()> {
        let (py, games, layout) =
            (actions.py(), self.batch.envs().len(), self.batch.envs()[0].layout());
        let mut states = States::borrow(&states, layout)?;
        let mut last = last.map(|last| States::borrow(&last, layout)).transpose()?;
        let (mut rewards, mut terminated, mut truncated) =
            (borrow(&outcomes.0)?, borrow(&outcomes.1)?, borrow(&outcomes.2)?);
        let buffers = Buffers {
            states: states.buffers()?,
            rewards: rewards.as_slice_mut()?,
            terminated: terminated.as_slice_mut()?,
            truncated: truncated.as_slice_mut()?,
            last: last.as_mut().map(States::buffers).transpose()?,
        };
        let job = self.batch.job(actions.as_slice()?, buffers).map_err(refused)?;
        let parts = job.split(self.threads.share_of(games));
        py.detach(|| self.threads.run(parts, Job::run));
        Ok(())
    }

    fn expert_actions(&mut self, mut actions: PyReadwriteArray1<'_, i64>) -> PyResult<()> {
        let py = actions.py();
        let envs = self.batch.envs_mut();
        let actions = actions.as_slice_mut()?;
        if actions.len() != envs.len() {
            return Err(refused("actions: expected one place for each game"));
        }
        expert::write_actions(py, envs, actions, &self.threads, &mut self.workspaces)
    }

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
    optional("max_episode_steps", given)
}
