//! Reading rules and replays from the places that the user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use snake_core::formats::{self, MAX_REPLAY_BYTES};
use snake_core::{Game, Replay, Rules};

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

/// Drops the moves after this step, which the game must reach, and gives the game there.
pub fn cut_after(replay: &mut Replay, step: u64) -> Game {
    let (mut game, mut kept) = (replay.start(), 0);
    while game.steps() < step {
        game.step(replay.moves[kept]);
        kept += 1;
    }
    replay.moves.truncate(kept);
    game
}

pub fn rules(args: &RuleArgs) -> Result<Rules, Failure> {
    let file = args.rules.as_deref().filter(|path| path.exists());
    let read = |limit| file.map(|path| read_bounded(path, limit)).transpose();
    let source = args.rules.as_deref().map(Path::to_string_lossy);
    let rules = formats::resolve_rules(source.as_deref(), args.size.as_deref(), &args.set, read)?;
    if let Some(warning) = formats::warning(&rules) {
        tell(format_args!("warning: {warning}"));
    }
    Ok(rules)
}
