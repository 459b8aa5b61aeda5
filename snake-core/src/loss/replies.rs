//! Lists the joint moves with which the rivals can answer a move of the snake.
//!
//! Fatal moves are listed too, because a rival that goes out clears the way for another. Only a
//! *distant* rival, which cannot touch the snake or any rival that can, is given a single move.

use alloc::vec::Vec;

use crate::arena::{Arena, MAX_SNAKES};
use crate::lookahead::Inputs;
use crate::{Direction, Directions, Reversal};

/// Returns the moves that a snake would make as given. Any other move goes straight on.
pub(super) fn obeyed_moves(arena: &Arena, seat: usize) -> Directions {
    match arena.snake(seat).heading() {
        Some(heading) if arena.rules().config().reversal == Reversal::Ignored => {
            Directions::ALL - heading.opposite()
        }
        _ => Directions::ALL,
    }
}

/// Returns the rivals that can have no effect on the snake within so many turns.
pub(super) fn distant_rivals(arena: &Arena, seat: usize, turns: u8) -> Vec<usize> {
    if !arena.board().portals().is_empty() {
        return Vec::new();
    }
    let mut distant: Vec<usize> = arena.rivals_of(seat).collect();
    let mut unvisited = Vec::from([seat]);
    while let Some(near) = unvisited.pop() {
        for other in core::mem::take(&mut distant) {
            if can_touch(arena, near, other, turns) || can_touch(arena, other, near, turns) {
                unvisited.push(other);
            } else {
                distant.push(other);
            }
        }
    }
    distant
}

/// Tells whether the head of `mover` can reach a cell that `other` covers now or within so many turns.
fn can_touch(arena: &Arena, mover: usize, other: usize, turns: u8) -> bool {
    let distance = |to| arena.board().distance(arena.snake(mover).head(), to);
    let other = arena.snake(other);
    let reach = u32::from(turns);
    distance(other.head()) <= 2 * reach || other.body().any(|at| distance(at) <= reach)
}

/// Some of a snake's moves, in the order in which to try them.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveList {
    moves: [Option<Direction>; Direction::ALL.len()],
}

impl MoveList {
    /// Sorts moves by their cost, lowest first.
    pub(super) fn sorted(moves: Directions, mut cost: impl FnMut(Direction) -> i64) -> Self {
        let mut costs = [(i64::MAX, None); Direction::ALL.len()];
        for (index, direction) in moves.iter().enumerate() {
            costs[index] = (cost(direction), Some(direction));
        }
        costs[..moves.len()].sort_by_key(|&(cost, _)| cost);
        Self { moves: costs.map(|(_, direction)| direction) }
    }

    pub(super) fn only(direction: Direction) -> Self {
        Self::sorted(direction.into(), |_| 0)
    }

    pub(super) fn get(self, index: usize) -> Option<Direction> {
        self.moves.get(index).copied().flatten()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Direction> {
        self.moves.into_iter().flatten()
    }
}

/// Goes through every combination of the snakes' moves, as an odometer does.
#[derive(Default)]
pub(super) struct JointMoves {
    wheels: [Wheel; MAX_SNAKES],
    count: usize,
}

/// One snake's moves, and the one that it is at.
#[derive(Clone, Copy, Default)]
struct Wheel {
    seat: u8,
    moves: MoveList,
    index: u8,
}

impl JointMoves {
    /// Adds a snake. The one that is added first changes its move most often.
    pub(super) fn add(&mut self, seat: usize, moves: MoveList) {
        self.wheels[self.count] = Wheel { seat: seat as u8, moves, index: 0 };
        self.count += 1;
    }

    /// Gives the snake that was added first its moves in another order.
    pub(super) fn reorder_first(&mut self, moves: MoveList) {
        self.wheels[0].moves = moves;
    }

    pub(super) fn inputs(&self) -> Inputs {
        let mut inputs = [None; MAX_SNAKES];
        for wheel in &self.wheels[..self.count] {
            inputs[usize::from(wheel.seat)] = wheel.moves.get(wheel.index.into());
        }
        inputs
    }

    /// Goes on to the next combination, and tells whether there is one.
    pub(super) fn advance(&mut self) -> bool {
        for wheel in &mut self.wheels[..self.count] {
            wheel.index += 1;
            if wheel.moves.get(wheel.index.into()).is_some() {
                return true;
            }
            wheel.index = 0;
        }
        false
    }
}
