//! Plays one turn of the model, as "One turn" in `docs/arena.md` describes it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use snake_core::arena::Cause;
use snake_core::{Direction, Food, Growth, Point, Tail};

use super::{Death, MOST_LAYERS, Model, Snake};
use crate::arena::generate::Action;
use crate::ground::{below, settled, stream};

/// The stream of this purpose decides which side closes in.
const HAZARD_PURPOSE: u8 = 7;

impl Model {
    pub fn step(&mut self, actions: &[Action]) {
        self.turn += 1;
        let before = self.snakes.clone();
        for seat in self.living() {
            let cause = match actions[seat] {
                Action::Move(input) => self.move_snake(seat, input),
                Action::Forfeit => Some(Cause::BotError),
            };
            self.snakes[seat].death = cause.map(|cause| Death { cause, by: None });
        }
        for seat in self.living() {
            let head = self.snakes[seat].body[0];
            self.foods.retain(|food| food.at != head);
        }
        self.resolve_collisions(&before);
        self.hold_tails();
        if self.rules.refill_health {
            for seat in self.living() {
                self.snakes[seat].health = self.full_health();
            }
        }
        if self.rules.hazard.slime {
            self.leave_slime(&before);
        }
        self.spawn_food();
        self.close_in();
    }

    /// Moves one snake. If it dies whatever the others do, this returns the cause.
    fn move_snake(&mut self, seat: usize, input: Option<Direction>) -> Option<Cause> {
        let input = input.filter(|&direction| !self.ignores(seat, direction));
        let snake = &mut self.snakes[seat];
        let direction = input.or(snake.heading).unwrap_or(Direction::Up);
        snake.heading = Some(direction);
        let head = self.ground.next(snake.body[0], direction);
        let due_before_eating = snake.due_length;

        if let Some(&food) = self.foods.iter().find(|food| Some(food.at) == head) {
            self.eat(seat, food);
        } else if let Some(cause) = self.spend_health(seat, head) {
            return Some(cause);
        }
        let Some(head) = head else { return Some(Cause::Edge) };
        if !self.open.contains(&head) {
            return Some(Cause::Wall);
        }

        let snake = &mut self.snakes[seat];
        let due_length = match self.rules.growth {
            Growth::NextStep => due_before_eating,
            _ => snake.due_length,
        };
        snake.body.insert(0, head);
        snake.tail_left = if snake.body.len() > due_length { snake.body.pop() } else { None };
        None
    }

    fn eat(&mut self, seat: usize, food: Food) {
        self.snakes[seat].health = self.full_health();
        self.snakes[seat].due_length = (self.snakes[seat].due_length + 1).min(self.max_length());
        self.snakes[seat].score += u64::from(food.value);
        let score = self.snakes[seat].score;
        let speed = &self.rules.speed;
        let faster_by = speed.per_food_ms + speed.per_score_ms * score as u32;
        self.interval_ms = settled(speed, self.interval_ms - i64::from(faster_by), score);
    }

    /// Takes the health of a turn without food. If none is left, this returns the cause of death.
    fn spend_health(&mut self, seat: usize, head: Option<Point>) -> Option<Cause> {
        let layers = head.map_or(0, |head| self.layers(head));
        let damage = self.rules.hazard.damage * layers as i64;
        let full_health = self.full_health()?;
        let health = self.snakes[seat].health.as_mut()?;
        *health = (*health - 1 - damage).clamp(0, full_health);
        if *health > 0 {
            return None;
        }
        Some(if layers > 0 { Cause::Hazard } else { Cause::Starved })
    }

    /// Judges all living snakes together, and then takes every snake that is out off the board.
    fn resolve_collisions(&mut self, before: &[Snake]) {
        let movers = self.living();
        let deaths: Vec<_> = movers.iter().map(|&seat| self.collision(seat, before)).collect();
        for (seat, death) in movers.into_iter().zip(deaths) {
            self.snakes[seat].death = death;
        }
        for snake in &mut self.snakes {
            if snake.death.is_some() {
                snake.body.clear();
            }
        }
    }

    fn collision(&self, seat: usize, before: &[Snake]) -> Option<Death> {
        let snake = &self.snakes[seat];
        let head = snake.body[0];
        let hits_body_of = |owner: usize| {
            let other = &self.snakes[owner];
            let hits_solid_tail = self.rules.tail == Tail::Solid && other.tail_left == Some(head);
            let has_swapped =
                before[owner].body[0] == head && other.body[0] == before[seat].body[0];
            other.body[1..].contains(&head) || hits_solid_tail || has_swapped
        };
        let loses_to_head_of = |rival: usize| {
            let other = &self.snakes[rival];
            other.body[0] == head && other.due_length >= snake.due_length
        };

        // The sort is stable, so of equally long rivals the lowest seat comes first.
        let mut rivals = self.living();
        rivals.retain(|&rival| rival != seat);
        rivals.sort_by_key(|&rival| Reverse(self.snakes[rival].due_length));
        if hits_body_of(seat) {
            return Some(Death { cause: Cause::Body, by: None });
        }
        if let Some(&rival) = rivals.iter().find(|&&rival| hits_body_of(rival)) {
            return Some(Death { cause: Cause::Snake, by: Some(rival) });
        }
        let &rival = rivals.iter().find(|&&rival| loses_to_head_of(rival))?;
        Some(Death { cause: Cause::Head, by: Some(rival) })
    }

    pub(super) fn hold_tails(&mut self) {
        let max_length = self.max_length();
        if self.rules.trails_after.is_some_and(|turn| self.turn >= turn.into()) {
            for snake in &mut self.snakes {
                snake.due_length = snake.due_length.max(snake.body.len() + 1).min(max_length);
            }
        }
    }

    fn leave_slime(&mut self, before: &[Snake]) {
        for cell in BTreeSet::from_iter(self.hazards.clone()) {
            self.take_oldest_layer(cell);
        }
        for cell in self.ground.cells() {
            let has_head = self.snakes.iter().any(|snake| snake.body.first() == Some(&cell));
            for snake in before {
                let length = snake.body.len();
                if snake.body.last() == Some(&cell) && length == snake.due_length && !has_head {
                    let room = MOST_LAYERS - self.layers(cell);
                    self.hazards.extend(vec![cell; length.min(room)]);
                }
            }
        }
    }

    fn close_in(&mut self) {
        let every = u64::from(self.rules.hazard.every);
        if every == 0 || !self.turn.is_multiple_of(every) {
            return;
        }
        let side = below(&mut stream(self.seed, HAZARD_PURPOSE, self.turn), 4);
        let closeness_to_side = |cell: &Point| match Direction::ALL[side as usize] {
            Direction::Up => -cell.y,
            Direction::Right => cell.x,
            Direction::Down => cell.y,
            Direction::Left => -cell.x,
        };
        let mut cells = self.ground.cells();
        cells.retain(|cell| !self.hazards.contains(cell));
        let closest = cells.iter().map(closeness_to_side).max();
        cells.retain(|cell| Some(closeness_to_side(cell)) == closest);
        self.hazards.extend(cells);
    }
}
