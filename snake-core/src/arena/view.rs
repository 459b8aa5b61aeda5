use core::{fmt, time::Duration};

use super::{Arena, ArenaPosition, ArenaRules, ArenaSnake};
use crate::draws::{Purpose, Stream};
use crate::{Board, Cell, Food, Point};

/// An arena as a bot sees it: all of the present, and nothing of the food or hazards to come.
///
/// To look ahead, [`fork`](Self::fork) it into an arena with a seed of your own.
#[derive(Clone, Copy)]
pub struct ArenaView<'a>(pub(super) &'a Arena);

impl<'a> ArenaView<'a> {
    /// The rules, less `food.script`.
    pub fn rules(self) -> ArenaRules {
        ArenaRules(self.0.rules.0.unscripted().clone())
    }

    /// An arena in the same position, in which `seed` decides what appears from here on.
    pub fn fork(self, seed: u64) -> Arena {
        let mut fork = Arena::empty(&self.0.rules);
        self.fork_into(&mut fork, seed);
        fork
    }

    /// Like [`fork`](Self::fork), into an arena that you keep. If that already has these rules,
    /// nothing is allocated.
    pub fn fork_into(self, fork: &mut Arena, seed: u64) {
        fork.copy_from(self.0, self.0.rules.0.unscripted());
        (fork.state.seed, fork.luck) = (seed, Stream::new(seed, Purpose::Arena, 0));
    }

    forward_to! { Arena:
        board() -> &'a Board;
        snake(seat: usize) -> ArenaSnake<'a>;
        snakes() -> impl ExactSizeIterator<Item = ArenaSnake<'a>> + Clone;
        living() -> impl ExactSizeIterator<Item = usize> + Clone + use<>;
        foods() -> &'a [Food];
        hazards() -> &'a [Point];
        is_hazard(point: Point) -> bool;
        cell(point: Point) -> Cell;
        turn() -> u64;
        interval() -> Duration;
        is_over() -> bool;
        winner() -> Option<usize>;
        position() -> ArenaPosition;
    }
}

impl fmt::Display for ArenaView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.0, f)
    }
}

// The arena's own output would give away its seed.
impl fmt::Debug for ArenaView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ArenaView").field(&self.position()).finish()
    }
}
