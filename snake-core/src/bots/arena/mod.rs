//! Bots for the arena.

mod greedy;
mod hunter;

use alloc::boxed::Box;

use super::random::Random;
use crate::Direction;
use crate::arena::{ArenaSnake, ArenaView};
use hunter::{Hunter, Strength};

/// A program that plays one seat of an [`Arena`](crate::arena::Arena).
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules};
/// use snake_core::bots::{ArenaBot, ArenaBotKind};
///
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 1);
/// let mut bots = [ArenaBotKind::Random, ArenaBotKind::Greedy].map(ArenaBotKind::build);
/// for (seat, seed) in arena.bot_seeds().enumerate() {
///     bots[seat].start(arena.view(), seat, seed);
/// }
/// while !arena.is_over() {
///     let inputs = [0, 1].map(|seat| Some(bots[seat].choose(arena.view(), seat)));
///     arena.step(&inputs);
/// }
/// assert_eq!(arena.winner(), Some(1));
/// ```
pub trait ArenaBot {
    /// Called whenever the bot takes a seat. A bot that draws only from `seed` plays the same game
    /// every time.
    fn start(&mut self, view: ArenaView<'_>, seat: usize, seed: u64) {
        let _ = (view, seat, seed);
    }

    /// The next move of the snake in this seat.
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction;
}

named_enum! {
    /// The built-in bots of the arena, by name. Their choice of moves may improve between releases.
    #[non_exhaustive]
    pub enum ArenaBotKind {
        /// Picks uniformly among the safe moves.
        Random = "random",
        /// Takes the shortest way to food that leaves it room, and shuns longer heads.
        Greedy = "greedy",
        /// Looks one turn ahead, and now and then not at all.
        HunterEasy = "hunter-easy",
        /// Searches ahead for territory, length and health.
        Hunter = "hunter",
        /// The same, with a larger budget.
        HunterHard = "hunter-hard",
    }
}

impl ArenaBotKind {
    /// A bot of this kind, for any number of games under any rules.
    pub fn build(self) -> BuiltinArenaBot {
        BuiltinArenaBot(match self {
            Self::Random => Builtin::Random(Random::new(0)),
            Self::Greedy => Builtin::Greedy(Box::default()),
            Self::HunterEasy => Builtin::Hunter(Box::new(Hunter::new(Strength::EASY))),
            Self::Hunter => Builtin::Hunter(Box::new(Hunter::new(Strength::USUAL))),
            Self::HunterHard => Builtin::Hunter(Box::new(Hunter::new(Strength::HARD))),
        })
    }
}

/// One of the built-in bots of the arena, from [`ArenaBotKind::build`].
#[derive(Clone, Debug)]
pub struct BuiltinArenaBot(Builtin);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
enum Builtin {
    Random(Random),
    Greedy(Box<greedy::Greedy>),
    Hunter(Box<Hunter>),
}

impl ArenaBot for BuiltinArenaBot {
    fn start(&mut self, view: ArenaView<'_>, seat: usize, seed: u64) {
        match &mut self.0 {
            Builtin::Random(bot) => *bot = Random::new(seed),
            Builtin::Greedy(bot) => bot.start(view, seat, seed),
            Builtin::Hunter(bot) => bot.start(view, seat, seed),
        }
    }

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

/// The move of a bot that has no safe one: onto a tail that may yet move up, or else straight on.
#[cold]
fn last_resort(snake: ArenaSnake<'_>) -> Direction {
    snake.survivable_moves().iter().next().unwrap_or(straight_on(snake))
}

/// The move that a snake makes without an input.
fn straight_on(snake: ArenaSnake<'_>) -> Direction {
    snake.heading().unwrap_or(Direction::Up)
}
