//! Draws random detours, which are the only changes that are made to a lap.
//!
//! A detour leaves the lap, passes through cells that are not on it, and joins it further on. The
//! stretch between its ends is dropped. A detour without cells of its own is a plain shortcut.
//!
//! ```text
//!   .   .   .         o > o > o
//!                ->   ^       v
//!   o > o > o         o   .   o
//! ```

use alloc::vec::Vec;
use core::mem::swap;

use super::lap::Lap;
use crate::bots::cycle_finder::Graph;
use crate::bots::lanes::Spot;
use crate::draws::Stream;

/// A detour has at most this many cells of its own.
const MAX_CELLS: usize = 32;

/// A walk draws its next cell up to this many times to get one off the lap. Without that bias, long
/// detours would hardly ever come up.
const DRAWS_PER_STEP: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Detour {
    /// The detour leaves the lap at this place.
    pub(super) from: usize,
    /// It joins the lap again at this later place.
    pub(super) to: usize,
    /// It passes through these cells in between.
    pub(super) cells: Vec<Spot>,
}

impl Detour {
    /// Returns the number of moves that the detour adds to the lap, which may be negative.
    pub(super) fn added_moves(&self) -> i32 {
        (self.from + self.cells.len() + 1) as i32 - self.to as i32
    }

    /// Becomes a random detour that starts at `cell` or passes through it. Tells whether that
    /// worked.
    pub(super) fn draw(&mut self, graph: &Graph, lap: &Lap, cell: Spot, rng: &mut Stream) -> bool {
        self.cells.clear();
        let Some([first, last]) = self.draw_ends(graph, lap, cell, rng) else { return false };
        // The head's cell is at both ends of the lap, and the nearer end is meant.
        let nearer =
            |place, other| if place == 0 && 2 * other > lap.len() { lap.len() } else { place };
        self.from = nearer(first, last);
        self.to = nearer(last, first);
        if self.from > self.to {
            swap(&mut self.from, &mut self.to);
            self.cells.reverse();
        }
        let changes_nothing = self.cells.is_empty() && self.to == self.from + 1;
        self.from < self.to && !changes_nothing
    }

    /// Fills in the cells, and returns the places beside the first and the last of them.
    fn draw_ends(
        &mut self,
        graph: &Graph,
        lap: &Lap,
        cell: Spot,
        rng: &mut Stream,
    ) -> Option<[usize; 2]> {
        if let Some(first) = lap.place(cell) {
            return Some([first, self.wander(graph, lap, cell, cell, rng)?]);
        }
        if lap.is_wall(cell) {
            return None;
        }
        self.cells.push(cell);
        let first = self.wander(graph, lap, cell, cell, rng)?;
        self.cells.reverse();
        Some([first, self.wander(graph, lap, cell, lap.cell(first), rng)?])
    }

    /// Walks at random from `at` until it meets the lap at a cell other than `other_end`, and
    /// returns that place. The cells on the way are added to the detour.
    fn wander(
        &mut self,
        graph: &Graph,
        lap: &Lap,
        mut at: Spot,
        other_end: Spot,
        rng: &mut Stream,
    ) -> Option<usize> {
        while self.cells.len() < MAX_CELLS {
            let is_available = |cell: &Spot| {
                *cell != other_end && !lap.is_wall(*cell) && !self.cells.contains(cell)
            };
            let mut choices = [0; 4];
            let mut count = 0;
            for cell in graph.neighbours(at).filter(is_available) {
                choices[count] = cell;
                count += 1;
            }
            if count == 0 {
                return None;
            }
            for _ in 0..DRAWS_PER_STEP {
                at = choices[rng.below(count as u32) as usize];
                if lap.place(at).is_none() {
                    break;
                }
            }
            if let Some(place) = lap.place(at) {
                return Some(place);
            }
            self.cells.push(at);
        }
        None
    }
}
