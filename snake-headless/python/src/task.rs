//! Converts between an environment's keywords and the core's task. A new keyword goes into both
//! directions here, and into `Options` in `_options.py`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use snake_core::training::{Plane, PlaneList, Rewards, Task};

use crate::arguments::{
    Dict, Object, dict, integer, optional_integer, type_error, value_error, variant,
};
use crate::rules::width_and_height;

/// Reads the task from an environment's keywords, and refuses any keyword that is unknown.
pub fn from_options(options: &Dict<'_>) -> PyResult<Task> {
    let mut task = Task::default();
    for (key, value) in dict("options", options)? {
        match key.to_string().as_str() {
            // These two belong to the rules.
            "size" | "overrides" => {}
            "observation" => task.observation = variant("observation", &value)?,
            "window" => task.window = integer("window", &value)?,
            "planes" => task.planes = read_planes(&value)?,
            "pad_to" if value.is_none() => {}
            "pad_to" => task.pad_to = Some(width_and_height("pad_to", &value)?),
            "actions" => task.actions = variant("actions", &value)?,
            "rewards" => task.rewards = read_rewards(&value)?,
            "max_steps" => task.max_steps = optional_integer("max_steps", &value)?,
            "max_hunger" => task.max_hunger = optional_integer("max_hunger", &value)?,
            unknown => {
                return Err(PyTypeError::new_err(format!(
                    "there is no option {unknown:?}; see the help of the environment's class, and \
                     of snake_headless.Options. Keys of the rules go in overrides"
                )));
            }
        }
    }
    Ok(task)
}

/// Reads `None`, the word `all`, or a list of names.
fn read_planes(given: &Object<'_>) -> PyResult<Option<PlaneList>> {
    if given.is_none() {
        return Ok(None);
    }
    if given.extract::<String>().is_ok_and(|word| word == "all") {
        return Ok(Some(PlaneList::all()));
    }
    let names: Vec<Object<'_>> =
        given.extract().map_err(|_| type_error("planes", "\"all\" or a list of names", given))?;
    let planes: Vec<Plane> =
        names.iter().map(|name| variant("planes", name)).collect::<PyResult<_>>()?;
    PlaneList::new(&planes).map(Some).map_err(value_error)
}

/// Reads `None` or a dict. A reward that is not given keeps its default.
fn read_rewards(given: &Object<'_>) -> PyResult<Rewards> {
    let mut rewards = Rewards::default();
    if given.is_none() {
        return Ok(rewards);
    }
    for (key, value) in dict("rewards", given)? {
        let reward = match key.to_string().as_str() {
            "food" => &mut rewards.food,
            "death" => &mut rewards.death,
            "win" => &mut rewards.win,
            "step" => &mut rewards.step,
            unknown => {
                return Err(value_error(format_args!(
                    "rewards: {unknown:?} is not one of: food, death, win, step"
                )));
            }
        };
        *reward = value.extract().map_err(|_| type_error("rewards", "a number", &value))?;
    }
    Ok(rewards)
}

/// Returns the keywords that a pickle stores for this task.
pub fn to_options<'py>(py: Python<'py>, task: &Task) -> PyResult<Dict<'py>> {
    let rewards = PyDict::new(py);
    rewards.set_item("food", task.rewards.food)?;
    rewards.set_item("death", task.rewards.death)?;
    rewards.set_item("win", task.rewards.win)?;
    rewards.set_item("step", task.rewards.step)?;

    let options = PyDict::new(py);
    options.set_item("observation", task.observation.name())?;
    options.set_item("window", task.window)?;
    let names = |list: PlaneList| Vec::from_iter(list.planes().iter().map(|plane| plane.name()));
    options.set_item("planes", task.planes.map(names))?;
    options.set_item("pad_to", task.pad_to)?;
    options.set_item("actions", task.actions.name())?;
    options.set_item("rewards", rewards)?;
    options.set_item("max_steps", task.max_steps)?;
    options.set_item("max_hunger", task.max_hunger)?;
    Ok(options)
}
