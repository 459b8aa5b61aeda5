//! Reads the options that describe the rules: `--rules`, `--size` and `--set`.

use std::path::Path;

use anyhow::Result;
use snake_core::formats::RuleLayers;
use snake_core::formats::frontend::layers_from_options;

use crate::cli::Cli;
use crate::layout::resolve_size;
use crate::storage::read_bounded;
use crate::terminal;

/// Returns the file that `--rules` names. Without such a file, it names a preset or a level.
pub(super) fn rules_file(cli: &Cli) -> Option<&Path> {
    cli.rules.as_deref().filter(|path| path.exists())
}

/// Applies `--size` and `--set` to the rules of `--rules`, or else to `default_preset`.
pub(super) fn layers(cli: &Cli, default_preset: &str) -> Result<RuleLayers> {
    let source = match &cli.rules {
        Some(path) => path.to_string_lossy(),
        None => default_preset.into(),
    };
    let read_file = |limit| match rules_file(cli) {
        Some(path) => read_bounded(path, limit).map(Some),
        None => Ok(None),
    };
    layers_from_options(&source, board_size(cli).as_deref(), &cli.set, read_file)
}

/// Tells whether `--set` changes the speed.
pub(super) fn sets_speed(cli: &Cli) -> bool {
    cli.set.iter().any(|assignment| assignment.starts_with("speed."))
}

/// Returns the value of `--size`, with `fit` turned into numbers.
fn board_size(cli: &Cli) -> Option<String> {
    let size = cli.size.as_ref()?;
    Some(resolve_size(size, terminal::size()))
}
