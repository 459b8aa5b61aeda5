//! Describes how an episode goes on, and how the next one begins. An episode is one game, from its
//! reset until the rules end it (it is *terminated*) or a limit does (it is *truncated*).

/// This is 2^64 divided by the golden ratio. Adding it keeps neighbouring seeds apart for longest:
/// a million of them do not meet within a million million episodes each.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// Returns the seed of the episode that follows the one with this seed.
pub(super) fn next_seed(seed: u64) -> u64 {
    seed.wrapping_add(SEED_STRIDE)
}

/// The result of one step for one agent.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Env, Task};
///
/// let mut task = Task::default();
/// task.max_steps = Some(1);
/// let transition = Env::new(&Rules::default(), &task, 0)?.step(0)?;
/// assert!(transition.truncated);
/// assert!(!transition.terminated);
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// The step has earned this sum of the task's [`Rewards`](super::Rewards).
    pub reward: f64,
    /// The rules have ended the episode: by a collision, a win or their `time_limit`.
    pub terminated: bool,
    /// A limit of the [`Task`](super::Task) has ended the episode. Only `max_episode_steps` can
    /// set this flag together with `terminated`.
    pub truncated: bool,
}

named_enum! {
    /// The moment at which a game of a batch begins its next episode. The names are Gymnasium's.
    ///
    /// ```
    /// use snake_core::training::Autoreset;
    ///
    /// assert_eq!("SameStep".parse(), Ok(Autoreset::SameStep));
    /// ```
    pub enum Autoreset {
        /// The game restarts in the step after its end, which ignores the action and earns nothing.
        NextStep = "NextStep",
        /// The game restarts at once. That step tells how the old episode ended, and shows the new
        /// one.
        SameStep = "SameStep",
        /// The game waits until it is [reset](super::Env::reset).
        Disabled = "Disabled",
    }
}
