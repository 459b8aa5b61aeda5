//! A plain, slow engine that follows `docs/rules.md` word for word, draws included.

mod things;

use std::collections::BTreeSet;

use snake_core::*;

use crate::ground::{Ground, settled, stream};

pub struct Model {
    rules: Config,
    seed: u64,
    open: BTreeSet<Point>,
    due: usize,
    foods_placed: u64,
    poisons_placed: u64,
    eaten: u64,
    pub ground: Ground,
    pub body: Vec<Point>,
    pub heading: Option<Direction>,
    pub foods: Vec<Food>,
    /// For each food that moves: its way across, and its way up or down.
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
            due: rules.start.length as usize,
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
        let head = match rules.start.at {
            StartAt::Cell(point) => point,
            StartAt::Centre => Point::new(i32::from(rules.width) / 2, i32::from(rules.height) / 2),
            _ => {
                model.open = model.ground.largest_region();
                model.pick(&mut stream(seed, 0, 0), |_| true).unwrap()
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
        model.ground.add_portals(seed, &mut model.open, &model.body);
        (0..rules.food.min).for_each(|_| model.add_food());
        (0..rules.poison.count).for_each(|_| model.add_poison());
        model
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
        let eaten_before = self.eaten;
        match self.target(direction) {
            Ok(head) => self.advance(direction, head),
            Err(_) if self.rules.harmless => self.loosen(),
            Err(end) => return (self.heading, self.end) = (Some(direction), Some(end)),
        }
        let goal = &self.rules.goal;
        if self.body.len() == self.open.len()
            || goal.score.is_some_and(|goal| self.score >= goal)
            || goal.length.is_some_and(|goal| self.body.len() >= goal as usize)
        {
            self.end = Some(End::Won);
        } else if self.rules.time_limit == Some(self.steps) {
            self.end = Some(End::TimeUp);
        } else {
            self.let_time_pass(self.eaten > eaten_before);
            self.restock(self.eaten > eaten_before);
        }
    }

    fn loosen(&mut self) {
        if self.safe_moves().is_empty() && self.body.len() == 1 {
            self.heading = None;
        } else if self.safe_moves().is_empty() {
            self.body.pop();
            self.due = self.body.len();
        }
    }

    fn advance(&mut self, direction: Direction, head: Point) {
        self.heading = Some(direction);
        self.body.insert(0, head);
        let due_before = self.due;
        self.eat(head);
        let due = if self.rules.growth == Growth::NextStep { due_before } else { self.due };
        if self.body.len() > due {
            self.body.pop();
        }
        if self.poisons.contains(&head) {
            self.poisons.retain(|&cell| cell != head);
            self.score = self.score.saturating_sub(self.rules.poison.cost.into());
            self.due = self.due.saturating_sub(self.rules.poison.shrink as usize).max(1);
            self.body.truncate(self.due);
        }
    }

    fn eat(&mut self, head: Point) {
        if let Some(place) = self.foods.iter().position(|food| food.at == head) {
            self.score += u64::from(self.foods.remove(place).value);
            if self.rules.food.moves_every > 0 {
                self.drifts.remove(place);
            }
            self.eaten += 1;
            self.due =
                (self.due + 1).min(self.rules.max_length.map_or(usize::MAX, |cap| cap as usize));
            self.interval -= i64::from(self.rules.speed.per_food_ms);
            self.interval -= i64::from(self.rules.speed.per_score_ms) * self.score as i64;
        }
        if let Some(bonus) = self.bonus.take_if(|bonus| bonus.at == head) {
            self.score += u64::from(bonus.steps_left);
        }
        self.interval = settled(&self.rules.speed, self.interval, self.score);
    }
}
