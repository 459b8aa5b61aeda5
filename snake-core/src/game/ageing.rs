//! Ages the items on the board after a move: the bonus runs out, a poison expires, and a food
//! moves. None of this is random.

use super::{Event, Events, Game};
use crate::field::Tile;
use crate::{Cell, Drift, Point};

impl Game {
    pub(super) fn age_items(&mut self, ate_food: bool, events: &mut Events) {
        self.age_bonus(events);
        if ate_food {
            self.expire_oldest_poison(events);
        }
        if let Some(index) = self.food_due_to_move() {
            self.move_food(index, events);
        }
    }

    fn age_bonus(&mut self, events: &mut Events) {
        let Some(bonus) = &mut self.state.bonus else { return };
        bonus.steps_left -= 1;
        if bonus.steps_left == 0 {
            self.grid.put(bonus.at, Tile::Free);
            events.push(Event::BonusExpired(bonus.at));
            self.state.bonus = None;
        }
    }

    /// Removes the oldest poison. This also frees a cell for the next food, however full the board
    /// is.
    fn expire_oldest_poison(&mut self, events: &mut Events) {
        if self.extras.poisons.is_empty() {
            return;
        }
        let oldest = self.extras.poisons.remove(0);
        self.grid.put(oldest, Tile::Free);
        events.push(Event::PoisonExpired(oldest));
    }

    /// Returns the index of the food that moves in this step. The foods take turns, and one that is
    /// next to the head keeps still, so that it can be caught.
    fn food_due_to_move(&self) -> Option<usize> {
        let moving_foods = self.drifts().len();
        if moving_foods == 0 {
            return None;
        }
        let period = moving_foods.max(self.rules.config().food.moves_every as usize);
        let index = (self.steps() % period as u64) as usize;
        let food = self.foods().get(index)?;
        let is_next_to_head = self.board().direction_between(self.head(), food.at).is_some();
        if is_next_to_head { None } else { Some(index) }
    }

    /// Moves a food along its drift, or bounces it if that cell is taken. If all four diagonal
    /// cells are taken, the food stays.
    fn move_food(&mut self, index: usize, events: &mut Events) {
        let from = self.foods.out[index].at;
        for drift in self.extras.drifts[index].bounces() {
            let Some(to) = self.free_diagonal(from, drift) else { continue };
            self.grid.put(from, Tile::Free);
            self.grid.put(to, Tile::Food);
            self.foods.out[index].at = to;
            self.extras.drifts[index] = drift;
            events.push(Event::FoodMoved { from, to });
            return;
        }
    }

    /// Returns the cell that a drift leads to, if it is free. Food passes through edges that wrap,
    /// but not through portals.
    fn free_diagonal(&self, from: Point, drift: Drift) -> Option<Point> {
        let [horizontal, vertical] = drift.parts();
        let halfway = self.board().adjacent(from, horizontal)?;
        let to = self.board().adjacent(halfway, vertical)?;
        if self.cell(to) == Cell::Free { Some(to) } else { None }
    }
}
