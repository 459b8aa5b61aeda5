//! The native half of `SnakeParallelEnv`.

use numpy::PyArray3;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use snake_core::bots::ArenaBotKind;
use snake_core::{Direction, formats, training};

use crate::arguments::{Object, integer, named, optional, refused};
use crate::arrays::{self, Spaces};
use crate::picture;
use crate::setup::{self, Options};

/// For each turn, the actions of the agents that played it.
type Turns = Vec<Vec<i64>>;

/// Several snakes, with the turns of their episode, which make its pickle.
#[pyclass(module = "snake_headless._native")]
pub struct ArenaEnv {
    env: training::ArenaEnv,
    options: Py<PyDict>,
    bots: Vec<ArenaBotKind>,
    turns: Turns,
}

#[pymethods]
impl ArenaEnv {
    /// `moves` has every seat's moves so far. Without it, the bots choose theirs again.
    #[new]
    #[pyo3(signature = (rules, options, bots, seed, turns, moves = None))]
    fn new(
        rules: &Object<'_>,
        options: &Options<'_>,
        bots: Vec<Object<'_>>,
        seed: u64,
        turns: Turns,
        moves: Option<Object<'_>>,
    ) -> PyResult<Self> {
        let options = options.copy()?;
        let (rules, task) = (setup::arena_rules(rules, &options)?, setup::task(&options)?);
        let bots = bots.iter().map(|bot| named("bots", bot)).collect::<PyResult<Vec<_>>>()?;
        let mut env = training::ArenaEnv::new(&rules, &task, &bots, seed).map_err(refused)?;
        let moves: Vec<Vec<Option<Direction>>> = match moves {
            Some(moves) => pythonize::depythonize(&moves)?,
            None => Vec::new(),
        };
        for actions in &turns {
            env.step_as_recorded(actions, &moves).map_err(refused)?;
        }
        Ok(Self { env, options: options.unbind(), bots, turns })
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (arena, bots) =
            (self.env.arena(), Vec::from_iter(self.bots.iter().map(|bot| bot.name())));
        let rules = pythonize::pythonize(py, arena.rules())?;
        let moves = pythonize::pythonize(py, &self.env.replay().moves)?;
        let arguments = (rules, &self.options, bots, arena.seed(), &self.turns, moves);
        Ok(arguments.into_pyobject(py)?.into_any())
    }

    fn spaces(&self) -> Spaces {
        Spaces::new(self.env.layout(), self.env.actions(), self.env.arena().rules().config())
    }

    fn agents(&self) -> usize {
        self.env.agents()
    }

    fn playing(&self) -> Vec<usize> {
        self.env.playing().collect()
    }

    fn reset(&mut self, seed: &Object<'_>) -> PyResult<()> {
        self.env.reset(optional("seed", seed)?);
        self.turns.clear();
        Ok(())
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: Vec<Object<'_>>,
    ) -> PyResult<Vec<(f64, bool, bool)>> {
        let actions =
            actions.iter().map(|it| integer("action", it)).collect::<PyResult<Vec<_>>>()?;
        let came = py.detach(|| self.env.step(&actions)).map_err(refused)?;
        self.turns.extend((!actions.is_empty()).then_some(actions));
        Ok(came.iter().map(|it| (it.reward, it.terminated, it.truncated)).collect())
    }

    /// The observation and the info of a seat.
    fn seen<'py>(
        &mut self,
        py: Python<'py>,
        seat: usize,
    ) -> PyResult<(Object<'py>, Bound<'py, PyDict>)> {
        let snake = self.env.arena().snakes().nth(seat).ok_or_else(|| refused("no such seat"))?;
        let info = PyDict::new(py);
        info.set_item("action_mask", arrays::mask(py, self.env.mask(seat)))?;
        info.set_item("score", snake.score())?;
        snake.health().into_iter().try_for_each(|health| info.set_item("health", health))?;
        let (array, mut observation) = arrays::blank(py, self.env.layout())?;
        self.env.observe(seat, observation.values()?).map_err(refused)?;
        Ok((array, info))
    }

    fn replay(&self) -> PyResult<String> {
        formats::arena::write_replay(&self.env.replay()).map_err(refused)
    }

    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        picture::of_arena(self.env.arena()).into_array(py)
    }

    fn __str__(&self) -> String {
        self.env.arena().to_string()
    }
}
