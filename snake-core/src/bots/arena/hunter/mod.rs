//! A search of the turns ahead, in which the rivals always find the worst reply.

mod bits;
mod search;
mod territory;
mod worth;

use super::{ArenaBot, last_resort, straight_on};
use crate::Direction;
use crate::arena::ArenaView;
use crate::draws::{Purpose, Stream};
use search::Search;

#[derive(Clone, Copy, Debug)]
pub(super) struct Strength {
    /// The positions that a move may try on an 11x11 board. One turn is always searched.
    nodes: u32,
    /// One move in so many keeps the heading, whatever lies ahead; 0 is never.
    daydreams: u32,
}

impl Strength {
    pub(super) const EASY: Self = Self { nodes: 0, daydreams: 16 };
    pub(super) const USUAL: Self = Self { nodes: 3_000, daydreams: 0 };
    pub(super) const HARD: Self = Self { nodes: 20_000, daydreams: 0 };
}

#[derive(Clone, Debug)]
pub(super) struct Hunter {
    strength: Strength,
    search: Search,
    luck: Stream,
}

impl Hunter {
    pub(super) fn new(strength: Strength) -> Self {
        Self { strength, search: Search::default(), luck: Stream::default() }
    }
}

impl ArenaBot for Hunter {
    fn start(&mut self, _: ArenaView<'_>, _: usize, seed: u64) {
        self.luck = Stream::new(seed, Purpose::Bot, 0);
    }

    #[inline(never)]
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        let (snake, Strength { nodes, daydreams }) = (view.snake(seat), self.strength);
        if daydreams > 0 && self.luck.below(daydreams) == 0 {
            return straight_on(snake);
        }
        // Of moves that are worth the same, the first is taken.
        let mut order = Direction::ALL;
        self.luck.shuffle(&mut order);
        self.search.best_move(view, seat, order, nodes).unwrap_or_else(|| last_resort(snake))
    }
}
