//! Defines the [`ArenaBot`] trait, and builds the arena's own bots by name.

mod fallback;
mod greedy;
pub(super) mod hunter;
mod kind;

use alloc::boxed::Box;

use super::random::Random;
use crate::Direction;
use crate::arena::{Arena, ArenaView};
use fallback::last_resort;
use greedy::Greedy;
use hunter::{Hunter, Strength};
pub use kind::ArenaBotKind;

/// A program that plays one seat of an [`Arena`](crate::arena::Arena).
///
/// ```
/// use snake_core::arena::{self, Arena, ArenaRules, ArenaView};
/// use snake_core::bots::{ArenaBot, ArenaBotKind};
/// use snake_core::{Direction, Limits};
///
/// /// A bot that takes the first of its safe moves.
/// struct Cautious;
///
/// impl ArenaBot for Cautious {
///     fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
///         view.snake(seat).safe_moves().iter().next().unwrap_or(Direction::Up)
///     }
/// }
///
/// let rules = ArenaRules::preset("duel").unwrap();
/// let mut arena = Arena::new(&rules, 1);
/// let mut bots: [Box<dyn ArenaBot>; 2] =
///     [Box::new(Cautious), Box::new(ArenaBotKind::Greedy.build())];
/// arena::play(&mut arena, &mut bots, Limits::for_arena(&rules));
/// assert!(arena.is_over());
/// ```
pub trait ArenaBot {
    /// Prepares the bot whenever it takes a seat. A bot whose random choices all come from `seed`
    /// plays the same game every time.
    fn start(&mut self, view: ArenaView<'_>, seat: usize, seed: u64) {
        let _ = (view, seat, seed);
    }

    /// Returns the next move of the snake in this seat.
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction;
}

impl<B: ArenaBot + ?Sized> ArenaBot for Box<B> {
    fn start(&mut self, view: ArenaView<'_>, seat: usize, seed: u64) {
        (**self).start(view, seat, seed);
    }

    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        (**self).choose(view, seat)
    }
}

impl ArenaBotKind {
    /// Returns a bot of this kind, which can play any number of games under any rules.
    pub fn build(self) -> BuiltinArenaBot {
        let hunter = |strength| Builtin::Hunter(Box::new(Hunter::new(strength)));
        BuiltinArenaBot(match self {
            Self::Random => Builtin::Random(Random::new(0)),
            Self::Greedy => Builtin::Greedy(Box::default()),
            Self::HunterEasy => hunter(Strength::EASY),
            Self::Hunter => hunter(Strength::NORMAL),
            Self::HunterHard => hunter(Strength::HARD),
            Self::HunterWith { nodes } => hunter(Strength::with_nodes(nodes)),
        })
    }
}

/// One of the built-in bots of the arena, from [`ArenaBotKind::build`].
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules};
/// use snake_core::bots::{ArenaBot, ArenaBotKind};
///
/// let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 1);
/// let mut bot = ArenaBotKind::Hunter.build();
/// bot.start(arena.view(), 0, 42);
/// assert!(arena.snake(0).safe_moves().contains(bot.choose(arena.view(), 0)));
/// ```
#[derive(Clone, Debug)]
pub struct BuiltinArenaBot(Builtin);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
enum Builtin {
    Random(Random),
    Greedy(Box<Greedy>),
    Hunter(Box<Hunter>),
}

impl BuiltinArenaBot {
    /// Returns this bot's move in any seat of any game, as a teacher would. The bot is started afresh,
    /// so the same game always gets the same answer.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules};
    /// use snake_core::bots::ArenaBotKind;
    ///
    /// let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// let advice = ArenaBotKind::Greedy.build().advise(&arena, 1);
    /// assert!(arena.snake(1).safe_moves().contains(advice));
    /// ```
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    pub fn advise(&mut self, arena: &Arena, seat: usize) -> Direction {
        let snake = arena.snake(seat);
        if snake.fate().is_some() || arena.is_over() {
            return last_resort(snake);
        }
        let seed = arena.bot_seeds().nth(seat).unwrap_or_default();
        self.start(arena.view(), seat, seed.wrapping_add(arena.turn()));
        self.choose(arena.view(), seat)
    }
}

impl ArenaBot for BuiltinArenaBot {
    fn start(&mut self, view: ArenaView<'_>, seat: usize, seed: u64) {
        match &mut self.0 {
            Builtin::Random(bot) => *bot = Random::new(seed),
            Builtin::Greedy(bot) => bot.start(view, seat, seed),
            Builtin::Hunter(bot) => bot.start(view, seat, seed),
        }
    }

    // A random move takes only nanoseconds, so it is inlined into the caller's loop. The other
    // bots forbid inlining, which keeps that loop small.
    #[inline(always)]
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        match &mut self.0 {
            Builtin::Random(bot) => {
                let snake = view.snake(seat);
                bot.pick(|| snake.safe_moves()).unwrap_or_else(|| last_resort(snake))
            }
            Builtin::Greedy(bot) => bot.choose(view, seat),
            Builtin::Hunter(bot) => bot.choose(view, seat),
        }
    }
}
