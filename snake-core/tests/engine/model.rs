//! A plain, slow engine that follows `docs/rules.md` word for word, draws included.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use snake_core::*;

use crate::ground::{Ground, below, settled, stream};

pub struct Model {
    rules: Config,
    ground: Ground,
    seed: u64,
    open: BTreeSet<Point>,
    due: usize,
    placed: u64,
    eaten: u64,
    pub body: Vec<Point>,
    pub heading: Option<Direction>,
    pub foods: Vec<Food>,
    pub bonus: Option<Bonus>,
    pub score: u64,
    pub steps: u64,
    pub interval: i64,
    pub end: Option<End>,
}

impl Model {
    pub fn new(rules: &Config, seed: u64) -> Self {
        let mut model = Self {
            rules: rules.clone(),
            ground: Ground(rules.clone()),
            seed,
            open: BTreeSet::new(),
            due: rules.start.length as usize,
            placed: 0,
            eaten: 0,
            body: vec![],
            heading: rules.start.heading,
            foods: vec![],
            bonus: None,
            score: 0,
            steps: 0,
            interval: rules.speed.ms.into(),
            end: None,
        };
        let head = match rules.start.at {
            StartAt::Cell(point) => point,
            StartAt::Centre => Point::new(i32::from(rules.width) / 2, i32::from(rules.height) / 2),
            _ => {
                model.open = model.ground.largest_region();
                model.pick(&mut stream(seed, 0, 0), 0).unwrap()
            }
        };
        model.open = model.ground.region(head);
        model.body.push(head);
        if let (Some(heading), false) = (rules.start.heading, rules.start.unfold) {
            let mut behind = head.toward(heading.opposite());
            while model.body.len() < model.due && model.open.contains(&behind) {
                model.body.push(behind);
                behind = behind.toward(heading.opposite());
            }
        }
        model.settle_interval();
        (0..rules.food.min).for_each(|_| model.add_food());
        model
    }

    fn is_free(&self, cell: Point) -> bool {
        self.open.contains(&cell)
            && !self.body.contains(&cell)
            && self.foods.iter().all(|food| food.at != cell)
            && self.bonus.is_none_or(|bonus| bonus.at != cell)
    }

    fn pick(&self, stream: &mut ChaCha8Rng, distance: u32) -> Option<Point> {
        let far = |cell: Point| distance == 0 || cell.distance(self.body[0]) >= distance;
        self.ground.pick(stream, |cell| self.is_free(cell) && far(cell))
    }

    fn add_food(&mut self) {
        let food = &self.rules.food;
        let mut stream = stream(self.seed, 1, self.placed);
        let value = food.value.start() + below(&mut stream, food.value.clone().count() as u32);
        let cell = (food.script.get(self.placed as usize).copied())
            .filter(|&cell| self.is_free(cell))
            .or_else(|| self.pick(&mut stream, food.min_distance))
            .or_else(|| self.pick(&mut stream, 0));
        if let Some(cell) = cell {
            self.foods.push(Food::new(cell, value));
            self.placed += 1;
        }
    }

    fn settle_interval(&mut self) {
        self.interval = settled(&self.rules.speed, self.interval, self.score);
    }

    fn target(&self, direction: Direction) -> Result<Point, End> {
        let to = self.ground.next(self.body[0], direction).ok_or(End::Edge)?;
        let tail_leaves = self.rules.tail == Tail::Passable && self.body.len() == self.due;
        if self.ground.is_wall(to) {
            Err(End::Wall)
        } else if self.body[..self.body.len() - usize::from(tail_leaves)].contains(&to) {
            Err(End::Body)
        } else {
            Ok(to)
        }
    }

    fn ignores(&self, direction: Direction) -> bool {
        self.rules.reversal == Reversal::Ignored && self.heading == Some(direction.opposite())
    }

    pub fn safe_moves(&self) -> Directions {
        let is_safe =
            |&way: &_| self.end.is_none() && !self.ignores(way) && self.target(way).is_ok();
        Direction::ALL.into_iter().filter(is_safe).collect()
    }

    pub fn step(&mut self, input: Option<Direction>) {
        let direction = input.filter(|&way| !self.ignores(way)).or(self.heading);
        let (Some(direction), None) = (direction, self.end) else { return };
        self.steps += 1;
        self.heading = Some(direction);
        let head = match self.target(direction) {
            Ok(head) => head,
            Err(end) => return self.end = Some(end),
        };
        self.body.insert(0, head);
        let due_before = self.due;
        let ate = self.eat(head);
        let due = if self.rules.growth == Growth::NextStep { due_before } else { self.due };
        if self.body.len() > due {
            self.body.pop();
        }
        let goal = &self.rules.goal;
        if self.body.len() == self.open.len()
            || goal.score.is_some_and(|goal| self.score >= goal)
            || goal.length.is_some_and(|goal| self.body.len() >= goal as usize)
        {
            return self.end = Some(End::Won);
        }
        self.restock(ate);
    }

    fn eat(&mut self, head: Point) -> bool {
        let place = self.foods.iter().position(|food| food.at == head);
        if let Some(place) = place {
            self.score += u64::from(self.foods.remove(place).value);
            self.eaten += 1;
            self.due =
                (self.due + 1).min(self.rules.max_length.map_or(usize::MAX, |cap| cap as usize));
            self.interval -= i64::from(self.rules.speed.per_food_ms);
            self.interval -= i64::from(self.rules.speed.per_score_ms) * self.score as i64;
        }
        if let Some(bonus) = self.bonus.take_if(|bonus| bonus.at == head) {
            self.score += u64::from(bonus.steps_left);
        }
        self.settle_interval();
        place.is_some()
    }

    fn restock(&mut self, ate: bool) {
        let older = self.bonus.map(|bonus| Bonus::new(bonus.at, bonus.steps_left - 1));
        self.bonus = older.filter(|bonus| bonus.steps_left > 0);
        let (food, out) = (&self.rules.food, self.foods.len() as u32);
        let mut chance = stream(self.seed, 2, self.steps / 64);
        let draws = (0..=self.steps % 64).map(|_| below(&mut chance, food.one_in.max(1)));
        let lucky = food.one_in > 0 && draws.collect::<Vec<_>>().ends_with(&[0]);
        if out < food.min || (out < food.max.unwrap_or(food.min) && lucky) {
            self.add_food();
        }
        let every = u64::from(self.rules.bonus.every);
        if ate && every > 0 && self.eaten.is_multiple_of(every) && self.bonus.is_none() {
            let cell = self.pick(&mut stream(self.seed, 3, self.eaten / every), 0);
            self.bonus = cell.map(|cell| Bonus::new(cell, self.rules.bonus.steps));
        }
    }
}
