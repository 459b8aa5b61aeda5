//! Converts Python's arguments to Rust's values. A value that does not fit raises a `TypeError` or
//! a `ValueError`, whose message begins with the `name` of the argument.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use snake_core::training::TrainingError;

/// Any Python object.
pub type Object<'py> = Bound<'py, PyAny>;
/// A Python dict.
pub type Dict<'py> = Bound<'py, PyDict>;

pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// Returns a `MemoryError` if memory has run out, and otherwise a `ValueError`.
pub fn training_error(error: TrainingError) -> PyErr {
    if error.is_out_of_memory() {
        PyMemoryError::new_err(error.to_string())
    } else {
        value_error(error)
    }
}

pub fn type_error(name: &str, expected: &str, found: &Object<'_>) -> PyErr {
    let found = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{name}: expected {expected}, but got {found}"))
}

/// Reads an integer that fits the type `T`.
pub fn integer<T>(name: &str, value: &Object<'_>) -> PyResult<T>
where
    T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>,
{
    match value.extract::<T>() {
        Ok(number) => Ok(number),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            Err(type_error(name, "an integer", value))
        }
        Err(_) => Err(value_error(format_args!("{name}: {value} is out of range"))),
    }
}

/// Reads `None`, or an integer from 0 to 2^64 - 1.
pub fn optional_integer(name: &str, value: &Object<'_>) -> PyResult<Option<u64>> {
    if value.is_none() {
        return Ok(None);
    }
    Ok(Some(integer(name, value)?))
}

pub fn seed(value: &Object<'_>) -> PyResult<u64> {
    integer("seed", value)
}

/// Reads the name of a variant of one of the core's enums.
pub fn variant<T: FromStr<Err: Display>>(name: &str, value: &Object<'_>) -> PyResult<T> {
    let word = value.cast::<PyString>().map_err(|_| type_error(name, "a string", value))?;
    word.to_string_lossy().parse().map_err(|error| value_error(format_args!("{name}: {error}")))
}

/// Reads a dict. It returns a copy, which no Python code can change while it is being read.
pub fn dict<'py>(name: &str, value: &Object<'py>) -> PyResult<Dict<'py>> {
    value.cast::<PyDict>().map_err(|_| type_error(name, "a dict", value))?.copy()
}
