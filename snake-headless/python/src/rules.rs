//! Builds the core's rules from the arguments `rules`, `size` and `overrides`.

use std::ffi::CString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use snake_core::Rules;
use snake_core::arena::ArenaRules;
use snake_core::formats::{self, FormatError, RuleLayers};

use crate::arguments::{Dict, Object, dict, integer, type_error, value_error};

/// The arguments that choose the rules. Each is applied on top of the one before.
pub struct RuleArguments<'py> {
    /// This is the name of a preset, a code, the path of a file, or a dict of keys.
    pub rules: Object<'py>,
    pub size: Option<Object<'py>>,
    pub overrides: Option<Object<'py>>,
}

impl<'py> RuleArguments<'py> {
    /// Picks the arguments out of an environment's keywords.
    pub fn from_options(rules: &Object<'py>, options: &Dict<'py>) -> PyResult<Self> {
        Ok(Self {
            rules: rules.clone(),
            size: options.get_item("size")?.filter(|size| !size.is_none()),
            overrides: options.get_item("overrides")?.filter(|keys| !keys.is_none()),
        })
    }

    /// Builds the rules for one snake, and passes on any warning about them.
    pub fn build(&self) -> PyResult<Rules> {
        let layers = self.layers()?;
        if layers.is_for_arena() {
            let message = "these rules are for several snakes; play them with Arena, Arena-v0, parallel_env or vector_arena";
            return Err(value_error(message));
        }
        let rules = layers.build().map_err(value_error)?;
        if let Some(warning) = formats::warning(&rules) {
            warn(self.rules.py(), warning)?;
        }
        Ok(rules)
    }

    /// Builds the rules for an arena, and passes on any warning about them. They have `seats` snakes,
    /// unless a file or a key gives a number.
    pub fn build_arena(&self, seats: Option<usize>) -> PyResult<ArenaRules> {
        let rules = self.layers()?.build_arena(seats).map_err(value_error)?;
        if let Some(warning) = formats::arena::warning(&rules) {
            warn(self.rules.py(), warning)?;
        }
        Ok(rules)
    }

    pub fn layers(&self) -> PyResult<RuleLayers> {
        let mut layers = first_layer(&self.rules)?;
        if let Some(size) = &self.size {
            apply_size(&mut layers, size)?;
        }
        if let Some(overrides) = &self.overrides {
            apply_overrides(&mut layers, overrides)?;
        }
        Ok(layers)
    }
}

fn warn(py: Python<'_>, message: String) -> PyResult<()> {
    const STACK_LEVEL: i32 = 1;

    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message)?, STACK_LEVEL)
}

/// Reads the argument `rules`.
fn first_layer(rules: &Object<'_>) -> PyResult<RuleLayers> {
    if let Ok(keys) = rules.cast::<PyDict>() {
        let mut layers = RuleLayers::default();
        apply_keys(&mut layers, "rules", keys)?;
        return Ok(layers);
    }
    let path: PathBuf =
        rules.extract().map_err(|_| type_error("rules", "a name, a path or a dict", rules))?;
    let source = path.to_string_lossy();
    formats::frontend::preset_or_file("rules", &source, |limit| read_file(&path, limit))
        .map_err(|error| value_error(error.message))
}

/// The reason why a preset or a rule file could not be loaded.
struct LoadError {
    message: String,
}

impl From<FormatError> for LoadError {
    fn from(error: FormatError) -> Self {
        Self { message: error.to_string() }
    }
}

/// Returns the bytes of a file, or `None` if there is no such file.
fn read_file(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, LoadError> {
    // One byte past the limit is enough for the parser to refuse the file.
    match read_at_most(path, limit as u64 + 1) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(_) if !path.exists() => Ok(None),
        Err(error) => Err(LoadError { message: format!("{}: {error}", path.display()) }),
    }
}

fn read_at_most(path: &Path, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Applies a size, which is `(width, height)` or text such as `"20x15"`.
fn apply_size(layers: &mut RuleLayers, size: &Object<'_>) -> PyResult<()> {
    let applied = if let Ok(text) = size.cast::<PyString>() {
        layers.size(&text.to_string_lossy())
    } else {
        let (width, height) = width_and_height("size", size)?;
        layers.set_size(width, height)
    };
    applied.map_err(|error| value_error(format_args!("size: {error}")))
}

/// Reads a pair of sides. `name` is that of the argument.
pub fn width_and_height<T>(name: &str, size: &Object<'_>) -> PyResult<(T, T)>
where
    T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>,
{
    /// A third item shows that there are too many, even in an endless iterator.
    const ITEMS_TO_READ: usize = 3;

    let not_a_pair = |_| type_error(name, "(width, height)", size);
    let items = size.try_iter().map_err(not_a_pair)?.take(ITEMS_TO_READ);
    let sides: Vec<Object<'_>> = items.collect::<PyResult<_>>().map_err(not_a_pair)?;
    let [width, height] = &sides[..] else {
        return Err(value_error(format_args!(
            "{name}: expected two numbers, the width and the height"
        )));
    };
    Ok((integer(name, width)?, integer(name, height)?))
}

fn apply_overrides(layers: &mut RuleLayers, overrides: &Object<'_>) -> PyResult<()> {
    let keys = dict("overrides", overrides)?;
    if keys.contains("preset")? {
        return Err(value_error("overrides: a preset would replace the rules; give it as rules"));
    }
    apply_keys(layers, "overrides", &keys)
}

/// Applies a dict of keys. It is passed to the core as JSON, so that a dict accepts exactly what
/// the `rules` of a replay accept.
fn apply_keys(layers: &mut RuleLayers, name: &str, keys: &Dict<'_>) -> PyResult<()> {
    layers.set_json(name, &to_json(keys)?).map_err(value_error)
}

/// Writes a dict as JSON. It may hold NumPy's numbers and arrays.
pub fn to_json(keys: &Dict<'_>) -> PyResult<String> {
    let py = keys.py();
    let settings = PyDict::new(py);
    settings.set_item("default", wrap_pyfunction!(from_numpy, py)?)?;
    settings.set_item("allow_nan", false)?;
    let json = py.import("json")?.call_method("dumps", (keys,), Some(&settings))?;
    json.extract()
}

/// Turns a NumPy number or array into a plain one. `json.dumps` calls this for any unknown type.
#[pyfunction]
fn from_numpy<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    let expected = "numbers, strings, lists and dicts";
    value.call_method0("tolist").map_err(|_| type_error("rules", expected, value))
}
