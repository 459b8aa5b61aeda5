//! Keeps the hazards, which are cells that cost health, and closes them in from the sides.
//!
//! A cell can hold several *layers* of hazard, which together are a *stack*. A layer that goes
//! away *fades*.

use alloc::{collections::BTreeMap, vec::Vec};

use super::slime::{self, Deposit};
use super::{Arena, ArenaRules, MAX_SNAKES};
use crate::draws::{Purpose, Stream};
use crate::field::{Grid, Slot};
use crate::{Direction, Point};

/// A cell holds at most this many layers of hazard.
pub const MAX_HAZARD_LAYERS: u32 = u8::MAX as u32;

/// The hazards of an arena, both as a list and as a table that a turn can ask quickly.
#[derive(Default)]
pub(super) struct Hazards {
    /// A cell is listed once for each layer, and the oldest layer comes first.
    pub(super) cells: Vec<Point>,
    /// Each slot of the grid has its number of layers here. The table stays empty until the first
    /// hazard comes, so that a game without hazards has nothing to copy.
    layers: Vec<u8>,
    /// No stack has more layers than this.
    pub(super) deepest: u32,
    /// These layers have faded. The list is out of date while `LastTurn::faded_hazards` is 0.
    pub(super) faded: Vec<Point>,
    /// The snakes will leave this slime at the end of the turn. The list is empty between turns.
    pub(super) deposits: Vec<Deposit>,
}

impl Hazards {
    /// Removes all hazards.
    #[inline]
    pub(super) fn reset(&mut self, rules: &ArenaRules) {
        self.cells.clear();
        self.layers.clear();
        self.faded.clear();
        self.deepest = 0;
        if rules.config().has_hazards() {
            self.reserve(rules);
        }
    }

    /// Makes room for the hazards that the rules can bring, so that no turn allocates.
    #[inline(never)]
    fn reserve(&mut self, rules: &ArenaRules) {
        let area = rules.board().area();
        self.layers.reserve(rules.0.empty_grid().slots());
        if rules.config().hazard.slime {
            self.cells.reserve(area + slime::layers_to_reserve(area));
            self.faded.reserve(area);
            self.deposits.reserve(MAX_SNAKES);
        } else {
            self.cells.reserve(area);
        }
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self, rules: &ArenaRules) {
        self.reset(rules);
        if !source.layers.is_empty() {
            self.cells.extend_from_slice(&source.cells);
            self.layers.extend_from_slice(&source.layers);
            self.faded.extend_from_slice(&source.faded);
            self.deepest = source.deepest;
        }
    }

    /// Returns the number of layers on a slot.
    #[inline(always)]
    pub(super) fn layers_on(&self, slot: Slot) -> u32 {
        self.layers.get(slot as usize).map_or(0, |&layers| layers.into())
    }

    /// Tells whether there is a hazard on a slot.
    #[inline(always)]
    pub(super) fn covers(&self, slot: Slot) -> bool {
        self.layers.get(slot as usize).is_some_and(|&layers| layers > 0)
    }

    /// Adds a layer to a cell that is on the board and has room for it.
    fn push(&mut self, grid: &Grid, at: Point) {
        self.layers.resize(grid.slots(), 0);
        let layers = &mut self.layers[grid.slot(at) as usize];
        *layers += 1;
        self.deepest = self.deepest.max(u32::from(*layers));
        self.cells.push(at);
    }

    /// Takes the oldest layer of every stack, and lists those layers in `faded`.
    pub(super) fn fade_all(&mut self, grid: &Grid) {
        // A cell's count is set to 0 when its oldest layer is found, so its other layers are kept.
        // Those are counted again afterwards.
        self.faded.clear();
        self.cells.retain(|&at| {
            let is_oldest = core::mem::take(&mut self.layers[grid.slot(at) as usize]) > 0;
            if is_oldest {
                self.faded.push(at);
            }
            !is_oldest
        });
        for &at in &self.cells {
            self.layers[grid.slot(at) as usize] += 1;
        }
        self.deepest = self.deepest.saturating_sub(1);
    }
}

impl Arena {
    /// Adds a layer to a cell of the board, unless its stack is full.
    #[inline]
    pub(super) fn add_hazard_layer(&mut self, at: Point) {
        if self.hazard_layers(at) == MAX_HAZARD_LAYERS {
            return;
        }
        self.hazards.push(&self.grid, at);
        self.last_turn.new_hazards += 1;
        for seat in &mut self.seats {
            seat.cache.open_means_safe = false;
        }
    }

    /// Makes a cell of the board a hazard, unless it is one already.
    pub(super) fn add_hazard(&mut self, at: Point) {
        if !self.is_hazard(at) {
            self.add_hazard_layer(at);
        }
    }

    /// Takes the oldest layers of some cells, between turns. `counts` says how many each cell
    /// loses, which must be no more than it has.
    pub(super) fn remove_hazard_layers(&mut self, mut counts: BTreeMap<Point, u32>) {
        let hazards = &mut self.hazards;
        let first_new = hazards.cells.len() - self.last_turn.new_hazards as usize;
        hazards.faded.truncate(self.last_turn.faded_hazards as usize);
        let mut index = 0;
        hazards.cells.retain(|&at| {
            let is_new = index >= first_new;
            index += 1;
            let Some(count) = counts.get_mut(&at).filter(|count| **count > 0) else { return true };
            *count -= 1;
            hazards.layers[self.grid.slot(at) as usize] -= 1;
            // A layer that came and went since the last turn began is in no event.
            if is_new {
                self.last_turn.new_hazards -= 1;
            } else {
                hazards.faded.push(at);
            }
            false
        });
        self.last_turn.faded_hazards = hazards.faded.len() as u32;
        self.refresh_between_turns();
    }

    /// Lays the hazards that are drawn on the map.
    pub(super) fn lay_mapped_hazards(&mut self) {
        for index in 0..self.rules.config().mapped_hazards().len() {
            self.add_hazard(self.rules.config().mapped_hazards()[index]);
        }
    }

    /// Closes in one random side of the board, if `hazard.every` says that this is the turn for it.
    #[inline]
    pub(super) fn close_in_if_due(&mut self) {
        // If `every` is 0, there is no remainder, and no side ever closes.
        let every = self.rules.config().hazard.every;
        if self.turn().checked_rem(every.into()) == Some(0) {
            let mut stream = Stream::new(self.seed(), Purpose::Hazard, self.turn());
            let side = stream.below(Direction::ALL.len() as u32);
            self.close_side(Direction::ALL[side as usize]);
        }
    }

    /// Finds the row or column nearest to a side that still has a safe cell, and makes all of it
    /// hazard.
    #[cold]
    fn close_side(&mut self, side: Direction) {
        let (dx, dy) = side.offset();
        // This number is the same along a row or column, and grows toward the side.
        let line_of = |at: Point| at.x * dx + at.y * dy;
        let safe_cells = self.board().points().filter(|&at| !self.is_hazard(at));
        let Some(outermost) = safe_cells.map(line_of).max() else { return };
        for at in self.board().points() {
            if line_of(at) == outermost {
                self.add_hazard(at);
            }
        }
    }
}
