//! An arena's replay as it is stored.

use alloc::{format, string::String, vec, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::header::{ARENA_FORMAT, Header, VERSION};
use super::moves::{check_move_count, read_moves, write_moves};
use super::{Value, rules_from};
use crate::StopReason;
use crate::arena::{ArenaOutcome, ArenaReplay, ArenaRules, BotFault, Cause, Placed};
use crate::seed::Seed;
use crate::{Point, RulesError};

/// When it is read, its rules `R` have yet to be judged.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an arena replay")]
pub(crate) struct StoredArenaReplay<R = Value> {
    format: Option<Value>,
    version: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<StopReason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Seed>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    faults: Option<Vec<BotFault>>,
    moves: Vec<String>,
}

impl StoredArenaReplay {
    pub(crate) fn into_replay(mut self) -> Result<ArenaReplay, RulesError> {
        Header { format: self.format, version: self.version }.check(ARENA_FORMAT)?;
        let rules: ArenaRules = rules_from(self.rules)?;
        check_move_count(self.moves.iter().map(String::len).sum())?;
        let moves = self.moves.iter().map(|letters| read_moves(letters));
        if let Some(placed) = &mut self.placed {
            placed.sort_by_key(|placed| placed.turn);
        }
        let mut faults = self.faults.unwrap_or_default();
        faults.sort_by_key(|fault| fault.turn);
        let replay = ArenaReplay {
            seed: self.seed.0,
            game: self.game.map(|number| number.0),
            moves: moves.collect::<Result<_, _>>()?,
            forfeits: self.forfeits.unwrap_or_else(|| vec![None; rules.snakes()]),
            faults,
            starts: self.starts,
            placed: self.placed,
            players: self.players.unwrap_or_default(),
            stopped: self.stopped,
            result: self.result,
            rules,
        };
        check(&replay)?;
        Ok(replay)
    }
}

/// Checks that the fields fit each other. Writing makes the same checks as reading, so no replay
/// is written that cannot be read.
fn check(replay: &ArenaReplay) -> Result<(), RulesError> {
    let seats = replay.rules.snakes();
    let counts = [
        ("moves", Some(replay.moves.len())),
        ("starts", replay.starts.as_ref().map(Vec::len)),
        ("forfeits", Some(replay.forfeits.len())),
        ("players", Some(replay.players.len()).filter(|&count| count > 0)),
    ];
    for (key, count) in counts {
        if let Some(count) = count.filter(|&count| count != seats) {
            let problem = format!("it has {count} entries, and the rules have {seats} snakes");
            return Err(RulesError::new(key, problem, "give one for each seat"));
        }
    }
    if let Some(cause) = replay.forfeits.iter().flatten().find(|cause| !cause.is_forfeit()) {
        let fix = "use bot-timeout, bot-error or null";
        return Err(RulesError::new("forfeits", format!("{cause} is no forfeit"), fix));
    }
    check_move_count(replay.moves.iter().map(Vec::len).sum())?;
    check_faults(replay)
}

fn check_faults(replay: &ArenaReplay) -> Result<(), RulesError> {
    let last_seat = replay.rules.snakes() - 1;
    // A bot may have failed in the turn after the last move of all, and so have ended the game.
    let last_turn = replay.moves.iter().map(Vec::len).max().unwrap_or(0) as u64 + 1;
    for &BotFault { turn, seat, .. } in &replay.faults {
        if seat > last_seat {
            let problem = format!("there is no seat {seat}");
            return Err(RulesError::new("faults", problem, format!("use 0 to {last_seat}")));
        }
        if !(1..=last_turn).contains(&turn) {
            let problem = format!("no move was asked for in turn {turn}");
            return Err(RulesError::new("faults", problem, format!("use 1 to {last_turn}")));
        }
    }
    Ok(())
}

impl<'de> Deserialize<'de> for ArenaReplay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredArenaReplay::deserialize(deserializer)?.into_replay().map_err(de::Error::custom)
    }
}

impl Serialize for ArenaReplay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check(self).map_err(ser::Error::custom)?;
        let stored = StoredArenaReplay {
            format: Some(Value::Text(ARENA_FORMAT.into())),
            version: Some(Value::Integer(VERSION)),
            players: Some(self.players.clone()).filter(|players| !players.is_empty()),
            stopped: self.stopped.clone(),
            game: self.game.map(Seed),
            seed: Seed(self.seed),
            result: self.result.clone(),
            rules: &self.rules,
            starts: self.starts.clone(),
            placed: self.placed.clone(),
            forfeits: Some(self.forfeits.clone()).filter(|all| all.iter().any(Option::is_some)),
            faults: Some(self.faults.clone()).filter(|faults| !faults.is_empty()),
            moves: self.moves.iter().map(|moves| write_moves(moves)).collect(),
        };
        stored.serialize(serializer)
    }
}
