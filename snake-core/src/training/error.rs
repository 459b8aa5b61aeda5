//! Defines the error that the environments for reinforcement learning return.

use alloc::string::String;
use core::fmt;

/// A task, action, seat or buffer is not accepted, or memory has run out. The call that returned
/// this error has changed nothing.
///
/// ```
/// use snake_core::Rules;
/// use snake_core::training::{Env, Task};
///
/// let mut env = Env::new(&Rules::default(), &Task::default(), 0)?;
/// let error = env.step(7).unwrap_err();
/// assert_eq!(error.to_string(), "7 is no action; use 0 up, 1 right, 2 down or 3 left");
/// assert!(!error.is_out_of_memory());
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TrainingError(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// The caller's input is wrong, and the text says how.
    Invalid(String),
    /// This variant has no text, because there may be no memory left for one.
    OutOfMemory,
}

impl TrainingError {
    #[cold]
    pub(super) fn new(message: impl fmt::Display) -> Self {
        Self(Kind::Invalid(alloc::format!("{message}")))
    }

    pub(super) fn out_of_memory() -> Self {
        Self(Kind::OutOfMemory)
    }

    /// Tells whether the request was valid, but there was no memory for it.
    pub fn is_out_of_memory(&self) -> bool {
        self.0 == Kind::OutOfMemory
    }

    /// Names the game of a batch that the error is about.
    pub(super) fn in_game(self, index: usize) -> Self {
        Self::new(format_args!("game {index}: {self}"))
    }

    /// Describes why an episode cannot begin from a position.
    pub(super) fn in_position(problem: impl fmt::Display) -> Self {
        Self::new(format_args!("position: {problem}"))
    }

    /// Names the seat of an arena that the error is about.
    pub(super) fn in_seat(self, seat: usize) -> Self {
        Self::new(format_args!("seat {seat}: {self}"))
    }
}

/// Checks the length of a list. `name` tells the user which list is wrong.
#[inline]
pub(super) fn check_length(name: &str, found: usize, needed: usize) -> Result<(), TrainingError> {
    if found != needed {
        return Err(TrainingError::new(format_args!("{name}: expected {needed}, but got {found}")));
    }
    Ok(())
}

impl fmt::Display for TrainingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Invalid(message) => f.write_str(message),
            Kind::OutOfMemory => {
                f.write_str("there is not enough memory; use fewer games or a smaller board")
            }
        }
    }
}

impl core::error::Error for TrainingError {}
