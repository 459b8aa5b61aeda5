//! Records an arena's game, and plays it again.
//!
//! A game of our own engine needs only its rules, its seed and the inputs. A game of another
//! engine has other random draws, so its replay also lists the starts and all that appeared.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::fmt;

use super::events::LastTurn;
use super::{Arena, ArenaOutcome, ArenaPosition, ArenaRules, BotFault, Cause, MAX_SNAKES, Shout};
use crate::{Direction, Food, Point, PositionError, StopReason};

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
    /// The game was played under these rules.
    pub rules: ArenaRules,
    /// The game started from this seed.
    pub seed: u64,
    /// If the game is one of a batch, this is its number there.
    pub game: Option<u64>,
    /// The game began from this position, and not from the start that its rules and seed give.
    /// Turns count on from the position's own.
    pub position: Option<ArenaPosition>,
    /// Each seat has a list with its input in each turn, until its snake is out.
    pub moves: Vec<Vec<Option<Direction>>>,
    /// If a seat forfeited in the turn after its last move, its entry says why.
    pub forfeits: Vec<Option<Cause>>,
    /// The bots' timeouts and errors are listed in the order of the turns.
    pub faults: Vec<BotFault>,
    /// The bots' shouts are listed in the order of the turns.
    pub shouts: Vec<Shout>,
    /// Each seat may have a list of the milliseconds that its bot took, which
    /// [`latency`](Self::latency) reads. Entry 0 is for the move before the first turn.
    pub latencies_ms: Vec<Vec<Option<u32>>>,
    /// In a game that another engine played, the heads began on these cells.
    pub starts: Option<Vec<Point>>,
    /// In a game that another engine played, these things appeared, in the order of the turns. If
    /// there is such a list, nothing is drawn at random.
    pub placed: Option<Vec<Placed>>,
    /// These names say who played each seat. The list is empty if that is not known.
    pub players: Vec<String>,
    /// Each seat has the colour that its server chose, such as `#ff8800`, or else an empty text.
    /// The list is empty if no seat has one.
    pub colors: Vec<String>,
    /// If a run gave up on the game before it ended, this says why.
    pub stopped: Option<StopReason>,
    /// The moves are said to lead to this outcome, which [`verify`](Self::verify) checks.
    pub result: Option<ArenaOutcome>,
}

/// What appeared or faded at the end of one turn of an [`ArenaReplay`].
///
/// ```
/// use snake_core::Point;
/// use snake_core::arena::{ArenaReplay, ArenaRules, Placed};
///
/// let mut at_the_start = Placed::default();
/// at_the_start.foods.push(Point::new(0, 0));
/// let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 7);
/// replay.placed = Some(vec![at_the_start]);
/// assert_eq!(replay.start()?.foods().len(), 1);
/// # Ok::<(), snake_core::arena::ArenaReplayError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Placed {
    /// The things appeared at the end of this turn. Turn 0 is the start of the game.
    pub turn: u64,
    /// Foods appeared on these cells. Each has the lowest value that the rules allow.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub foods: Vec<Point>,
    /// These cells became hazards.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub hazards: Vec<Point>,
    /// These cells then got one more layer of hazard for each time that they are listed.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub stacked: Vec<Point>,
    /// Before any hazard was added, these cells lost a layer for each time that they are listed.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub faded: Vec<Point>,
}

impl ArenaReplay {
    /// Returns a replay that has no moves yet.
    pub fn new(rules: ArenaRules, seed: u64) -> Self {
        Self {
            moves: vec![Vec::new(); rules.snakes()],
            forfeits: vec![None; rules.snakes()],
            rules,
            seed,
            game: None,
            position: None,
            faults: Vec::new(),
            shouts: Vec::new(),
            latencies_ms: Vec::new(),
            colors: Vec::new(),
            starts: None,
            placed: None,
            players: Vec::new(),
            stopped: None,
            result: None,
        }
    }

    /// Returns a replay of a game that begins from a position, and has no moves yet.
    ///
    /// ```
    /// use snake_core::arena::{ArenaReplay, ArenaRules};
    ///
    /// let rules = ArenaRules::preset("duel").unwrap();
    /// let replay = ArenaReplay::from_position(rules, "3,3LL 9,9RR turn=40".parse()?, 7)?;
    /// assert_eq!(replay.start()?.turn(), 40);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules.
    pub fn from_position(
        rules: ArenaRules,
        position: ArenaPosition,
        seed: u64,
    ) -> Result<Self, PositionError> {
        Arena::from_position(&rules, &position, seed)?;
        Ok(Self { position: Some(position), ..Self::new(rules, seed) })
    }

    /// Returns the number of turns that were played before the replay begins.
    pub fn first_turn(&self) -> u64 {
        self.position.as_ref().map_or(0, |position| position.turn)
    }

    /// Adds the turn that `arena` is about to play with these inputs, including its forfeits.
    pub fn record(&mut self, arena: &Arena, inputs: &[Option<Direction>]) {
        if arena.is_over() {
            return;
        }
        let recorded_seats = self.moves.len().min(self.forfeits.len());
        for seat in arena.living().filter(|&seat| seat < recorded_seats) {
            match arena.seats[seat].forfeit {
                Some(cause) => self.forfeits[seat] = Some(cause),
                None => self.moves[seat].push(inputs.get(seat).copied().flatten()),
            }
        }
    }

    /// Returns the game before its first turn.
    ///
    /// # Errors
    ///
    /// The `position`, the `starts`, or what is `placed` at the start do not fit the board.
    pub fn start(&self) -> Result<Arena, ArenaReplayError> {
        let mut arena = match &self.position {
            Some(position) => Arena::from_position(&self.rules, position, self.seed)
                .map_err(ArenaReplayError::Position)?,
            None => self.usual_start()?,
        };
        self.place_items(&mut arena)?;
        arena.last_turn = LastTurn::default();
        Ok(arena)
    }

    fn usual_start(&self) -> Result<Arena, ArenaReplayError> {
        let mut arena = Arena::empty(&self.rules);
        arena.clear(self.seed);
        match &self.starts {
            Some(heads) => arena.start_snakes_at(heads).map_err(ArenaReplayError::Starts)?,
            None => arena.start_snakes(),
        }
        if self.placed.is_none() {
            arena.lay_first_foods();
        }
        Ok(arena)
    }

    /// Plays the next turn of an arena that came from [`start`](Self::start), and tells whether
    /// there was one. The replay stops at the game's end, or where a living seat has no move.
    ///
    /// ```
    /// use snake_core::arena::{ArenaReplay, ArenaRules};
    ///
    /// let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 7);
    /// let mut arena = replay.start()?;
    /// replay.record(&arena, &[None, None]);
    /// assert!(replay.advance(&mut arena)?);
    /// assert!(!replay.advance(&mut arena)?);
    /// # Ok::<(), snake_core::arena::ArenaReplayError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// What is `placed` in this turn does not fit the board.
    pub fn advance(&self, arena: &mut Arena) -> Result<bool, ArenaReplayError> {
        let turn = arena.turn().saturating_sub(self.first_turn());
        let lacks_a_move = arena.living().any(|seat| self.action(seat, turn).is_none());
        // The count of turns cannot go past its largest value, so no replay does.
        if arena.is_over() || lacks_a_move || arena.turn() == u64::MAX {
            return Ok(false);
        }
        let mut inputs = [None; MAX_SNAKES];
        for seat in arena.living() {
            match self.action(seat, turn) {
                Some(Action::Move(input)) => inputs[seat] = input,
                Some(Action::Forfeit(cause)) => arena.forfeit(seat, cause),
                None => {}
            }
        }
        if self.placed.is_some() {
            arena.step_without_draws(&inputs);
        } else {
            arena.step(&inputs);
        }
        self.place_items(arena)?;
        Ok(true)
    }

    /// Plays every turn, and returns the game at the end.
    ///
    /// # Errors
    ///
    /// The `starts` or something `placed` do not fit the board, or the moves do not lead to the
    /// `result`.
    pub fn verify(&self) -> Result<Arena, ArenaReplayError> {
        let mut arena = self.start()?;
        while self.advance(&mut arena)? {}
        let played = ArenaOutcome::of(&arena);
        if let Some(recorded) = &self.result
            && *recorded != played
        {
            return Err(ArenaReplayError::Mismatch(Box::new([recorded.clone(), played])));
        }
        Ok(arena)
    }

    /// Returns what a seat does after so many turns of the replay, or `None` if its record has ended.
    fn action(&self, seat: usize, turns_played: u64) -> Option<Action> {
        let index = usize::try_from(turns_played).unwrap_or(usize::MAX);
        if let Some(&input) = self.moves.get(seat).and_then(|moves| moves.get(index)) {
            return Some(Action::Move(input));
        }
        let cause = self.forfeits.get(seat).copied().flatten()?;
        Some(Action::Forfeit(cause))
    }

    /// Adds the foods and hazards that are `placed` at the end of the arena's last turn.
    fn place_items(&self, arena: &mut Arena) -> Result<(), ArenaReplayError> {
        let turn = arena.turn();
        let all = self.placed.as_deref().unwrap_or_default();
        let first = all.partition_point(|placed| placed.turn < turn);
        for placed in all[first..].iter().take_while(|placed| placed.turn == turn) {
            placed.put_on(arena).map_err(|error| ArenaReplayError::Placed(turn, error))?;
        }
        Ok(())
    }
}

/// What a living seat does in one turn of a replay.
enum Action {
    Move(Option<Direction>),
    Forfeit(Cause),
}

impl Placed {
    pub(crate) fn put_on(&self, arena: &mut Arena) -> Result<(), PositionError> {
        let value = *arena.rules().config().food.value.start();
        for &at in &self.foods {
            arena.put_food(Food::new(at, value))?;
        }
        arena.take_hazard_layers(&self.faded)?;
        for &at in &self.hazards {
            arena.put_hazard(at)?;
        }
        for &at in &self.stacked {
            arena.put_hazard_layer(at)?;
        }
        Ok(())
    }
}

/// Why an [`ArenaReplay`] does not play as it says.
///
/// ```
/// use snake_core::PositionError;
/// use snake_core::arena::{ArenaReplay, ArenaReplayError, ArenaRules};
///
/// let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 7);
/// replay.starts = Some(Vec::new());
/// assert_eq!(replay.verify(), Err(ArenaReplayError::Starts(PositionError::SnakeCount)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArenaReplayError {
    /// The `position` cannot occur under the rules.
    Position(PositionError),
    /// The `starts` do not fit the board.
    Starts(PositionError),
    /// Something that is `placed` in this turn does not fit the board.
    Placed(u64, PositionError),
    /// The moves do not lead to the `result`. The first outcome is the recorded one, and the
    /// second is where the moves lead.
    Mismatch(Box<[ArenaOutcome; 2]>),
}

impl fmt::Display for ArenaReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position(error) => write!(f, "position: {error}"),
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
