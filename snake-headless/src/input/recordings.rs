//! Reads replays, Battlesnake logs and positions.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use snake_core::formats::{self, MAX_REPLAY_BYTES, MAX_RULES_BYTES, Recording};
use snake_core::{Game, Replay};

use super::read_bounded;
use crate::failure::Failure;
use crate::options::StartFrom;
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
        check_steps(name, position.steps)?;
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
#[expect(clippy::large_enum_variant, reason = "a run has only one")]
pub(super) enum Source<P> {
    Recording(Recording),
    /// `P` is the position of a lone snake, or of an arena.
    Position(P),
}

/// Reads the value of `--from`, which is a file or else the line of a position itself.
pub(super) fn read_source<P: FromStr<Err: Display>>(given: &Path) -> Result<Source<P>, Failure> {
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

/// A position begins with the x of a head, or with a snake that is out. A replay begins with a brace.
fn looks_like_a_position(text: &str) -> bool {
    let text = text.trim_start();
    let is_out = text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("out="));
    is_out || text.starts_with(|letter: char| letter.is_ascii_digit())
}

fn parse_position<P: FromStr<Err: Display>>(name: &str, text: &str) -> Result<P, Failure> {
    text.parse().map_err(|why| Failure::refused(format!("{name}: {why}")))
}

/// Refuses a position with so many steps or turns that those which follow could not be counted.
pub(super) fn check_steps(name: &str, steps: u64) -> Result<(), Failure> {
    if steps > MOST_STEPS {
        return Err(Failure::refused(format!(
            "{name}: the position's steps are over {MOST_STEPS}"
        )));
    }
    Ok(())
}

/// Makes the refusal of what `--from` names.
pub(super) fn refusal(from: &StartFrom, why: impl Display) -> Failure {
    Failure::refused(format!("--from {:.200}: {why}", from.source.to_string_lossy()))
}

/// Spells a position for `--from`. Every row repeats that, so a long one is named by its file.
pub(super) fn spell_position(position: &impl Display, from: &StartFrom) -> String {
    const LONGEST_SPELLED: usize = 2000;

    let line = position.to_string();
    if line.len() > LONGEST_SPELLED { from.source.display().to_string() } else { line }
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
