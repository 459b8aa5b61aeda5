//! The error for a text that cannot be read as a map.

use alloc::string::String;
use core::fmt;

/// The reason why a text is not a [`Map`](crate::Map).
///
/// ```
/// let error = "....\n.x..".parse::<snake_core::Map>().unwrap_err();
/// assert_eq!(error.line(), 2);
/// assert!(error.to_string().starts_with("line 2: 'x' in column 2 means nothing on a map"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MapError {
    pub(super) line: usize,
    pub(crate) problem: String,
    pub(crate) fix: &'static str,
}

impl MapError {
    /// Returns the line of the text that is at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}; {}", self.line, self.problem, self.fix)
    }
}

impl core::error::Error for MapError {}
