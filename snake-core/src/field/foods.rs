use alloc::vec::Vec;

use super::{Grid, Slot, Tile};
use crate::draws::{Purpose, Stream};
use crate::{Food, FoodRules, Point};

/// The foods that are out, and the place in the sequence of those to come.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Foods {
    /// Oldest first.
    pub(crate) out: Vec<Food>,
    drawn: u64,
}

impl Foods {
    /// Begins anew, with room for all that the rules allow, so that no step allocates.
    #[inline]
    pub(crate) fn reset(&mut self, rules: &FoodRules) {
        self.out.clear();
        self.out.reserve(rules.limit() as usize);
        self.drawn = 0;
    }

    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self, rules: &FoodRules) {
        self.reset(rules);
        self.out.extend_from_slice(&source.out);
        self.drawn = source.drawn;
    }

    pub(crate) fn count(&self) -> u32 {
        self.out.len() as u32
    }

    /// Strikes a food from the list, and gives its value. The eater takes over its cell.
    pub(crate) fn take(&mut self, at: Point) -> u32 {
        let place = self.out.iter().position(|food| food.at == at);
        place.map_or(0, |place| self.out.remove(place).value)
    }

    /// Places the next food of the seed: where the script says, or else where `pick` does.
    pub(crate) fn draw(
        &mut self,
        grid: &mut Grid,
        rules: &FoodRules,
        seed: u64,
        pick: impl FnOnce(&Grid, &mut Stream) -> Option<Slot>,
    ) -> Option<Food> {
        let mut stream = Stream::new(seed, Purpose::Food, self.drawn);
        let (low, high) = (*rules.value.start(), *rules.value.end());
        let value = low + stream.below(high - low + 1);
        let scripted = usize::try_from(self.drawn).ok().and_then(|index| rules.script.get(index));
        let slot = scripted
            .map(|&point| grid.slot(point))
            .filter(|&slot| grid[slot] == Tile::Free)
            .or_else(|| pick(grid, &mut stream))?;
        grid[slot] = Tile::Food;
        self.out.push(Food::new(grid.point(slot), value));
        self.drawn = self.drawn.wrapping_add(1);
        self.out.last().copied()
    }
}
