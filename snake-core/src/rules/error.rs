use alloc::string::{String, ToString};
use core::fmt;

use super::Key;

/// Why a [`Config`](crate::Config) makes no [`Rules`](crate::Rules).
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

    /// A value outside what its key ever takes.
    pub(crate) fn not_accepted(key: Key, found: impl fmt::Display) -> Self {
        let problem = format_args!("{found} is not accepted");
        Self::new(key, problem, format_args!("use {}", key.accepts()))
    }

    /// The key at fault, as in a rule file: `food.min`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// What is wrong with it, for people.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// What would be accepted, for people.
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
