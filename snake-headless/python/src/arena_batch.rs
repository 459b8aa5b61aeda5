//! The native part of the vector environments for arenas, which step many games in one call.

use numpy::{PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use snake_core::arena::ArenaPosition;
use snake_core::bots::{ArenaBotKind, BuiltinArenaBot};
use snake_core::training::{self, ArenaEpisode, ArenaJob};

use crate::arena::Arena;
use crate::arena_env::read_bots;
use crate::arguments::{Dict, Object, integer, training_error, value_error, variant};
use crate::arrays::{ArenaStateArrays, BorrowedArenaStates, BorrowedResults, ResultArrays};
use crate::expert::ask_in_rounds;
use crate::restarts::{Restart, read_restarts};
use crate::rules::RuleArguments;
use crate::spaces::Spaces;
use crate::task;
use crate::threads::Threads;

/// Many arenas, which write into the caller's arrays.
#[pyclass(module = "snake_headless._native")]
pub struct ArenaBatch {
    batch: training::ArenaBatch,
    threads: Threads,
}

#[pymethods]
impl ArenaBatch {
    /// Makes arenas with `seats` snakes, unless the rules insist on a number.
    #[new]
    fn new<'py>(
        rules: &Object<'py>,
        options: &Dict<'py>,
        bots: Vec<Object<'py>>,
        seats: Option<usize>,
        autoreset: &Object<'py>,
        games: &Object<'py>,
        threads: &Object<'py>,
    ) -> PyResult<Self> {
        let rules = RuleArguments::from_options(rules, options)?.build_arena(seats)?;
        let task = task::from_options(options)?;
        let bots = read_bots(&bots)?;
        let autoreset = variant("autoreset_mode", autoreset)?;
        let games = integer("num_envs", games)?;
        let threads = Threads::new(integer("threads", threads)?)?;
        let batch = training::ArenaBatch::new(&rules, &task, &bots, autoreset, games, 0);
        Ok(Self { batch: batch.map_err(training_error)?, threads })
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> PyResult<Self> {
        let batch = self.batch.try_clone().map_err(training_error)?;
        Ok(Self { batch, threads: self.threads.clone() })
    }

    /// Begins a new episode in every game. Game `i` gets `seed + i`.
    fn reseed(&mut self, py: Python<'_>, seed: u64) {
        py.detach(|| self.batch.reset(seed));
    }

    fn spaces(&self) -> Spaces {
        let rules = self.batch.episodes()[0].arena().rules();
        Spaces::new(self.batch.layout(), self.batch.actions(), rules.config())
    }

    /// Returns the number of seats that belong to agents.
    fn agents(&self) -> usize {
        self.batch.agents()
    }

    #[getter]
    fn has_health(&self) -> bool {
        self.batch.episodes()[0].arena().rules().config().health.is_some()
    }

    /// Begins new episodes in the games that are chosen, and writes the states of all games.
    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<Object<'_>>,
        positions: Vec<Object<'_>>,
        chosen: Vec<bool>,
        states: ArenaStateArrays<'_>,
    ) -> PyResult<()> {
        let check = |position: &ArenaPosition| self.batch.episodes()[0].check_position(position);
        let restarts = read_restarts(&seeds, &positions, &chosen, check)?;
        let mut states = BorrowedArenaStates::new(&states, self.batch.layout())?;
        let buffers = states.buffers()?;
        py.detach(|| {
            for (episode, restart) in self.batch.episodes_mut().iter_mut().zip(restarts) {
                match restart {
                    Restart::No => {}
                    Restart::AtTheStart(seed) => episode.reset(seed),
                    Restart::From(position, seed) => episode.reset_to(&position, seed)?,
                }
            }
            self.batch.observe(buffers)
        })
        .map_err(value_error)
    }

    /// Takes an action for each agent of each game, and writes the results into the other arguments.
    /// `last` gets the final state of each game that restarts in this step.
    fn step(
        &mut self,
        actions: PyReadonlyArrayDyn<'_, i64>,
        states: ArenaStateArrays<'_>,
        results: ResultArrays<'_>,
        last: Option<ArenaStateArrays<'_>>,
        mut ended: PyReadwriteArrayDyn<'_, bool>,
    ) -> PyResult<()> {
        let layout = self.batch.layout();
        let mut states = BorrowedArenaStates::new(&states, layout)?;
        let mut last = last.map(|last| BorrowedArenaStates::new(&last, layout)).transpose()?;
        let mut results = BorrowedResults::new(&results)?;
        let last = last.as_mut().map(BorrowedArenaStates::buffers).transpose()?;
        let buffers = results.buffers(states.buffers()?, last)?;

        let games_per_thread = self.threads.games_per_thread(self.batch.episodes().len());
        let job = self.batch.job(actions.as_slice()?, buffers, ended.as_slice_mut()?);
        let parts = job.map_err(value_error)?.split(games_per_thread);
        actions.py().detach(|| self.threads.run(parts, ArenaJob::run));
        Ok(())
    }

    /// Writes a built-in bot's action for each living agent, and leaves the places of the others.
    fn expert_actions(
        &mut self,
        bot: &Object<'_>,
        mut actions: PyReadwriteArrayDyn<'_, i64>,
    ) -> PyResult<()> {
        let kind: ArenaBotKind = variant("bot", bot)?;
        let actions = actions.as_slice_mut()?;
        let games = self.batch.episodes().len();
        if actions.len() != games * self.batch.agents() {
            return Err(value_error("actions: expected one place for each agent"));
        }
        let mut bots = vec![kind.build(); self.threads.at_work(games)];
        let ask = |episode: &mut ArenaEpisode, bot: &mut BuiltinArenaBot, actions: &mut [i64]| {
            for (seat, action) in actions.iter_mut().enumerate() {
                if episode.is_playing(seat) {
                    *action = episode.expert_action(seat, bot).into();
                }
            }
        };
        let episodes = self.batch.episodes_mut();
        ask_in_rounds(bot.py(), &self.threads, episodes, actions, &mut bots, |_| Ok(games), ask)
    }

    /// Returns a copy of each game.
    fn games(&self) -> PyResult<Vec<Arena>> {
        let games = self.batch.copy_games().map_err(training_error)?;
        Ok(games.into_iter().map(Arena).collect())
    }
}
