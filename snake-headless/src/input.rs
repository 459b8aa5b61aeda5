//! Reading rules and replays from the places that the user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use snake_core::formats::{self, MAX_REPLAY_BYTES, MAX_RULES_BYTES, RuleLayers};
use snake_core::{Replay, Rules};

use crate::cli::RuleArgs;
use crate::failure::{Failure, tell};

/// Reads one byte past the limit, which the parser then refuses.
fn read_bounded(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::cannot_read(path, error))?;
    Ok(bytes)
}

pub fn replay(path: &Path) -> Result<Replay, Failure> {
    Ok(formats::read_replay(&path.to_string_lossy(), &read_bounded(path, MAX_REPLAY_BYTES)?)?)
}

pub fn rules(args: &RuleArgs) -> Result<Rules, Failure> {
    let mut layers =
        args.rules.as_deref().map_or_else(|| Ok(RuleLayers::default()), first_layer)?;
    args.size.iter().try_for_each(|size| layers.size(size))?;
    args.set.iter().try_for_each(|assignment| layers.set(assignment))?;
    let rules = layers.build()?;
    if let Some(warning) = formats::warning(&rules) {
        tell(format_args!("warning: {warning}"));
    }
    Ok(rules)
}

fn first_layer(path: &Path) -> Result<RuleLayers, Failure> {
    let name = path.to_string_lossy();
    match RuleLayers::from_preset(&name) {
        Ok(layers) => Ok(layers),
        Err(error) if !path.exists() => {
            Err(Failure::refused(format!("--rules: there is no file {name}, and {error}")))
        }
        Err(_) => Ok(RuleLayers::from_file(&name, &read_bounded(path, MAX_RULES_BYTES)?)?),
    }
}
