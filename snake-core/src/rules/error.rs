//! The error for a key whose value is not valid.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use super::key::Key;

/// The reason why a [`Config`](crate::Config) is not valid: a key, its problem, and a fix.
///
/// ```
/// let mut config = snake_core::Config::default();
/// config.width = 1;
/// let error = config.validate().unwrap_err();
/// assert_eq!(error.key(), "width");
/// assert_eq!(error.to_string(), "width: 1 is not accepted; use 2 to 1024");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesError {
    key: String,
    problem: String,
    fix: String,
}

impl RulesError {
    pub(crate) fn new(key: impl ToString, problem: impl ToString, fix: impl ToString) -> Self {
        Self { key: key.to_string(), problem: problem.to_string(), fix: fix.to_string() }
    }

    /// Returns the error for a value that its key never accepts, whatever the other keys are.
    pub(crate) fn not_accepted(key: Key, found: impl fmt::Display) -> Self {
        Self::new(key, format!("{found} is not accepted"), format!("use {}", key.accepts()))
    }

    /// Returns the key at fault as a rule file spells it, such as `food.min`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Says what is wrong with the key, in words for people.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// Says what would be accepted, in words for people.
    pub fn fix(&self) -> &str {
        &self.fix
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}; {}", self.key, self.problem, self.fix)
    }
}

impl core::error::Error for RulesError {}
