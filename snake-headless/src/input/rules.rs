//! Reads the rules that `--rules`, `--size` and `--set` ask for.

use snake_core::Rules;
use snake_core::arena::ArenaRules;
use snake_core::formats::{self, FormatError, RuleLayers};

use super::read_bounded;
use crate::failure::Failure;
use crate::options::RuleOptions;
use crate::system::tell;

/// Gathers the keys of the rules, which are not yet validated.
pub fn read_rule_layers(options: &RuleOptions) -> Result<RuleLayers, Failure> {
    let file = options.source.as_deref().filter(|path| path.exists());
    let read = |limit| file.map(|path| read_bounded(path, limit)).transpose();
    let source = options.source_name();
    formats::frontend::layers_from_options(&source, options.size.as_deref(), &options.changes, read)
}

/// Validates the rules for one snake, and tells the user of any warning.
pub fn build_lone_rules(layers: RuleLayers) -> Result<Rules, Failure> {
    if layers.is_for_arena() {
        return Err(Failure::refused(
            "these rules have `snakes` or several starts, so they are for an arena; play them \
             with `snake-headless arena`",
        ));
    }
    let rules = layers.build()?;
    warn(formats::warning(&rules));
    Ok(rules)
}

/// Validates the rules for an arena, and tells the user of any warning. There is a snake for each
/// of the `players`, unless a file or `--set` says otherwise.
pub fn build_arena_rules(
    layers: RuleLayers,
    players: Option<usize>,
) -> Result<ArenaRules, FormatError> {
    let rules = layers.build_arena(players)?;
    warn(formats::arena::warning(&rules));
    Ok(rules)
}

fn warn(warning: Option<String>) {
    if let Some(warning) = warning {
        tell(format_args!("warning: {warning}"));
    }
}
