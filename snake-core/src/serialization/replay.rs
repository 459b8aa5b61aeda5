//! A replay as it is stored.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{Value, arena_replay, rules_from};
use crate::StopReason;
use crate::{Direction, Outcome, Position, Replay, Rules, RulesError};

pub(crate) const FORMAT: &str = "snake-replay";
pub(super) const VERSION: i64 = 1;

/// The fields that say how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "a replay: a JSON object")]
pub(crate) struct Header {
    pub(super) format: Option<Value>,
    pub(super) version: Option<Value>,
}

impl Header {
    pub(crate) fn is_newer(&self, format: &str) -> bool {
        self.has_format(format)
            && matches!(self.version, Some(Value::Integer(found)) if found > VERSION)
    }

    pub(crate) fn has_format(&self, format: &str) -> bool {
        self.format.as_ref().is_some_and(|found| found.is_word(format))
    }

    pub(crate) fn check(&self, format: &str) -> Result<(), RulesError> {
        match &self.version {
            _ if !self.has_format(format) => Err(RulesError::new(
                "format",
                match self.has_format(FORMAT) || self.has_format(arena_replay::FORMAT) {
                    true => "this replay is of another kind of game",
                    false => "this is no replay",
                },
                format!("a replay has \"format\": \"{format}\""),
            )),
            Some(Value::Integer(VERSION)) => Ok(()),
            Some(found) if self.is_newer(format) => Err(RulesError::new(
                "version",
                format!("this replay has version {found}, and this release reads up to {VERSION}"),
                "open it with a newer release",
            )),
            _ => Err(RulesError::new(
                "version",
                "it is missing or unknown",
                format!("use {VERSION}"),
            )),
        }
    }
}

/// A replay whose rules have yet to be judged.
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
    pub(crate) fn into_replay(self) -> Result<Replay, RulesError> {
        Header { format: self.format, version: self.version }.check(FORMAT)?;
        let (rules, seed) = (rules_from(self.rules)?, self.seed.0);
        let mut replay = match self.position {
            Some(line) => begin_from(&line, rules, seed)?,
            None => Replay::new(rules, seed),
        };
        (replay.moves, replay.assisted) =
            (read_moves(&self.moves)?, self.assisted.unwrap_or(false));
        (replay.player, replay.stopped, replay.result) = (self.player, self.stopped, self.result);
        Ok(replay)
    }
}

fn begin_from(line: &str, rules: Rules, seed: u64) -> Result<Replay, RulesError> {
    let refuse = |problem: &dyn fmt::Display| {
        RulesError::new("position", problem, "mend it, or leave it out")
    };
    let position = line.parse::<Position>().map_err(|error| refuse(&error))?;
    Replay::from_position(rules, position, seed).map_err(|error| refuse(&error))
}

pub(super) fn too_many_moves() -> RulesError {
    let fix = format!("a replay holds at most {}", Replay::MAX_MOVES);
    RulesError::new("moves", "there are too many", fix)
}

pub(super) fn write_moves(moves: &[Option<Direction>]) -> String {
    moves.iter().map(|input| input.map_or('.', Direction::letter)).collect()
}

pub(super) fn read_moves(letters: &str) -> Result<Vec<Option<Direction>>, RulesError> {
    if letters.len() > Replay::MAX_MOVES {
        return Err(too_many_moves());
    }
    let mut moves = Vec::with_capacity(letters.len());
    for letter in letters.chars().filter(|letter| !letter.is_whitespace()) {
        match Direction::from_letter(letter) {
            None if letter != '.' => {
                let problem = format!("move {} is {letter:?}", moves.len() + 1);
                return Err(RulesError::new("moves", problem, "use U, D, L, R, or . for no input"));
            }
            input => moves.push(input),
        }
    }
    Ok(moves)
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredReplay::deserialize(deserializer)?.into_replay().map_err(de::Error::custom)
    }
}

impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written<'a> {
            format: &'static str,
            version: i64,
            player: Option<&'a str>,
            #[serde(skip_serializing_if = "core::ops::Not::not")]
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

        if self.moves.len() > Self::MAX_MOVES {
            return Err(ser::Error::custom(too_many_moves()));
        }
        if self.position().is_some() {
            let refuse = |error| ser::Error::custom(format_args!("position: {error}"));
            self.try_start().map_err(refuse)?;
        }
        let written = Written {
            format: FORMAT,
            version: VERSION,
            player: self.player.as_deref(),
            assisted: self.assisted,
            stopped: self.stopped.as_ref(),
            seed: Seed(self.seed),
            result: self.result,
            rules: &self.rules,
            position: self.position().map(|position| format!("{position}")),
            moves: write_moves(&self.moves),
        };
        written.serialize(serializer)
    }
}

/// A seed as JSON stores it: a number, or from 2^53 on a decimal string, which JavaScript cannot
/// round. Either form is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(pub u64);

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 < 1 << 53 {
            serializer.serialize_u64(self.0)
        } else {
            serializer.collect_str(&self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NumberOrDigits;

        impl de::Visitor<'_> for NumberOrDigits {
            type Value = Seed;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "a seed: a whole number from 0 to {}, or a string of it", u64::MAX)
            }

            fn visit_u64<E>(self, seed: u64) -> Result<Seed, E> {
                Ok(Seed(seed))
            }

            fn visit_i64<E: de::Error>(self, seed: i64) -> Result<Seed, E> {
                let refusal = |_| E::invalid_value(de::Unexpected::Signed(seed), &self);
                seed.try_into().map(Seed).map_err(refusal)
            }

            fn visit_str<E: de::Error>(self, digits: &str) -> Result<Seed, E> {
                let refusal = |_| E::invalid_value(de::Unexpected::Str(digits), &self);
                digits.trim().parse().map(Seed).map_err(refusal)
            }
        }

        deserializer.deserialize_any(NumberOrDigits)
    }
}
