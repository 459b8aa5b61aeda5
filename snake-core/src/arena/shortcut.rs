//! The quick way through a turn. Most moves only slide a snake onto a free cell, and that much
//! rests on facts that the other moves keep up to date.

use super::seat::{Move, Seats};
use super::{Arena, ArenaSnake};
use crate::field::Tile;
use crate::{Direction, Directions, Reversal, Tail};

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
            seat.facts = Facts { is_cruising, ignores_reversal, drain, obeyed };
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

impl ArenaSnake<'_> {
    /// The moves that would be taken as given, and lead to no wall, head or body that stays.
    /// Another head may still come to the same cell, and a tail may stay because its snake eats.
    #[inline(always)]
    pub fn safe_moves(self) -> Directions {
        let (grid, seat) = (&self.arena.grid, self.seat);
        if seat.facts.obeyed == 0 {
            return Directions::default();
        }
        let mut bits = 0;
        for (bit, target) in grid.around(seat.snake.head).into_iter().enumerate() {
            bits |= u32::from(!grid[target].is_fatal()) << bit;
        }
        Directions::from_bits(bits as u8 & seat.facts.obeyed)
    }
}
