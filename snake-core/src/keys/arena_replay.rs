//! An arena's replay as it is stored.

use alloc::{format, string::String, vec, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::replay::{Header, Seed, VERSION, read_moves, too_many_moves, write_moves};
use super::{Value, rules_from};
use crate::arena::{ArenaOutcome, ArenaReplay, ArenaRules, Cause, Placed};
use crate::{Point, Replay, RulesError};

pub(crate) const FORMAT: &str = "snake-arena-replay";

/// When it is read, its rules `R` have yet to be judged.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an arena replay")]
pub(crate) struct StoredArenaReplay<R = Value> {
    format: Option<Value>,
    version: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<String>,
    seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<ArenaOutcome>,
    rules: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    starts: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Option<Vec<Placed>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeits: Option<Vec<Option<Cause>>>,
    moves: Vec<String>,
}

impl StoredArenaReplay {
    pub(crate) fn into_replay(mut self) -> Result<ArenaReplay, RulesError> {
        Header { format: self.format, version: self.version }.check(FORMAT)?;
        let rules: ArenaRules = rules_from(self.rules)?;
        let seats = rules.snakes();
        let counts = [
            ("moves", Some(self.moves.len())),
            ("starts", self.starts.as_ref().map(Vec::len)),
            ("forfeits", self.forfeits.as_ref().map(Vec::len)),
            ("players", self.players.as_ref().map(Vec::len).filter(|&count| count > 0)),
        ];
        for (key, count) in counts {
            if let Some(count) = count.filter(|&count| count != seats) {
                let problem = format!("it has {count} entries, and the rules have {seats} snakes");
                return Err(RulesError::new(key, problem, "give one for each seat"));
            }
        }
        let forfeits = self.forfeits.unwrap_or_else(|| vec![None; seats]);
        if let Some(cause) = forfeits.iter().flatten().find(|cause| !cause.is_forfeit()) {
            let fix = "use bot-timeout, bot-error or null";
            return Err(RulesError::new("forfeits", format!("{cause} is no forfeit"), fix));
        }
        if self.moves.iter().map(String::len).sum::<usize>() > Replay::MAX_MOVES {
            return Err(too_many_moves());
        }
        self.placed.iter_mut().for_each(|placed| placed.sort_by_key(|placed| placed.turn));
        Ok(ArenaReplay {
            rules,
            seed: self.seed.0,
            moves: self
                .moves
                .iter()
                .map(|letters| read_moves(letters))
                .collect::<Result<_, _>>()?,
            forfeits,
            starts: self.starts,
            placed: self.placed,
            players: self.players.unwrap_or_default(),
            stopped: self.stopped,
            result: self.result,
        })
    }
}

impl<'de> Deserialize<'de> for ArenaReplay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredArenaReplay::deserialize(deserializer)?.into_replay().map_err(de::Error::custom)
    }
}

impl Serialize for ArenaReplay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.moves.iter().map(Vec::len).sum::<usize>() > Replay::MAX_MOVES {
            return Err(ser::Error::custom(too_many_moves()));
        }
        let stored = StoredArenaReplay {
            format: Some(Value::Text(FORMAT.into())),
            version: Some(Value::Integer(VERSION)),
            players: Some(self.players.clone()).filter(|players| !players.is_empty()),
            stopped: self.stopped.clone(),
            seed: Seed(self.seed),
            result: self.result.clone(),
            rules: &self.rules,
            starts: self.starts.clone(),
            placed: self.placed.clone(),
            forfeits: Some(self.forfeits.clone()).filter(|all| all.iter().any(Option::is_some)),
            moves: self.moves.iter().map(|moves| write_moves(moves)).collect(),
        };
        stored.serialize(serializer)
    }
}
