//! Decides when and where foods, bonuses, poisons and walls appear.
//!
//! This is the last part of a step. "The draws" in `docs/rules.md` fixes the order of the random
//! numbers, so a change to that order changes stored games.

use super::{Event, Events, Game};
use crate::draws::{Purpose, Stream};
use crate::field::{Slot, Tile};
use crate::{Bonus, Drift, Food, Point};

/// A new poison is at least this many moves from the head.
const POISON_CLEARANCE: u32 = 4;
/// A poison *guards* a food if it lies at this distance. It is near, but leaves every side open.
const GUARD_DISTANCE: u32 = 2;

impl Game {
    /// Returns `n` if a food would appear with a chance of 1 in `n`, were a step to end now.
    /// Returns `None` if no food can appear.
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// assert_eq!(Game::new(&Rules::preset("feast").unwrap(), 0).food_one_in(), Some(25));
    /// // The classic rules have one food at a time, and it is on the board already.
    /// assert_eq!(Game::new(&Rules::default(), 0).food_one_in(), None);
    /// ```
    pub fn food_one_in(&self) -> Option<u32> {
        let rules = &self.rules.config().food;
        let count = self.foods.count();
        let one_in = if count < rules.min { 1 } else { rules.one_in };
        let can_appear =
            one_in > 0 && count < rules.limit() && self.has_a_free_cell() && !self.is_over();
        if can_appear { Some(one_in) } else { None }
    }

    /// Returns the cells where the next food could appear, in row-major order. All are equally
    /// likely. [`step_without_draws`](Self::step_without_draws) has an example.
    pub fn food_cells(&self) -> impl Iterator<Item = Point> + Clone {
        let rules = &self.rules.config().food;
        let scripted = self.foods.scripted(&self.grid, rules);
        let fits_script = move |&slot: &Slot| scripted.is_none() || scripted == Some(slot);
        let cells = self.grid.free_slots().filter(fits_script).map(|slot| self.grid.point(slot));

        // The minimum distance applies only if some cell meets it.
        let head = self.head();
        let is_far = move |at: Point| at.distance(head) >= rules.min_distance;
        let has_far_cell = cells.clone().any(is_far);
        cells.filter(move |&at| !has_far_cell || is_far(at))
    }

    fn has_a_free_cell(&self) -> bool {
        let items = self.foods().len() + self.poisons().len() + usize::from(self.bonus().is_some());
        self.length() + (items as u32) < self.board().open_cells()
    }

    /// Places whatever is due at the end of a step, at most one of each kind.
    pub(super) fn spawn_items(&mut self, ate_food: bool, events: &mut Events) {
        if let Some(food) = self.place_food_if_due() {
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

    /// Tells whether an item could expire or appear in a step that eats nothing.
    pub(super) fn has_pending_items(&self) -> bool {
        let rules = &self.rules.config().food;
        let wanted_foods = if rules.one_in > 0 { rules.limit() } else { rules.min };
        self.state.bonus.is_some() || self.foods.count() < wanted_foods || self.lacks_poison()
    }

    fn place_food_if_due(&mut self) -> Option<Food> {
        let one_in = self.food_one_in()?;
        let is_due = one_in == 1 || self.chance.comes_up(self.state.seed, self.state.steps, one_in);
        if is_due { self.place_food() } else { None }
    }

    /// Places the next food of the seed, if a cell is free.
    pub(super) fn place_food(&mut self) -> Option<Food> {
        if !self.has_a_free_cell() {
            return None;
        }
        let rules = &self.rules.config().food;
        let head = self.head();
        let mut stream = Stream::new(self.state.seed, Purpose::Food, self.foods.drawn);
        let food = self.foods.draw(&mut self.grid, rules, &mut stream, |grid, stream| {
            if let Some(far) = grid.pick_away(stream, head, rules.min_distance) {
                return Some(far);
            }
            grid.pick(stream)
        })?;
        if rules.moves_every > 0 {
            let index = stream.below(Drift::VARIANTS.len() as u32);
            self.extras.drifts.push(Drift::VARIANTS[index as usize]);
        }
        Some(food)
    }

    fn place_bonus_if_due(&mut self) -> Option<Bonus> {
        if self.bonus().is_some() {
            return None;
        }
        let rules = &self.rules.config().bonus;
        let mut stream = self.stream_if_nth_food(rules.every, Purpose::Bonus)?;
        let slot = self.grid.pick(&mut stream)?;
        self.grid[slot] = Tile::Bonus;
        self.state.bonus = Some(Bonus::new(self.grid.point(slot), rules.steps));
        self.state.bonus
    }

    fn lacks_poison(&self) -> bool {
        self.poisons().len() < self.rules.config().poison.count as usize
    }

    /// Places a poison if there are too few. None appears while there is no food on the board.
    pub(super) fn place_poison_if_due(&mut self) -> Option<Point> {
        if !self.lacks_poison() || !self.has_a_free_cell() {
            return None;
        }
        let newest_food = self.foods().last()?.at;
        let slot = self.pick_poison_slot(newest_food)?;
        let at = self.grid.point(slot);
        self.grid[slot] = Tile::Poison;
        self.extras.poisons.push(at);
        self.extras.poisons_drawn = self.extras.poisons_drawn.wrapping_add(1);
        Some(at)
    }

    /// Picks a cell away from the head. It prefers one that guards `food`, unless a poison already
    /// guards it.
    fn pick_poison_slot(&self, food: Point) -> Option<Slot> {
        let board = self.board();
        let head = self.head();
        let is_far = |at| board.distance(head, at) >= POISON_CLEARANCE;
        let guards_food = |at: Point| at.distance(food) == GUARD_DISTANCE;
        let is_guarded = self.poisons().iter().any(|&at| guards_food(at));
        let mut stream = Stream::new(self.seed(), Purpose::Poison, self.extras.poisons_drawn);
        if !is_guarded
            && let Some(slot) = self.grid.pick_if(&mut stream, |at| guards_food(at) && is_far(at))
        {
            return Some(slot);
        }
        self.grid.pick_if(&mut stream, is_far)
    }

    fn place_wall_if_due(&mut self) -> Option<Point> {
        let rules = &self.rules.config().bricks;
        let mut stream = self.stream_if_nth_food(rules.every, Purpose::Bricks)?;
        let board = self.board();
        let head = self.head();
        let is_eligible =
            |at| board.distance(head, at) >= rules.min_distance && board.is_clear_around(at);
        let slot = self.grid.pick_if(&mut stream, is_eligible)?;
        let at = self.grid.point(slot);
        self.terrain.put_wall(&self.rules, &mut self.grid, at).ok()?;
        Some(at)
    }

    /// Returns the stream for something that comes with every `n`-th food, if the food that was
    /// just eaten is such a food. An `n` of 0 means never.
    fn stream_if_nth_food(&self, n: u32, purpose: Purpose) -> Option<Stream> {
        let n = u64::from(n);
        let eaten = self.foods_eaten();
        if n == 0 || !eaten.is_multiple_of(n) {
            return None;
        }
        Some(Stream::new(self.seed(), purpose, eaten / n))
    }
}
