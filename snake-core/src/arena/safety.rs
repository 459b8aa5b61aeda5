//! Which moves a snake can make without going out.

use super::{ArenaSnake, Seat};
use crate::field::{Slot, Tile};
use crate::{Direction, Directions, Growth};

impl ArenaSnake<'_> {
    /// The moves that would be taken as given, and after which the snake can go out only by a
    /// meeting of heads or by starving, whatever the others do.
    ///
    /// So a safe move leads to no edge, wall, head or body, and to no hazard that would take the
    /// last of the snake's health. It may lead to a tail, if that is sure to move up.
    #[inline(always)]
    pub fn safe_moves(self) -> Directions {
        if self.seat.facts.open_means_safe {
            return self.open_moves();
        }
        self.checked_safe_moves()
    }

    /// Most heads are beside no tail and in no danger from a hazard, which is quick to see.
    #[inline(never)]
    fn checked_safe_moves(self) -> Directions {
        if self.seat.facts.obeyed == 0 {
            return Directions::default();
        }
        let grid = &self.arena.grid;
        let mut open = 0;
        let mut is_beside_a_tail = false;
        for (bit, target) in grid.around(self.seat.snake.head).into_iter().enumerate() {
            open |= u8::from(!grid[target].is_fatal()) << bit;
            is_beside_a_tail |= grid[target].is_moving_tail();
        }
        if is_beside_a_tail || self.would_die_on_a_hazard() {
            return self.safe_moves_one_by_one();
        }
        Directions::from_bits(open & self.seat.facts.obeyed)
    }

    #[cold]
    #[inline(never)]
    fn safe_moves_one_by_one(self) -> Directions {
        let mut moves = self.survivable_moves();
        if self.arena.rules.config().growth == Growth::Immediate {
            for direction in moves {
                if self.is_tail_that_may_stay(self.target(direction)) {
                    moves -= direction;
                }
            }
        }
        moves
    }

    /// The safe moves, and those onto a rival's tail that stays only if the rival eats.
    #[inline]
    pub(crate) fn survivable_moves(self) -> Directions {
        if self.seat.facts.obeyed == 0 {
            return Directions::default();
        }
        let mut moves = self.open_moves();
        if self.would_die_on_a_hazard() {
            for direction in moves {
                let target = self.target(direction);
                // A head that eats takes no damage.
                if self.arena.hazards.covers(target) && self.arena.grid[target] != Tile::Food {
                    moves -= direction;
                }
            }
        }
        moves
    }

    /// The moves that would be taken as given, and lead to a cell that is empty, has food, or has
    /// a tail that is due to move up. The snake must be on the board.
    #[inline(always)]
    fn open_moves(self) -> Directions {
        let grid = &self.arena.grid;
        let mut bits = 0;
        for (bit, target) in grid.around(self.seat.snake.head).into_iter().enumerate() {
            bits |= u32::from(!grid[target].is_fatal()) << bit;
        }
        Directions::from_bits(bits as u8 & self.seat.facts.obeyed)
    }

    fn target(self, direction: Direction) -> Slot {
        self.arena.grid.beyond(self.seat.snake.head, direction)
    }

    #[inline]
    fn would_die_on_a_hazard(self) -> bool {
        if self.arena.hazards.cells.is_empty() {
            return false;
        }
        let damage = self.arena.rules.config().hazard.damage;
        self.health().is_some_and(|health| health <= damage.saturating_add(1))
    }

    /// Whether a rival's tail is on this cell, and stays there under immediate growth if the rival
    /// takes a food. The snake's own tail never does, since a move onto it eats nothing.
    fn is_tail_that_may_stay(self, target: Slot) -> bool {
        if !self.arena.grid[target].is_moving_tail() {
            return false;
        }
        let is_owner = |seat: &Seat| seat.fate.is_none() && seat.snake.tail == target;
        target != self.seat.snake.tail
            && self.arena.snakes().any(|rival| is_owner(rival.seat) && rival.can_grow_now())
    }

    fn can_grow_now(self) -> bool {
        let cap = self.arena.rules.config().max_length.unwrap_or(u32::MAX);
        let leads_to_food = |direction| self.arena.grid[self.target(direction)] == Tile::Food;
        self.due_length() < cap && self.open_moves().iter().any(leads_to_food)
    }
}
