//! A plain, slow engine that follows `docs/rules.md` word for word, draws included.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::*;

pub struct Model {
    rules: Config,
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

fn below(stream: &mut ChaCha8Rng, bound: u32) -> u32 {
    loop {
        let product = u64::from(stream.next_u32()) * u64::from(bound);
        if product % (1 << 32) >= (1 << 32) % u64::from(bound) {
            return (product >> 32) as u32;
        }
    }
}

impl Model {
    pub fn new(rules: &Config, seed: u64) -> Self {
        let mut model = Self {
            rules: rules.clone(),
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
                let regions = model.cells().into_iter().rev().map(|cell| model.region(cell));
                model.open = regions.max_by_key(BTreeSet::len).unwrap();
                model.pick(&mut model.stream(0, 0), 0).unwrap()
            }
        };
        model.open = model.region(head);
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

    fn cells(&self) -> Vec<Point> {
        let (width, height) = (i32::from(self.rules.width), i32::from(self.rules.height));
        (0..width * height).map(|index| Point::new(index % width, index / width)).collect()
    }

    fn is_wall(&self, cell: Point) -> bool {
        self.rules.map.as_ref().is_some_and(|map| map.is_wall(cell))
    }

    fn next(&self, from: Point, direction: Direction) -> Option<Point> {
        let (width, height) = (i32::from(self.rules.width), i32::from(self.rules.height));
        let mut to = from.toward(direction);
        if matches!(self.rules.wrap, Wrap::Horizontal | Wrap::Both) {
            to.x = to.x.rem_euclid(width);
        }
        if matches!(self.rules.wrap, Wrap::Vertical | Wrap::Both) {
            to.y = to.y.rem_euclid(height);
        }
        ((0..width).contains(&to.x) && (0..height).contains(&to.y)).then_some(to)
    }

    fn region(&self, from: Point) -> BTreeSet<Point> {
        let (mut region, mut pending) = (BTreeSet::new(), vec![from]);
        while let Some(cell) = pending.pop() {
            if !self.is_wall(cell) && region.insert(cell) {
                pending.extend(Direction::ALL.iter().filter_map(|&way| self.next(cell, way)));
            }
        }
        region
    }

    fn is_free(&self, cell: Point) -> bool {
        self.open.contains(&cell)
            && !self.body.contains(&cell)
            && self.foods.iter().all(|food| food.at != cell)
            && self.bonus.is_none_or(|bonus| bonus.at != cell)
    }

    fn stream(&self, purpose: u8, number: u64) -> ChaCha8Rng {
        let key = [&self.seed.to_le_bytes()[..], &[purpose], &[0; 23]].concat();
        let mut stream = ChaCha8Rng::from_seed(key.try_into().unwrap());
        stream.set_stream(number);
        stream
    }

    fn pick(&self, stream: &mut ChaCha8Rng, distance: u32) -> Option<Point> {
        let far = |cell: Point| distance == 0 || cell.distance(self.body[0]) >= distance;
        let cells = self.cells();
        for _ in 0..32 {
            let cell = cells[below(stream, cells.len() as u32) as usize];
            if self.is_free(cell) && far(cell) {
                return Some(cell);
            }
        }
        let eligible: Vec<_> = cells.into_iter().filter(|&c| self.is_free(c) && far(c)).collect();
        (!eligible.is_empty()).then(|| eligible[below(stream, eligible.len() as u32) as usize])
    }

    fn add_food(&mut self) {
        let food = &self.rules.food;
        let mut stream = self.stream(1, self.placed);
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
        let speed = &self.rules.speed;
        for &(score, ms) in &speed.at_score {
            if self.score >= score {
                self.interval = self.interval.min(ms.into());
            }
        }
        self.interval = self.interval.max(speed.min_ms.min(speed.ms).into());
    }

    fn target(&self, direction: Direction) -> Result<Point, End> {
        let to = self.next(self.body[0], direction).ok_or(End::Edge)?;
        let tail_leaves = self.rules.tail == Tail::Passable && self.body.len() == self.due;
        if self.is_wall(to) {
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
        let mut chance = self.stream(2, self.steps / 64);
        let draws = (0..=self.steps % 64).map(|_| below(&mut chance, food.one_in.max(1)));
        let lucky = food.one_in > 0 && draws.collect::<Vec<_>>().ends_with(&[0]);
        if out < food.min || (out < food.max.unwrap_or(food.min) && lucky) {
            self.add_food();
        }
        let every = u64::from(self.rules.bonus.every);
        if ate && every > 0 && self.eaten.is_multiple_of(every) && self.bonus.is_none() {
            let cell = self.pick(&mut self.stream(3, self.eaten / every), 0);
            self.bonus = cell.map(|cell| Bonus::new(cell, self.rules.bonus.steps));
        }
    }
}
