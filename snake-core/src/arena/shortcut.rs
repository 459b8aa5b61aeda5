//! The quick way through a turn. Most moves only slide a snake onto a free cell, and that much
//! rests on facts that the other moves keep up to date.

use super::Arena;
use super::seat::{Move, Seats};
use crate::field::Tile;
use crate::{Direction, Directions, Growth, Reversal, Tail};

/// What follows from the rules and one snake's state.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// Its tail is marked on the grid as giving way, and it has not forfeited.
    pub(super) is_cruising: bool,
    /// 1 if the rules ignore a reversal, and else 0.
    ignores_reversal: u8,
    /// What a turn costs: 1 where there is health, and else 0.
    drain: u8,
    /// The bits of the inputs that would be taken as given: none once the game is over for it.
    pub(super) obeyed: u8,
    /// The snake is on the board, there is no hazard, and no meal holds a tail in the same turn.
    /// The tiles around its head then tell its safe moves.
    pub(super) open_means_safe: bool,
}

impl Facts {
    #[inline(always)]
    fn face(&mut self, heading: Direction) {
        self.obeyed = 15 ^ self.ignores_reversal << heading.opposite() as u8;
    }
}

impl Arena {
    pub(super) fn refresh_facts(&mut self, seats: Seats) {
        let config = self.rules.config();
        let tiles_tell_all = config.growth == Growth::NextStep && self.hazards.cells.is_empty();
        for index in seats {
            let seat = &mut self.seats[index];
            let (snake, is_passable) = (seat.snake, config.tail == Tail::Passable);
            let is_cruising = is_passable && snake.length >= seat.due_length.max(2);
            if snake.length > 1 {
                self.grid[snake.tail] = self.grid[snake.tail].as_tail(is_cruising);
            }
            let ignores_reversal = u8::from(config.reversal == Reversal::Ignored);
            let (drain, obeyed) =
                (config.health.is_some().into(), if snake.length > 0 { 15 } else { 0 });
            let open_means_safe = tiles_tell_all && snake.length > 0;
            seat.facts = Facts { is_cruising, ignores_reversal, drain, obeyed, open_means_safe };
            seat.heading.filter(|_| snake.length > 0).inspect(|&heading| seat.facts.face(heading));
        }
        if self.is_over() {
            self.seats.iter_mut().for_each(|seat| seat.facts.obeyed = 0);
        }
    }

    /// Makes and lands a snake's move, if that only slides it along. Another head that comes to
    /// the same cell then finds it taken.
    #[inline(always)]
    pub(super) fn cruise(&mut self, index: usize, input: Option<Direction>) -> Option<()> {
        let (seat, grid) = (&mut self.seats[index], &mut self.grid);
        let (direction, facts, snake) = (input.or(seat.heading)?, seat.facts, seat.snake);
        let target = grid.beside(snake.head, direction);
        // Zero for a free cell or its own tail. Random play would mispredict a branch for each.
        let is_taken = (target ^ snake.tail).wrapping_mul(grid[target] as u32) != 0;
        let is_obeyed = Directions::from_bits(facts.obeyed).contains(direction);
        if is_taken
            || !facts.is_cruising
            || !is_obeyed
            || seat.health <= facts.drain.into()
            || self.hazards.covers(target)
        {
            return None;
        }
        seat.last_move = Move { from: snake.head, tail_left: snake.tail, ate: 0 };
        (seat.heading, seat.health) = (Some(direction), seat.health - u32::from(facts.drain));
        seat.facts.face(direction);
        seat.snake.slide(grid, direction, target);
        let tail = &mut grid[seat.snake.tail];
        *tail = Tile::as_tail(*tail, true);
        Some(())
    }
}
