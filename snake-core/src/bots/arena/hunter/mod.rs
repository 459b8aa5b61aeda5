//! The `hunter` bots search the turns ahead, and assume that a rival finds the worst reply.
//!
//! `search.rs` is the search, and `node.rs` describes a place in its tree. `choices.rs` lists a
//! snake's moves, and `replies.rs` picks those of the rivals that are worth trying. `table.rs` and
//! `history.rs` tell which to try first. `ending.rs` scores a finished game. Any other position is
//! scored by `lookahead/evaluation`, and `appetite.rs` adds to that.
//! `gentle.rs` has the handicaps of `hunter-easy`, and `student.rs` serves the tuner.

mod appetite;
mod choices;
mod ending;
mod gentle;
mod history;
mod node;
mod replies;
mod search;
#[cfg(feature = "tuning")]
pub(in crate::bots) mod student;
mod table;

use alloc::vec::Vec;

use super::ArenaBot;
use super::fallback::{last_resort, straight_on};
use crate::Direction;
use crate::arena::{ArenaSnake, ArenaView};
use crate::draws::{Purpose, Stream};
pub(crate) use search::Search;

/// How well a hunter plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strength {
    /// A move may try this many positions of a duel on 11x11. One turn is always searched.
    nodes: u32,
    /// The hunter keeps away from other heads, and blunders more often as a game goes on.
    is_gentle: bool,
}

impl Strength {
    pub(super) const EASY: Self = Self { nodes: 0, is_gentle: true };
    pub(super) const NORMAL: Self = Self::with_nodes(3_000);
    pub(super) const HARD: Self = Self::with_nodes(20_000);

    pub(super) const fn with_nodes(nodes: u32) -> Self {
        Self { nodes, is_gentle: false }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hunter {
    strength: Strength,
    search: Search,
    /// These random numbers decide the blunders, and break ties between moves.
    stream: Stream,
}

impl Hunter {
    pub(super) fn new(strength: Strength) -> Self {
        Self { strength, search: Search::default(), stream: Stream::default() }
    }

    /// The search takes the first of equally good moves, so their order is random.
    fn shuffled_safe_moves(&mut self, snake: ArenaSnake<'_>) -> Vec<Direction> {
        let mut moves: Vec<Direction> = snake.safe_moves().iter().collect();
        self.stream.shuffle(&mut moves);
        moves
    }
}

impl ArenaBot for Hunter {
    fn start(&mut self, _: ArenaView<'_>, _: usize, seed: u64) {
        self.stream = Stream::new(seed, Purpose::Bot, 0);
    }

    #[inline(never)]
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        let snake = view.snake(seat);
        if self.strength.is_gentle && gentle::blunders(view, seat, &mut self.stream) {
            return straight_on(snake);
        }
        let mut moves = self.shuffled_safe_moves(snake);
        if self.strength.is_gentle {
            gentle::give_way(&mut moves, view, seat);
        }
        if moves.len() > 1 {
            self.search.choose(view, seat, &mut moves, self.strength.nodes);
        }
        moves.first().copied().unwrap_or_else(|| last_resort(snake))
    }
}
