//! Serde for a [`Replay`], the record of a game of one snake. `docs/formats.md` lists its fields.

use alloc::format;
use alloc::string::{String, ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::header::{Header, LONE_FORMAT, VERSION};
use super::moves::{check_move_count, read_moves, write_moves};
use super::rules::{bad_position, rules_from};
use super::value::Value;
use crate::seed::Seed;
use crate::{Outcome, Position, Replay, Rules, RulesError, StopReason};

/// The fields of a replay as a file gives them, before they are validated.
#[derive(Deserialize)]
#[serde(expecting = "a replay")]
pub(crate) struct StoredReplay {
    format: Option<Value>,
    version: Option<Value>,
    rules: Value,
    seed: Seed,
    position: Option<String>,
    moves: String,
    player: Option<String>,
    assisted: Option<bool>,
    stopped: Option<StopReason>,
    result: Option<Outcome>,
}

impl StoredReplay {
    /// Validates the fields. It does not play the moves.
    pub(crate) fn into_replay(self) -> Result<Replay, RulesError> {
        let header = Header { format: self.format, version: self.version };
        header.check(LONE_FORMAT)?;
        let rules = rules_from(self.rules)?;
        let mut replay = match self.position {
            Some(line) => replay_from_position(&line, rules, self.seed.0)?,
            None => Replay::new(rules, self.seed.0),
        };
        replay.moves = read_moves(&self.moves)?;
        replay.player = self.player;
        replay.assisted = self.assisted.unwrap_or(false);
        replay.stopped = self.stopped;
        replay.result = self.result;
        Ok(replay)
    }
}

fn replay_from_position(line: &str, rules: Rules, seed: u64) -> Result<Replay, RulesError> {
    let position: Position = line.parse().map_err(bad_position)?;
    Replay::from_position(rules, position, seed).map_err(bad_position)
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredReplay::deserialize(deserializer)?.into_replay().map_err(de::Error::custom)
    }
}

/// The fields of a replay, in the order in which they are written.
#[derive(Serialize)]
struct WrittenReplay<'a> {
    format: &'static str,
    version: i64,
    player: Option<&'a str>,
    #[serde(skip_serializing_if = "is_false")]
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'a StopReason>,
    seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Outcome>,
    rules: &'a Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    moves: String,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

/// A replay that could not be read back is not written.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check_move_count(self.moves.len()).map_err(ser::Error::custom)?;
        if self.position().is_some()
            && let Err(error) = self.try_start()
        {
            return Err(ser::Error::custom(format!("position: {error}")));
        }
        let written = WrittenReplay {
            format: LONE_FORMAT,
            version: VERSION,
            player: self.player.as_deref(),
            assisted: self.assisted,
            stopped: self.stopped.as_ref(),
            seed: Seed(self.seed),
            result: self.result,
            rules: &self.rules,
            position: self.position().map(Position::to_string),
            moves: write_moves(&self.moves),
        };
        written.serialize(serializer)
    }
}
