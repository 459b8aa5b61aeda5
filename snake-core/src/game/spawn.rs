//! Where and when things appear.

use super::{Bonus, Drift, Event, Events, Food, Game};
use crate::Point;
use crate::draws::{Purpose, Stream};
use crate::field::Tile;

/// The fewest moves from the head to a new poison.
const POISON_CLEARANCE: u32 = 4;
/// How far a poison lies from the food that it guards: near, but never in the way of all four sides.
const GUARD_DISTANCE: u32 = 2;

impl Game {
    /// The chance that a food would appear now, at the end of a step: one in so many. `None` if
    /// none can.
    pub fn food_one_in(&self) -> Option<u32> {
        let (rules, out) = (&self.rules.config().food, self.foods.count());
        let one_in = if out < rules.min { 1 } else { rules.one_in };
        (one_in > 0 && out < rules.limit() && self.has_a_free_cell() && !self.is_over())
            .then_some(one_in)
    }

    /// Where the next food would appear, each cell as likely as the others, in row-major order.
    pub fn food_cells(&self) -> impl Iterator<Item = Point> + Clone {
        let (rules, head) = (&self.rules.config().food, self.head());
        let scripted = self.foods.scripted(&self.grid, rules);
        let free =
            self.grid.free_slots().filter(move |&slot| scripted.is_none_or(|only| slot == only));
        let cells = free.map(|slot| self.grid.point(slot));
        let is_far = move |at: Point| at.distance(head) >= rules.min_distance;
        let has_far = cells.clone().any(is_far);
        cells.filter(move |&at| !has_far || is_far(at))
    }

    fn has_a_free_cell(&self) -> bool {
        let items = self.foods().len() + self.poisons().len() + usize::from(self.bonus().is_some());
        self.length() + (items as u32) < self.board().open_cells()
    }

    /// The last part of a step.
    pub(super) fn restock(&mut self, ate_food: bool, events: &mut Events) {
        let (seed, steps) = (self.seed(), self.steps());
        if self
            .food_one_in()
            .is_some_and(|one_in| one_in == 1 || self.chance.comes_up(seed, steps, one_in))
            && let Some(food) = self.place_food()
        {
            events.push(Event::FoodAppeared(food));
        }
        if ate_food && let Some(bonus) = self.place_bonus_if_due() {
            events.push(Event::BonusAppeared(bonus));
        }
        if let Some(at) = self.place_poison_if_due() {
            events.push(Event::PoisonAppeared(at));
        }
        if ate_food && let Some(at) = self.place_wall_if_due() {
            events.push(Event::WallAppeared(at));
        }
    }

    /// Whether anything could run out or appear after a step that eats nothing.
    pub(super) fn needs_restocking(&self) -> bool {
        let rules = &self.rules.config().food;
        let wanted = if rules.one_in > 0 { rules.limit() } else { rules.min };
        self.state.bonus.is_some() || self.foods.count() < wanted || self.lacks_poison()
    }

    pub(super) fn place_food(&mut self) -> Option<Food> {
        if !self.has_a_free_cell() {
            return None;
        }
        let (rules, head) = (&self.rules.config().food, self.head());
        let mut stream = Stream::new(self.state.seed, Purpose::Food, self.foods.drawn);
        let food = self.foods.draw(&mut self.grid, rules, &mut stream, |grid, stream| {
            grid.pick_away(stream, head, rules.min_distance).or_else(|| grid.pick(stream))
        })?;
        if rules.moves_every > 0 {
            self.extras.drifts.push(Drift::VARIANTS[stream.below(4) as usize]);
        }
        Some(food)
    }

    fn lacks_poison(&self) -> bool {
        self.poisons().len() < self.rules.config().poison.count as usize
    }

    /// It guards the newest food, unless another does, or lies anywhere.
    pub(super) fn place_poison_if_due(&mut self) -> Option<Point> {
        let newest =
            self.foods().last().filter(|_| self.lacks_poison() && self.has_a_free_cell())?.at;
        let (board, head) = (self.board(), self.head());
        let mut stream = Stream::new(self.seed(), Purpose::Poison, self.extras.poisons_drawn);
        let is_clear = |at| board.distance(head, at) >= POISON_CLEARANCE;
        let guards = |at: Point| at.distance(newest) == GUARD_DISTANCE;
        let is_guarded = self.poisons().iter().any(|&at| guards(at));
        let guard =
            (!is_guarded).then(|| self.grid.pick_if(&mut stream, |at| guards(at) && is_clear(at)));
        let slot = guard.flatten().or_else(|| self.grid.pick_if(&mut stream, is_clear))?;
        self.grid[slot] = Tile::Poison;
        self.extras.poisons.push(self.grid.point(slot));
        self.extras.poisons_drawn = self.extras.poisons_drawn.wrapping_add(1);
        self.poisons().last().copied()
    }

    fn place_wall_if_due(&mut self) -> Option<Point> {
        let (rules, board, head) = (&self.rules.config().bricks, self.board(), self.head());
        let mut stream = self.stream_for_every(rules.every, Purpose::Bricks)?;
        let suits =
            |at| board.distance(head, at) >= rules.min_distance && board.is_clear_around(at);
        let at = self.grid.point(self.grid.pick_if(&mut stream, suits)?);
        self.terrain.put_wall(&self.rules, &mut self.grid, at).ok().map(|()| at)
    }

    /// The stream of something that comes with every n-th food, if the last one was such.
    fn stream_for_every(&self, every: u32, purpose: Purpose) -> Option<Stream> {
        let (eaten, every) = (self.foods_eaten(), u64::from(every));
        (eaten.checked_rem(every)? == 0).then(|| Stream::new(self.seed(), purpose, eaten / every))
    }

    fn place_bonus_if_due(&mut self) -> Option<Bonus> {
        let rules = &self.rules.config().bonus;
        let mut stream = self
            .stream_for_every(rules.every, Purpose::Bonus)
            .filter(|_| self.bonus().is_none())?;
        let slot = self.grid.pick(&mut stream)?;
        self.grid[slot] = Tile::Bonus;
        self.state.bonus = Some(Bonus::new(self.grid.point(slot), rules.steps));
        self.state.bonus
    }
}
