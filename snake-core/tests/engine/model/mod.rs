//! The slow model: a simple engine that follows `docs/rules.md` word for word, including the random
//! draws. The property tests compare the real engine with it after every step.

mod items;

use std::collections::BTreeSet;

use snake_core::*;

use crate::ground::{Ground, settled, stream};

/// The numbers that "The draws" in the rules gives to the streams.
mod purpose {
    pub const START: u8 = 0;
    pub const FOOD: u8 = 1;
    pub const CHANCE: u8 = 2;
    pub const BONUS: u8 = 3;
    pub const BRICKS: u8 = 10;
    pub const POISON: u8 = 11;
}

/// The state of one game, in ordinary lists and sets.
pub struct Model {
    rules: Config,
    seed: u64,
    open: BTreeSet<Point>,
    due_length: usize,
    foods_placed: u64,
    poisons_placed: u64,
    eaten: u64,
    pub ground: Ground,
    pub body: Vec<Point>,
    pub heading: Option<Direction>,
    pub foods: Vec<Food>,
    /// Each food that moves has its horizontal and its vertical direction here.
    pub drifts: Vec<[Direction; 2]>,
    pub poisons: Vec<Point>,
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
            seed,
            open: BTreeSet::new(),
            due_length: rules.start.length as usize,
            foods_placed: 0,
            poisons_placed: 0,
            eaten: 0,
            ground: Ground::new(rules),
            body: vec![],
            heading: rules.start.heading,
            foods: vec![],
            drifts: vec![],
            poisons: vec![],
            bonus: None,
            score: 0,
            steps: 0,
            interval: settled(&rules.speed, rules.speed.ms.into(), 0),
            end: None,
        };
        model.lay_snake();
        model.ground.add_portals(seed, &mut model.open, &model.body);
        for _ in 0..rules.food.min {
            model.add_food();
        }
        for _ in 0..rules.poison.count {
            model.add_poison();
        }
        model
    }

    /// Places the head, works out the open cells from it, and lays the body behind it.
    fn lay_snake(&mut self) {
        let head = match self.rules.start.at {
            StartAt::Cell(point) => point,
            StartAt::Centre => {
                Point::new(i32::from(self.rules.width) / 2, i32::from(self.rules.height) / 2)
            }
            _ => {
                self.open = self.ground.largest_region();
                self.pick(&mut stream(self.seed, purpose::START, 0), |_| true).unwrap()
            }
        };
        self.open = self.ground.region(head);
        self.body.push(head);
        if let Some(heading) = self.rules.start.heading
            && !self.rules.start.unfold
        {
            let mut behind = head.toward(heading.opposite());
            while self.body.len() < self.due_length && self.open.contains(&behind) {
                self.body.push(behind);
                behind = behind.toward(heading.opposite());
            }
        }
    }

    /// Returns the cell that a move leads to, or how that move would end the game.
    fn target(&self, direction: Direction) -> Result<Point, End> {
        let to = self.ground.next(self.body[0], direction).ok_or(End::Edge)?;
        let tail_leaves = self.rules.tail == Tail::Passable && self.body.len() == self.due_length;
        let solid_length = if tail_leaves { self.body.len() - 1 } else { self.body.len() };
        if self.ground.is_wall(to) {
            Err(End::Wall)
        } else if self.body[..solid_length].contains(&to) {
            Err(End::Body)
        } else {
            Ok(to)
        }
    }

    fn ignores(&self, direction: Direction) -> bool {
        self.rules.reversal == Reversal::Ignored && self.heading == Some(direction.opposite())
    }

    fn is_safe(&self, direction: Direction) -> bool {
        self.end.is_none() && !self.ignores(direction) && self.target(direction).is_ok()
    }

    pub fn safe_moves(&self) -> Directions {
        Direction::ALL.into_iter().filter(|&direction| self.is_safe(direction)).collect()
    }

    pub fn step(&mut self, input: Option<Direction>) {
        if self.end.is_some() {
            return;
        }
        let obeyed_input = input.filter(|&direction| !self.ignores(direction));
        let Some(direction) = obeyed_input.or(self.heading) else { return };
        self.steps += 1;
        let eaten_before = self.eaten;
        match self.target(direction) {
            Ok(head) => self.advance(direction, head),
            Err(_) if self.rules.harmless => self.free_if_trapped(),
            Err(end) => {
                self.heading = Some(direction);
                self.end = Some(end);
                return;
            }
        }
        if self.has_won() {
            self.end = Some(End::Won);
        } else if self.rules.time_limit == Some(self.steps) {
            self.end = Some(End::TimeUp);
        } else {
            let ate_food = self.eaten > eaten_before;
            self.age_items(ate_food);
            self.spawn_items(ate_food);
        }
    }

    fn has_won(&self) -> bool {
        let goal = &self.rules.goal;
        self.body.len() == self.open.len()
            || goal.score.is_some_and(|goal| self.score >= goal)
            || goal.length.is_some_and(|goal| self.body.len() >= goal as usize)
    }

    fn free_if_trapped(&mut self) {
        if !self.safe_moves().is_empty() {
            return;
        }
        if self.body.len() == 1 {
            self.heading = None;
        } else {
            self.body.pop();
            self.due_length = self.body.len();
        }
    }

    fn advance(&mut self, direction: Direction, head: Point) {
        self.heading = Some(direction);
        self.body.insert(0, head);
        let due_before_meal = self.due_length;
        self.eat_food(head);
        if let Some(bonus) = self.bonus.take_if(|bonus| bonus.at == head) {
            self.score += u64::from(bonus.steps_left);
        }
        self.interval = settled(&self.rules.speed, self.interval, self.score);

        let grows_late = self.rules.growth == Growth::NextStep;
        let due_length = if grows_late { due_before_meal } else { self.due_length };
        if self.body.len() > due_length {
            self.body.pop();
        }
        self.eat_poison(head);
    }

    /// Eats the food under the head, if there is one.
    fn eat_food(&mut self, head: Point) {
        let Some(index) = self.foods.iter().position(|food| food.at == head) else { return };
        let food = self.foods.remove(index);
        if self.rules.food.moves_every > 0 {
            self.drifts.remove(index);
        }
        self.score += u64::from(food.value);
        self.eaten += 1;
        self.due_length += 1;
        if let Some(max_length) = self.rules.max_length {
            self.due_length = self.due_length.min(max_length as usize);
        }
        self.interval -= i64::from(self.rules.speed.per_food_ms);
        self.interval -= i64::from(self.rules.speed.per_score_ms) * self.score as i64;
    }

    /// Eats the poison under the head, if there is one.
    fn eat_poison(&mut self, head: Point) {
        if !self.poisons.contains(&head) {
            return;
        }
        self.poisons.retain(|&cell| cell != head);
        self.score = self.score.saturating_sub(self.rules.poison.cost.into());
        self.due_length = self.due_length.saturating_sub(self.rules.poison.shrink as usize).max(1);
        self.body.truncate(self.due_length);
    }
}
