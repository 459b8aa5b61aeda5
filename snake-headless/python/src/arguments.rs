//! Python's values as Rust's. What does not fit is a `TypeError` or a `ValueError` that names it.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString};
use snake_core::training::TrainingError;

pub type Object<'py> = Bound<'py, PyAny>;

pub fn refused(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

/// Raises `MemoryError` if memory has run out, and otherwise `ValueError`.
pub fn training_error(error: TrainingError) -> PyErr {
    if error.is_out_of_memory() {
        PyMemoryError::new_err(error.to_string())
    } else {
        refused(error)
    }
}

pub fn wrong_type(name: &str, expected: &str, found: &Object<'_>) -> PyErr {
    let found = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{name}: expected {expected}, but got {found}"))
}

pub fn integer<T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>>(
    name: &str,
    value: &Object<'_>,
) -> PyResult<T> {
    value.extract().map_err(|error: PyErr| match error.is_instance_of::<PyTypeError>(value.py()) {
        true => wrong_type(name, "an integer", value),
        false => refused(format_args!("{name}: {value} is out of range")),
    })
}

pub fn seed(value: &Object<'_>) -> PyResult<u64> {
    integer("seed", value)
}

/// `None`, or an integer from 0 to 2^64 - 1.
pub fn optional(name: &str, value: &Object<'_>) -> PyResult<Option<u64>> {
    (!value.is_none()).then(|| integer(name, value)).transpose()
}

/// One of the words that the core has for something.
pub fn named<T: FromStr<Err: Display>>(name: &str, value: &Object<'_>) -> PyResult<T> {
    let word = value.cast::<PyString>().map_err(|_| wrong_type(name, "a string", value))?;
    word.to_string_lossy().parse().map_err(|why| refused(format_args!("{name}: {why}")))
}

/// As JSON, with NumPy's numbers and arrays taken for plain ones.
pub fn json(value: &Object<'_>) -> PyResult<String> {
    #[pyfunction]
    fn plain<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
        let expected = "numbers, strings, lists and dicts";
        value.call_method0("tolist").map_err(|_| wrong_type("rules", expected, value))
    }
    let py = value.py();
    let options = [("default", wrap_pyfunction!(plain, py)?)].into_py_dict(py)?;
    options.set_item("allow_nan", false)?;
    py.import("json")?.call_method("dumps", (value,), Some(&options))?.extract()
}
