//! The native part of `observe` and its relatives, which show any state as an environment would.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};
use snake_core::formats::battlesnake::read_request;
use snake_core::formats::{MessageState, read_message};
use snake_core::training::{self, Task};

use crate::arena::Arena;
use crate::arguments::{Dict, Object, integer, type_error, value_error};
use crate::game::Game;
use crate::rules::{RuleArguments, to_json};
use crate::values::read_seat;
use crate::{arrays, task};

/// One state, as one agent sees it.
#[pyclass(frozen, module = "snake_headless._native")]
pub struct AgentView {
    state: MessageState,
    task: Task,
}

impl AgentView {
    fn view(&self) -> PyResult<training::AgentView<'_>> {
        let view = match &self.state {
            MessageState::Lone(game) => training::AgentView::new(game.view(), &self.task),
            MessageState::Seat(arena, seat) => {
                training::AgentView::of_seat(arena.view(), *seat, &self.task)
            }
        };
        view.map_err(value_error)
    }
}

#[pymethods]
impl AgentView {
    /// `rules` are used only for a message that does not bring its own.
    #[new]
    fn new<'py>(
        state: &Object<'py>,
        seat: &Object<'py>,
        rules: &Object<'py>,
        options: &Dict<'py>,
    ) -> PyResult<Self> {
        let task = task::from_options(options)?;
        let mut state = read_state(state, rules, options)?;
        if !seat.is_none() {
            match &mut state {
                MessageState::Lone(_) => drop(read_seat(seat, 1)?),
                MessageState::Seat(arena, own) => *own = read_seat(seat, arena.rules().snakes())?,
            }
        }
        Ok(Self { state, task })
    }

    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let view = self.view()?;
        arrays::new_observation(py, view.layout(), |buffer| view.observe(buffer))
    }

    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(arrays::new_mask(py, self.view()?.mask()).into_any())
    }

    /// Returns the name of the direction that an action means.
    fn direction(&self, action: &Object<'_>) -> PyResult<&'static str> {
        let direction = self.view()?.direction(integer("action", action)?);
        Ok(direction.map_err(value_error)?.name())
    }
}

/// Reads a game, an arena, a request or a message. An arena is seen from seat 0.
fn read_state<'py>(
    given: &Object<'py>,
    rules: &Object<'py>,
    options: &Dict<'py>,
) -> PyResult<MessageState> {
    if let Ok(game) = given.cast::<Game>() {
        return Ok(MessageState::Lone(game.try_borrow()?.0.clone()));
    }
    if let Ok(arena) = given.cast::<Arena>() {
        return Ok(MessageState::Seat(arena.try_borrow()?.0.clone(), 0));
    }
    let json = read_json(given)?;
    if is_request(&json) {
        let request = read_request(&json).map_err(value_error)?;
        return Ok(MessageState::Seat(request.arena(0), request.you()));
    }
    let mut layers = None;
    if !rules.is_none() {
        layers = Some(RuleArguments::from_options(rules, options)?.layers()?);
    }
    read_message(&json, layers).map_err(value_error)
}

fn read_json(given: &Object<'_>) -> PyResult<Vec<u8>> {
    if let Ok(bytes) = given.cast::<PyBytes>() {
        Ok(bytes.as_bytes().into())
    } else if let Ok(text) = given.cast::<PyString>() {
        Ok(text.to_string_lossy().as_bytes().into())
    } else if let Ok(fields) = given.cast::<PyDict>() {
        Ok(to_json(fields)?.into_bytes())
    } else {
        Err(type_error("state", "a Game, an Arena, a request or a message", given))
    }
}

/// A message has a `body` at its top level, and a request does not. Anything else is read as a
/// request, whose reader says what is wrong with it.
fn is_request(json: &[u8]) -> bool {
    let value: serde_json::Value = serde_json::from_slice(json).unwrap_or_default();
    value.get("body").is_none() && value.get("type").is_none()
}
