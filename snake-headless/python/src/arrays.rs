//! Lends NumPy's arrays to the core as buffers.
//!
//! That takes two steps. An array is first *borrowed*, which stops other Rust code from using it,
//! and the borrow then gives a slice. The slice can be written without the GIL.

use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use snake_core::Direction;
use snake_core::training::{ArenaStates, Buffers, Layout, States, TrainingError, Values};

use crate::arguments::{Object, value_error};

fn borrow<'py, T: Element>(array: &Object<'py>) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
    Ok(array.cast::<PyArrayDyn<T>>()?.try_readwrite()?)
}

/// A borrowed array of observations.
enum BorrowedObservations<'py> {
    Bytes(PyReadwriteArrayDyn<'py, u8>),
    Floats(PyReadwriteArrayDyn<'py, f32>),
}

impl<'py> BorrowedObservations<'py> {
    fn new(array: &Object<'py>, layout: &Layout) -> PyResult<Self> {
        if layout.is_bytes() {
            borrow(array).map(Self::Bytes)
        } else {
            borrow(array).map(Self::Floats)
        }
    }

    fn buffer(&mut self) -> PyResult<Values<'_>> {
        Ok(match self {
            Self::Bytes(array) => Values::Bytes(array.as_slice_mut()?),
            Self::Floats(array) => Values::Floats(array.as_slice_mut()?),
        })
    }
}

/// The tuple in which Python passes the observations, the masks and the scores of a batch.
pub type StateArrays<'py> = (Object<'py>, Object<'py>, Object<'py>);

/// The borrowed arrays for the states of a batch.
pub struct BorrowedStates<'py> {
    observations: BorrowedObservations<'py>,
    masks: PyReadwriteArrayDyn<'py, bool>,
    scores: PyReadwriteArrayDyn<'py, u64>,
}

impl<'py> BorrowedStates<'py> {
    pub fn new(arrays: &StateArrays<'py>, layout: &Layout) -> PyResult<Self> {
        let (observations, masks, scores) = arrays;
        Ok(Self {
            observations: BorrowedObservations::new(observations, layout)?,
            masks: borrow(masks)?,
            scores: borrow(scores)?,
        })
    }

    pub fn buffers(&mut self) -> PyResult<States<'_>> {
        Ok(States {
            observations: self.observations.buffer()?,
            masks: self.masks.as_slice_mut()?,
            scores: self.scores.as_slice_mut()?,
        })
    }
}

/// The tuple for a batch of arenas goes on with who is alive, and with the health.
pub type ArenaStateArrays<'py> = (Object<'py>, Object<'py>, Object<'py>, Object<'py>, Object<'py>);

/// The borrowed arrays for the states of a batch of arenas.
pub struct BorrowedArenaStates<'py> {
    agents: BorrowedStates<'py>,
    alive: PyReadwriteArrayDyn<'py, bool>,
    health: PyReadwriteArrayDyn<'py, u64>,
}

impl<'py> BorrowedArenaStates<'py> {
    pub fn new(arrays: &ArenaStateArrays<'py>, layout: &Layout) -> PyResult<Self> {
        let (observations, masks, scores, alive, health) = arrays.clone();
        Ok(Self {
            agents: BorrowedStates::new(&(observations, masks, scores), layout)?,
            alive: borrow(&alive)?,
            health: borrow(&health)?,
        })
    }

    pub fn buffers(&mut self) -> PyResult<ArenaStates<'_>> {
        Ok(ArenaStates {
            agents: self.agents.buffers()?,
            alive: self.alive.as_slice_mut()?,
            health: self.health.as_slice_mut()?,
        })
    }
}

/// The tuple in which Python passes the rewards, the terminations and the truncations of a step.
pub type ResultArrays<'py> = (Object<'py>, Object<'py>, Object<'py>);

/// The borrowed arrays for the results of a step.
pub struct BorrowedResults<'py> {
    rewards: PyReadwriteArrayDyn<'py, f64>,
    terminated: PyReadwriteArrayDyn<'py, bool>,
    truncated: PyReadwriteArrayDyn<'py, bool>,
}

impl<'py> BorrowedResults<'py> {
    pub fn new(arrays: &ResultArrays<'py>) -> PyResult<Self> {
        let (rewards, terminated, truncated) = arrays;
        Ok(Self {
            rewards: borrow(rewards)?,
            terminated: borrow(terminated)?,
            truncated: borrow(truncated)?,
        })
    }

    /// Joins these arrays with the buffers for the states.
    pub fn buffers<S>(&mut self, states: S, last: Option<S>) -> PyResult<Buffers<'_, S>> {
        Ok(Buffers {
            states,
            rewards: self.rewards.as_slice_mut()?,
            terminated: self.terminated.as_slice_mut()?,
            truncated: self.truncated.as_slice_mut()?,
            last,
        })
    }
}

/// Makes an array for one observation, and lets `observe` write it.
pub fn new_observation<'py>(
    py: Python<'py>,
    layout: &Layout,
    observe: impl FnOnce(Values<'_>) -> Result<(), TrainingError>,
) -> PyResult<Object<'py>> {
    let is_column_major = false;
    let array = if layout.is_bytes() {
        PyArrayDyn::<u8>::zeros(py, layout.shape(), is_column_major).into_any()
    } else {
        PyArrayDyn::<f32>::zeros(py, layout.shape(), is_column_major).into_any()
    };
    let mut borrowed = BorrowedObservations::new(&array, layout)?;
    observe(borrowed.buffer()?).map_err(value_error)?;
    Ok(array)
}

/// Makes an array of an action mask. It has the type `int8`, which `Discrete.sample` needs.
pub fn new_mask(
    py: Python<'_>,
    flags: impl ExactSizeIterator<Item = bool>,
) -> Bound<'_, PyArray1<i8>> {
    let count = flags.len();
    let mut bytes = [0; Direction::ALL.len()];
    for (byte, flag) in bytes.iter_mut().zip(flags) {
        *byte = flag.into();
    }
    PyArray1::from_slice(py, &bytes[..count])
}
