//! Keeps the list of foods on the board, and places new ones from the script or the seed.
//!
//! The *script* is the rule `food.script`, which fixes the cells of the first foods.

use alloc::vec::Vec;

use super::{Food, Grid, PositionError, Slot, Tile};
use crate::FoodRules;
use crate::draws::Stream;

/// The foods on the board, and the game's place in the sequence of foods to come.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Foods {
    /// These foods are on the board. The oldest comes first.
    pub(crate) out: Vec<Food>,
    /// This many foods have been drawn, so it is also the number of the next one.
    pub(crate) drawn: u64,
}

impl Foods {
    /// Empties the list, and reserves room for `capacity` foods so that no step allocates.
    #[inline]
    pub(crate) fn reset(&mut self, capacity: u32) {
        self.out.clear();
        self.out.reserve(capacity as usize);
        self.drawn = 0;
    }

    /// Becomes a copy of `source`, with room for `capacity` foods.
    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self, capacity: u32) {
        self.reset(capacity);
        self.out.extend_from_slice(&source.out);
        self.drawn = source.drawn;
    }

    /// Adds a food from a position or an edit. The sequence of drawn foods does not advance.
    pub(crate) fn put(&mut self, grid: &mut Grid, food: Food) -> Result<(), PositionError> {
        grid.put_item(food.at, food.value, Tile::Food)?;
        self.out.push(food);
        Ok(())
    }

    pub(crate) fn count(&self) -> u32 {
        self.out.len() as u32
    }

    /// Returns the cell that the script gives for the next food, if it gives one and that is free.
    pub(crate) fn scripted(&self, grid: &Grid, rules: &FoodRules) -> Option<Slot> {
        let index = usize::try_from(self.drawn).ok()?;
        let slot = grid.slot(*rules.script.get(index)?);
        if grid[slot] == Tile::Free { Some(slot) } else { None }
    }

    /// Draws the next food and places it where the script says, or else where `pick` says.
    /// Returns `None` if neither gives a cell.
    pub(crate) fn draw(
        &mut self,
        grid: &mut Grid,
        rules: &FoodRules,
        stream: &mut Stream,
        pick: impl FnOnce(&Grid, &mut Stream) -> Option<Slot>,
    ) -> Option<Food> {
        let lowest = *rules.value.start();
        let highest = *rules.value.end();
        let value = lowest + stream.below(highest - lowest + 1);
        let slot = self.scripted(grid, rules).or_else(|| pick(grid, stream))?;
        let food = Food::new(grid.point(slot), value);
        grid[slot] = Tile::Food;
        self.out.push(food);
        self.drawn = self.drawn.wrapping_add(1);
        Some(food)
    }
}
