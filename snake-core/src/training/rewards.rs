//! Works out what a step earns.

/// The rewards of a task. A step earns the sum of the ones that apply to it.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Env, Task};
///
/// let mut task = Task::default();
/// task.rewards.food = 0.0;
/// task.rewards.step = -0.01;
/// let mut env = Env::new(&Rules::default(), &task, 0)?;
/// assert_eq!(env.step(0)?.reward, -0.01);
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rewards {
    /// Each point scored earns this, and each point lost to poison costs it. The default is 1.
    pub food: f64,
    /// A collision earns this, and so does going out in an arena. The default is -1.
    pub death: f64,
    /// A win earns this. The default is 1.
    pub win: f64,
    /// Every step earns this. The default is 0.
    pub step: f64,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { food: 1.0, death: -1.0, win: 1.0, step: 0.0 }
    }
}

/// What happened to a snake in one step, as far as it is rewarded.
pub(super) struct StepResult {
    /// The score has changed by this much. Poison lowers it.
    pub(super) points: i64,
    pub(super) died: bool,
    pub(super) won: bool,
}

impl Rewards {
    pub(super) fn are_finite(&self) -> bool {
        [self.food, self.death, self.win, self.step].iter().all(|reward| reward.is_finite())
    }

    /// Returns the reward for a step.
    #[inline]
    pub(super) fn earned(&self, result: &StepResult) -> f64 {
        self.step
            + self.food * result.points as f64
            + self.death * f64::from(result.died)
            + self.win * f64::from(result.won)
    }
}
