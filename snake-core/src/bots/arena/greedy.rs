//! The shortest way to food that leaves room for the body.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{ArenaBot, last_resort};
use crate::arena::ArenaView;
use crate::draws::{Purpose, Stream};
use crate::{Cell, Direction, Point};

/// A search looks at no more cells, so that a move is quick on any board.
const MOST_CELLS: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(super) struct Greedy {
    /// For each cell, the first move that may enter it. All 0 between searches.
    opens: Vec<u32>,
    visits: Vec<(Point, u32)>,
    luck: Stream,
}

impl Greedy {
    /// From a first cell: whether there is room for the body, or else how much, and how far food is.
    fn explore(&mut self, view: ArenaView<'_>, first: Point, length: u32) -> (u32, Option<u32>) {
        let board = view.board();
        let index = |at: Point| board.index(at).unwrap_or_default();
        self.opens.resize(board.area(), 0);
        for snake in view.snakes() {
            let held = snake.due_length() - snake.length();
            snake
                .body()
                .rev()
                .zip(1_u32..)
                .for_each(|(at, order)| self.opens[index(at)] = order.saturating_add(held));
        }
        self.visits.clear();
        self.visits.push((first, 1));
        self.opens[index(first)] = u32::MAX;
        let (mut next, mut food) = (0, None);
        while let Some(&(from, moves)) = self.visits.get(next).filter(|_| next < MOST_CELLS) {
            next += 1;
            food = food.or((view.cell(from) == Cell::Food).then_some(moves));
            if next >= length as usize && (food.is_some() || view.foods().is_empty()) {
                break;
            }
            for at in Direction::ALL.into_iter().filter_map(|way| board.neighbour(from, way)) {
                if board.is_open(at) && self.opens[index(at)] <= moves + 1 {
                    self.opens[index(at)] = u32::MAX;
                    self.visits.push((at, moves + 1));
                }
            }
        }
        let touched = self
            .visits
            .iter()
            .map(|&(at, _)| at)
            .chain(view.snakes().flat_map(|snake| snake.body()));
        touched.for_each(|at| self.opens[index(at)] = 0);
        (length.min(next as u32), food)
    }
}

impl ArenaBot for Greedy {
    fn start(&mut self, _: ArenaView<'_>, _: usize, seed: u64) {
        self.luck = Stream::new(seed, Purpose::Bot, 0);
    }

    #[inline(never)]
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        let (snake, board) = (view.snake(seat), view.board());
        let rivals = view.living().filter(|&other| other != seat).map(|other| view.snake(other));
        let threats = rivals.filter(|rival| rival.due_length() >= snake.due_length());
        let mut order = Direction::ALL;
        self.luck.shuffle(&mut order);
        let safe = order.into_iter().filter(|&way| snake.safe_moves().contains(way));
        let best = safe
            .filter_map(|way| Some((way, board.neighbour(snake.head(), way)?)))
            .max_by_key(|&(_, at)| {
                let (room, food) = self.explore(view, at, snake.due_length());
                let is_contested = threats
                    .clone()
                    .any(|rival| board.direction_between(rival.head(), at).is_some());
                let hurts = view.is_hazard(at) && view.cell(at) != Cell::Food;
                let nearest = || view.foods().iter().map(|food| food.at.distance(at)).min();
                let beyond_sight = Reverse(if food.is_none() { nearest() } else { None });
                (room, !is_contested, !hurts, food.map(Reverse), beyond_sight)
            });
        best.map(|(way, _)| way).unwrap_or_else(|| last_resort(snake))
    }
}
