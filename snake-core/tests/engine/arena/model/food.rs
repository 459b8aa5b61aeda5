//! Draws the model's food, as "The draws" in `docs/arena.md` describes it.

use rand_chacha::ChaCha8Rng;
use snake_core::{Food, Point};

use super::Model;
use crate::ground::below;

impl Model {
    /// Adds the food that appears at the end of a turn.
    pub(super) fn spawn_food(&mut self) {
        let count = self.foods.len() as u32;
        if count < self.rules.food.min {
            self.top_up(self.rules.food.min);
        } else if count < self.rules.food.limit() && self.chance_comes_up() {
            self.top_up(count + 1);
        }
    }

    fn chance_comes_up(&mut self) -> bool {
        let rules = &self.rules.food;
        if rules.one_in > 0 {
            return below(&mut self.stream, rules.one_in) == 0;
        }
        rules.percent > 0 && below(&mut self.stream, 100) < rules.percent
    }

    /// Adds foods until there are so many, or no cell is left for one.
    pub(super) fn top_up(&mut self, count: u32) {
        while (self.foods.len() as u32) < count {
            if !self.add_food(Self::pick_food_cell) {
                return;
            }
        }
    }

    /// Draws a food's value, and puts it where the script says or else where `pick` does. It tells
    /// whether there was a cell for the food.
    pub(super) fn add_food(
        &mut self,
        pick: impl Fn(&Self, &mut ChaCha8Rng) -> Option<Point>,
    ) -> bool {
        let mut stream = self.stream.clone();
        let values = &self.rules.food.value;
        let value = values.start() + below(&mut stream, values.clone().count() as u32);
        let cell = self.scripted_cell().or_else(|| pick(self, &mut stream));
        self.stream = stream;
        let Some(cell) = cell else { return false };
        self.foods.push(Food::new(cell, value));
        self.foods_drawn += 1;
        true
    }

    /// Returns the cells where the next food could appear.
    pub(super) fn food_cells(&self) -> Vec<Point> {
        if let Some(cell) = self.scripted_cell() {
            return vec![cell];
        }
        for distance in self.distances_to_try() {
            let mut cells = self.ground.cells();
            cells.retain(|&cell| self.suits_food(cell, distance));
            if !cells.is_empty() {
                return cells;
            }
        }
        Vec::new()
    }

    fn scripted_cell(&self) -> Option<Point> {
        let cell = self.rules.food.script.get(self.foods_drawn).copied();
        cell.filter(|&cell| self.is_free(cell))
    }

    fn pick_food_cell(&self, stream: &mut ChaCha8Rng) -> Option<Point> {
        for distance in self.distances_to_try() {
            let cell = self.ground.pick(stream, |cell| self.suits_food(cell, distance));
            if cell.is_some() {
                return cell;
            }
        }
        None
    }

    /// Returns the distances from the heads that a new food tries to keep, the greatest first.
    fn distances_to_try(&self) -> Vec<u32> {
        let least = if self.rules.food.beside_heads { 0 } else { 2 };
        let wanted = self.rules.food.min_distance;
        if wanted > least { vec![wanted, least] } else { vec![least] }
    }

    fn suits_food(&self, cell: Point, distance: u32) -> bool {
        let mut heads = self.snakes.iter().filter_map(|snake| snake.body.first());
        self.is_free(cell) && heads.all(|head| head.distance(cell) >= distance)
    }
}
