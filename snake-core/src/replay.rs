//! Records a game of one snake as its rules, seed and inputs, and plays it again.
//!
//! `serialization/` and `formats/` write a replay as text and read it back.

use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::{Direction, End, Game, Position, PositionError, Rules, StopReason};

/// The rules, the seed and the inputs of a game, which are enough to play it again. An unfinished
/// replay serves as a saved game.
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
    /// The game was played under these rules.
    pub rules: Rules,
    /// The game started from this seed.
    pub seed: u64,
    /// Each entry is the input of one call to [`Game::step`].
    pub moves: Vec<Option<Direction>>,
    /// This is the name of the person or bot that played.
    pub player: Option<String>,
    /// This is true if a person had help, from an autopilot or by rewinding.
    pub assisted: bool,
    /// Play stopped for this reason, such as `hunger`, although the game had not ended.
    pub stopped: Option<StopReason>,
    /// The moves should lead to this outcome. [`verify`](Self::verify) checks that they do.
    pub result: Option<Outcome>,
    position: Option<Position>,
}

impl Replay {
    /// A stored replay may have at most this many moves.
    pub const MAX_MOVES: usize = 200_000_000;

    /// Creates a replay that has no moves yet.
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

    /// Creates a replay that starts from a position, as [`Game::from_position`] does.
    ///
    /// ```
    /// use snake_core::{Point, Position, Replay, Rules};
    ///
    /// let position = Position::new([Point::new(2, 3)]);
    /// let replay = Replay::from_position(Rules::default(), position, 0)?;
    /// assert_eq!(replay.start().head(), Point::new(2, 3));
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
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

    /// Returns the position that the replay starts from, or `None` for the usual start of its rules.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// Returns the game before the first move.
    ///
    /// If you have changed `rules` so that the [`position`](Self::position) cannot occur, this
    /// returns the usual start of the new rules. [`try_start`](Self::try_start) gives an error
    /// instead, and so does writing such a replay.
    pub fn start(&self) -> Game {
        self.try_start().unwrap_or_else(|_| Game::new(&self.rules, self.seed))
    }

    /// Returns the game before the first move. Use it in place of [`start`](Self::start) if you
    /// have changed `rules`.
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

    /// Returns the game after the first `count` moves, or after all of them if there are fewer.
    ///
    /// ```
    /// use snake_core::{Direction, Replay, Rules};
    ///
    /// let mut replay = Replay::new(Rules::default(), 0);
    /// replay.moves = vec![Some(Direction::Up), Some(Direction::Left)];
    /// assert_eq!(replay.game_after(1).heading(), Some(Direction::Up));
    /// assert_eq!(replay.game_after(99).steps(), 2);
    /// ```
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = self.start();
        for &input in self.moves.iter().take(count) {
            game.step(input);
        }
        game
    }

    /// Plays every move, and returns the game at the end.
    ///
    /// # Errors
    ///
    /// The replay has a `result`, and the moves lead to a different one.
    pub fn verify(&self) -> Result<Game, ReplayMismatch> {
        let game = self.game_after(self.moves.len());
        let played = Outcome::of(&game);
        match self.result {
            Some(recorded) if recorded != played => Err(ReplayMismatch { recorded, played }),
            _ => Ok(game),
        }
    }
}

/// A summary of a game, which a replay stores as its `result`.
///
/// ```
/// use snake_core::{Game, Outcome, Rules};
///
/// let outcome = Outcome::of(&Game::new(&Rules::default(), 0));
/// assert_eq!(outcome.to_string(), "unfinished, score 0, length 3, 0 steps");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The game ended in this way. It is `None` if the game is unfinished, or a limit stopped it.
    pub end: Option<End>,
    /// The snake scored this many points.
    pub score: u64,
    /// The snake covers this many cells.
    pub length: u32,
    /// The game took this many steps.
    pub steps: u64,
}

impl Outcome {
    /// Summarises a game as it is now.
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

/// The error of a replay whose moves do not lead to its `result`.
///
/// ```
/// use snake_core::{Direction, Outcome, Replay, Rules};
///
/// let mut replay = Replay::new(Rules::default(), 0);
/// replay.result = Some(Outcome::of(&replay.start()));
/// replay.moves.push(Some(Direction::Up));
/// let mismatch = replay.verify().unwrap_err();
/// assert_eq!(mismatch.recorded.steps, 0);
/// assert_eq!(mismatch.played.steps, 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReplayMismatch {
    /// The replay claims this outcome.
    pub recorded: Outcome,
    /// Its moves give this outcome.
    pub played: Outcome,
}

impl fmt::Display for ReplayMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { recorded, played } = self;
        write!(f, "the result disagrees: the replay says ({recorded}), its moves give ({played})")
    }
}

impl core::error::Error for ReplayMismatch {}
