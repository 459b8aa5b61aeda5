use alloc::vec::Vec;

use super::{Grid, Slot, Tile};
use crate::draws::Stream;
use crate::{Food, FoodRules, PositionError};

/// The foods that are out, and the place in the sequence of those to come.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Foods {
    /// Oldest first.
    pub(crate) out: Vec<Food>,
    pub(crate) drawn: u64,
}

impl Foods {
    /// Begins anew, with room for the most that can be out, so that no step allocates.
    #[inline]
    pub(crate) fn reset(&mut self, most: u32) {
        self.out.clear();
        self.out.reserve(most as usize);
        self.drawn = 0;
    }

    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self, most: u32) {
        self.reset(most);
        self.out.extend_from_slice(&source.out);
        self.drawn = source.drawn;
    }

    /// Adds a food that was not drawn.
    pub(crate) fn put(&mut self, grid: &mut Grid, food: Food) -> Result<(), PositionError> {
        grid.put_item(food.at, food.value, Tile::Food)?;
        self.out.push(food);
        Ok(())
    }

    pub(crate) fn count(&self) -> u32 {
        self.out.len() as u32
    }

    /// The cell that the script has for the next food, if that is free.
    pub(crate) fn scripted(&self, grid: &Grid, rules: &FoodRules) -> Option<Slot> {
        let &at = rules.script.get(usize::try_from(self.drawn).ok()?)?;
        Some(grid.slot(at)).filter(|&slot| grid[slot] == Tile::Free)
    }

    /// Places the next food of the seed: where the script says, or else where `pick` does.
    pub(crate) fn draw(
        &mut self,
        grid: &mut Grid,
        rules: &FoodRules,
        stream: &mut Stream,
        pick: impl FnOnce(&Grid, &mut Stream) -> Option<Slot>,
    ) -> Option<Food> {
        let (low, high) = (*rules.value.start(), *rules.value.end());
        let value = low + stream.below(high - low + 1);
        let slot = self.scripted(grid, rules).or_else(|| pick(grid, stream))?;
        grid[slot] = Tile::Food;
        self.out.push(Food::new(grid.point(slot), value));
        self.drawn = self.drawn.wrapping_add(1);
        self.out.last().copied()
    }
}
