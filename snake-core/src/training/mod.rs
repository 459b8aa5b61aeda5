//! Environments for reinforcement learning: numbered actions, observations, rewards and episodes.
//!
//! A [`Task`] says what an agent sees, does and earns. An [`Env`] is one game under a task, a
//! [`Batch`] steps many games in one call, and [`ArenaEnv`] and [`ArenaBatch`] do the same for several
//! snakes. After training, an [`AgentView`] gives the same observations for any game or arena, so that
//! the policy can play as a bot. All of them write into buffers that the caller owns.
//!
//! ```
//! use snake_core::Rules;
//! use snake_core::training::{Autoreset, Batch, Buffers, Observation, States, Task, Values};
//!
//! const GAMES: usize = 64;
//! const UP: u8 = 0;
//!
//! let mut task = Task::default();
//! task.observation = Observation::Window;
//! let mut batch = Batch::new(&Rules::default(), &task, Autoreset::NextStep, GAMES, 0)?;
//!
//! let mut windows = vec![0; GAMES * 11 * 11];
//! let mut rewards = [0.0; GAMES];
//! let mut terminated = [false; GAMES];
//! while !terminated[0] {
//!     let states = States {
//!         observations: Values::Bytes(&mut windows),
//!         masks: &mut [false; GAMES * 4],
//!         scores: &mut [0; GAMES],
//!     };
//!     let buffers = Buffers {
//!         states,
//!         rewards: &mut rewards,
//!         terminated: &mut terminated,
//!         truncated: &mut [false; GAMES],
//!         last: None,
//!     };
//!     batch.step(&[UP; GAMES], buffers)?;
//! }
//! assert_eq!(rewards[0], -1.0);
//! assert_eq!(batch.envs()[0].game().steps(), 11);
//! # Ok::<(), snake_core::training::TrainingError>(())
//! ```

mod action_log;
mod actions;
mod agent_view;
mod arena;
mod batch;
mod buffers;
mod env;
mod episode;
mod error;
mod expert;
mod job;
mod memory;
mod observe;
mod rewards;
mod task;

pub use action_log::ActionLog;
pub use actions::Actions;
pub use agent_view::AgentView;
pub use arena::{ArenaBatch, ArenaEnv, ArenaEpisode, ArenaJob, ArenaStates};
pub use batch::Batch;
pub use buffers::{Buffers, States};
pub use env::Env;
pub use episode::{Autoreset, Transition};
pub use error::TrainingError;
pub use expert::ExpertWorkspace;
pub use job::Job;
pub use observe::{Layout, Plane, PlaneList, Values, marks};
pub use rewards::Rewards;
pub use task::{Observation, Task};
