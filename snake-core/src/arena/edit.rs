//! Changes a running arena, for those who add rules of their own.

use alloc::collections::BTreeMap;

use super::seat::Seat;
use super::{Arena, Cause, MAX_HAZARD_LAYERS};
use crate::field::Tile;
use crate::{Food, Point, PositionError};

/// An edit keeps the turn, the speed and the place in the random draws, so food goes on appearing
/// where it would have, as far as the board allows. An edit that fails changes nothing.
///
/// Foods and hazards can be put and taken even in a finished game, because its last turn runs to
/// its end. An [`ArenaReplay`](super::ArenaReplay) does not record edits, and a bot needs its
/// `start` again after one.
///
/// ```
/// use snake_core::arena::{Arena, ArenaRules, Cause};
/// use snake_core::Direction;
///
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// arena.put_wall(arena.snake(0).head().toward(Direction::Up))?;
/// arena.step(&[Some(Direction::Up), None]);
/// assert_eq!(arena.snake(0).end(), Some(Cause::Wall));
/// # Ok::<(), snake_core::PositionError>(())
/// ```
impl Arena {
    /// Adds a food at the end of the list, as if at the end of the last turn. It does so even if
    /// that exceeds `food.max`.
    ///
    /// # Errors
    ///
    /// The cell is not free, or the value is 0.
    pub fn put_food(&mut self, food: Food) -> Result<(), PositionError> {
        self.foods.put(&mut self.grid, food)?;
        self.last_turn.new_foods += 1;
        Ok(())
    }

    /// Takes away the food in a cell. Rules that keep food topped up replace it in the next turn.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// arena.take_food(arena.foods()[0].at)?;
    /// assert_eq!(arena.foods().len(), 2);
    /// arena.step(&[None, None]);
    /// assert_eq!(arena.foods().len(), 3);
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no food in that cell.
    pub fn take_food(&mut self, at: Point) -> Result<Food, PositionError> {
        let index = self.foods().iter().position(|food| food.at == at);
        let index = index.ok_or(PositionError::NoFood(at))?;
        let first_new = self.foods().len() - self.last_turn.new_foods;
        if index >= first_new {
            self.last_turn.new_foods -= 1;
        }
        self.grid.put(at, Tile::Free);
        Ok(self.foods.out.remove(index))
    }

    /// Makes a cell a hazard, as if at the end of the last turn. If it is one already, nothing
    /// changes.
    ///
    /// # Errors
    ///
    /// The cell is off the board.
    pub fn put_hazard(&mut self, at: Point) -> Result<(), PositionError> {
        if !self.board().contains(at) {
            return Err(PositionError::NotOpen(at));
        }
        self.add_hazard(at);
        Ok(())
    }

    /// Adds a layer of hazard to a cell, as if at the end of the last turn.
    ///
    /// ```
    /// use snake_core::Point;
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("battlesnake").unwrap(), 7);
    /// let corner = Point::new(0, 0);
    /// arena.put_hazard_layer(corner)?;
    /// arena.put_hazard_layer(corner)?;
    /// assert_eq!(arena.hazards(), [corner, corner]);
    /// arena.take_hazard_layer(corner)?;
    /// assert_eq!(arena.hazard_layers(corner), 1);
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The cell is off the board, or has [`MAX_HAZARD_LAYERS`] already.
    pub fn put_hazard_layer(&mut self, at: Point) -> Result<(), PositionError> {
        if !self.board().contains(at) {
            return Err(PositionError::NotOpen(at));
        }
        if self.hazard_layers(at) == MAX_HAZARD_LAYERS {
            return Err(PositionError::TooManyLayers(at));
        }
        self.add_hazard_layer(at);
        Ok(())
    }

    /// Takes away the hazard in a cell, with all of its layers.
    ///
    /// # Errors
    ///
    /// There is no hazard in that cell.
    pub fn take_hazard(&mut self, at: Point) -> Result<(), PositionError> {
        if !self.is_hazard(at) {
            return Err(PositionError::NoHazard(at));
        }
        self.remove_hazard_layers(BTreeMap::from([(at, self.hazard_layers(at))]));
        Ok(())
    }

    /// Takes away the oldest layer of hazard in a cell.
    ///
    /// # Errors
    ///
    /// There is no hazard in that cell.
    pub fn take_hazard_layer(&mut self, at: Point) -> Result<(), PositionError> {
        self.take_hazard_layers(&[at])
    }

    /// Takes away a layer for each time that a cell is listed, in one pass over the hazards.
    pub(super) fn take_hazard_layers(&mut self, cells: &[Point]) -> Result<(), PositionError> {
        let mut counts = BTreeMap::new();
        for &at in cells {
            let count = counts.entry(at).or_insert(0);
            *count += 1;
            if *count > self.hazard_layers(at) {
                return Err(PositionError::NoHazard(at));
            }
        }
        if !counts.is_empty() {
            self.remove_hazard_layers(counts);
        }
        Ok(())
    }

    /// Puts a wall on a free cell. Floor that it cuts off stays open, and may get food.
    ///
    /// # Errors
    ///
    /// The game is over, or the cell is not free.
    pub fn put_wall(&mut self, at: Point) -> Result<(), PositionError> {
        self.check_not_over()?;
        self.terrain.put_wall(&self.rules.0, &mut self.grid, at)
    }

    /// Takes away a wall, which may be one of the map. Sealed floor behind it opens.
    ///
    /// # Errors
    ///
    /// The game is over, or there is no wall in that cell.
    pub fn take_wall(&mut self, at: Point) -> Result<(), PositionError> {
        self.check_not_over()?;
        self.terrain.take_wall(&self.rules.0, &mut self.grid, at)
    }

    /// Raises a snake's due length, so that its tail stays for so many more turns.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// let tail = arena.snake(1).tail();
    /// arena.grow(1, 2)?;
    /// arena.step(&[None, None]);
    /// assert_eq!(arena.snake(1).tail(), tail);
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, the seat has no living snake, or the length would exceed `max_length`.
    pub fn grow(&mut self, seat: usize, cells: u32) -> Result<(), PositionError> {
        let due_length = self.editable_seat(seat)?.due_length;
        let due_length = due_length.checked_add(cells).ok_or(PositionError::TooLong)?;
        if self.rules.config().max_length.is_some_and(|cap| due_length > cap) {
            return Err(PositionError::TooLong);
        }
        self.seats[seat].due_length = due_length;
        self.refresh_between_turns();
        Ok(())
    }

    /// Lowers a snake's due length. Its tail at once gives up the cells that are then too many.
    ///
    /// Once `trails_after` holds the tails, the snake is then again due one more cell than it has.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// assert_eq!(arena.snake(0).length(), 4);
    /// arena.shrink(0, 3)?;
    /// assert_eq!(arena.snake(0).length(), 1);
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, the seat has no living snake, or not even the head would be left.
    pub fn shrink(&mut self, seat: usize, cells: u32) -> Result<(), PositionError> {
        if cells >= self.editable_seat(seat)?.due_length {
            return Err(PositionError::NoBody);
        }
        let seat = &mut self.seats[seat];
        seat.due_length -= cells;
        while seat.snake.length > seat.due_length {
            seat.snake.shrink(&mut self.grid);
        }
        self.refresh_between_turns();
        Ok(())
    }

    /// Makes a snake go out in the next turn, in which it neither moves nor blocks.
    ///
    /// The `cause` is [`Cause::BotTimeout`] or [`Cause::BotError`]. Only the rules can give any
    /// other cause, so here any other counts as `BotError`.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules, Cause};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// arena.forfeit(0, Cause::BotTimeout);
    /// arena.step(&[None, None]);
    /// assert_eq!(arena.winner(), Some(1));
    /// ```
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    pub fn forfeit(&mut self, seat: usize, cause: Cause) {
        let seat = &mut self.seats[seat];
        seat.forfeit = Some(if cause.is_forfeit() { cause } else { Cause::BotError });
        // Only the full step looks for a forfeit.
        seat.cache.may_step_fast = false;
    }

    fn check_not_over(&self) -> Result<(), PositionError> {
        if self.is_over() { Err(PositionError::GameOver) } else { Ok(()) }
    }

    /// Returns the seat, if it has a living snake in a game that goes on.
    fn editable_seat(&self, index: usize) -> Result<&Seat, PositionError> {
        self.check_not_over()?;
        let seat = self.seats.get(index).ok_or(PositionError::NoSeat(index))?;
        if seat.fate.is_some() {
            return Err(PositionError::SnakeOut(index));
        }
        Ok(seat)
    }
}
