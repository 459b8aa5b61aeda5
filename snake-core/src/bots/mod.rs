//! Programs that play the game: the [`Bot`] and [`ArenaBot`] traits, and the built-in bots.
//!
//! Implement [`Bot`] to play a game of one snake, or [`ArenaBot`] to play one snake of several.
//! [`BotKind`] and [`ArenaBotKind`] name the built-in bots and build them.

mod arena;
mod builtin;
mod cycle;
mod cycle_finder;
mod greedy;
mod lanes;
mod random;
mod solver;
mod union_find;

use alloc::boxed::Box;

pub(crate) use arena::hunter::Search as HunterSearch;
pub use arena::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
pub use builtin::{BotKind, BuiltinBot};
pub use cycle::NoCycle;
pub(crate) use solver::{Solver, Workspace};

/// Gives the tuners in `examples` access to the bots' weights. This module is not part of the API.
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning {
    pub use super::solver::solver_with;
    pub use super::solver::weights::{KNOTS, NAMES, Table, table_for};

    /// Holds what `examples/tune_hunter` needs.
    pub mod hunter {
        pub use crate::bots::arena::hunter::student::Student;
        pub use crate::lookahead::evaluation::features::{
            CROWD_INPUTS, DUEL_INPUTS, Features, ONE,
        };
        pub use crate::lookahead::evaluation::network::{Network, Networks, SCALE, UNITS};
        pub use crate::lookahead::evaluation::weights::{Mode, Weights};
    }
}

use crate::{Direction, View};

/// A program that plays a game of one snake.
///
/// ```
/// use snake_core::bots::Bot;
/// use snake_core::{Direction, Game, Limits, Rules, View, play};
///
/// /// Takes the safe move that ends nearest to the food.
/// struct Beeline;
///
/// impl Bot for Beeline {
///     fn choose(&mut self, view: View<'_>) -> Direction {
///         let target = view.foods().first().map_or(view.tail(), |food| food.at);
///         let distance_after = |way: &Direction| target.distance(view.head().toward(*way));
///         view.safe_moves().iter().min_by_key(distance_after).unwrap_or(Direction::Up)
///     }
/// }
///
/// let rules = Rules::default();
/// let mut game = Game::new(&rules, 1);
/// play(&mut game, &mut Beeline, Limits::for_rules(&rules));
/// assert!(game.score() > 5);
/// ```
pub trait Bot {
    /// Prepares the bot to take over a game, either at its start or after moves by someone else.
    ///
    /// A bot that draws its random numbers only from `seed` plays the same game every time.
    fn start(&mut self, view: View<'_>, seed: u64) {
        let _ = view;
        let _ = seed;
    }

    /// Returns the next move.
    fn choose(&mut self, view: View<'_>) -> Direction;
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    fn start(&mut self, view: View<'_>, seed: u64) {
        (**self).start(view, seed);
    }

    fn choose(&mut self, view: View<'_>) -> Direction {
        (**self).choose(view)
    }
}

/// Returns the move that a built-in bot makes when no move is safe.
fn straight_on(view: View<'_>) -> Direction {
    view.heading().unwrap_or(Direction::Up)
}
