//! Steps 8 and 9 of the rules in the slow model: items age, and then new ones appear.

use Direction::{Down, Left, Right, Up};
use rand_chacha::ChaCha8Rng;
use snake_core::*;

use super::{Model, purpose};
use crate::ground::{below, stream};

/// One stream decides the chance of food for this many steps.
const STEPS_PER_STREAM: u64 = 64;
/// A new poison has at least this reach from the head.
const POISON_CLEARANCE: u32 = 4;
/// A poison guards a food if it lies at this distance.
const GUARD_DISTANCE: u32 = 2;

impl Model {
    fn is_free(&self, cell: Point) -> bool {
        self.open.contains(&cell)
            && !self.body.contains(&cell)
            && !self.poisons.contains(&cell)
            && self.foods.iter().all(|food| food.at != cell)
            && self.bonus.is_none_or(|bonus| bonus.at != cell)
    }

    /// Picks a free cell for which `suits` is true.
    pub fn pick(&self, stream: &mut ChaCha8Rng, suits: impl Fn(Point) -> bool) -> Option<Point> {
        self.ground.pick(stream, |cell| self.is_free(cell) && suits(cell))
    }

    pub fn age_items(&mut self, ate_food: bool) {
        if let Some(bonus) = &mut self.bonus {
            bonus.steps_left -= 1;
            if bonus.steps_left == 0 {
                self.bonus = None;
            }
        }
        if ate_food && !self.poisons.is_empty() {
            self.poisons.remove(0);
        }
        if self.rules.food.moves_every > 0 {
            let period = self.foods.len().max(self.rules.food.moves_every as usize);
            let index = self.steps as usize % period;
            if index < self.foods.len() {
                self.move_food(index);
            }
        }
    }

    fn move_food(&mut self, index: usize) {
        let from = self.foods[index].at;
        for direction in Direction::ALL {
            if self.ground.next(self.body[0], direction) == Some(from) {
                return;
            }
        }
        let [horizontal, vertical] = self.drifts[index];
        let drifts = [
            [horizontal, vertical],
            [horizontal.opposite(), vertical],
            [horizontal, vertical.opposite()],
            [horizontal.opposite(), vertical.opposite()],
        ];
        for drift in drifts {
            if let Some(halfway) = self.ground.beside(from, drift[0])
                && let Some(to) = self.ground.beside(halfway, drift[1])
                && self.is_free(to)
            {
                self.foods[index].at = to;
                self.drifts[index] = drift;
                return;
            }
        }
    }

    pub fn spawn_items(&mut self, ate_food: bool) {
        let rules = &self.rules.food;
        let count = self.foods.len() as u32;
        let has_room = count < rules.max.unwrap_or(rules.min);
        if count < rules.min || (has_room && self.chance_comes_up()) {
            self.add_food();
        }
        if ate_food && self.bonus.is_none() {
            self.add_bonus();
        }
        self.add_poison();
        if ate_food {
            self.add_wall();
        }
    }

    fn chance_comes_up(&self) -> bool {
        let one_in = self.rules.food.one_in;
        if one_in == 0 {
            return false;
        }
        let mut stream = stream(self.seed, purpose::CHANCE, self.steps / STEPS_PER_STREAM);
        // The earlier draws of this stream belong to earlier steps.
        for _ in 0..self.steps % STEPS_PER_STREAM {
            below(&mut stream, one_in);
        }
        below(&mut stream, one_in) == 0
    }

    pub fn add_food(&mut self) {
        let rules = &self.rules.food;
        let mut stream = stream(self.seed, purpose::FOOD, self.foods_placed);
        let value = rules.value.start() + below(&mut stream, rules.value.clone().count() as u32);
        let Some(cell) = self.food_cell(&mut stream) else { return };
        self.foods.push(Food::new(cell, value));
        self.foods_placed += 1;
        if rules.moves_every > 0 {
            let drifts = [[Right, Up], [Right, Down], [Left, Down], [Left, Up]];
            self.drifts.push(drifts[below(&mut stream, drifts.len() as u32) as usize]);
        }
    }

    fn food_cell(&self, stream: &mut ChaCha8Rng) -> Option<Point> {
        let rules = &self.rules.food;
        if let Some(&scripted) = rules.script.get(self.foods_placed as usize)
            && self.is_free(scripted)
        {
            return Some(scripted);
        }
        let far = self.pick(stream, |at| at.distance(self.body[0]) >= rules.min_distance);
        far.or_else(|| self.pick(stream, |_| true))
    }

    /// Returns the stream for something that comes with every `n`-th food, if it is due.
    fn stream_if_nth_food(&self, n: u32, purpose: u8) -> Option<ChaCha8Rng> {
        if n == 0 || !self.eaten.is_multiple_of(n.into()) {
            return None;
        }
        Some(stream(self.seed, purpose, self.eaten / u64::from(n)))
    }

    fn add_bonus(&mut self) {
        if let Some(mut stream) = self.stream_if_nth_food(self.rules.bonus.every, purpose::BONUS)
            && let Some(cell) = self.pick(&mut stream, |_| true)
        {
            self.bonus = Some(Bonus::new(cell, self.rules.bonus.steps));
        }
    }

    pub fn add_poison(&mut self) {
        if self.poisons.len() >= self.rules.poison.count as usize {
            return;
        }
        let Some(newest_food) = self.foods.last() else { return };
        let mut stream = stream(self.seed, purpose::POISON, self.poisons_placed);
        let is_far = |cell| self.ground.reach(self.body[0], cell) >= POISON_CLEARANCE;
        let guards = |cell: Point| cell.distance(newest_food.at) == GUARD_DISTANCE;
        let mut cell = None;
        if !self.poisons.iter().any(|&poison| guards(poison)) {
            cell = self.pick(&mut stream, |cell| is_far(cell) && guards(cell));
        }
        if cell.is_none() {
            cell = self.pick(&mut stream, is_far);
        }
        if let Some(cell) = cell {
            self.poisons.push(cell);
            self.poisons_placed += 1;
        }
    }

    fn add_wall(&mut self) {
        if let Some(mut stream) = self.stream_if_nth_food(self.rules.bricks.every, purpose::BRICKS)
            && let Some(cell) = self.pick(&mut stream, |at| self.suits_a_wall(at))
        {
            self.ground.bricks.push(cell);
            self.open.remove(&cell);
        }
    }

    fn suits_a_wall(&self, cell: Point) -> bool {
        let is_open = |at: Option<Point>| at.is_some_and(|at| self.open.contains(&at));
        self.ground.reach(self.body[0], cell) >= self.rules.bricks.min_distance
            && self.ground.ring(cell).into_iter().all(is_open)
    }
}
