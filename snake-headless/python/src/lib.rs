//! The module `snake_headless._native`, which converts arguments and arrays between Python and
//! `snake_core`. It holds no rule of the game.
//!
//! The classes that users see are in `package/snake_headless`, and `_native.pyi` there has the
//! types of this module. Stored pickles name the classes here and call their constructors, so
//! both must keep accepting what they accept today.

mod agent_view;
mod arena;
mod arena_batch;
mod arena_env;
mod arguments;
mod arrays;
mod batch;
mod env;
mod expert;
mod game;
mod picture;
mod restarts;
mod rules;
mod spaces;
mod task;
mod threads;
mod values;

/// The engine behind the environments.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        agent_view::AgentView,
        arena::{Arena, Snake},
        arena_batch::ArenaBatch,
        arena_env::ArenaEnv,
        batch::Batch,
        env::Env,
        game::Game,
        spaces::Spaces,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python gives it this name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
