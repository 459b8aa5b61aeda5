//! The `hunter` bots search the turns ahead, and assume that a rival finds the worst reply.
//!
//! `search.rs` is the search, and `choices.rs` lists and orders the moves that it tries.
//! `evaluate.rs` scores a position, mostly by the cells that each side reaches first. Those are
//! counted by `territory.rs`, on the bit sets of `window.rs` and `bits.rs`.
//! `gentle.rs` has the handicaps of `hunter-easy`.

mod bits;
mod choices;
mod evaluate;
mod gentle;
mod search;
mod territory;
mod window;

use super::ArenaBot;
use super::fallback::{last_resort, straight_on};
use crate::Direction;
use crate::arena::ArenaView;
use crate::draws::{Purpose, Stream};
use search::Search;
pub(crate) use territory::FloodFill;

/// How well a hunter plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strength {
    /// A move may try this many positions on an 11x11 board. One turn is always searched.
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
        // The search takes the first of equally good moves, so their order is random.
        let mut order = Direction::ALL;
        self.stream.shuffle(&mut order);
        let safe_moves = snake.safe_moves();
        let mut moves = order.to_vec();
        moves.retain(|&direction| safe_moves.contains(direction));
        if self.strength.is_gentle {
            gentle::give_way(&mut moves, view, seat);
        }
        let best = self.search.best_move(view, seat, moves, self.strength.nodes);
        best.unwrap_or_else(|| last_resort(snake))
    }
}
