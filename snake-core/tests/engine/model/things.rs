//! How things age and appear in the slow engine.

use Direction::{Down, Left, Right, Up};
use rand_chacha::ChaCha8Rng;
use snake_core::*;

use super::Model;
use crate::ground::{below, stream};

impl Model {
    fn is_free(&self, cell: Point) -> bool {
        self.open.contains(&cell)
            && !self.body.contains(&cell)
            && !self.poisons.contains(&cell)
            && self.foods.iter().all(|food| food.at != cell)
            && self.bonus.is_none_or(|bonus| bonus.at != cell)
    }

    pub fn pick(&self, stream: &mut ChaCha8Rng, suits: impl Fn(Point) -> bool) -> Option<Point> {
        self.ground.pick(stream, |cell| self.is_free(cell) && suits(cell))
    }

    pub fn let_time_pass(&mut self, ate: bool) {
        let older = self.bonus.map(|bonus| Bonus::new(bonus.at, bonus.steps_left - 1));
        self.bonus = older.filter(|bonus| bonus.steps_left > 0);
        if ate && !self.poisons.is_empty() {
            self.poisons.remove(0);
        }
        let round = self.foods.len().max(self.rules.food.moves_every as usize);
        if self.rules.food.moves_every > 0 && self.steps as usize % round < self.foods.len() {
            self.move_food(self.steps as usize % round);
        }
    }

    fn move_food(&mut self, place: usize) {
        let (from, [across, along]) = (self.foods[place].at, self.drifts[place]);
        if Direction::ALL.iter().any(|&way| self.ground.next(self.body[0], way) == Some(from)) {
            return;
        }
        let (back, over) = (across.opposite(), along.opposite());
        for drift in [[across, along], [back, along], [across, over], [back, over]] {
            let to = drift.iter().try_fold(from, |at, &way| self.ground.beside(at, way));
            if let Some(to) = to.filter(|&to| self.is_free(to)) {
                return (self.foods[place].at, self.drifts[place]) = (to, drift);
            }
        }
    }

    pub fn restock(&mut self, ate: bool) {
        let (food, out) = (&self.rules.food, self.foods.len() as u32);
        let mut chance = stream(self.seed, 2, self.steps / 64);
        let draws = (0..=self.steps % 64).map(|_| below(&mut chance, food.one_in.max(1)));
        let lucky = food.one_in > 0 && draws.collect::<Vec<_>>().ends_with(&[0]);
        if out < food.min || (out < food.max.unwrap_or(food.min) && lucky) {
            self.add_food();
        }
        let (seed, eaten) = (self.seed, self.eaten);
        let stream_if_due = |purpose, every: u32| {
            let is_due = ate && every > 0 && eaten.is_multiple_of(every.into());
            is_due.then(|| stream(seed, purpose, eaten / u64::from(every)))
        };
        if let (Some(mut stream), None) = (stream_if_due(3, self.rules.bonus.every), self.bonus) {
            let cell = self.pick(&mut stream, |_| true);
            self.bonus = cell.map(|cell| Bonus::new(cell, self.rules.bonus.steps));
        }
        self.add_poison();
        let stream = stream_if_due(10, self.rules.bricks.every);
        let wall = stream.and_then(|mut stream| self.pick(&mut stream, |at| self.suits_a_wall(at)));
        self.ground.bricks.extend(wall);
        self.open.retain(|&cell| Some(cell) != wall);
    }

    pub fn add_food(&mut self) {
        let food = &self.rules.food;
        let mut stream = stream(self.seed, 1, self.foods_placed);
        let value = food.value.start() + below(&mut stream, food.value.clone().count() as u32);
        let cell = (food.script.get(self.foods_placed as usize).copied())
            .filter(|&cell| self.is_free(cell))
            .or_else(|| self.pick(&mut stream, |at| at.distance(self.body[0]) >= food.min_distance))
            .or_else(|| self.pick(&mut stream, |_| true));
        let Some(cell) = cell else { return };
        self.foods.push(Food::new(cell, value));
        self.foods_placed += 1;
        if food.moves_every > 0 {
            let drifts = [[Right, Up], [Right, Down], [Left, Down], [Left, Up]];
            self.drifts.push(drifts[below(&mut stream, 4) as usize]);
        }
    }

    pub fn add_poison(&mut self) {
        let is_due = self.poisons.len() < self.rules.poison.count as usize;
        let (Some(newest), true) = (self.foods.last(), is_due) else { return };
        let mut stream = stream(self.seed, 11, self.poisons_placed);
        let is_clear = |cell| self.ground.reach(self.body[0], cell) >= 4;
        let guards = |cell: Point| cell.distance(newest.at) == 2;
        let mut cell = None;
        if !self.poisons.iter().any(|&poison| guards(poison)) {
            cell = self.pick(&mut stream, |cell| is_clear(cell) && guards(cell));
        }
        let cell = cell.or_else(|| self.pick(&mut stream, is_clear));
        self.poisons.extend(cell);
        self.poisons_placed += u64::from(cell.is_some());
    }

    fn suits_a_wall(&self, cell: Point) -> bool {
        self.ground.reach(self.body[0], cell) >= self.rules.bricks.min_distance
            && self.ground.ring(cell).iter().all(|at| at.is_some_and(|at| self.open.contains(&at)))
    }
}
