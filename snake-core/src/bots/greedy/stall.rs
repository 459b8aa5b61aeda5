//! How the `greedy` bot passes the time when no food is safe to take.
//!
//! It prefers the move with the longest *escape*, which is its path back to the tail. Following
//! the tail the long way round packs the body, and so opens room. A snake that did only this could
//! repeat one loop for ever, so after one body length of moves it picks at random among the moves
//! that have an escape.

use alloc::vec::Vec;

use super::{Greedy, SURE_DELAY};
use crate::bots::straight_on;
use crate::{Cell, Direction, Directions, View};

/// A move after which the snake can still reach its tail.
struct StallingMove {
    direction: Direction,
    escape: Vec<Direction>,
}

impl StallingMove {
    /// Ranks the move by the length of its escape. An empty escape means that the move ends the
    /// game without a loss, which beats any other.
    fn rank(&self) -> usize {
        if self.escape.is_empty() { usize::MAX } else { self.escape.len() }
    }
}

impl Greedy {
    /// Returns a move that keeps the snake alive.
    pub(super) fn stall(&mut self, view: View<'_>) -> Direction {
        self.stalled = self.stalled.saturating_add(1);
        if let Some(chosen) = self.choose_stalling_move(view) {
            self.escape = chosen.escape.into();
            return chosen.direction;
        }
        // The searches found no escape, but the one that was found earlier may still work.
        if let Some(direction) = self.escape.pop_front()
            && view.safe_moves().contains(direction)
        {
            return direction;
        }
        self.last_resort(view).unwrap_or(straight_on(view))
    }

    fn choose_stalling_move(&mut self, view: View<'_>) -> Option<StallingMove> {
        let without_poison = safe_moves_without_poison(view);
        let mut moves = self.moves_with_escape(view, without_poison, SURE_DELAY);
        if moves.is_empty() {
            moves = self.moves_with_escape(view, without_poison, 0);
        }
        if moves.is_empty() {
            moves = self.moves_with_escape(view, view.safe_moves() - without_poison, 0);
        }

        if self.stalled > view.length() && !moves.is_empty() {
            let index = self.rng.below(moves.len() as u32);
            return Some(moves.swap_remove(index as usize));
        }
        moves.into_iter().max_by_key(StallingMove::rank)
    }

    /// Returns those of `directions` that leave an escape, even if the tail is `delay` moves late.
    fn moves_with_escape(
        &mut self,
        view: View<'_>,
        directions: Directions,
        delay: u32,
    ) -> Vec<StallingMove> {
        let mut moves = Vec::new();
        for direction in directions {
            if let Some(escape) = self.escape_after(view, &[direction], delay) {
                moves.push(StallingMove { direction, escape });
            }
        }
        moves
    }

    /// Returns the move that lasts longest when the tail is out of reach. It leads into the
    /// largest pocket of free cells, and keeps to the pocket's side so as not to split it.
    fn last_resort(&mut self, view: View<'_>) -> Option<Direction> {
        view.safe_moves().into_iter().max_by_key(|&direction| {
            let trial = self.scratch.trial.get_or_insert_with(|| view.fork(0));
            view.fork_into(trial, 0);
            trial.step(direction);
            let room = self.scratch.search.reachable_cells(trial.view());
            let blocked_sides = 4 - trial.safe_moves().len();
            (room, blocked_sides)
        })
    }
}

fn safe_moves_without_poison(view: View<'_>) -> Directions {
    if view.poisons().is_empty() {
        return view.safe_moves();
    }
    let eats_poison = |direction| {
        let target = view.board().neighbour(view.head(), direction);
        target.is_some_and(|at| view.cell(at) == Cell::Poison)
    };
    view.safe_moves().iter().filter(|&direction| !eats_poison(direction)).collect()
}
