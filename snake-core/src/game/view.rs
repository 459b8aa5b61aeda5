//! Defines `View`, through which a bot reads a game without learning its seed or its food script.

use core::{fmt, time::Duration};

use super::{Collision, End, Game, Position};
use crate::draws::Chance;
use crate::{Board, Body, Bonus, Cell, Direction, Directions, Drift, Food, Point, Rules};

/// A game as a bot sees it. It shows everything on the board, and hides the food to come.
///
/// To look ahead, [`fork`](Self::fork) it into a game with a seed of your own.
///
/// ```
/// use snake_core::{Direction, Game, Rules};
///
/// let game = Game::new(&Rules::default(), 42);
/// let view = game.view();
/// let mut future = view.fork(0);
/// future.step(Direction::Up);
/// assert_eq!(future.head(), view.head().toward(Direction::Up));
/// ```
#[derive(Clone, Copy)]
pub struct View<'a>(&'a Game);

impl<'a> View<'a> {
    /// Returns the rules without `food.script`.
    #[inline]
    pub fn rules(self) -> &'a Rules {
        self.0.rules.unscripted()
    }

    /// Returns a game in the same position, in which `seed` decides what appears from here on.
    pub fn fork(self, seed: u64) -> Game {
        let mut fork = Game::empty(self.rules());
        self.fork_into(&mut fork, seed);
        fork
    }

    /// Overwrites a game with a [`fork`](Self::fork). If that game already has these rules, nothing
    /// is allocated.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// let game = Game::new(&Rules::default(), 42);
    /// let mut scratch = game.view().fork(0);
    /// for seed in 1..10 {
    ///     game.view().fork_into(&mut scratch, seed);
    ///     assert_eq!(scratch.position(), game.position());
    /// }
    /// ```
    #[inline]
    pub fn fork_into(self, fork: &mut Game, seed: u64) {
        fork.copy_from(self.0, self.rules());
        fork.state.seed = seed;
        // The cached chances came from the real seed.
        fork.chance = Chance::default();
    }

    forward_to! { Game:
        board() -> &'a Board;
        head() -> Point;
        tail() -> Point;
        body() -> Body<'a>;
        length() -> u32;
        due_length() -> u32;
        heading() -> Option<Direction>;
        foods() -> &'a [Food];
        drifts() -> &'a [Drift];
        poisons() -> &'a [Point];
        foods_eaten() -> u64;
        bonus() -> Option<Bonus>;
        score() -> u64;
        steps() -> u64;
        interval() -> Duration;
        end() -> Option<End>;
        collision() -> Option<Collision>;
        is_over() -> bool;
        moved_plainly() -> bool;
        cell(point: Point) -> Cell;
        safe_moves() -> Directions;
        position() -> Position;
        position_hash() -> u64;
    }
}

impl Game {
    /// Returns what a bot may see of this game.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View(self)
    }

    /// Returns a fork whose rules ignore a reversal. Training shows it to a bot that must not turn
    /// back, and keeps it up to date with [`copy_with_heading`](Self::copy_with_heading).
    pub(crate) fn fork_without_reversal(&self) -> Self {
        Self { rules: self.view().rules().without_reversal(), ..self.view().fork(0) }
    }

    /// Copies the position of `source`, and keeps its own rules. A snake without a heading is
    /// turned to face up.
    pub(crate) fn copy_with_heading(&mut self, source: &Self) -> &Self {
        self.copy_from(source, &self.rules.clone());
        self.state.heading.get_or_insert(Direction::Up);
        self.refresh_cache();
        self
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.0, f)
    }
}

// The game's own `Debug` output would give away its seed.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View").field(&self.position()).finish()
    }
}
