//! Searches for a path of the snake alone, on which a timetable stands in for its rivals.
//!
//! A *sure* path enters each cell before any rival can be there. It proves survival without trying
//! the rivals' moves, which is what makes a deep search affordable. An *unopposed* path only has to
//! wait for the rivals' bodies to draw back. A snake without one has trapped itself.

use super::budget::{Budget, TooDeep};
use super::order::moves_to_needed_food;
use super::replies::MoveList;
use super::timetable::Timetable;
use crate::arena::Arena;
use crate::lookahead::Line;
use crate::{Direction, Directions};

/// The search for a sure path gives up after this many steps for each turn of the path.
const STEPS_PER_TURN: u64 = 4;
/// A snake that is alone on its board has this seat.
const LONE_SEAT: usize = 0;

/// The buffers of a search for a path.
#[derive(Default)]
pub(super) struct Solo {
    line: Line,
    timetable: Timetable,
    steps_left: u64,
}

impl Solo {
    /// Returns the first move of a sure path of so many turns. It may miss one that exists.
    pub(super) fn find_sure_path(
        &mut self,
        arena: &Arena,
        seat: usize,
        first_moves: Directions,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Option<Direction>, TooDeep> {
        self.timetable.assume_the_worst(arena, seat, turns, budget)?;
        self.steps_left = STEPS_PER_TURN * u64::from(turns);
        self.start(arena, seat, budget)?;
        self.extend(0, first_moves, turns, budget)
    }

    /// Tells whether an unopposed path of so many turns begins with this move.
    pub(super) fn has_unopposed_path(
        &mut self,
        arena: &Arena,
        seat: usize,
        first_move: Direction,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<bool, TooDeep> {
        self.timetable.assume_the_best(arena, seat);
        self.steps_left = u64::MAX;
        self.start(arena, seat, budget)?;
        Ok(self.extend(0, first_move.into(), turns, budget)?.is_some())
    }

    fn start(&mut self, arena: &Arena, seat: usize, budget: &mut Budget) -> Result<(), TooDeep> {
        budget.spend_turn()?;
        self.line.start(arena.view());
        self.line[0].keep_only(seat);
        Ok(())
    }

    /// Returns one of the moves with which the path at `depth` can go on for so many more turns.
    fn extend(
        &mut self,
        depth: u8,
        moves: Directions,
        turns: u8,
        budget: &mut Budget,
    ) -> Result<Option<Direction>, TooDeep> {
        for direction in self.open_moves(depth, moves, turns).iter() {
            if self.steps_left == 0 {
                break;
            }
            self.steps_left -= 1;
            budget.spend_turn()?;
            self.line.play(depth.into(), &[Some(direction)]);
            if self.line[usize::from(depth) + 1].is_over() {
                continue;
            }
            if turns == 1 || self.extend(depth + 1, Directions::ALL, turns - 1, budget)?.is_some() {
                return Ok(Some(direction));
            }
        }
        Ok(None)
    }

    /// Lists the moves that the timetable allows. A snake that must eat tries the way to food
    /// first, and any other the cell that stays open longest.
    fn open_moves(&self, depth: u8, moves: Directions, turns: u8) -> MoveList {
        let arena = &self.line[depth.into()];
        let grid = arena.grid();
        let snake = arena.snake(LONE_SEAT);
        let head = grid.slot(snake.head());
        let mut open = moves & snake.safe_moves();
        for direction in open {
            if !self.timetable.is_open(grid.beyond(head, direction), depth + 1) {
                open -= direction;
            }
        }
        MoveList::sorted(open, |direction| {
            let target = grid.beyond(head, direction);
            match moves_to_needed_food(arena, LONE_SEAT, grid.point(target), turns) {
                Some(distance) => distance.into(),
                None => -i64::from(self.timetable.closing_turn(target)),
            }
        })
    }
}
