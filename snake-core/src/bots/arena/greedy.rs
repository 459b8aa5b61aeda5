//! The `greedy` bot of the arena takes the shortest way to food that leaves room for its body.
//!
//! It rates each safe move by a breadth-first search from the cell that the move leads to. The
//! search knows that tails move up, but takes no account of where the rivals' heads will go.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::ArenaBot;
use super::fallback::last_resort;
use crate::arena::{ArenaSnake, ArenaView};
use crate::draws::{Purpose, Stream};
use crate::{Board, Cell, Direction, Point};

/// A search looks at no more cells than this, so that a move is quick on any board.
const MOST_CELLS: usize = 2000;
/// No search gets as far as this move.
const NEVER: u32 = u32::MAX;
/// A cell that the search has reached never opens again.
const VISITED: u32 = NEVER;

#[derive(Clone, Debug, Default)]
pub(super) struct Greedy {
    /// Each cell has the number of the first move that may enter it. All are 0 between searches.
    opens_at: Vec<u32>,
    /// The search has reached these cells, in this order.
    queue: Vec<Visit>,
    /// These random numbers break ties between moves.
    stream: Stream,
}

/// A cell that the search has reached, and after how many moves.
#[derive(Clone, Copy, Debug)]
struct Visit {
    at: Point,
    moves: u32,
}

/// What a search found.
struct Exploration {
    /// The search reached this many cells, counted only up to the snake's due length.
    room: u32,
    moves_to_food: Option<u32>,
}

/// How good a move is. Greater is better, and an earlier field outweighs all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    room: u32,
    avoids_longer_heads: bool,
    harmful_layers: Reverse<u32>,
    /// Any food that the search found is better than none, and a nearer one is better still.
    moves_to_food: Option<Reverse<u32>>,
    /// If the search found no food, this is the distance to the nearest, ignoring obstacles.
    distance_to_food: Reverse<Option<u32>>,
}

impl ArenaBot for Greedy {
    fn start(&mut self, _: ArenaView<'_>, _: usize, seed: u64) {
        self.stream = Stream::new(seed, Purpose::Bot, 0);
    }

    #[inline(never)]
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        let snake = view.snake(seat);
        let safe_moves = snake.safe_moves();
        let mut order = Direction::ALL;
        self.stream.shuffle(&mut order);
        let mut best_move = None;
        let mut best_rating = None;
        for direction in order.into_iter().filter(|&direction| safe_moves.contains(direction)) {
            let Some(target) = view.board().neighbour(snake.head(), direction) else { continue };
            let rating = Some(self.rate(view, seat, target));
            if rating >= best_rating {
                best_move = Some(direction);
                best_rating = rating;
            }
        }
        best_move.unwrap_or_else(|| last_resort(snake))
    }
}

impl Greedy {
    /// Rates the move that takes a seat's head to `target`.
    fn rate(&mut self, view: ArenaView<'_>, seat: usize, target: Point) -> Rating {
        let length = view.snake(seat).due_length();
        self.mark_bodies(view);
        self.mark_deadly_stacks(view, view.snake(seat));
        let Exploration { room, moves_to_food } = self.explore(view, target, length);
        self.clear_marks(view);

        let is_threat = |rival: ArenaSnake<'_>| {
            rival.due_length() >= length
                && view.board().direction_between(rival.head(), target).is_some()
        };
        let is_contested = view.living().any(|other| other != seat && is_threat(view.snake(other)));
        let distance_to_food = match moves_to_food {
            Some(_) => None,
            None => view.foods().iter().map(|food| food.at.distance(target)).min(),
        };
        Rating {
            room,
            avoids_longer_heads: !is_contested,
            harmful_layers: Reverse(harmful_layers(view, target)),
            moves_to_food: moves_to_food.map(Reverse),
            distance_to_food: Reverse(distance_to_food),
        }
    }

    /// Notes for each cell of a body when the tail will have left it.
    fn mark_bodies(&mut self, view: ArenaView<'_>) {
        let board = view.board();
        self.opens_at.resize(board.area(), 0);
        for snake in view.snakes() {
            let growing = snake.due_length() - snake.length();
            for (at, from_tail) in snake.body().rev().zip(1_u32..) {
                self.opens_at[index(board, at)] = from_tail.saturating_add(growing);
            }
        }
    }

    /// Notes for each stack of several layers that would kill the snake when it will be safe.
    fn mark_deadly_stacks(&mut self, view: ArenaView<'_>, snake: ArenaSnake<'_>) {
        for &at in view.hazards() {
            let layers = harmful_layers(view, at);
            if layers < 2 || !snake.would_die_on(layers) {
                continue;
            }
            let mut first_safe_move = NEVER;
            if view.config().hazard.slime {
                // The stack loses a layer with each move.
                let survivable = (0..layers).take_while(|&fewer| !snake.would_die_on(fewer));
                first_safe_move = 1 + layers - survivable.last().unwrap_or(0);
            }
            let opens_at = &mut self.opens_at[index(view.board(), at)];
            *opens_at = first_safe_move.max(*opens_at);
        }
    }

    /// Searches from a cell until it has found both a food and room for a snake of this length.
    fn explore(&mut self, view: ArenaView<'_>, first: Point, length: u32) -> Exploration {
        let board = view.board();
        self.queue.clear();
        self.queue.push(Visit { at: first, moves: 1 });
        self.opens_at[index(board, first)] = VISITED;
        let mut explored = 0;
        let mut moves_to_food = None;
        while explored < self.queue.len().min(MOST_CELLS) {
            let Visit { at, moves } = self.queue[explored];
            explored += 1;
            if moves_to_food.is_none() && view.cell(at) == Cell::Food {
                moves_to_food = Some(moves);
            }
            let has_room = explored >= length as usize;
            if has_room && (moves_to_food.is_some() || view.foods().is_empty()) {
                break;
            }
            for direction in Direction::ALL {
                let Some(next) = board.neighbour(at, direction) else { continue };
                if board.is_open(next) && self.opens_at[index(board, next)] <= moves + 1 {
                    self.opens_at[index(board, next)] = VISITED;
                    self.queue.push(Visit { at: next, moves: moves + 1 });
                }
            }
        }
        Exploration { room: length.min(explored as u32), moves_to_food }
    }

    /// Resets only the cells that were marked, since a large board has far more.
    fn clear_marks(&mut self, view: ArenaView<'_>) {
        let board = view.board();
        for visit in &self.queue {
            self.opens_at[index(board, visit.at)] = 0;
        }
        for &at in view.hazards() {
            self.opens_at[index(board, at)] = 0;
        }
        for snake in view.snakes() {
            for at in snake.body() {
                self.opens_at[index(board, at)] = 0;
            }
        }
    }
}

/// Returns how many layers of hazard would hurt a head that comes to a cell.
fn harmful_layers(view: ArenaView<'_>, at: Point) -> u32 {
    let layers = view.hazard_layers(at);
    if layers == 0 || view.cell(at) == Cell::Food || view.config().hazard.damage < 0 {
        return 0;
    }
    layers
}

/// Returns the index of a cell that is on the board.
#[inline]
fn index(board: &Board, at: Point) -> usize {
    board.index(at).unwrap_or_default()
}
