use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::fmt;

use super::events::LastTurn;
use super::{Arena, ArenaRules, BotFault, Cause, MAX_SNAKES};
use crate::StopReason;
use crate::{Direction, Food, Point, PositionError};

/// Rules, a seed and each seat's inputs: all that it takes to play an arena's game again.
///
/// ```
/// use snake_core::Direction::Up;
/// use snake_core::arena::{ArenaOutcome, ArenaReplay, ArenaRules};
///
/// let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 7);
/// let mut arena = replay.start()?;
/// while !arena.is_over() {
///     replay.record(&arena, &[Some(Up), None]);
///     arena.step(&[Some(Up), None]);
/// }
/// replay.result = Some(ArenaOutcome::of(&arena));
/// assert_eq!(replay.verify()?, arena);
/// # Ok::<(), snake_core::arena::ArenaReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArenaReplay {
    /// The rules of the game.
    pub rules: ArenaRules,
    /// Its seed.
    pub seed: u64,
    /// The number of the game in its batch, where it is one of a batch.
    pub game: Option<u64>,
    /// For each seat, its input in each turn until it is out.
    pub moves: Vec<Vec<Option<Direction>>>,
    /// For each seat, why it forfeited in the turn after its last move, if it did.
    pub forfeits: Vec<Option<Cause>>,
    /// Each timeout and error of a bot, in the order of the turns.
    pub faults: Vec<BotFault>,
    /// Where the heads began, in a game that another engine played.
    pub starts: Option<Vec<Point>>,
    /// What appeared in such a game, in the order of the turns. With this, nothing is drawn.
    pub placed: Option<Vec<Placed>>,
    /// Who played each seat, where that is known.
    pub players: Vec<String>,
    /// Why a run gave up on a game that had not ended, such as `max-steps`.
    pub stopped: Option<StopReason>,
    /// Where the moves are said to lead.
    pub result: Option<ArenaOutcome>,
}

/// What appeared at the end of a turn, or at the start for turn 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Placed {
    /// The turn.
    pub turn: u64,
    /// Foods, each of the lowest value that the rules have.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub foods: Vec<Point>,
    /// Hazards.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub hazards: Vec<Point>,
}

impl ArenaReplay {
    /// A replay with no moves yet.
    pub fn new(rules: ArenaRules, seed: u64) -> Self {
        Self {
            moves: vec![Vec::new(); rules.snakes()],
            forfeits: vec![None; rules.snakes()],
            rules,
            seed,
            game: None,
            faults: Vec::new(),
            starts: None,
            placed: None,
            players: Vec::new(),
            stopped: None,
            result: None,
        }
    }

    /// Adds the turn that `arena` is about to play with these inputs, forfeits included.
    pub fn record(&mut self, arena: &Arena, inputs: &[Option<Direction>]) {
        let seats = self.moves.iter_mut().zip(&mut self.forfeits).zip(&arena.seats).enumerate();
        for (index, ((moves, forfeit), seat)) in seats.filter(|_| !arena.is_over()) {
            match (seat.fate, seat.forfeit) {
                (None, None) => moves.push(inputs.get(index).copied().flatten()),
                (None, cause) => *forfeit = cause,
                (Some(_), _) => {}
            }
        }
    }

    /// The game before the first turn.
    ///
    /// # Errors
    ///
    /// The `starts`, or what is `placed` at turn 0, do not fit the board.
    pub fn start(&self) -> Result<Arena, ArenaReplayError> {
        let mut arena = Arena::empty(&self.rules);
        let laid = arena.restart_at(self.seed, self.starts.as_deref(), self.placed.is_none());
        laid.map_err(ArenaReplayError::Starts)?;
        self.place(&mut arena)?;
        arena.last_turn = LastTurn::default();
        Ok(arena)
    }

    /// Plays the next turn of an arena that came from [`start`](Self::start), and tells whether
    /// there was one: the replay stops at the game's end, or where a living seat has no move.
    ///
    /// # Errors
    ///
    /// What is `placed` in this turn does not fit the board.
    pub fn advance(&self, arena: &mut Arena) -> Result<bool, ArenaReplayError> {
        let turn = usize::try_from(arena.turn()).unwrap_or(usize::MAX);
        let input = |seat: usize| self.moves.get(seat)?.get(turn).copied();
        let forfeit = |seat: usize| self.forfeits.get(seat).copied().flatten();
        if arena.is_over()
            || arena.living().any(|seat| input(seat).is_none() && forfeit(seat).is_none())
        {
            return Ok(false);
        }
        let mut inputs = [None; MAX_SNAKES];
        for seat in arena.living() {
            inputs[seat] = input(seat).flatten();
            if let (None, Some(cause)) = (input(seat), forfeit(seat)) {
                arena.forfeit(seat, cause);
            }
        }
        match self.placed {
            Some(_) => arena.step_without_draws(&inputs),
            None => arena.step(&inputs),
        }
        self.place(arena).map(|()| true)
    }

    fn place(&self, arena: &mut Arena) -> Result<(), ArenaReplayError> {
        let (all, turn) = (self.placed.as_deref().unwrap_or_default(), arena.turn());
        let value = *self.rules.config().food.value.start();
        let from_now = &all[all.partition_point(|placed| placed.turn < turn)..];
        let done =
            from_now.iter().take_while(|placed| placed.turn == turn).try_for_each(|placed| {
                placed.foods.iter().try_for_each(|&at| arena.put_food(Food::new(at, value)))?;
                placed.hazards.iter().try_for_each(|&at| arena.put_hazard(at))
            });
        done.map_err(|error| ArenaReplayError::Placed(turn, error))
    }

    /// Plays every turn, and gives the game at the end.
    ///
    /// # Errors
    ///
    /// Something given does not fit the board, or the moves do not lead to the `result`.
    pub fn verify(&self) -> Result<Arena, ArenaReplayError> {
        let mut arena = self.start()?;
        while self.advance(&mut arena)? {}
        let played = ArenaOutcome::of(&arena);
        match self.result.clone().filter(|recorded| *recorded != played) {
            Some(recorded) => Err(ArenaReplayError::Mismatch(Box::new([recorded, played]))),
            None => Ok(arena),
        }
    }
}

/// Where an arena's game stands: the `result` of its replay.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ArenaOutcome {
    /// The turns played.
    pub turns: u64,
    /// The winning seat. `None` in a draw, or if the game is unfinished.
    pub winner: Option<usize>,
    /// For each seat, why it is out, if it is.
    pub ends: Vec<Option<Cause>>,
}

impl ArenaOutcome {
    /// Where this game stands now.
    pub fn of(arena: &Arena) -> Self {
        let ends = arena.snakes().map(|snake| snake.fate().map(|fate| fate.cause)).collect();
        Self { turns: arena.turn(), winner: arena.winner(), ends }
    }
}

impl fmt::Display for ArenaOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ends: Vec<_> = self.ends.iter().map(|end| end.map_or("alive", Cause::name)).collect();
        match self.winner {
            Some(seat) => write!(f, "seat {seat} wins"),
            None => write!(f, "no winner"),
        }?;
        write!(f, " after {} turns: {}", self.turns, ends.join(", "))
    }
}

/// Why an [`ArenaReplay`] does not play as it says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArenaReplayError {
    /// Its `starts` do not fit the board.
    Starts(PositionError),
    /// What it has `placed` in this turn does not.
    Placed(u64, PositionError),
    /// Its `result`, and then where its moves lead.
    Mismatch(Box<[ArenaOutcome; 2]>),
}

impl fmt::Display for ArenaReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Starts(error) => write!(f, "starts: {error}"),
            Self::Placed(turn, error) => write!(f, "placed, in turn {turn}: {error}"),
            Self::Mismatch(outcomes) => {
                let [recorded, played] = &**outcomes;
                write!(
                    f,
                    "the result disagrees: the replay says ({recorded}), its moves give ({played})"
                )
            }
        }
    }
}

impl core::error::Error for ArenaReplayError {}
