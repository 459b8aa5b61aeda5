use alloc::string::String;
use core::fmt;

use super::Actions;

/// A task, action or buffer that is not accepted. Whatever gave this has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TrainingError(String);

impl TrainingError {
    #[cold]
    pub(super) fn new(message: fmt::Arguments<'_>) -> Self {
        Self(alloc::fmt::format(message))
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
