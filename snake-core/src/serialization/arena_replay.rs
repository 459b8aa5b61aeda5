//! Serde for an [`ArenaReplay`], the record of a game of several snakes. `docs/arena.md` lists its
//! fields.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::header::{ARENA_FORMAT, Header, VERSION};
use super::moves::{check_move_count, read_moves, write_moves};
use super::rules::{bad_position, rules_from};
use super::value::Value;
use crate::arena::{Arena, ArenaOutcome, ArenaReplay, ArenaRules, BotFault, Cause, Placed, Shout};
use crate::seed::Seed;
use crate::{Point, RulesError, StopReason};

/// The fields of an arena's replay, in the order in which they are written.
///
/// `R` is the type of the rules. They are read as a [`Value`], which is validated afterwards, and
/// written from a reference to [`ArenaRules`].
#[derive(Serialize, Deserialize)]
#[serde(expecting = "an arena replay")]
pub(crate) struct StoredArenaReplay<R = Value> {
    format: Option<Value>,
    version: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<StopReason>,
    /// A game's number can be as large as a seed, so it is stored like one.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Seed>,
    seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<ArenaOutcome>,
    rules: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    starts: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Option<Vec<Placed>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeits: Option<Vec<Option<Cause>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    faults: Option<Vec<BotFault>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colors: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shouts: Option<Vec<Shout>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    latencies_ms: Option<Vec<Vec<Option<u32>>>>,
    moves: Vec<String>,
}

impl StoredArenaReplay {
    /// Validates the fields. It does not play the moves.
    pub(crate) fn into_replay(self) -> Result<ArenaReplay, RulesError> {
        let header = Header { format: self.format, version: self.version };
        header.check(ARENA_FORMAT)?;
        let rules: ArenaRules = rules_from(self.rules)?;

        check_move_count(self.moves.iter().map(String::len).sum())?;
        let mut moves = Vec::new();
        for letters in &self.moves {
            moves.push(read_moves(letters)?);
        }

        // A file may list these in any order, but a replay keeps them in the order of the turns.
        let mut placed = self.placed;
        if let Some(placed) = &mut placed {
            placed.sort_by_key(|placed| placed.turn);
        }
        let mut faults = self.faults.unwrap_or_default();
        faults.sort_by_key(|fault| fault.turn);
        let mut shouts = self.shouts.unwrap_or_default();
        shouts.sort_by_key(|shout| shout.turn);
        let position = self.position.map(|line| line.parse()).transpose().map_err(bad_position)?;

        let replay = ArenaReplay {
            seed: self.seed.0,
            game: self.game.map(|number| number.0),
            moves,
            forfeits: self.forfeits.unwrap_or_else(|| vec![None; rules.snakes()]),
            faults,
            position,
            shouts,
            latencies_ms: self.latencies_ms.unwrap_or_default(),
            colors: self.colors.unwrap_or_default(),
            starts: self.starts,
            placed,
            players: self.players.unwrap_or_default(),
            stopped: self.stopped,
            result: self.result,
            rules,
        };
        check(&replay)?;
        Ok(replay)
    }
}

impl<'de> Deserialize<'de> for ArenaReplay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredArenaReplay::deserialize(deserializer)?.into_replay().map_err(de::Error::custom)
    }
}

/// A replay that could not be read back is not written.
impl Serialize for ArenaReplay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        check(self).map_err(ser::Error::custom)?;
        let has_forfeits = self.forfeits.iter().any(Option::is_some);
        let stored = StoredArenaReplay {
            format: Some(Value::Text(ARENA_FORMAT.into())),
            version: Some(Value::Integer(VERSION)),
            players: unless_empty(&self.players),
            stopped: self.stopped.clone(),
            game: self.game.map(Seed),
            seed: Seed(self.seed),
            result: self.result.clone(),
            rules: &self.rules,
            starts: self.starts.clone(),
            placed: self.placed.clone(),
            forfeits: if has_forfeits { Some(self.forfeits.clone()) } else { None },
            faults: unless_empty(&self.faults),
            position: self.position.as_ref().map(ToString::to_string),
            colors: unless_empty(&self.colors),
            shouts: unless_empty(&self.shouts),
            latencies_ms: unless_empty(&self.latencies_ms),
            moves: self.moves.iter().map(|moves| write_moves(moves)).collect(),
        };
        stored.serialize(serializer)
    }
}

fn unless_empty<T: Clone>(items: &[T]) -> Option<Vec<T>> {
    if items.is_empty() { None } else { Some(items.to_vec()) }
}

/// Checks that the fields fit each other. Reading and writing both make these checks.
fn check(replay: &ArenaReplay) -> Result<(), RulesError> {
    let seats = replay.rules.snakes();
    check_one_for_each_seat("moves", replay.moves.len(), seats)?;
    if let Some(starts) = &replay.starts {
        check_one_for_each_seat("starts", starts.len(), seats)?;
    }
    check_one_for_each_seat("forfeits", replay.forfeits.len(), seats)?;
    if !replay.players.is_empty() {
        check_one_for_each_seat("players", replay.players.len(), seats)?;
    }
    if !replay.colors.is_empty() {
        check_one_for_each_seat("colors", replay.colors.len(), seats)?;
    }
    if !replay.latencies_ms.is_empty() {
        check_one_for_each_seat("latencies_ms", replay.latencies_ms.len(), seats)?;
    }
    if let Some(position) = &replay.position {
        if replay.starts.is_some() {
            return Err(bad_position("the replay has `starts` too"));
        }
        Arena::from_position(&replay.rules, position, replay.seed).map_err(bad_position)?;
    }
    if let Some(cause) = replay.forfeits.iter().flatten().find(|cause| !cause.is_forfeit()) {
        let fix = "use bot-timeout, bot-error or null";
        return Err(RulesError::new("forfeits", format!("{cause} is not a forfeit"), fix));
    }
    check_move_count(replay.moves.iter().map(Vec::len).sum())?;
    check_faults(replay)
}

fn check_one_for_each_seat(field: &str, count: usize, seats: usize) -> Result<(), RulesError> {
    if count != seats {
        let problem = format!("it has {count} entries, and the rules have {seats} snakes");
        return Err(RulesError::new(field, problem, "give one for each seat"));
    }
    Ok(())
}

/// Checks that each fault names a seat and a turn that the game has.
fn check_faults(replay: &ArenaReplay) -> Result<(), RulesError> {
    let last_seat = replay.rules.snakes() - 1;
    // A bot may have failed in the turn after the last move of all, and so have ended the game.
    let turns = replay.moves.iter().map(Vec::len).max().unwrap_or(0) as u64 + 1;
    let first_turn = replay.first_turn().saturating_add(1);
    let last_turn = replay.first_turn().saturating_add(turns);
    for &BotFault { turn, seat, .. } in &replay.faults {
        if seat > last_seat {
            let problem = format!("there is no seat {seat}");
            return Err(RulesError::new("faults", problem, format!("use 0 to {last_seat}")));
        }
        if !(first_turn..=last_turn).contains(&turn) {
            let problem = format!("no move was asked for in turn {turn}");
            return Err(RulesError::new(
                "faults",
                problem,
                format!("use {first_turn} to {last_turn}"),
            ));
        }
    }
    Ok(())
}
