//! NumPy's arrays as the core's buffers.

use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use snake_core::Config;
use snake_core::training::{Actions, Layout, Values};

use crate::arguments::Object;

/// What Gymnasium's spaces and metadata are made from.
#[pyclass(frozen, get_all, module = "snake_headless._native")]
pub struct Spaces {
    shape: Vec<usize>,
    is_bytes: bool,
    planes: Vec<&'static str>,
    actions: usize,
    steps_per_second: u32,
}

impl Spaces {
    pub fn new(layout: &Layout, actions: Actions, config: &Config) -> Self {
        Self {
            shape: layout.shape().into(),
            is_bytes: layout.is_bytes(),
            planes: layout.planes().iter().map(|plane| plane.name()).collect(),
            actions: actions.count(),
            steps_per_second: 1000_u32.div_ceil(config.speed.ms),
        }
    }
}

pub fn borrow<'py, T: Element>(array: &Object<'py>) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
    Ok(array.cast::<PyArrayDyn<T>>()?.try_readwrite()?)
}

/// An array of observations, borrowed to be written.
pub enum Observations<'py> {
    Bytes(PyReadwriteArrayDyn<'py, u8>),
    Floats(PyReadwriteArrayDyn<'py, f32>),
}

impl<'py> Observations<'py> {
    pub fn borrow(array: &Object<'py>, layout: &Layout) -> PyResult<Self> {
        if layout.is_bytes() {
            borrow(array).map(Self::Bytes)
        } else {
            borrow(array).map(Self::Floats)
        }
    }

    pub fn values(&mut self) -> PyResult<Values<'_>> {
        Ok(match self {
            Self::Bytes(array) => Values::Bytes(array.as_slice_mut()?),
            Self::Floats(array) => Values::Floats(array.as_slice_mut()?),
        })
    }
}

/// A new array for one observation.
pub fn blank<'py>(py: Python<'py>, layout: &Layout) -> PyResult<(Object<'py>, Observations<'py>)> {
    let array = match layout.is_bytes() {
        true => PyArrayDyn::<u8>::zeros(py, layout.shape(), false).into_any(),
        false => PyArrayDyn::<f32>::zeros(py, layout.shape(), false).into_any(),
    };
    Observations::borrow(&array, layout).map(|borrowed| (array, borrowed))
}

/// In the type that `Discrete.sample` wants.
pub fn mask(py: Python<'_>, flags: impl ExactSizeIterator<Item = bool>) -> Bound<'_, PyArray1<i8>> {
    let (count, mut bytes) = (flags.len(), [0; 4]);
    bytes.iter_mut().zip(flags).for_each(|(byte, flag)| *byte = flag.into());
    PyArray1::from_slice(py, &bytes[..count])
}
