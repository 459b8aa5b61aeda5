//! Decides when and where food appears during a game.

use super::Arena;
use super::seat::Seat;
use super::seat_set::SeatSet;
use crate::draws::Stream;
use crate::field::{Grid, Slot};
use crate::{FoodRules, Point};

/// A cell at this distance from a head is the nearest that is not beside it.
const NOT_BESIDE: u32 = 2;

impl Arena {
    /// Returns the cells where the next food could appear now, in row-major order. Each is as
    /// likely as the others.
    ///
    /// To search exactly, play a turn with [`step_without_draws`](Self::step_without_draws), and
    /// then try [`put_food`](Self::put_food) on each of these cells.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// arena.take_food(arena.foods()[0].at)?;
    /// let mut without_draws = arena.clone();
    /// without_draws.step_without_draws(&[None, None]);
    /// arena.step(&[None, None]);
    /// let new_food = arena.foods()[2];
    /// assert!(without_draws.food_cells().any(|at| at == new_food.at));
    /// # Ok::<(), snake_core::PositionError>(())
    /// ```
    pub fn food_cells(&self) -> impl Iterator<Item = Point> + Clone {
        let rules = &self.rules.config().food;
        let heads = Heads { seats: &self.seats, living: self.state.living };
        let free_cells = self.grid.free_slots().map(|slot| self.grid.point(slot));
        let scripted = self.foods.scripted(&self.grid, rules).map(|slot| self.grid.point(slot));

        let mut distance = least_distance(rules);
        let is_far = |at| heads.are_away_from(&self.grid, at, rules.min_distance);
        if rules.min_distance > distance && free_cells.clone().any(is_far) {
            distance = rules.min_distance;
        }
        free_cells.filter(move |&at| match scripted {
            Some(only_cell) => at == only_cell,
            None => heads.are_away_from(&self.grid, at, distance),
        })
    }

    /// Adds the food that appears at the end of a turn.
    #[inline]
    pub(super) fn spawn_food(&mut self) {
        let rules = &self.rules.config().food;
        let count = self.foods.count();
        if count < rules.min {
            self.top_up_food(rules.min);
        } else if count < rules.limit() && chance_comes_up(rules, &mut self.stream) {
            self.top_up_food(count + 1);
        }
    }

    /// Draws foods until there are so many on the board, or no cell is left for one.
    #[inline(never)]
    pub(super) fn top_up_food(&mut self, count: u32) {
        let rules = &self.rules.config().food;
        let heads = Heads { seats: &self.seats, living: self.state.living };
        let pick = |grid: &Grid, stream: &mut Stream| heads.pick_food_cell(grid, rules, stream);
        while self.foods.count() < count {
            if self.foods.draw(&mut self.grid, rules, &mut self.stream, pick).is_none() {
                return;
            }
            self.last_turn.new_foods += 1;
        }
    }
}

/// Draws whether an extra food appears. A chance of 0 takes nothing from the stream.
#[inline(always)]
fn chance_comes_up(rules: &FoodRules, stream: &mut Stream) -> bool {
    let (hits, out_of) = if rules.one_in > 0 { (1, rules.one_in) } else { (rules.percent, 100) };
    hits > 0 && stream.below(out_of) < hits
}

/// Returns the distance from every head that a new food keeps, even on a crowded board.
fn least_distance(rules: &FoodRules) -> u32 {
    if rules.beside_heads { 0 } else { NOT_BESIDE }
}

/// The heads of the living snakes, from which new food keeps its distance.
#[derive(Clone, Copy)]
struct Heads<'a> {
    seats: &'a [Seat],
    living: SeatSet,
}

impl Heads<'_> {
    /// Tells whether every head is at least `distance` from a cell. Wrapping is not counted.
    #[inline]
    fn are_away_from(mut self, grid: &Grid, at: Point, distance: u32) -> bool {
        self.living.all(|seat| at.distance(grid.point(self.seats[seat].snake.head)) >= distance)
    }

    /// Draws a free cell at `food.min_distance` from the heads, or failing that a nearer one.
    #[inline]
    fn pick_food_cell(self, grid: &Grid, rules: &FoodRules, stream: &mut Stream) -> Option<Slot> {
        let least = least_distance(rules);
        if rules.min_distance > least
            && let Some(slot) = self.pick_away(grid, rules.min_distance, stream)
        {
            return Some(slot);
        }
        self.pick_away(grid, least, stream)
    }

    fn pick_away(self, grid: &Grid, distance: u32, stream: &mut Stream) -> Option<Slot> {
        grid.pick_if(stream, |at| self.are_away_from(grid, at, distance))
    }
}
