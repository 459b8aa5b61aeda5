//! Says which networks score a position. `examples/tune_hunter` writes the other files here.

mod trails;
mod walled;
mod wrapped;

use super::network::Networks;
use crate::Wrap;
use crate::arena::Arena;

/// The kinds of game that differ so much that each has networks of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Tails move, and no edge wraps.
    Walled,
    /// Tails move, and some edge wraps.
    Wrapped,
    /// Tails stand still.
    Trails,
}

impl Mode {
    /// Returns the mode of a position. A game enters `Trails` when its tails stop.
    #[inline]
    pub fn of(arena: &Arena) -> Self {
        if arena.holds_tails() {
            Self::Trails
        } else if arena.board().wrap() == Wrap::None {
            Self::Walled
        } else {
            Self::Wrapped
        }
    }
}

/// The networks of every mode.
#[derive(Clone, Copy, Debug)]
pub struct Weights([&'static Networks; 3]);

impl Default for Weights {
    fn default() -> Self {
        Self([&walled::NETWORKS, &wrapped::NETWORKS, &trails::NETWORKS])
    }
}

impl Weights {
    /// Returns these weights with other networks for one mode.
    #[cfg(feature = "tuning")]
    pub fn with(mut self, mode: Mode, networks: &'static Networks) -> Self {
        self.0[mode as usize] = networks;
        self
    }

    #[inline]
    pub(super) fn networks_for(self, arena: &Arena) -> &'static Networks {
        self.0[Mode::of(arena) as usize]
    }
}
