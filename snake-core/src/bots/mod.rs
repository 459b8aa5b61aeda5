//! The [`Bot`] trait, and the bots that are built in.

mod cycle;
mod greedy;
mod lanes;
mod random;
mod solver;

use alloc::boxed::Box;

pub use cycle::NoCycle;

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
    /// Called before the first move that the bot makes in a game, which may be under way. A bot
    /// that draws only from `seed` plays the same game every time.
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
            Self::Random => Builtin::Random(Box::default()),
            Self::Greedy => Builtin::Greedy(Box::default()),
            Self::Solver => Builtin::Solver(Box::default()),
            Self::Cycle => Builtin::Cycle(cycle::Cycle::new(rules)?),
        }))
    }
}

/// One of the built-in bots, from [`BotKind::build`].
#[derive(Clone, Debug)]
pub struct BuiltinBot(Builtin);

#[derive(Clone, Debug)]
enum Builtin {
    Random(Box<random::Random>),
    Greedy(Box<greedy::Greedy>),
    Cycle(cycle::Cycle),
    Solver(Box<solver::Solver>),
}

impl Bot for BuiltinBot {
    fn start(&mut self, view: View<'_>, seed: u64) {
        match &mut self.0 {
            Builtin::Random(bot) => bot.start(view, seed),
            Builtin::Greedy(bot) => bot.start(view, seed),
            Builtin::Cycle(bot) => bot.start(view, seed),
            Builtin::Solver(bot) => bot.start(view, seed),
        }
    }

    #[inline]
    fn choose(&mut self, view: View<'_>) -> Direction {
        match &mut self.0 {
            Builtin::Random(bot) => random::Random::choose(bot, view),
            Builtin::Greedy(bot) => bot.choose(view),
            Builtin::Cycle(bot) => bot.choose(view),
            Builtin::Solver(bot) => bot.choose(view),
        }
    }
}

/// The move of a bot that has no safe one.
fn straight_on(view: View<'_>) -> Direction {
    view.heading().unwrap_or(Direction::Up)
}
