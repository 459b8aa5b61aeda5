//! Games as an agent meets them: numbered actions, observations, rewards and episodes.
//!
//! An [`Env`] is one game, a [`Batch`] steps many in one call, and an [`ArenaEnv`] has several
//! snakes. All write into buffers that the caller owns.
//!
//! ```
//! use snake_core::Rules;
//! use snake_core::training::{Autoreset, Batch, Buffers, Observation, States, Task, Values};
//!
//! let mut task = Task::default();
//! task.observation = Observation::Window;
//! let mut batch = Batch::new(&Rules::default(), &task, Autoreset::NextStep, 64, 0)?;
//!
//! let (mut windows, mut masks) = (vec![0; 64 * 11 * 11], [false; 64 * 4]);
//! let (mut rewards, mut terminated, mut truncated) = ([0.0; 64], [false; 64], [false; 64]);
//! while !terminated[0] {
//!     let observations = Values::Bytes(&mut windows);
//!     let buffers = Buffers {
//!         states: States { observations, masks: &mut masks, scores: &mut [0; 64] },
//!         rewards: &mut rewards,
//!         terminated: &mut terminated,
//!         truncated: &mut truncated,
//!         last: None,
//!     };
//!     batch.step(&[0_u8; 64], buffers)?; // all go up
//! }
//! assert_eq!((rewards[0], batch.envs()[0].game().steps()), (-1.0, 11));
//! # Ok::<(), snake_core::training::TrainingError>(())
//! ```

mod arena;
mod batch;
mod buffers;
mod env;
mod error;
mod expert;
mod memory;
mod observe;
mod task;

pub use arena::ArenaEnv;
pub use batch::{Autoreset, Batch, Job};
pub use buffers::{Buffers, States, Values};
pub use env::{Env, Transition};
pub use error::TrainingError;
pub use expert::ExpertWorkspace;
pub use observe::{Layout, Plane, marks};
pub use task::{Actions, Observation, Rewards, Task};
