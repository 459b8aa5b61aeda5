//! Finds the moves that a snake can make without going out.
//!
//! Three sets of moves appear here, and each is part of the one before:
//!
//! - An *open* move is obeyed, and leads to an empty cell, a food or a tail that is due to move.
//! - A *survivable* move is open, and does not lead to a hazard that takes the last health.
//! - A *safe* move is survivable, and does not lead to a tail that stays if its snake eats.
//!
//! Bots ask on every move, so there are three ways to the answer, from the quickest to the slowest.

use super::ArenaSnake;
use crate::field::{Slot, Tile};
use crate::{Direction, Directions, Growth};

impl ArenaSnake<'_> {
    /// Returns the moves that would be taken as given, and after which the snake can go out only
    /// by a meeting of heads or by starving, whatever the others do.
    ///
    /// So a safe move leads to no edge, wall, head or body, and to no hazard that would take the
    /// last of the snake's health. It may lead to a tail, if that is sure to move up.
    ///
    /// ```
    /// use snake_core::Direction::{Down, Right, Up};
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// assert_eq!(Vec::from_iter(arena.snake(0).safe_moves()), [Up, Right, Down]);
    /// ```
    #[inline(always)]
    pub fn safe_moves(self) -> Directions {
        if self.seat.cache.open_means_safe {
            return self.open_moves();
        }
        self.checked_safe_moves()
    }

    /// Returns the open moves if the head is beside no tail and no hazard can kill the snake, which
    /// is usual and quick to see. Otherwise it checks the moves one by one.
    #[inline(never)]
    fn checked_safe_moves(self) -> Directions {
        if self.seat.cache.obeyed_moves == 0 {
            return Directions::default();
        }
        let grid = &self.arena.grid;
        let mut open = 0;
        let mut is_beside_a_tail = false;
        for (bit, target) in grid.around(self.seat.snake.head).into_iter().enumerate() {
            open |= u8::from(!grid[target].is_fatal()) << bit;
            is_beside_a_tail |= grid[target].is_moving_tail();
        }
        if is_beside_a_tail || self.may_die_on_a_hazard() {
            return self.safe_moves_one_by_one();
        }
        Directions::from_bits(open & self.seat.cache.obeyed_moves)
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

    /// Returns the safe moves, and those onto a rival's tail that stays only if the rival eats.
    #[inline]
    pub(crate) fn survivable_moves(self) -> Directions {
        if self.seat.cache.obeyed_moves == 0 {
            return Directions::default();
        }
        let mut moves = self.open_moves();
        if self.may_die_on_a_hazard() {
            for direction in moves {
                let target = self.target(direction);
                let layers = self.arena.hazards.layers_on(target);
                // A head that eats takes no damage.
                if self.would_die_on(layers) && self.arena.grid[target] != Tile::Food {
                    moves -= direction;
                }
            }
        }
        moves
    }

    /// Returns the open moves of a snake that is on the board. Each direction sets its own bit, so
    /// the loop has no branch.
    #[inline(always)]
    fn open_moves(self) -> Directions {
        let grid = &self.arena.grid;
        let mut bits = 0;
        for (bit, target) in grid.around(self.seat.snake.head).into_iter().enumerate() {
            bits |= u32::from(!grid[target].is_fatal()) << bit;
        }
        Directions::from_bits(bits as u8 & self.seat.cache.obeyed_moves)
    }

    /// Returns the slot that a move leads to.
    fn target(self, direction: Direction) -> Slot {
        self.arena.grid.beyond(self.seat.snake.head, direction)
    }

    /// Tells whether some stack of hazard may be deep enough to take the snake's last health.
    #[inline]
    fn may_die_on_a_hazard(self) -> bool {
        self.would_die_on(self.arena.hazards.deepest)
    }

    /// Tells whether so many layers are a hazard that takes the snake's last health in one turn.
    #[inline]
    pub(crate) fn would_die_on(self, layers: u32) -> bool {
        let hazard = &self.arena.rules.config().hazard;
        layers > 0 && self.health().is_some_and(|health| hazard.health_after(health, layers) <= 0)
    }

    /// Tells whether a rival's tail is on this cell, and stays there under immediate growth if the
    /// rival takes a food. The snake's own tail never stays, since a move onto it eats nothing.
    fn is_tail_that_may_stay(self, target: Slot) -> bool {
        if !self.arena.grid[target].is_moving_tail() || target == self.seat.snake.tail {
            return false;
        }
        let is_owner =
            |rival: ArenaSnake<'_>| rival.fate().is_none() && rival.seat.snake.tail == target;
        self.arena.snakes().any(|rival| is_owner(rival) && rival.can_grow_now())
    }

    /// Tells whether the snake has a move onto a food, and is below `max_length`.
    fn can_grow_now(self) -> bool {
        let cap = self.arena.rules.config().max_length.unwrap_or(u32::MAX);
        let leads_to_food = |direction| self.arena.grid[self.target(direction)] == Tile::Food;
        self.due_length() < cap && self.open_moves().iter().any(leads_to_food)
    }
}
