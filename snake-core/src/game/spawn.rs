//! Where and when food and bonuses appear.

use core::ops::Range;

use super::grid::{BONUS, FOOD, FREE, Slot};
use super::{Bonus, Event, Events, Food, Game};
use crate::Point;
use crate::draws::{Purpose, Stream};

/// Cells drawn from the whole board before the eligible ones are counted. The tries are the same
/// for every player on a seed, which is what gives them the same food.
const TRIES: u32 = 32;

impl Game {
    /// The last part of a step: the bonus runs down, then a food and a bonus may appear.
    pub(super) fn restock(&mut self, ate_food: bool, events: &mut Events) {
        if let Some(bonus) = &mut self.state.bonus {
            bonus.steps_left -= 1;
            if bonus.steps_left == 0 {
                self.grid.fill(self.grid.slot(bonus.at), FREE);
                events.push(Event::BonusExpired(bonus.at));
                self.state.bonus = None;
            }
        }
        if self.food_is_due()
            && let Some(food) = self.place_food()
        {
            events.push(Event::FoodAppeared(food));
        }
        if ate_food && let Some(bonus) = self.place_bonus_if_due() {
            events.push(Event::BonusAppeared(bonus));
        }
    }

    /// Whether `restock` could do anything after a step that eats nothing.
    pub(super) fn needs_restocking(&self) -> bool {
        let rules = &self.rules.config().food;
        let wanted = if rules.one_in > 0 { rules.limit() } else { rules.min };
        self.state.bonus.is_some() || (self.foods.len() as u32) < wanted
    }

    fn food_is_due(&mut self) -> bool {
        let (rules, out) = (&self.rules.config().food, self.foods.len() as u32);
        out < rules.min
            || (out < rules.limit()
                && rules.one_in > 0
                && self.chance.comes_up(self.state.seed, self.state.steps, rules.one_in))
    }

    fn has_free_cell(&self) -> bool {
        let items = self.foods.len() as u32 + u32::from(self.state.bonus.is_some());
        self.grid.length() + items < self.rules.board().open_cells()
    }

    pub(super) fn place_food(&mut self) -> Option<Food> {
        if !self.has_free_cell() {
            return None;
        }
        let rules = &self.rules.config().food;
        let number = self.state.foods_placed;
        let mut stream = Stream::new(self.state.seed, Purpose::Food, number);
        let (low, high) = (*rules.value.start(), *rules.value.end());
        let value = low + stream.below(high - low + 1);
        let scripted = usize::try_from(number).ok().and_then(|index| rules.script.get(index));
        let slot = scripted
            .map(|&point| self.grid.slot(point))
            .filter(|&slot| self.grid.content(slot) == FREE)
            .or_else(|| self.draw_cell(&mut stream, rules.min_distance))
            .or_else(|| self.draw_cell(&mut stream, 0))?;
        let food = Food::new(self.grid.point(slot), value);
        self.grid.fill(slot, FOOD);
        self.foods.push(food);
        self.state.foods_placed = number.wrapping_add(1);
        Some(food)
    }

    fn place_bonus_if_due(&mut self) -> Option<Bonus> {
        let rules = &self.rules.config().bonus;
        let (eaten, every) = (self.state.foods_eaten, u64::from(rules.every));
        if eaten.checked_rem(every) != Some(0) || self.state.bonus.is_some() {
            return None;
        }
        let mut stream = Stream::new(self.state.seed, Purpose::Bonus, eaten / every);
        let slot = self.draw_cell(&mut stream, 0)?;
        self.grid.fill(slot, BONUS);
        self.state.bonus = Some(Bonus::new(self.grid.point(slot), rules.steps));
        self.state.bonus
    }

    /// A uniform choice among the free cells at least `distance` from the head.
    pub(super) fn draw_cell(&self, stream: &mut Stream, distance: u32) -> Option<Slot> {
        let board = self.rules.board();
        let (width, head) = (u32::from(board.width()), self.head());
        for _ in 0..TRIES {
            let index = stream.below(board.area() as u32);
            let point = Point::new((index % width) as i32, (index / width) as i32);
            let slot = self.grid.slot(point);
            if self.grid.content(slot) == FREE && point.distance(head) >= distance {
                return Some(slot);
            }
        }
        let spans = self.spans_at_least(distance);
        let count = self.grid.count_free(spans.clone());
        if count == 0 {
            return None;
        }
        self.grid.select_free(spans, stream.below(count))
    }

    /// The runs of slots at least `distance` from the head, in row-major order: all that lies
    /// between the rows of the diamond around it.
    fn spans_at_least(&self, distance: u32) -> impl Iterator<Item = Range<Slot>> + Clone {
        let board = self.rules.board();
        let (width, height, head) = (board.width().into(), board.height().into(), self.head());
        let reach = distance.min(4096) as i32 - 1;
        let too_near = ((head.y - reach).max(0)..(head.y + reach + 1).min(height)).map(move |y| {
            let half = reach - (y - head.y).abs();
            let slot = |x: i32| self.grid.slot(Point::new(x.clamp(0, width), y));
            slot(head.x - half)..slot(head.x + half + 1)
        });
        let end = self.grid.slot(Point::new(0, height));
        too_near
            .chain(core::iter::once(end..end))
            .scan(0, |from, gap| Some(core::mem::replace(from, gap.end)..gap.start))
    }
}
