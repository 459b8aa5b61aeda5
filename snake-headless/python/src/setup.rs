//! From `rules` and the other keywords to the core's rules and task.

use std::ffi::CString;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use snake_core::Rules;
use snake_core::arena::ArenaRules;
use snake_core::formats::{self, FormatError, RuleLayers};
use snake_core::training::{Rewards, Task};

use crate::arguments::{Object, integer, json, named, optional, refused, wrong_type};

pub type Options<'py> = Bound<'py, PyDict>;

struct Unreadable(PyErr);

impl From<FormatError> for Unreadable {
    fn from(error: FormatError) -> Self {
        Self(refused(error))
    }
}

fn base(rules: &Object<'_>) -> PyResult<RuleLayers> {
    if rules.is_instance_of::<PyDict>() {
        let mut layers = RuleLayers::default();
        return layers.set_json("rules", &json(rules)?).map(|()| layers).map_err(refused);
    }
    let path: PathBuf =
        rules.extract().map_err(|_| wrong_type("rules", "a name, a path or a dict", rules))?;
    // One byte past the limit is enough for the parser to refuse the file.
    let read = |limit: usize| {
        let mut bytes = Vec::new();
        let done =
            File::open(&path).and_then(|it| it.take(limit as u64 + 1).read_to_end(&mut bytes));
        match done {
            Ok(_) => Ok(Some(bytes)),
            Err(_) if !path.exists() => Ok(None),
            Err(why) => Err(Unreadable(refused(format_args!("{}: {why}", path.display())))),
        }
    };
    formats::frontend::preset_or_file("rules", &path.to_string_lossy(), read)
        .map_err(|error| error.0)
}

fn size_text(size: &Object<'_>) -> PyResult<String> {
    if let Ok(text) = size.cast::<PyString>() {
        return Ok(text.to_string_lossy().into());
    }
    let sides = size.try_iter().and_then(|sides| sides.take(3).collect::<PyResult<Vec<_>>>());
    match &sides.map_err(|_| wrong_type("size", "(width, height)", size))?[..] {
        [width, height] => {
            Ok(format!("{}x{}", integer::<i64>("size", width)?, integer::<i64>("size", height)?))
        }
        _ => Err(refused("size: expected two numbers, the width and the height")),
    }
}

/// Takes `size` and `overrides` out of the options.
fn layers(rules: &Object<'_>, options: &Options<'_>) -> PyResult<RuleLayers> {
    let take = |key| {
        let value = options.call_method1("pop", (key, options.py().None()))?;
        PyResult::Ok(Some(value).filter(|value| !value.is_none()))
    };
    let mut layers = base(rules)?;
    if let Some(size) = take("size")? {
        layers.size(&size_text(&size)?).map_err(|error| refused(format!("size: {error}")))?;
    }
    if let Some(overrides) = take("overrides")? {
        let keys = overrides
            .cast::<PyDict>()
            .map_err(|_| wrong_type("overrides", "a dict", &overrides))?;
        if keys.contains("preset")? {
            return Err(refused("overrides: a preset would replace the rules; give it as rules"));
        }
        layers.set_json("overrides", &json(keys)?).map_err(refused)?;
    }
    Ok(layers)
}

fn warn(py: Python<'_>, warning: Option<String>) -> PyResult<()> {
    let category = py.get_type::<PyUserWarning>();
    warning.into_iter().try_for_each(|text| PyErr::warn(py, &category, &CString::new(text)?, 1))
}

pub fn lone_rules(rules: &Object<'_>, options: &Options<'_>) -> PyResult<Rules> {
    let layers = layers(rules, options)?;
    if layers.is_for_arena() {
        return Err(refused("these rules are for several snakes; play them with parallel_env"));
    }
    let built = layers.build().map_err(refused)?;
    warn(rules.py(), formats::warning(&built)).map(|()| built)
}

pub fn arena_rules(rules: &Object<'_>, options: &Options<'_>) -> PyResult<ArenaRules> {
    let built = layers(rules, options)?.build_arena(None).map_err(refused)?;
    warn(rules.py(), formats::arena::warning(&built)).map(|()| built)
}

/// Reads the options that the rules have left.
pub fn task(options: &Options<'_>) -> PyResult<Task> {
    let mut task = Task::default();
    for (key, value) in options.copy()? {
        match &*key.to_string() {
            "observation" => task.observation = named("observation", &value)?,
            "window" => task.window = integer("window", &value)?,
            "actions" => task.actions = named("actions", &value)?,
            "rewards" if value.is_none() => {}
            // A pickle is made from the options, and must not follow changes to the caller's dict.
            "rewards" => options.set_item(&key, set_rewards(&mut task.rewards, &value)?)?,
            "max_steps" => task.max_steps = optional("max_steps", &value)?,
            "max_hunger" => task.max_hunger = optional("max_hunger", &value)?,
            other => {
                return Err(PyTypeError::new_err(format!(
                    "there is no option {other:?}; see the help of the environment's class, and \
                     of snake_headless.Options. Keys of the rules go in overrides"
                )));
            }
        }
    }
    Ok(task)
}

fn set_rewards<'py>(rewards: &mut Rewards, given: &Object<'py>) -> PyResult<Options<'py>> {
    let given =
        given.cast::<PyDict>().map_err(|_| wrong_type("rewards", "a dict", given))?.copy()?;
    for (key, value) in &given {
        let reward = match &*key.to_string() {
            "food" => &mut rewards.food,
            "death" => &mut rewards.death,
            "win" => &mut rewards.win,
            "step" => &mut rewards.step,
            other => {
                return Err(refused(format!(
                    "rewards: {other:?} is not one of: food, death, win, step"
                )));
            }
        };
        *reward = value.extract().map_err(|_| wrong_type("rewards", "a number", &value))?;
    }
    Ok(given)
}
