//! Reading rules, replays and positions from the places that the user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use snake_core::arena::ArenaRules;
use snake_core::formats::{self, MAX_REPLAY_BYTES, MAX_RULES_BYTES, Recording, RuleLayers};
use snake_core::{Game, Position, Replay, Rules};

use crate::cli::{LONE_RULES, RuleArgs};
use crate::failure::{Failure, tell};
use crate::secrets::mask_command;

/// Reads one byte past the limit, which the parser then refuses.
fn read_bounded(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::cannot_read(path, error))?;
    Ok(bytes)
}

pub fn recording(path: &Path) -> Result<Recording, Failure> {
    recording_in(&path.to_string_lossy(), &read_bounded(path, MAX_REPLAY_BYTES)?)
}

fn recording_in(name: &str, bytes: &[u8]) -> Result<Recording, Failure> {
    let mut recording = formats::read_recording(name, bytes)?;
    if let Recording::Lone(replay) = &recording {
        replay.position().map(|position| check_steps(name, position)).transpose()?;
    }
    // The replays of an earlier release may hold secrets in the names of their bots.
    let players = match &mut recording {
        Recording::Lone(replay) => replay.player.as_mut_slice(),
        Recording::Arena(replay) => replay.players.as_mut_slice(),
        Recording::Battlesnake(_) => &mut [],
    };
    for player in players {
        *player = mask_command(player);
    }
    Ok(recording)
}

/// What `--from` names.
pub enum Source {
    Recording(Recording),
    Position(Position),
}

/// `given` is a file, or else the line of a position itself.
pub fn source(given: &Path) -> Result<Source, Failure> {
    let is_position = |text: &str| text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let name = given.to_string_lossy();
    if !given.exists() && is_position(&name) && name.contains(',') {
        return position("--from", &name);
    }
    let bytes = read_bounded(given, MAX_REPLAY_BYTES)?;
    match formats::decode(&name, &bytes) {
        Ok(text) if is_position(&text) && bytes.len() <= MAX_RULES_BYTES => position(&name, &text),
        _ => recording_in(&name, &bytes).map(Source::Recording),
    }
}

fn position(name: &str, text: &str) -> Result<Source, Failure> {
    let position = text.parse().map_err(|why| Failure::refused(format!("{name}: {why}")))?;
    check_steps(name, &position).map(|()| Source::Position(position))
}

/// Leaves room to count the steps that follow.
fn check_steps(name: &str, position: &Position) -> Result<(), Failure> {
    const MOST: u64 = u64::MAX / 2;
    let why = || Failure::refused(format!("{name}: the position's steps are over {MOST}"));
    (position.steps <= MOST).then_some(()).ok_or_else(why)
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

pub fn layers(args: &RuleArgs, default: &str) -> Result<RuleLayers, Failure> {
    let file = args.rules.as_deref().filter(|path| path.exists());
    let read = |limit| file.map(|path| read_bounded(path, limit)).transpose();
    let source = args.rules.as_deref().map_or(default.into(), Path::to_string_lossy);
    RuleLayers::resolve(&source, args.size.as_deref(), &args.set, read)
}

/// Those of a command that plays one snake.
pub fn rules(args: &RuleArgs) -> Result<Rules, Failure> {
    lone_rules(layers(args, LONE_RULES)?)
}

pub fn lone_rules(layers: RuleLayers) -> Result<Rules, Failure> {
    if layers.is_for_arena() {
        let why = "these rules have `snakes` or several starts, so they are for an arena";
        return Err(Failure::refused(format!("{why}; play them with `snake-headless arena`")));
    }
    Ok(layers.build().inspect(|rules| warn(formats::warning(rules)))?)
}

pub fn arena_rules(layers: RuleLayers, players: Option<usize>) -> Result<ArenaRules, Failure> {
    Ok(layers.build_arena(players).inspect(|rules| warn(formats::arena::warning(rules)))?)
}

fn warn(warning: Option<String>) {
    warning.into_iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}
