//! Works out which foods and layers of hazard a log's board has gained or lost.
//!
//! Battlesnake's maps add and remove hazards as they like, so we take those from the log.

use alloc::collections::BTreeMap;

use crate::arena::{Arena, ArenaPosition, Placed};
use crate::{Cell, Point};

/// Returns what must be placed on our arena so that it has the foods and hazards that are shown.
pub(super) fn missing_items(arena: &Arena, shown: &ArenaPosition) -> Placed {
    let mut placed = Placed { turn: shown.turn, ..Placed::default() };
    let mut shown_foods = Tally::default();
    for food in &shown.foods {
        if shown_foods.add(food.at) == 1 && arena.cell(food.at) != Cell::Food {
            placed.foods.push(food.at);
        }
    }

    let mut shown_layers = Tally::default();
    for &at in &shown.hazards {
        let layer = shown_layers.add(at);
        if layer > arena.hazard_layers(at) {
            let list = if layer == 1 { &mut placed.hazards } else { &mut placed.stacked };
            list.push(at);
        }
    }
    let mut our_layers = Tally::default();
    for &at in arena.hazards() {
        if our_layers.add(at) > shown_layers.count(at) {
            placed.faded.push(at);
        }
    }
    placed
}

/// Returns a cell whose layers of hazard this changes, if there is one.
pub(super) fn first_changed_hazard(placed: &Placed) -> Option<Point> {
    placed.faded.iter().chain(&placed.hazards).chain(&placed.stacked).next().copied()
}

/// Counts how often each cell was seen.
#[derive(Default)]
struct Tally(BTreeMap<Point, u32>);

impl Tally {
    /// Counts a cell once more, and returns its new count.
    fn add(&mut self, at: Point) -> u32 {
        let count = self.0.entry(at).or_insert(0);
        *count += 1;
        *count
    }

    fn count(&self, at: Point) -> u32 {
        self.0.get(&at).copied().unwrap_or(0)
    }
}
