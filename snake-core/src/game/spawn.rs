//! Where and when food and bonuses appear.

use super::{Bonus, Event, Events, Food, Game};
use crate::draws::{Purpose, Stream};
use crate::field::Tile;

impl Game {
    /// The last part of a step: the bonus runs down, then a food and a bonus may appear.
    pub(super) fn restock(&mut self, ate_food: bool, events: &mut Events) {
        if let Some(bonus) = &mut self.state.bonus {
            bonus.steps_left -= 1;
            if bonus.steps_left == 0 {
                self.grid.put(bonus.at, Tile::Free);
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
        self.state.bonus.is_some() || self.foods.count() < wanted
    }

    fn food_is_due(&mut self) -> bool {
        let (rules, out) = (&self.rules.config().food, self.foods.count());
        out < rules.min
            || (out < rules.limit()
                && rules.one_in > 0
                && self.chance.comes_up(self.state.seed, self.state.steps, rules.one_in))
    }

    pub(super) fn place_food(&mut self) -> Option<Food> {
        let taken = self.length() + self.foods.count() + u32::from(self.state.bonus.is_some());
        if taken >= self.rules.board().open_cells() {
            return None;
        }
        let (rules, head) = (&self.rules.config().food, self.head());
        let mut stream = Stream::new(self.state.seed, Purpose::Food, self.foods.drawn);
        self.foods.draw(&mut self.grid, rules, &mut stream, |grid, stream| {
            grid.pick_away(stream, head, rules.min_distance).or_else(|| grid.pick(stream))
        })
    }

    fn place_bonus_if_due(&mut self) -> Option<Bonus> {
        let rules = &self.rules.config().bonus;
        let (eaten, every) = (self.state.foods_eaten, u64::from(rules.every));
        if eaten.checked_rem(every) != Some(0) || self.state.bonus.is_some() {
            return None;
        }
        let mut stream = Stream::new(self.state.seed, Purpose::Bonus, eaten / every);
        let slot = self.grid.pick(&mut stream)?;
        self.grid[slot] = Tile::Bonus;
        self.state.bonus = Some(Bonus::new(self.grid.point(slot), rules.steps));
        self.state.bonus
    }
}
