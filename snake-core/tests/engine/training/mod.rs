//! Tests the training environments through their public API. This file has the shared helpers.

mod agent_view;
mod arena_batch;
mod batch;
mod episodes;
mod expert;
mod features;
mod model;

use snake_core::training::{Env, Layout, Task, TrainingError, Values};

fn task_with(change: impl FnOnce(&mut Task)) -> Task {
    let mut task = Task::default();
    change(&mut task);
    task
}

/// Returns the observation that `observe` writes, with any bytes turned into floats. The buffer
/// starts with values that no observation has, so a place that is not written shows up.
fn collect_values(
    layout: &Layout,
    observe: impl FnOnce(Values<'_>) -> Result<(), TrainingError>,
) -> Vec<f32> {
    collect_many(layout, 1, observe)
}

/// Does the same for a buffer of this many observations.
fn collect_many(
    layout: &Layout,
    count: usize,
    observe: impl FnOnce(Values<'_>) -> Result<(), TrainingError>,
) -> Vec<f32> {
    if layout.is_bytes() {
        let mut bytes = vec![u8::MAX; count * layout.size()];
        observe(Values::Bytes(&mut bytes)).unwrap();
        bytes.into_iter().map(f32::from).collect()
    } else {
        let mut floats = vec![f32::NAN; count * layout.size()];
        observe(Values::Floats(&mut floats)).unwrap();
        floats
    }
}

fn observation_of(env: &Env) -> Vec<f32> {
    collect_values(env.layout(), |buffer| env.observe(buffer))
}

/// Tells whether a test should take a wrong action at this step. That is so at about one step in
/// `one_in`, which is a power of two, and the bits of the seed decide at which.
fn strays(seed: u64, step: usize, one_in: u64) -> bool {
    seed.rotate_right(step as u32).is_multiple_of(one_in)
}
