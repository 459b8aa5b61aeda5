//! Changes a running game between steps, so that a program can add rules of its own.

use super::Game;
use crate::field::Tile;
use crate::{Drift, Food, Point, PositionError};

/// An edit keeps the speed, the counts and the place in every random sequence. An edit that fails
/// changes nothing, and an edit that leaves the board full wins the game. A
/// [`Replay`](crate::Replay) does not record edits. After an edit, call a bot's `start` again.
impl Game {
    /// Adds a food at the end of the list, even if that exceeds `food.max`. If food moves under
    /// these rules, it sets off up and right. [`Food`] has an example.
    ///
    /// # Errors
    ///
    /// The game is over, the cell is not free, or the value is 0.
    pub fn put_food(&mut self, food: Food) -> Result<(), PositionError> {
        self.check_running()?;
        self.add_food(food, Drift::UpRight)?;
        self.refresh_after_edit();
        Ok(())
    }

    /// Takes away the food in a cell, and returns it. If that leaves fewer than `food.min`, a new
    /// one appears in the next step.
    ///
    /// ```
    /// use snake_core::{Direction, Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::default(), 0);
    /// game.take_food(game.foods()[0].at)?;
    /// assert!(game.foods().is_empty());
    /// game.step(Direction::Right);
    /// assert_eq!(game.foods().len(), 1);
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or there is no food there.
    pub fn take_food(&mut self, at: Point) -> Result<Food, PositionError> {
        self.check_running()?;
        let food = self.remove_food_from_list(at).ok_or(PositionError::NoFood(at))?;
        self.grid.put(at, Tile::Free);
        self.refresh_after_edit();
        Ok(food)
    }

    /// Puts a wall on a free cell. Floor that it cuts off stays open, and may get food.
    ///
    /// ```
    /// use snake_core::{Direction, Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::default(), 0);
    /// let ahead = game.head().toward(Direction::Right);
    /// game.put_wall(ahead)?;
    /// assert!(!game.safe_moves().contains(Direction::Right));
    /// game.take_wall(ahead)?;
    /// assert!(game.safe_moves().contains(Direction::Right));
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or the cell is not free.
    pub fn put_wall(&mut self, at: Point) -> Result<(), PositionError> {
        self.check_running()?;
        self.terrain.put_wall(&self.rules, &mut self.grid, at)?;
        self.refresh_after_edit();
        Ok(())
    }

    /// Takes away a wall, which may be one of the map. Sealed floor behind it opens.
    ///
    /// # Errors
    ///
    /// The game is over, or there is no wall there.
    pub fn take_wall(&mut self, at: Point) -> Result<(), PositionError> {
        self.check_running()?;
        self.terrain.take_wall(&self.rules, &mut self.grid, at)?;
        self.refresh_after_edit();
        Ok(())
    }

    /// Raises the [due length](Self::due_length), so that the tail stays in place for `cells` more
    /// steps.
    ///
    /// ```
    /// use snake_core::{Direction, Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::default(), 0);
    /// game.grow(2)?;
    /// assert_eq!(game.length(), 3);
    /// game.step(Direction::Right);
    /// assert_eq!(game.length(), 4);
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or the snake would exceed `max_length`.
    pub fn grow(&mut self, cells: u32) -> Result<(), PositionError> {
        self.check_running()?;
        let due_length = self.due_length().checked_add(cells).ok_or(PositionError::TooLong)?;
        if self.rules.config().max_length.is_some_and(|max_length| due_length > max_length) {
            return Err(PositionError::TooLong);
        }
        self.state.due_length = due_length;
        self.refresh_after_edit();
        Ok(())
    }

    /// Lowers the [due length](Self::due_length). Any cells beyond it are freed at once.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::default(), 0);
    /// game.shrink(2)?;
    /// assert_eq!(game.length(), 1);
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over, or not even the head would be left.
    pub fn shrink(&mut self, cells: u32) -> Result<(), PositionError> {
        self.check_running()?;
        if cells >= self.due_length() {
            return Err(PositionError::NoBody);
        }
        self.shrink_to(self.due_length() - cells);
        self.refresh_after_edit();
        Ok(())
    }

    fn check_running(&self) -> Result<(), PositionError> {
        if self.is_over() { Err(PositionError::GameOver) } else { Ok(()) }
    }

    /// Updates the ending and the cache after the position was changed by something other than a
    /// step.
    pub(super) fn refresh_after_edit(&mut self) {
        self.state.end = self.end_reached();
        self.cache.last_eventful_step = self.steps();
        self.refresh_cache();
    }

    /// Checks and adds a food from a user. The drift is used only if food moves under these rules.
    pub(super) fn add_food(&mut self, food: Food, drift: Drift) -> Result<(), PositionError> {
        self.foods.put(&mut self.grid, food)?;
        if self.rules.config().food.moves_every > 0 {
            self.extras.drifts.push(drift);
        }
        Ok(())
    }

    /// Removes the food at a point from the list, with its drift. The caller must change its tile.
    pub(super) fn remove_food_from_list(&mut self, at: Point) -> Option<Food> {
        let index = self.foods().iter().position(|food| food.at == at)?;
        if !self.extras.drifts.is_empty() {
            self.extras.drifts.remove(index);
        }
        Some(self.foods.out.remove(index))
    }
}
