//! Where and when food appears.

use super::Arena;
use crate::draws::Stream;
use crate::field::{Grid, Slot};
use crate::{Food, Point, PositionError};

impl Arena {
    /// Adds a food, as if at the end of the last turn, and whatever `food.max` says.
    ///
    /// # Errors
    ///
    /// The cell is not free, or the value is 0.
    pub fn put_food(&mut self, food: Food) -> Result<(), PositionError> {
        self.foods.put(&mut self.grid, food).map(|()| self.last_turn.new_foods += 1)
    }

    #[inline]
    pub(super) fn restock(&mut self) {
        let (rules, out) = (&self.rules.config().food, self.foods.count());
        let (hits, chances) =
            if rules.one_in > 0 { (1, rules.one_in) } else { (rules.percent, 100) };
        if out < rules.min {
            self.top_up(rules.min);
        } else if out < rules.limit() && hits > 0 && self.luck.below(chances) < hits {
            self.top_up(out + 1);
        }
    }

    /// Draws foods until there are so many, or no cell is left for one.
    #[inline(never)]
    pub(super) fn top_up(&mut self, count: u32) {
        let (rules, seats, living) = (&self.rules.config().food, &self.seats, self.state.living);
        let pick = |grid: &Grid, stream: &mut Stream, distance: u32| -> Option<Slot> {
            let is_clear = |at: Point, seat: usize| {
                at.distance(grid.point(seats[seat].snake.head)) >= distance
            };
            grid.pick_if(stream, |at| { living }.all(|seat| is_clear(at, seat)))
        };
        let least = if rules.beside_heads { 0 } else { 2 };
        while self.foods.count() < count {
            let drawn = self.foods.draw(&mut self.grid, rules, &mut self.luck, |grid, stream| {
                let far =
                    (rules.min_distance > least).then(|| pick(grid, stream, rules.min_distance));
                far.flatten().or_else(|| pick(grid, stream, least))
            });
            if drawn.is_none() {
                return;
            }
            self.last_turn.new_foods += 1;
        }
    }
}
