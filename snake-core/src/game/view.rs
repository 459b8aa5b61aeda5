use core::{fmt, time::Duration};

use super::{Bonus, Cell, Collision, Drift, End, Food, Game, Position};
use crate::draws::Chance;
use crate::{Board, Body, Direction, Directions, Point, Rules};

/// A game as a bot sees it: all of the present, and nothing of the food to come.
///
/// To look ahead, [`fork`](Self::fork) it into a game with a seed of your own.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) &'a Game);

impl<'a> View<'a> {
    /// The rules, less `food.script`.
    #[inline]
    pub fn rules(self) -> &'a Rules {
        self.0.rules.unscripted()
    }

    /// A game in the same position, in which `seed` decides what appears from here on.
    pub fn fork(self, seed: u64) -> Game {
        let mut fork = Game::empty(self.rules());
        self.fork_into(&mut fork, seed);
        fork
    }

    /// Like [`fork`](Self::fork), into a game that you keep. If that already has these rules,
    /// nothing is allocated.
    #[inline]
    pub fn fork_into(self, fork: &mut Game, seed: u64) {
        fork.copy_from(self.0, self.rules());
        fork.state.seed = seed;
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
    /// A fork under rules that ignore a reversal, for [`face_like`](Self::face_like).
    pub(crate) fn one_way(&self) -> Self {
        Self { rules: self.view().rules().without_reversal(), ..self.view().fork(0) }
    }

    /// Takes on the position of `source` and keeps its own rules. With no heading, it faces up.
    pub(crate) fn face_like(&mut self, source: &Self) -> &Self {
        self.copy_from(source, &self.rules.clone());
        self.state.heading.get_or_insert(Direction::Up);
        self.refresh_facts();
        self
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.0, f)
    }
}

// The game's own output would give away its seed.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View").field(&self.position()).finish()
    }
}
