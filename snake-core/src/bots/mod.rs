//! The [`Bot`] and [`ArenaBot`] traits, and the bots that are built in.

mod arena;
mod cycle;
mod greedy;
mod lanes;
mod partition;
mod random;
mod solver;
mod weave;

use alloc::boxed::Box;

pub use arena::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
pub use cycle::NoCycle;
pub(crate) use solver::{Solver, Workspace};

/// For `examples/tune.rs`, and no part of the API.
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning {
    pub use super::solver::solver_with;
    pub use super::solver::weights::{NAMES, Table, table_for};
}

use crate::{Direction, Rules, View};

/// A player that is a program.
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
///         let distance = |way| view.foods().first().map(|f| f.at.distance(view.head().toward(way)));
///         view.safe_moves().iter().min_by_key(|&way| distance(way)).unwrap_or(Direction::Up)
///     }
/// }
///
/// let rules = Rules::default();
/// let mut game = Game::new(&rules, 1);
/// play(&mut game, &mut Beeline, Limits::for_rules(&rules));
/// assert!(game.score() > 5);
/// ```
pub trait Bot {
    /// Called whenever the bot takes over a game: at its start, or after moves by someone else. A
    /// bot that draws only from `seed` plays the same game every time.
    fn start(&mut self, view: View<'_>, seed: u64) {
        let _ = (view, seed);
    }

    /// The next move.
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

named_enum! {
    /// The built-in bots, by name. Their choice of moves may improve between releases.
    #[non_exhaustive]
    pub enum BotKind {
        /// Picks uniformly among the safe moves.
        Random = "random",
        /// Takes the shortest way to food that leaves its tail in reach.
        Greedy = "greedy",
        /// Keeps strictly to one Hamiltonian cycle.
        Cycle = "cycle",
        /// Fills the board in few steps.
        Solver = "solver",
    }
}

impl BotKind {
    /// A bot of this kind, for any number of games under these rules.
    ///
    /// # Errors
    ///
    /// The kind is `Cycle`, and no cycle through this board is known.
    pub fn build(self, rules: &Rules) -> Result<BuiltinBot, NoCycle> {
        Ok(BuiltinBot(match self {
            Self::Random => Builtin::Random(random::Random::new(0)),
            Self::Greedy => Builtin::Planning(Planning::Greedy(Box::default())),
            Self::Solver => Builtin::Planning(Planning::Solver(Box::default())),
            Self::Cycle => Builtin::Cycle(cycle::Cycle::new(rules)?),
        }))
    }
}

/// One of the built-in bots, from [`BotKind::build`].
#[derive(Clone, Debug)]
pub struct BuiltinBot(Builtin);

// The two that take nanoseconds a move are inlined into the caller's loop.
#[derive(Clone, Debug)]
#[repr(u8)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
enum Builtin {
    Cycle(cycle::Cycle),
    Random(random::Random),
    Planning(Planning),
}

#[derive(Clone, Debug)]
enum Planning {
    Greedy(Box<greedy::Greedy>),
    Solver(Box<Solver>),
}

impl Planning {
    #[inline(never)]
    fn bot(&mut self) -> &mut dyn Bot {
        match self {
            Self::Greedy(bot) => bot,
            Self::Solver(bot) => bot,
        }
    }
}

impl Bot for BuiltinBot {
    fn start(&mut self, view: View<'_>, seed: u64) {
        match &mut self.0 {
            Builtin::Random(bot) => bot.start(view, seed),
            Builtin::Cycle(bot) => bot.start(view, seed),
            Builtin::Planning(planning) => planning.bot().start(view, seed),
        }
    }

    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Direction {
        match &mut self.0 {
            Builtin::Random(bot) => bot.choose(view),
            Builtin::Cycle(bot) => bot.choose(view),
            Builtin::Planning(planning) => planning.bot().choose(view),
        }
    }
}

/// The move of a bot that has no safe one.
fn straight_on(view: View<'_>) -> Direction {
    view.heading().unwrap_or(Direction::Up)
}
