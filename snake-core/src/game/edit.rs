//! Changing a running game, for rules of one's own.

use super::{Drift, Food, Game, PositionError};
use crate::Point;
use crate::field::Tile;

/// An edit keeps the speed, the counts and the place in every random sequence. One that fails
/// changes nothing, and one that leaves the board full wins the game. A [`Replay`](crate::Replay)
/// holds no edits, and a bot needs its `start` again after one.
impl Game {
    /// Adds a food at the end of the list, whatever `food.max` says. Where food moves, it sets off
    /// up and right.
    ///
    /// # Errors
    ///
    /// The game is over, the cell is not free, or the value is 0.
    pub fn put_food(&mut self, food: Food) -> Result<(), PositionError> {
        self.edit(|game| game.add_food(food, Drift::UpRight))
    }

    /// Takes away the food in a cell. Rules that keep food topped up replace it in the next step.
    ///
    /// # Errors
    ///
    /// The game is over, or there is no food there.
    pub fn take_food(&mut self, at: Point) -> Result<Food, PositionError> {
        self.edit(|game| {
            let food = game.strike_food(at).ok_or(PositionError::NoFood(at))?;
            game.grid.put(at, Tile::Free);
            Ok(food)
        })
    }

    /// Puts a wall on a free cell. Floor that it cuts off stays open, and may get food.
    ///
    /// # Errors
    ///
    /// The game is over, or the cell is not free.
    pub fn put_wall(&mut self, at: Point) -> Result<(), PositionError> {
        self.edit(|game| game.terrain.put_wall(&game.rules, &mut game.grid, at))
    }

    /// Takes away a wall, also one of the map. Sealed floor behind it opens.
    ///
    /// # Errors
    ///
    /// The game is over, or there is no wall there.
    pub fn take_wall(&mut self, at: Point) -> Result<(), PositionError> {
        self.edit(|game| game.terrain.take_wall(&game.rules, &mut game.grid, at))
    }

    /// Raises the due length, so that the tail stays for so many more steps.
    ///
    /// # Errors
    ///
    /// The game is over, or that would exceed `max_length`.
    pub fn grow(&mut self, cells: u32) -> Result<(), PositionError> {
        self.edit(|game| {
            let cap = game.rules.config().max_length.unwrap_or(u32::MAX);
            let due = game.due_length().checked_add(cells).filter(|&due| due <= cap);
            due.map(|due| game.state.due_length = due).ok_or(PositionError::TooLong)
        })
    }

    /// Lowers the due length. The tail gives up at once the cells that are then too many.
    ///
    /// # Errors
    ///
    /// The game is over, or not even the head would be left.
    pub fn shrink(&mut self, cells: u32) -> Result<(), PositionError> {
        self.edit(|game| {
            let due = game.due_length().checked_sub(cells).filter(|&due| due > 0);
            due.map(|due| _ = game.cut_to(due)).ok_or(PositionError::NoBody)
        })
    }

    fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, PositionError>,
    ) -> Result<T, PositionError> {
        let result = if self.is_over() { Err(PositionError::GameOver) } else { change(self) }?;
        self.take_stock();
        Ok(result)
    }

    /// Brings up to date all that follows from a position that no step led to.
    pub(super) fn take_stock(&mut self) {
        (self.state.end, self.facts.last_news) = (self.end_reached(), self.steps());
        self.refresh_facts();
    }

    pub(super) fn add_food(&mut self, food: Food, drift: Drift) -> Result<(), PositionError> {
        self.foods.put(&mut self.grid, food)?;
        self.extras.drifts.extend((self.rules.config().food.moves_every > 0).then_some(drift));
        Ok(())
    }

    /// Strikes a food from the list, and leaves its tile to the caller.
    pub(super) fn strike_food(&mut self, at: Point) -> Option<Food> {
        let place = self.foods().iter().position(|food| food.at == at)?;
        if !self.extras.drifts.is_empty() {
            self.extras.drifts.remove(place);
        }
        Some(self.foods.out.remove(place))
    }
}
