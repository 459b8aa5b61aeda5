//! Tells the Python classes what they need to make Gymnasium's spaces and metadata.

use pyo3::prelude::*;
use snake_core::Config;
use snake_core::training::{Actions, Layout};

const MILLISECONDS_PER_SECOND: u32 = 1000;

/// The facts about an environment's observations, actions and speed.
#[pyclass(frozen, get_all, module = "snake_headless._native")]
pub struct Spaces {
    shape: Vec<usize>,
    is_bytes: bool,
    /// This list has the name of each plane.
    planes: Vec<&'static str>,
    /// There are this many actions.
    actions: usize,
    /// A video of the game should run at this rate.
    steps_per_second: u32,
}

impl Spaces {
    pub fn new(layout: &Layout, actions: Actions, config: &Config) -> Self {
        Self {
            shape: layout.shape().into(),
            is_bytes: layout.is_bytes(),
            planes: layout.planes().iter().map(|plane| plane.name()).collect(),
            actions: actions.count(),
            steps_per_second: MILLISECONDS_PER_SECOND.div_ceil(config.speed.ms),
        }
    }
}
