use alloc::string::{String, ToString};
use core::fmt;

/// Every key, with the values that it takes.
pub(crate) const KEYS: &[(&str, &str)] = &[
    ("preset", "the name of a preset or built-in level"),
    ("name", "any text"),
    ("width", "2 to 1024"),
    ("height", "2 to 1024"),
    ("map", "one string of rows, or \"none\""),
    ("wrap", "none, horizontal, vertical or both"),
    ("tail", "passable or solid"),
    ("reversal", "ignored or obeyed"),
    ("growth", "immediate or next-step"),
    ("max_length", "1 to 4294967295, or \"none\""),
    ("start.at", "[x, y], centre or random"),
    ("start.heading", "up, down, left, right or none"),
    ("start.length", "a whole number from 1, less than the open cells"),
    ("start.unfold", "true or false"),
    ("food.min", "0 to 4096"),
    ("food.max", "food.min to 4096"),
    ("food.one_in", "0 (never) to 4294967295"),
    ("food.value", "a number or [low, high], within 1 to 1000000"),
    ("food.min_distance", "0 to 4294967295"),
    ("food.script", "[[x, y], ...], at most 1048576 cells"),
    ("bonus.every", "0 (never) to 4294967295"),
    ("bonus.steps", "1 to 4294967295"),
    ("speed.ms", "1 to 60000"),
    ("speed.per_food_ms", "0 to 4294967295"),
    ("speed.per_score_ms", "0 to 4294967295"),
    ("speed.at_score", "[[score, ms], ...], at most 256 pairs of whole numbers below 2^63"),
    ("speed.min_ms", "1 to 4294967295"),
    ("goal.score", "1 to 9223372036854775807, or \"none\""),
    ("goal.length", "a length that the snake can grow to, or \"none\""),
];

/// Why a [`Config`](crate::Config) makes no [`Rules`](crate::Rules).
///
/// ```
/// let mut config = snake_core::Config::default();
/// config.width = 1;
/// let error = config.validate().unwrap_err();
/// assert_eq!(error.key(), "width");
/// assert_eq!(error.to_string(), "width: 1 is not accepted; use 2 to 1024");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError {
    key: String,
    problem: String,
    fix: String,
}

impl RulesError {
    pub(crate) fn new(key: &str, problem: impl ToString, fix: impl ToString) -> Self {
        Self { key: key.into(), problem: problem.to_string(), fix: fix.to_string() }
    }

    /// A value outside what its key ever takes.
    pub(crate) fn not_accepted(key: &str, found: impl fmt::Display) -> Self {
        let accepted = KEYS.iter().find(|(name, _)| *name == key).map_or("", |(_, values)| values);
        Self::new(key, format_args!("{found} is not accepted"), format_args!("use {accepted}"))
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
