//! The native part of `SnakeEnv`, which is the environment for one snake.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use snake_core::formats;
use snake_core::training::{self, ExpertWorkspace, Task, Transition};

use crate::arguments::{Dict, Object, integer, optional_integer, training_error, value_error};
use crate::game::Game;
use crate::rules::RuleArguments;
use crate::spaces::Spaces;
use crate::{arrays, task};

/// One game, with the actions of its episode.
#[pyclass(module = "snake_headless._native")]
#[derive(Clone)]
pub struct Env {
    env: training::Env,
    task: Task,
    /// A replay or a pickle plays these actions again.
    actions: Vec<u8>,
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
    /// Begins an episode, and takes the `actions` that a pickle has stored.
    #[new]
    fn new<'py>(
        rules: &Object<'py>,
        options: &Dict<'py>,
        seed: u64,
        actions: &[u8],
    ) -> PyResult<Self> {
        let rules = RuleArguments::from_options(rules, options)?.build()?;
        let task = task::from_options(options)?;
        let env = training::Env::new(&rules, &task, seed).map_err(value_error)?;
        let mut restored = Self { env, task, actions: Vec::new(), has_expert: false };
        for &action in actions {
            restored.step_and_record(action.into())?;
        }
        Ok(restored)
    }

    /// Returns the arguments with which a pickle calls the constructor.
    fn __getnewargs__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Object<'py>, Dict<'py>, u64, &[u8])> {
        let game = self.env.game();
        let rules = pythonize::pythonize(py, game.rules())?;
        let options = task::to_options(py, &self.task)?;
        Ok((rules, options, game.seed(), &self.actions))
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.clone()
    }

    fn spaces(&self) -> Spaces {
        Spaces::new(self.env.layout(), self.env.actions(), self.env.game().rules().config())
    }

    /// Begins another episode, and returns what Gymnasium's `reset` returns.
    fn reset<'py>(&mut self, seed: &Object<'py>) -> PyResult<(Object<'py>, Dict<'py>)> {
        self.env.reset(optional_integer("seed", seed)?);
        self.actions.clear();
        self.observe(seed.py())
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
        let replay = self.env.replay(&self.actions).map_err(value_error)?;
        formats::write_replay(&replay).map_err(value_error)
    }

    fn game(&self) -> Game {
        Game(self.env.game().clone())
    }
}
