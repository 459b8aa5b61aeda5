//! The native half of `SnakeEnv`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use snake_core::training::ExpertWorkspace;
use snake_core::{formats, training};

use crate::arguments::{Object, integer, optional, refused, training_error};
use crate::arrays::{self, Spaces};
use crate::game::Game;
use crate::setup::{self, Options};

/// One game, with the actions of its episode: those make its replay, and its pickle.
#[pyclass(module = "snake_headless._native")]
pub struct Env {
    env: training::Env,
    options: Py<PyDict>,
    actions: Vec<u8>,
    /// The expert takes its memory when it is first asked.
    has_expert: bool,
}

impl Env {
    fn seen<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyDict>)> {
        let (array, mut observation) = arrays::blank(py, self.env.layout())?;
        self.env.observe(observation.values()?).map_err(refused)?;
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), arrays::mask(py, self.env.mask()))?;
        info.set_item(intern!(py, "score"), self.env.game().score())?;
        Ok((array, info))
    }

    fn act(&mut self, action: i64) -> PyResult<training::Transition> {
        let goes_on = self.env.stop().is_none();
        let transition = self.env.step(action).map_err(refused)?;
        self.actions.extend(goes_on.then_some(action as u8));
        Ok(transition)
    }
}

#[pymethods]
impl Env {
    #[new]
    fn new(rules: &Object<'_>, options: &Options<'_>, seed: u64, actions: &[u8]) -> PyResult<Self> {
        let options = options.copy()?;
        let (rules, task) = (setup::lone_rules(rules, &options)?, setup::task(&options)?);
        let env = training::Env::new(&rules, &task, seed).map_err(refused)?;
        let mut made =
            Self { env, options: options.unbind(), actions: Vec::new(), has_expert: false };
        actions.iter().try_for_each(|&action| made.act(action.into()).map(drop))?;
        Ok(made)
    }

    fn __getnewargs__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Object<'py>, &Py<PyDict>, u64, &[u8])> {
        let game = self.env.game();
        Ok((pythonize::pythonize(py, game.rules())?, &self.options, game.seed(), &self.actions))
    }

    fn __deepcopy__(&self, memo: &Object<'_>) -> Self {
        let options = self.options.clone_ref(memo.py());
        Self {
            env: self.env.clone(),
            options,
            actions: self.actions.clone(),
            has_expert: self.has_expert,
        }
    }

    fn spaces(&self) -> Spaces {
        Spaces::new(self.env.layout(), self.env.actions(), self.env.game().rules().config())
    }

    fn reset<'py>(&mut self, seed: &Object<'py>) -> PyResult<(Object<'py>, Bound<'py, PyDict>)> {
        self.env.reset(optional("seed", seed)?);
        self.actions.clear();
        self.seen(seed.py())
    }

    fn step<'py>(
        &mut self,
        action: &Object<'py>,
    ) -> PyResult<(Object<'py>, f64, bool, bool, Bound<'py, PyDict>)> {
        let came = self.act(integer("action", action)?)?;
        let (observation, info) = self.seen(action.py())?;
        Ok((observation, came.reward, came.terminated, came.truncated, info))
    }

    fn expert_action(&mut self) -> PyResult<u8> {
        if !self.has_expert {
            ExpertWorkspace::check_memory(self.env.game().rules(), 1, 1).map_err(training_error)?;
            self.has_expert = true;
        }
        Ok(self.env.expert_action())
    }

    fn replay(&self) -> PyResult<String> {
        formats::write_replay(&self.env.replay(&self.actions).map_err(refused)?).map_err(refused)
    }

    fn game(&self) -> Game {
        Game(self.env.game().clone())
    }
}
