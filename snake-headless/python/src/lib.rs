//! `snake_headless._native`: arguments in and arrays out. Every rule is `snake_core`'s.
//!
//! `package/snake_headless/_native.pyi` has the types.

mod arena;
mod arguments;
mod arrays;
mod batch;
mod env;
mod expert;
mod game;
mod picture;
mod setup;
mod threads;

/// The engine behind the environments.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{arena::ArenaEnv, arrays::Spaces, batch::Batch, env::Env, game::Game};
}
