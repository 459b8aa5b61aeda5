//! Reads replays, Battlesnake logs and positions.

use std::path::Path;

use snake_core::formats::{self, MAX_REPLAY_BYTES, MAX_RULES_BYTES, Recording};
use snake_core::{Game, Position, Replay};

use super::read_bounded;
use crate::failure::Failure;
use crate::secrets::mask_command;

/// A position may have no more steps than this, which leaves room to count those that follow.
const MOST_STEPS: u64 = u64::MAX / 2;

/// Reads a recorded game of any kind.
pub fn read_recording(path: &Path) -> Result<Recording, Failure> {
    parse_recording(&path.to_string_lossy(), &read_bounded(path, MAX_REPLAY_BYTES)?)
}

fn parse_recording(name: &str, bytes: &[u8]) -> Result<Recording, Failure> {
    let mut recording = formats::read_recording(name, bytes)?;
    if let Recording::Lone(replay) = &recording
        && let Some(position) = replay.position()
    {
        check_steps(name, position)?;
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

/// The option `--from` names one of these.
pub(super) enum Source {
    Recording(Recording),
    Position(Position),
}

/// Reads the value of `--from`, which is a file or else the line of a position itself.
pub(super) fn read_source(given: &Path) -> Result<Source, Failure> {
    let name = given.to_string_lossy();
    if !given.exists() && looks_like_a_position(&name) && name.contains(',') {
        return parse_position("--from", &name).map(Source::Position);
    }
    let bytes = read_bounded(given, MAX_REPLAY_BYTES)?;
    if bytes.len() <= MAX_RULES_BYTES
        && let Ok(text) = formats::frontend::decode(&name, &bytes)
        && looks_like_a_position(&text)
    {
        return parse_position(&name, &text).map(Source::Position);
    }
    parse_recording(&name, &bytes).map(Source::Recording)
}

/// A position begins with the x of its head, and a replay with a brace.
fn looks_like_a_position(text: &str) -> bool {
    text.trim_start().starts_with(|letter: char| letter.is_ascii_digit())
}

fn parse_position(name: &str, text: &str) -> Result<Position, Failure> {
    let position = text.parse().map_err(|why| Failure::refused(format!("{name}: {why}")))?;
    check_steps(name, &position)?;
    Ok(position)
}

fn check_steps(name: &str, position: &Position) -> Result<(), Failure> {
    if position.steps > MOST_STEPS {
        return Err(Failure::refused(format!(
            "{name}: the position's steps are over {MOST_STEPS}"
        )));
    }
    Ok(())
}

/// Drops the moves after this step, and gives the game there. The game must reach that step.
pub fn cut_after(replay: &mut Replay, step: u64) -> Game {
    let mut game = replay.start();
    let mut moves_kept = 0;
    while game.steps() < step {
        game.step(replay.moves[moves_kept]);
        moves_kept += 1;
    }
    replay.moves.truncate(moves_kept);
    game
}
