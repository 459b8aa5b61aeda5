//! A game that a bot plays on from a step of a replay.

use std::path::Path;

use snake_core::Replay;
use snake_core::formats::Recording;

use crate::cli::{BatchArgs, LONE_RULES};
use crate::failure::Failure;
use crate::input;

/// The replay at `path`, up to the step of `--at`.
pub fn opening(path: &Path, at: Option<u64>, args: &BatchArgs) -> Result<Replay, Failure> {
    let refuse = |why: String| Err(Failure::refused(format!("--from {}: {why}", path.display())));
    let Recording::Lone(mut replay) = input::recording(path)? else {
        return refuse(
            "it is a game of an arena, and only a lone snake's can be taken over".into(),
        );
    };
    let end = match replay.verify() {
        Ok(game) => game,
        Err(why) => return refuse(why.to_string()),
    };
    let (step, seed) = (at.unwrap_or(end.steps()), replay.seed);
    let Some(latest) = end.steps().checked_sub(end.is_over().into()) else {
        return refuse("the game is over before its first step".into());
    };
    if step > latest {
        return refuse(format!("it ends at step {}; use --at 0 to {latest}", end.steps()));
    }
    // Options that only repeat the replay are welcome, for a row's `setup` holds them.
    if args.seeds.seed.is_some_and(|given| given != seed) || args.seeds.games > Some(1) {
        return refuse(format!("it is one game, of seed {seed}; leave out --seed and --games"));
    }
    let names_rules = args.rules.is_given() && args.rules.words(LONE_RULES) != rule_words(path);
    if names_rules && input::rules(&args.rules)?.fingerprint() != replay.rules.fingerprint() {
        return refuse("it has other rules; leave out --rules, --size and --set".into());
    }
    input::cut_after(&mut replay, step);
    Ok(replay)
}

/// Beside `--from`, these stand for the rules of its replay.
pub fn rule_words(path: &Path) -> Vec<String> {
    vec!["--rules".into(), path.display().to_string()]
}
