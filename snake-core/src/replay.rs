use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::StopReason;
use crate::{Direction, End, Game, Position, PositionError, Rules};

/// Rules, a seed and the inputs: all that it takes to play a game again. An unfinished replay is
/// a saved game.
///
/// ```
/// use snake_core::{Direction, Game, Outcome, Replay, Rules};
///
/// let mut replay = Replay::new(Rules::default(), 7);
/// let mut game = replay.start();
/// for input in [Some(Direction::Up), None, Some(Direction::Left)] {
///     game.step(input);
///     replay.moves.push(input);
/// }
/// replay.result = Some(Outcome::of(&game));
/// assert_eq!(replay.verify(), Ok(game));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Replay {
    /// The rules of the game.
    pub rules: Rules,
    /// Its seed.
    pub seed: u64,
    /// The input of each call to [`Game::step`].
    pub moves: Vec<Option<Direction>>,
    /// Who played: a person's name, or a bot's.
    pub player: Option<String>,
    /// Whether a person had help, from an autopilot or by rewinding.
    pub assisted: bool,
    /// Why a run gave up on a game that had not ended, such as `hunger`.
    pub stopped: Option<StopReason>,
    /// Where the moves are said to lead.
    pub result: Option<Outcome>,
    position: Option<Position>,
}

impl Replay {
    /// The most moves that a stored replay may have.
    pub const MAX_MOVES: usize = 200_000_000;

    /// A replay with no moves yet.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            moves: Vec::new(),
            player: None,
            assisted: false,
            stopped: None,
            result: None,
            position: None,
        }
    }

    /// A replay that begins as [`Game::from_position`] does.
    ///
    /// # Errors
    ///
    /// The position cannot occur under these rules.
    pub fn from_position(
        rules: Rules,
        position: Position,
        seed: u64,
    ) -> Result<Self, PositionError> {
        Game::from_position(&rules, &position, seed)?;
        Ok(Self { position: Some(position), ..Self::new(rules, seed) })
    }

    /// Where it begins, if not at the start of its rules.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The game before the first move.
    ///
    /// If `rules` were changed to some under which the [`position`](Self::position) cannot occur,
    /// this is the usual start of those rules. [`try_start`](Self::try_start) gives an error
    /// instead, and so does writing such a replay.
    pub fn start(&self) -> Game {
        self.try_start().unwrap_or_else(|_| Game::new(&self.rules, self.seed))
    }

    /// Like [`start`](Self::start), for a replay whose `rules` you have changed.
    ///
    /// ```
    /// use snake_core::{Point, Position, Replay, Rules};
    ///
    /// let position = Position::new([Point::new(25, 0)]);
    /// let mut replay = Replay::from_position(Rules::default(), position, 0)?;
    /// replay.rules = Rules::preset("jumanji").unwrap(); // Its board is 12 cells wide.
    /// assert!(replay.try_start().is_err());
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The replay begins from a position that cannot occur under its present rules.
    pub fn try_start(&self) -> Result<Game, PositionError> {
        match &self.position {
            Some(position) => Game::from_position(&self.rules, position, self.seed),
            None => Ok(Game::new(&self.rules, self.seed)),
        }
    }

    /// The game after the first `count` moves, or after all if there are fewer.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = self.start();
        for &input in self.moves.iter().take(count) {
            game.step(input);
        }
        game
    }

    /// Plays every move, and gives the game at the end.
    ///
    /// # Errors
    ///
    /// The replay has a `result`, and the moves lead to another.
    pub fn verify(&self) -> Result<Game, ReplayMismatch> {
        let game = self.game_after(self.moves.len());
        let played = Outcome::of(&game);
        match self.result {
            Some(recorded) if recorded != played => Err(ReplayMismatch { recorded, played }),
            _ => Ok(game),
        }
    }
}

/// Where a game stands: the `result` of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// How the game ended. `None` if it is unfinished, or a limit stopped it.
    pub end: Option<End>,
    /// The score.
    pub score: u64,
    /// The snake's length.
    pub length: u32,
    /// The steps taken.
    pub steps: u64,
}

impl Outcome {
    /// Where this game stands now.
    pub fn of(game: &Game) -> Self {
        Self { end: game.end(), score: game.score(), length: game.length(), steps: game.steps() }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { end, score, length, steps } = self;
        let end = end.map_or("unfinished", End::name);
        write!(f, "{end}, score {score}, length {length}, {steps} steps")
    }
}

/// A replay whose moves do not lead to its `result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReplayMismatch {
    /// What the replay says.
    pub recorded: Outcome,
    /// What its moves give.
    pub played: Outcome,
}

impl fmt::Display for ReplayMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { recorded, played } = self;
        write!(f, "the result disagrees: the replay says ({recorded}), its moves give ({played})")
    }
}

impl core::error::Error for ReplayMismatch {}
