//! A plain, slow arena that follows `docs/arena.md` word for word, draws included.

mod start;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use snake_core::arena::Cause;
use snake_core::*;

use super::generate::Inputs;
use crate::ground::{Ground, below, settled, stream};

#[derive(Clone, Default)]
pub struct Snake {
    pub body: Vec<Point>,
    pub heading: Option<Direction>,
    pub due: usize,
    pub health: Option<i64>,
    pub score: u64,
    pub end: Option<(Cause, Option<usize>)>,
    left: Option<Point>,
}

pub struct Model {
    rules: Config,
    ground: Ground,
    seed: u64,
    luck: ChaCha8Rng,
    open: BTreeSet<Point>,
    placed: usize,
    turn: u64,
    pub snakes: Vec<Snake>,
    pub foods: Vec<Food>,
    pub hazards: Vec<Point>,
    pub interval: i64,
}

impl Model {
    fn living(&self) -> Vec<usize> {
        (0..self.snakes.len()).filter(|&seat| self.snakes[seat].end.is_none()).collect()
    }

    pub fn is_over(&self) -> bool {
        self.living().len() < self.snakes.len().min(2)
    }

    fn is_free(&self, cell: Point) -> bool {
        self.open.contains(&cell)
            && self.snakes.iter().all(|snake| !snake.body.contains(&cell))
            && self.foods.iter().all(|food| food.at != cell)
    }

    fn ignores(&self, seat: usize, way: Direction) -> bool {
        self.rules.reversal == Reversal::Ignored
            && self.snakes[seat].heading == Some(way.opposite())
    }

    fn has_food(&self, cell: Point) -> bool {
        self.foods.iter().any(|food| food.at == cell)
    }

    /// Whether a snake has a move that makes it longer in this very turn.
    fn can_grow_at_once(&self, seat: usize) -> bool {
        let snake = &self.snakes[seat];
        let eats = |way| self.ground.next(snake.body[0], way).is_some_and(|to| self.has_food(to));
        self.rules.growth == Growth::Immediate
            && self.rules.max_length != Some(snake.due as u32)
            && Direction::ALL.into_iter().any(|way| !self.ignores(seat, way) && eats(way))
    }

    pub fn safe_moves(&self, seat: usize) -> Directions {
        let blocks = |owner: usize, cell| {
            let snake = &self.snakes[owner];
            let gives_way = self.rules.tail == Tail::Passable
                && snake.body.len() >= snake.due.max(2)
                && (owner == seat || !self.can_grow_at_once(owner));
            snake.body[..snake.body.len() - usize::from(gives_way)].contains(&cell)
        };
        let kills = |cell| {
            let cost = 1 + i64::from(self.rules.hazard.damage);
            self.hazards.contains(&cell)
                && !self.has_food(cell)
                && self.snakes[seat].health.is_some_and(|health| health <= cost)
        };
        let is_safe = |&way: &Direction| {
            let to = self.ground.next(self.snakes[seat].body[0], way);
            to.is_some_and(|to| {
                self.open.contains(&to)
                    && !kills(to)
                    && !self.living().into_iter().any(|owner| blocks(owner, to))
            })
        };
        let is_in_play = !self.is_over() && self.snakes[seat].end.is_none();
        Direction::ALL
            .into_iter()
            .filter(|&way| is_in_play && !self.ignores(seat, way))
            .filter(is_safe)
            .collect()
    }

    pub fn step(&mut self, inputs: &Inputs) {
        self.turn += 1;
        let before = self.snakes.clone();
        for seat in self.living() {
            let end = inputs[seat].map_or_else(Some, |input| self.advance(seat, input));
            self.snakes[seat].end = end.map(|cause| (cause, None));
        }
        let movers = self.living();
        self.foods.retain(|food| movers.iter().all(|&seat| self.snakes[seat].body[0] != food.at));
        let ends: Vec<_> = movers.iter().map(|&seat| self.judge(seat, &before)).collect();
        movers.into_iter().zip(ends).for_each(|(seat, end)| self.snakes[seat].end = end);
        self.snakes
            .iter_mut()
            .filter(|snake| snake.end.is_some())
            .for_each(|snake| snake.body.clear());
        self.hold_tails();
        if self.rules.refill_health {
            for seat in self.living() {
                self.snakes[seat].health = self.rules.health.map(i64::from);
            }
        }
        self.restock();
        self.close_in();
    }

    fn advance(&mut self, seat: usize, input: Option<Direction>) -> Option<Cause> {
        let input = input.filter(|&way| !self.ignores(seat, way));
        let (rules, snake) = (&self.rules, &mut self.snakes[seat]);
        let way = input.or(snake.heading).unwrap_or(Direction::Up);
        let (head, due_before) = (self.ground.next(snake.body[0], way), snake.due);
        snake.heading = Some(way);
        let is_on_hazard = head.is_some_and(|head| self.hazards.contains(&head));
        if let Some(food) = self.foods.iter().find(|food| Some(food.at) == head) {
            (snake.health, snake.score) =
                (rules.health.map(i64::from), snake.score + u64::from(food.value));
            snake.due =
                (snake.due + 1).min(rules.max_length.map_or(usize::MAX, |cap| cap as usize));
            let ramp = rules.speed.per_food_ms + rules.speed.per_score_ms * snake.score as u32;
            self.interval = settled(&rules.speed, self.interval - i64::from(ramp), snake.score);
        } else if let Some(health) = &mut snake.health {
            *health =
                0.max(*health - 1 - if is_on_hazard { rules.hazard.damage.into() } else { 0 });
            if *health == 0 {
                return Some(if is_on_hazard { Cause::Hazard } else { Cause::Starved });
            }
        }
        let Some(head) = head else { return Some(Cause::Edge) };
        snake.body.insert(0, head);
        let due = if rules.growth == Growth::NextStep { due_before } else { snake.due };
        snake.left = if snake.body.len() > due { snake.body.pop() } else { None };
        self.ground.is_wall(head).then_some(Cause::Wall)
    }

    fn judge(&self, seat: usize, before: &[Snake]) -> Option<(Cause, Option<usize>)> {
        let (snakes, head) = (&self.snakes, self.snakes[seat].body[0]);
        let is_on_body = |&other: &usize| {
            snakes[other].body[1..].contains(&head)
                || (self.rules.tail == Tail::Solid && snakes[other].left == Some(head))
                || (before[other].body[0], snakes[other].body[0]) == (head, before[seat].body[0])
        };
        let is_on_head =
            |&other: &usize| snakes[other].body[0] == head && snakes[other].due >= snakes[seat].due;
        let others = || self.living().into_iter().filter(|&other| other != seat);
        let longest = |&other: &usize| (Reverse(snakes[other].due), other);
        if is_on_body(&seat) {
            Some((Cause::Body, None))
        } else if let Some(by) = others().filter(is_on_body).min_by_key(longest) {
            Some((Cause::Snake, Some(by)))
        } else {
            others().filter(is_on_head).min_by_key(longest).map(|by| (Cause::Head, Some(by)))
        }
    }

    fn hold_tails(&mut self) {
        let cap = self.rules.max_length.map_or(usize::MAX, |cap| cap as usize);
        if self.rules.trails_after.is_some_and(|turn| self.turn >= turn.into()) {
            self.snakes
                .iter_mut()
                .for_each(|snake| snake.due = snake.due.max(snake.body.len() + 1).min(cap));
        }
    }

    fn restock(&mut self) {
        let (food, out) = (self.rules.food.clone(), self.foods.len() as u32);
        let comes_up = |luck: &mut ChaCha8Rng| match (food.one_in, food.percent) {
            (0, 0) => false,
            (0, percent) => below(luck, 100) < percent,
            (one_in, _) => below(luck, one_in) == 0,
        };
        if out < food.min {
            self.top_up(food.min);
        } else if out < food.limit() && comes_up(&mut self.luck) {
            self.top_up(out + 1);
        }
    }

    fn top_up(&mut self, count: u32) {
        let least = if self.rules.food.beside_heads { 0 } else { 2 };
        let pick = |model: &Self, luck: &mut ChaCha8Rng, distance: u32| {
            let heads = || model.snakes.iter().filter_map(|snake| snake.body.first());
            model.ground.pick(luck, |cell| {
                model.is_free(cell) && heads().all(|head| head.distance(cell) >= distance)
            })
        };
        let wanted = self.rules.food.min_distance;
        let choose = |model: &Self, luck: &mut ChaCha8Rng| {
            let far = if wanted > least { pick(model, luck, wanted) } else { None };
            far.or_else(|| pick(model, luck, least))
        };
        while (self.foods.len() as u32) < count && self.add_food(choose) {}
    }

    fn add_food(&mut self, choose: impl Fn(&Self, &mut ChaCha8Rng) -> Option<Point>) -> bool {
        let (food, mut luck) = (&self.rules.food, self.luck.clone());
        let value = food.value.start() + below(&mut luck, food.value.clone().count() as u32);
        let scripted = food.script.get(self.placed).copied().filter(|&cell| self.is_free(cell));
        let cell = scripted.or_else(|| choose(self, &mut luck));
        self.foods.extend(cell.map(|cell| Food::new(cell, value)));
        (self.luck, self.placed) = (luck, self.placed + usize::from(cell.is_some()));
        cell.is_some()
    }

    fn close_in(&mut self) {
        let every = u64::from(self.rules.hazard.every);
        if every == 0 || !self.turn.is_multiple_of(every) {
            return;
        }
        let mut safe = self.ground.cells();
        safe.retain(|cell| !self.hazards.contains(cell));
        let side = Direction::ALL[below(&mut stream(self.seed, 7, self.turn), 4) as usize];
        self.hazards.extend(safe.iter().filter(|cell| !safe.contains(&cell.toward(side))));
    }
}
