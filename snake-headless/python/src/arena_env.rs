//! The native part of `SnakeParallelEnv` and `SnakeArenaEnv`, which each play one arena.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use snake_core::arena::ArenaPosition;
use snake_core::bots::ArenaBotKind;
use snake_core::training::{self, AgentView, Layout, Observation, Task};
use snake_core::{Direction, formats};

use crate::arena::Arena;
use crate::arguments::{Dict, Object, integer, optional_integer, value_error, variant};
use crate::rules::RuleArguments;
use crate::spaces::Spaces;
use crate::values::{read_position, read_seat};
use crate::{arrays, task};

/// An arena, with the moves of its episode.
#[pyclass(module = "snake_headless._native")]
#[derive(Clone)]
pub struct ArenaEnv {
    env: training::ArenaEnv,
    /// This is a copy of the environment's layout, which can be read while the environment writes.
    layout: Layout,
    task: Task,
    bots: Vec<ArenaBotKind>,
}

pub fn read_bots(bots: &[Object<'_>]) -> PyResult<Vec<ArenaBotKind>> {
    bots.iter().map(|bot| variant("bots", bot)).collect()
}

impl ArenaEnv {
    /// Returns the whole board as planes, seen from seat 0.
    fn global_view(&self) -> PyResult<AgentView<'_>> {
        let mut task = self.task;
        task.observation = Observation::Planes;
        AgentView::of_seat(self.env.arena().view(), 0, &task).map_err(value_error)
    }
}

#[pymethods]
impl ArenaEnv {
    /// Begins an episode, in an arena with `seats` snakes unless the rules insist on a number.
    ///
    /// A pickle also gives what was played. Version 1 has `turns`, which are the actions of the agents
    /// in each turn, and later ones have `stored`: any position, and every seat's moves from there.
    #[new]
    #[pyo3(signature = (rules, options, bots, seed, turns, stored = None, seats = None))]
    fn new<'py>(
        rules: &Object<'py>,
        options: &Dict<'py>,
        bots: Vec<Object<'py>>,
        seed: u64,
        turns: Vec<Vec<i64>>,
        stored: Option<(Object<'py>, Object<'py>)>,
        seats: Option<usize>,
    ) -> PyResult<Self> {
        let rules = RuleArguments::from_options(rules, options)?.build_arena(seats)?;
        let task = task::from_options(options)?;
        let bots = read_bots(&bots)?;
        let mut env = training::ArenaEnv::new(&rules, &task, &bots, seed).map_err(value_error)?;
        for actions in &turns {
            env.step(actions).map_err(value_error)?;
        }
        if let Some((position, moves)) = stored {
            if let Some(position) = read_position(&position)? {
                env.reset_to(&position, Some(seed)).map_err(value_error)?;
            }
            let moves: Vec<Vec<Option<Direction>>> = pythonize::depythonize(&moves)?;
            env.restore(&moves);
        }
        Ok(Self { layout: env.layout().clone(), env, task, bots })
    }

    /// Returns the arguments with which a pickle calls the constructor.
    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let replay = self.env.replay();
        let rules = pythonize::pythonize(py, &replay.rules)?;
        let options = task::to_options(py, &self.task)?;
        let bots: Vec<String> = self.bots.iter().map(ToString::to_string).collect();
        let no_turns = PyTuple::empty(py);
        let position = replay.position.as_ref().map(ArenaPosition::to_string);
        let moves = pythonize::pythonize(py, &replay.moves)?;
        (rules, options, bots, replay.seed, no_turns, (position, moves)).into_pyobject(py)
    }

    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.clone()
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

    fn reset(&mut self, seed: &Object<'_>, position: &Object<'_>) -> PyResult<()> {
        let seed = optional_integer("seed", seed)?;
        match read_position(position)? {
            Some(position) => self.env.reset_to(&position, seed).map_err(value_error)?,
            None => self.env.reset(seed),
        }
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
        Ok(transitions.iter().map(|step| (step.reward, step.terminated, step.truncated)).collect())
    }

    /// Returns the observation and the `info` of a seat.
    fn observe<'py>(&mut self, seat: &Object<'py>) -> PyResult<(Object<'py>, Dict<'py>)> {
        let py = seat.py();
        let seat = read_seat(seat, self.env.agents())?;
        let snake = self.env.arena().snake(seat);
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

    fn mask<'py>(&self, seat: &Object<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let flags = self.env.mask(read_seat(seat, self.env.agents())?);
        Ok(PyArray1::from_iter(seat.py(), flags))
    }

    /// Returns PettingZoo's global state.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let view = self.global_view()?;
        arrays::new_observation(py, view.layout(), |buffer| view.observe(buffer))
    }

    fn state_shape(&self) -> PyResult<Vec<usize>> {
        Ok(self.global_view()?.layout().shape().into())
    }

    /// Returns the action that a built-in bot would take in a seat.
    fn expert_action(&self, seat: &Object<'_>, bot: &Object<'_>) -> PyResult<u8> {
        let kind: ArenaBotKind = variant("bot", bot)?;
        let seat = read_seat(seat, self.env.agents())?;
        Ok(bot.py().detach(|| self.env.episode().expert_action(seat, &mut kind.build())))
    }

    /// Returns the text of a replay file.
    fn replay(&self) -> PyResult<String> {
        formats::arena::write_replay(&self.env.replay()).map_err(value_error)
    }

    fn game(&self) -> Arena {
        Arena(self.env.arena().clone())
    }
}
