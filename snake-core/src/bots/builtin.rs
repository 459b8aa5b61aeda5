//! The names of the built-in bots for one snake, and the one type that holds any of them.

use alloc::boxed::Box;

use super::Bot;
use super::cycle::{Cycle, NoCycle};
use super::greedy::Greedy;
use super::random::Random;
use super::solver::Solver;
use crate::{Direction, Rules, View};

named_enum! {
    /// The built-in bots, by name. Their choice of moves may improve between releases.
    ///
    /// ```
    /// use snake_core::bots::BotKind;
    ///
    /// assert_eq!("solver".parse(), Ok(BotKind::Solver));
    /// assert_eq!(BotKind::Greedy.to_string(), "greedy");
    /// ```
    #[non_exhaustive]
    pub enum BotKind {
        /// This bot picks uniformly among the safe moves.
        Random = "random",
        /// This bot takes the shortest path to food that leaves its tail in reach.
        Greedy = "greedy",
        /// This bot follows one Hamiltonian cycle, and takes no shortcuts.
        Cycle = "cycle",
        /// This bot fills the board in few steps.
        Solver = "solver",
    }
}

impl BotKind {
    /// Builds a bot of this kind, which can play any number of games under these rules.
    ///
    /// ```
    /// use snake_core::bots::BotKind;
    /// use snake_core::{Config, End, Game, Limits, play};
    ///
    /// let mut config = Config::default();
    /// config.width = 6;
    /// config.height = 6;
    /// let rules = config.validate()?;
    ///
    /// let mut bot = BotKind::Solver.build(&rules)?;
    /// for seed in 0..3 {
    ///     let mut game = Game::new(&rules, seed);
    ///     play(&mut game, &mut bot, Limits::for_rules(&rules));
    ///     assert_eq!(game.end(), Some(End::Won));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The kind is `Cycle`, and no cycle through this board is known.
    pub fn build(self, rules: &Rules) -> Result<BuiltinBot, NoCycle> {
        let bot = match self {
            Self::Random => Builtin::Random(Random::new(0)),
            Self::Greedy => Builtin::Planning(Planning::Greedy(Box::default())),
            Self::Solver => Builtin::Planning(Planning::Solver(Box::default())),
            Self::Cycle => Builtin::Cycle(Cycle::new(rules)?),
        };
        Ok(BuiltinBot(bot))
    }
}

/// One of the built-in bots, as [`BotKind::build`] returns it.
///
/// ```
/// use snake_core::bots::{Bot, BotKind};
/// use snake_core::{Game, Rules};
///
/// let game = Game::new(&Rules::default(), 0);
/// let mut bot = BotKind::Greedy.build(game.rules())?;
/// bot.start(game.view(), game.bot_seed());
/// let direction = bot.choose(game.view());
/// assert!(game.safe_moves().contains(direction));
/// # Ok::<(), snake_core::bots::NoCycle>(())
/// ```
#[derive(Clone, Debug)]
pub struct BuiltinBot(Builtin);

/// The bots, grouped by speed.
///
/// `Cycle` and `Random` take nanoseconds a move, so they are inlined into the caller's loop.
/// `repr(u8)` gives the enum a plain tag, which that loop can test with one comparison.
#[derive(Clone, Debug)]
#[repr(u8)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
enum Builtin {
    Cycle(Cycle),
    Random(Random),
    Planning(Planning),
}

/// The bots that search, and whose code is kept out of the caller's loop.
#[derive(Clone, Debug)]
enum Planning {
    Greedy(Box<Greedy>),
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

impl BuiltinBot {
    /// Tells which of the built-in bots this is.
    ///
    /// ```
    /// use snake_core::Rules;
    /// use snake_core::bots::BotKind;
    ///
    /// assert_eq!(BotKind::Greedy.build(&Rules::default())?.kind(), BotKind::Greedy);
    /// # Ok::<(), snake_core::bots::NoCycle>(())
    /// ```
    pub fn kind(&self) -> BotKind {
        match self.0 {
            Builtin::Cycle(_) => BotKind::Cycle,
            Builtin::Random(_) => BotKind::Random,
            Builtin::Planning(Planning::Greedy(_)) => BotKind::Greedy,
            Builtin::Planning(Planning::Solver(_)) => BotKind::Solver,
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
