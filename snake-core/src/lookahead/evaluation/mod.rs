//! Scores a position of an arena for one snake.
//!
//! `bits.rs` provides sets of cells. `window.rs` holds the board as such sets, `bodies.rs` holds the
//! snakes, and `scene.rs` joins the two for one position. From those, `territory.rs` finds the cells
//! that each snake reaches first. `features.rs` turns the territories into numbers, and `network.rs`
//! scores those with the weights in `weights/`. `alone.rs` scores a snake without a rival.
//! `simd/` has the arithmetic that `bits.rs` and `network.rs` spend their time on.

mod alone;
mod bits;
mod bodies;
pub(crate) mod features;
pub(crate) mod network;
mod scene;
mod simd;
mod territory;
#[cfg(test)]
mod tests;
pub(crate) mod weights;
mod window;

use crate::arena::{Arena, SeatSet};
use bodies::Bodies;
use features::Features;
use scene::Scene;
use territory::Side;
use weights::Weights;
use window::Window;

/// Scores the positions of a search for one seat, and keeps its buffers from one to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evaluator {
    weights: Weights,
    seat: usize,
    window: Window,
    bodies: Bodies,
    /// These rivals had their heads in the window at the root. The others are ignored.
    rivals_in_sight: SeatSet,
    length_at_root: u32,
}

impl Evaluator {
    #[cfg(feature = "tuning")]
    pub(crate) fn with_weights(weights: Weights) -> Self {
        Self { weights, ..Self::default() }
    }

    /// Prepares for a search by a living seat.
    pub(crate) fn start(&mut self, root: &Arena, seat: usize) {
        self.seat = seat;
        self.length_at_root = root.snake(seat).due_length();
        self.window = Window::around(root.view(), root.snake(seat).head());
        self.bodies.start(&self.window, root);
        self.rivals_in_sight = SeatSet::default();
        for rival in root.rivals_of(seat) {
            if self.window.contains(root.snake(rival).head()) {
                self.rivals_in_sight.insert(rival);
            }
        }
    }

    /// Counts the seat's territory in any later position of the search, in which it must be alive.
    /// That position becomes the root.
    pub(crate) fn cells_reached_first(&mut self, arena: &Arena) -> u32 {
        self.bodies.start(&self.window, arena);
        let scene = self.scene(0, arena);
        let us = Side::of(self.seat);
        let seats = arena.rivals_of(self.seat);
        match arena.longest_rival(self.seat) {
            Some(leader) => scene.divide([us, Side { seats, leader }])[0].cells,
            None => scene.divide([us])[0].cells,
        }
    }

    /// Tells whether the seat has rivals at the root, but can never meet any of them again.
    pub(crate) fn is_walled_apart(&self, root: &Arena) -> bool {
        let bodies_stay = root.holds_tails() && root.rules().config().max_length.is_none();
        let Some(leader) = self.rivals_in_sight.last() else { return false };
        if !bodies_stay || !self.window.has_all_of(root.board()) {
            return false;
        }
        // Each fill runs by itself, so their counts add up only if no cell is within reach of both.
        let cells_of = |seats| self.scene(0, root).divide([Side { seats, leader }])[0].cells;
        let ours = cells_of(Side::of(self.seat).seats);
        ours + cells_of(self.rivals_in_sight) == cells_of(root.living_set())
    }

    /// Notes the turn that leads from the position at `depth` to the next.
    #[inline]
    pub(crate) fn follow(&mut self, depth: usize, before: &Arena, after: &Arena) {
        self.bodies.follow(&self.window, depth, before, after);
    }

    /// Returns about how many times as long a score takes here as on 11x11.
    pub(crate) fn cost(&self) -> u32 {
        self.window.flood_cost()
    }

    /// Scores the position at `depth`, in which the seat's snake must be alive. Higher is better.
    pub(crate) fn score(&self, depth: usize, arena: &Arena) -> i32 {
        match self.features(depth, arena) {
            Some(features) => self.weights.networks_for(arena).score(&features),
            None => {
                let grown = arena.snake(self.seat).due_length().saturating_sub(self.length_at_root);
                alone::score(self.scene(depth, arena), self.seat, grown)
            }
        }
    }

    /// Describes the position at `depth`, or returns `None` if no rival is in sight.
    #[inline(always)]
    pub(crate) fn features(&self, depth: usize, arena: &Arena) -> Option<Features> {
        let scene = self.scene(depth, arena);
        let mut rivals = self.rivals_in_sight.shared_with(arena.living_set());
        let nearest_of =
            |seats: SeatSet| seats.min_by_key(|&rival| features::distance(arena, self.seat, rival));
        let nearest = nearest_of(rivals)?;
        rivals.remove(nearest);
        let us = Side::of(self.seat);
        let nearest = Side::of(nearest);
        Some(match nearest_of(rivals) {
            None => Features::Duel(features::of_duel(scene, [us, nearest])),
            Some(leader) => {
                let rest = Side { seats: rivals, leader };
                Features::Crowd(features::of_crowd(scene, [us, nearest, rest]))
            }
        })
    }

    fn scene<'a>(&'a self, depth: usize, arena: &'a Arena) -> Scene<'a> {
        Scene { window: &self.window, bodies: &self.bodies, depth, arena }
    }
}
