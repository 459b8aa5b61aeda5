//! Shows an arena to a bot, and hides the seed and the food script from it.

use core::{fmt, time::Duration};

use super::{Arena, ArenaPosition, ArenaRules, ArenaSnake};
use crate::draws::{Purpose, Stream};
use crate::{Board, Cell, Config, Food, Point};

/// An arena as a bot sees it: all of the present, and nothing of the food or hazards to come.
///
/// To look ahead, [`fork`](Self::fork) it into an arena with a seed of your own.
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules};
///
/// let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// let view = arena.view();
/// let mut fork = view.fork(0);
/// assert_eq!(fork.position(), view.position());
/// fork.step(&[None, None]);
/// assert_eq!(fork.turn(), view.turn() + 1);
/// ```
#[derive(Clone, Copy)]
pub struct ArenaView<'a>(pub(super) &'a Arena);

impl<'a> ArenaView<'a> {
    /// Returns the rules without their `food.script`.
    pub fn rules(self) -> ArenaRules {
        ArenaRules(self.0.rules.0.unscripted().clone())
    }

    /// Returns the keys of the rules without their `food.script`.
    #[inline]
    pub(crate) fn config(self) -> &'a Config {
        self.0.rules.0.unscripted().config()
    }

    /// Returns an arena in the same position, in which `seed` decides what appears from here on.
    pub fn fork(self, seed: u64) -> Arena {
        let mut fork = Arena::empty(&self.0.rules);
        self.fork_into(&mut fork, seed);
        fork
    }

    /// Makes a [`fork`](Self::fork) in an arena that you keep. If that arena already has these
    /// rules, nothing is allocated.
    pub fn fork_into(self, fork: &mut Arena, seed: u64) {
        fork.copy_from(self.0, self.0.rules.0.unscripted());
        fork.state.seed = seed;
        fork.stream = Stream::new(seed, Purpose::Arena, 0);
    }

    forward_to! { Arena:
        board() -> &'a Board;
        snake(seat: usize) -> ArenaSnake<'a>;
        snakes() -> impl ExactSizeIterator<Item = ArenaSnake<'a>> + Clone;
        living() -> impl ExactSizeIterator<Item = usize> + Clone + use<>;
        foods() -> &'a [Food];
        hazards() -> &'a [Point];
        is_hazard(point: Point) -> bool;
        hazard_layers(point: Point) -> u32;
        cell(point: Point) -> Cell;
        seat_at(point: Point) -> Option<usize>;
        turn() -> u64;
        interval() -> Duration;
        is_over() -> bool;
        winner() -> Option<usize>;
        position() -> ArenaPosition;
        position_hash() -> u64;
    }
}

impl fmt::Display for ArenaView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.0, f)
    }
}

// The arena's own `Debug` output would give away its seed.
impl fmt::Debug for ArenaView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ArenaView").field(&self.position()).finish()
    }
}
