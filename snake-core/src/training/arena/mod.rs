//! The environments for several snakes. Agents have the first seats, and built-in bots the rest.
//!
//! `episode` has the rules of an episode. `env` adds a record of its moves, and `batch` and `job` step
//! many episodes at once.

mod batch;
mod env;
mod episode;
mod job;
mod states;

pub use batch::ArenaBatch;
pub use env::ArenaEnv;
pub use episode::ArenaEpisode;
pub use job::ArenaJob;
pub use states::ArenaStates;
