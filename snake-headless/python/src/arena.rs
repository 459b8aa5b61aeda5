//! The native part of `SnakeParallelEnv`, which is the environment for several snakes.

use numpy::PyArray3;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use snake_core::bots::ArenaBotKind;
use snake_core::training::{self, Layout, Task};
use snake_core::{Direction, formats};

use crate::arguments::{Dict, Object, integer, optional_integer, value_error, variant};
use crate::picture::Picture;
use crate::rules::RuleArguments;
use crate::spaces::Spaces;
use crate::{arrays, task};

/// For each turn, the actions of the agents that played in it.
type Turns = Vec<Vec<i64>>;

/// An arena, with the actions of its episode.
#[pyclass(module = "snake_headless._native")]
pub struct ArenaEnv {
    env: training::ArenaEnv,
    /// This is a copy of the environment's layout, which can be read while the environment writes.
    layout: Layout,
    task: Task,
    bots: Vec<ArenaBotKind>,
    /// A pickle plays these turns again.
    turns: Turns,
}

#[pymethods]
impl ArenaEnv {
    /// Begins an episode, and plays the `turns` that a pickle has stored. `moves` has every seat's
    /// moves in those turns. Without it, the bots choose theirs again.
    #[new]
    #[pyo3(signature = (rules, options, bots, seed, turns, moves = None))]
    fn new<'py>(
        rules: &Object<'py>,
        options: &Dict<'py>,
        bots: Vec<Object<'py>>,
        seed: u64,
        turns: Turns,
        moves: Option<Object<'py>>,
    ) -> PyResult<Self> {
        let rules = RuleArguments::from_options(rules, options)?.build_arena()?;
        let task = task::from_options(options)?;
        let bots: Vec<ArenaBotKind> =
            bots.iter().map(|bot| variant("bots", bot)).collect::<PyResult<_>>()?;
        let mut env = training::ArenaEnv::new(&rules, &task, &bots, seed).map_err(value_error)?;

        let moves: Vec<Vec<Option<Direction>>> = match moves {
            Some(moves) => pythonize::depythonize(&moves)?,
            None => Vec::new(),
        };
        for actions in &turns {
            env.step_as_recorded(actions, &moves).map_err(value_error)?;
        }
        Ok(Self { layout: env.layout().clone(), env, task, bots, turns })
    }

    /// Returns the arguments with which a pickle calls the constructor.
    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arena = self.env.arena();
        let rules = pythonize::pythonize(py, arena.rules())?;
        let options = task::to_options(py, &self.task)?;
        let bots: Vec<&str> = self.bots.iter().map(|bot| bot.name()).collect();
        let moves = pythonize::pythonize(py, &self.env.replay().moves)?;
        (rules, options, bots, arena.seed(), &self.turns, moves).into_pyobject(py)
    }

    fn spaces(&self) -> Spaces {
        Spaces::new(&self.layout, self.env.actions(), self.env.arena().rules().config())
    }

    /// Returns the number of seats that belong to agents.
    fn agents(&self) -> usize {
        self.env.agents()
    }

    /// Returns the seats of the agents whose episodes go on.
    fn playing(&self) -> Vec<usize> {
        self.env.playing().collect()
    }

    fn reset(&mut self, seed: &Object<'_>) -> PyResult<()> {
        self.env.reset(optional_integer("seed", seed)?);
        self.turns.clear();
        Ok(())
    }

    /// Takes each playing seat's action, and returns its `(reward, terminated, truncated)`.
    fn step(
        &mut self,
        py: Python<'_>,
        actions: Vec<Object<'_>>,
    ) -> PyResult<Vec<(f64, bool, bool)>> {
        let actions: Vec<i64> =
            actions.iter().map(|action| integer("action", action)).collect::<PyResult<_>>()?;
        let transitions = py.detach(|| self.env.step(&actions)).map_err(value_error)?;
        if !actions.is_empty() {
            self.turns.push(actions);
        }
        Ok(transitions.iter().map(|step| (step.reward, step.terminated, step.truncated)).collect())
    }

    /// Returns the observation and the `info` of a seat.
    fn observe<'py>(&mut self, py: Python<'py>, seat: usize) -> PyResult<(Object<'py>, Dict<'py>)> {
        let Some(snake) = self.env.arena().snakes().nth(seat) else {
            return Err(value_error("no such seat"));
        };
        let info = PyDict::new(py);
        info.set_item("action_mask", arrays::new_mask(py, self.env.mask(seat)))?;
        info.set_item("score", snake.score())?;
        if let Some(health) = snake.health() {
            info.set_item("health", health)?;
        }
        let observation =
            arrays::new_observation(py, &self.layout, |buffer| self.env.observe(seat, buffer))?;
        Ok((observation, info))
    }

    /// Returns the text of a replay file.
    fn replay(&self) -> PyResult<String> {
        formats::arena::write_replay(&self.env.replay()).map_err(value_error)
    }

    fn picture<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        Picture::of_arena(self.env.arena()).into_array(py)
    }

    fn __str__(&self) -> String {
        self.env.arena().to_string()
    }
}
