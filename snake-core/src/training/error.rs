//! What an environment refuses, and why.

use alloc::borrow::Cow;
use core::fmt;

use super::Actions;

const OUT_OF_MEMORY: &str = "there is not enough memory; use fewer games or a smaller board";

/// A task, action or buffer is not accepted, or memory has run out. Whatever gave this has changed
/// nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TrainingError(Cow<'static, str>);

impl TrainingError {
    #[cold]
    pub(super) fn new(message: fmt::Arguments<'_>) -> Self {
        Self(Cow::Owned(alloc::fmt::format(message)))
    }

    /// Makes the error without allocating.
    pub(super) fn out_of_memory() -> Self {
        Self(Cow::Borrowed(OUT_OF_MEMORY))
    }

    /// Tells whether the request was sound, but there was no memory for it.
    pub fn is_out_of_memory(&self) -> bool {
        self.0 == OUT_OF_MEMORY
    }

    /// Names the game or the seat at fault.
    pub(super) fn of(self, kind: &str, number: usize) -> Self {
        Self::new(format_args!("{kind} {number}: {self}"))
    }

    #[inline]
    pub(super) fn check_action(actions: Actions, action: i64) -> Result<u8, Self> {
        let accepted = match actions {
            _ if (action as u64) < actions.count() as u64 => return Ok(action as u8),
            Actions::Absolute => "0 up, 1 right, 2 down or 3 left",
            Actions::Relative => "0 left, 1 straight or 2 right",
        };
        Err(Self::new(format_args!("{action} is no action; use {accepted}")))
    }

    #[inline]
    pub(super) fn check_length(what: &str, found: usize, needed: usize) -> Result<(), Self> {
        match found == needed {
            true => Ok(()),
            false => Err(Self::new(format_args!("{what}: expected {needed}, but got {found}"))),
        }
    }
}

impl fmt::Display for TrainingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for TrainingError {}
