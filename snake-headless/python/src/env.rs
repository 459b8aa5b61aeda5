//! The native part of `SnakeEnv`, which is the environment for one snake.

use numpy::PyArray1;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use snake_core::training::{self, ActionLog, ExpertWorkspace, Task, Transition};
use snake_core::{Position, formats};

use crate::arguments::{Dict, Object, integer, optional_integer, training_error, value_error};
use crate::game::Game;
use crate::rules::RuleArguments;
use crate::spaces::Spaces;
use crate::values::read_position;
use crate::{arrays, task};

/// One game, with the actions of its episode.
#[pyclass(module = "snake_headless._native")]
#[derive(Clone)]
pub struct Env {
    env: training::Env,
    task: Task,
    /// A replay or a pickle plays these actions again.
    actions: ActionLog,
    /// The expert takes its memory when it is first asked.
    has_expert: bool,
}

impl Env {
    /// Returns the observation and the `info` of the present state.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Dict<'py>)> {
        let observation =
            arrays::new_observation(py, self.env.layout(), |buffer| self.env.observe(buffer))?;
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), arrays::new_mask(py, self.env.mask()))?;
        info.set_item(intern!(py, "score"), self.env.game().score())?;
        Ok((observation, info))
    }

    /// Takes an action, and records it unless the episode had already ended.
    fn step_and_record(&mut self, action: i64) -> PyResult<Transition> {
        let was_playing = self.env.stop().is_none();
        let transition = self.env.step(action).map_err(value_error)?;
        if was_playing {
            self.actions.push(action as u8);
        }
        Ok(transition)
    }
}

#[pymethods]
impl Env {
    /// Begins an episode, and takes the `actions` that a pickle has stored, from any `position`.
    #[new]
    #[pyo3(signature = (rules, options, seed, actions, position = None))]
    fn new<'py>(
        rules: &Object<'py>,
        options: &Dict<'py>,
        seed: u64,
        actions: &[u8],
        position: Option<Object<'py>>,
    ) -> PyResult<Self> {
        let rules = RuleArguments::from_options(rules, options)?.build()?;
        let task = task::from_options(options)?;
        let env = training::Env::new(&rules, &task, seed).map_err(value_error)?;
        let mut restored = Self { env, task, actions: ActionLog::default(), has_expert: false };
        if let Some(position) = position.map_or(Ok(None), |line| read_position(&line))? {
            restored.env.reset_to(&position, Some(seed)).map_err(value_error)?;
        }
        for &action in actions {
            restored.step_and_record(action.into())?;
        }
        Ok(restored)
    }

    /// Returns the arguments with which a pickle calls the constructor.
    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let game = self.env.game();
        let rules = pythonize::pythonize(py, game.rules())?;
        let options = task::to_options(py, &self.task)?;
        let position = self.env.start().map(Position::to_string);
        (rules, options, game.seed(), self.actions.to_vec(), position).into_pyobject(py)
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.clone()
    }

    fn spaces(&self) -> Spaces {
        Spaces::new(self.env.layout(), self.env.actions(), self.env.game().rules().config())
    }

    /// Begins another episode, and returns what Gymnasium's `reset` returns.
    fn reset<'py>(
        &mut self,
        seed: &Object<'py>,
        position: &Object<'py>,
    ) -> PyResult<(Object<'py>, Dict<'py>)> {
        let py = seed.py();
        let seed = optional_integer("seed", seed)?;
        match read_position(position)? {
            Some(position) => self.env.reset_to(&position, seed).map_err(value_error)?,
            None => self.env.reset(seed),
        }
        self.actions = ActionLog::default();
        self.observe(py)
    }

    /// Takes an action, and returns what Gymnasium's `step` returns.
    fn step<'py>(
        &mut self,
        action: &Object<'py>,
    ) -> PyResult<(Object<'py>, f64, bool, bool, Dict<'py>)> {
        let transition = self.step_and_record(integer("action", action)?)?;
        let (observation, info) = self.observe(action.py())?;
        Ok((observation, transition.reward, transition.terminated, transition.truncated, info))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_iter(py, self.env.mask())
    }

    fn expert_action(&mut self) -> PyResult<u8> {
        if !self.has_expert {
            let games = 1;
            let workspaces = 1;
            ExpertWorkspace::check_memory(self.env.game().rules(), games, workspaces)
                .map_err(training_error)?;
            self.has_expert = true;
        }
        Ok(self.env.expert_action())
    }

    /// Returns the text of a replay file.
    fn replay(&self) -> PyResult<String> {
        let replay = self.env.replay(&self.actions.to_vec()).map_err(value_error)?;
        formats::write_replay(&replay).map_err(value_error)
    }

    fn game(&self) -> Game {
        Game(self.env.game().clone())
    }
}
