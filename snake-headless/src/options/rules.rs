//! Holds the options that choose the rules.

use std::borrow::Cow;
use std::path::PathBuf;

use super::CommandLine;

/// The options `--rules`, `--size` and `--set`, which apply in this order.
#[derive(Clone, Debug)]
pub struct RuleOptions {
    /// This is the name of built-in rules, or a file.
    pub source: Option<PathBuf>,
    /// The command plays this preset if there is no `source`.
    pub default_preset: &'static str,
    pub size: Option<String>,
    /// Each change is text such as `food.min=5`.
    pub changes: Vec<String>,
}

impl RuleOptions {
    /// Gives the name or the file that the rules start from.
    pub fn source_name(&self) -> Cow<'_, str> {
        match &self.source {
            Some(source) => source.to_string_lossy(),
            None => self.default_preset.into(),
        }
    }

    /// Tells whether `--size` or `--set` was given.
    pub fn has_changes(&self) -> bool {
        self.size.is_some() || !self.changes.is_empty()
    }

    /// Spells these options as the user gave them, beginning with `--rules`.
    pub fn spell(&self) -> CommandLine {
        let mut line = CommandLine::new()
            .option("rules", self.source_name())
            .optional("size", self.size.as_ref());
        for change in &self.changes {
            line = line.option("set", change);
        }
        line
    }
}
