//! Scores a position of an arena for one snake.
//!
//! `territory.rs` finds the cells that each snake reaches first. It works on a `scene.rs`, which has
//! the board of `window.rs` and the `bodies.rs` as sets of `bits.rs`. `features.rs` describes the
//! position by those territories, and `network.rs` makes a score of the features, with the
//! `weights.rs` that self-play has found.

mod bits;
mod bodies;
pub(crate) mod features;
pub(crate) mod network;
mod scene;
mod territory;
#[cfg(test)]
mod tests;
mod weights;
mod window;

use crate::Wrap;
use crate::arena::{Arena, SeatSet};
use bodies::Bodies;
use features::Features;
use network::{MODES, Mode, Networks};
use scene::Scene;
use territory::Side;
use window::Window;

/// A snake with no rival in sight scores this, and the terms below. The networks cannot score it.
const ALONE: i32 = 4_000;
const PER_CELL_OF_LENGTH: i32 = 200;
const PER_CELL_OF_TERRITORY: i32 = 4;
const PER_MOVE_TO_FOOD: i32 = -9;
const PER_MISSING_CELL: i32 = -50;
const PER_POINT_OF_HUNGER: i32 = -20;
const SHUT_IN: i32 = -1_500;

/// Scores the positions of a search for one seat, and keeps its buffers from one to the next.
#[derive(Clone, Debug)]
pub(crate) struct Evaluator {
    networks: &'static [Networks; MODES],
    seat: usize,
    window: Window,
    bodies: Bodies,
    /// These rivals had their heads in the window at the root. The others are ignored.
    rivals_in_sight: SeatSet,
    length_at_root: u32,
}

impl Default for Evaluator {
    fn default() -> Self {
        Self::with_networks(&weights::NETWORKS)
    }
}

impl Evaluator {
    pub(crate) fn with_networks(networks: &'static [Networks; MODES]) -> Self {
        Self {
            networks,
            seat: 0,
            window: Window::default(),
            bodies: Bodies::default(),
            rivals_in_sight: SeatSet::default(),
            length_at_root: 0,
        }
    }

    /// Prepares for a search by a living seat.
    pub(crate) fn start(&mut self, root: &Arena, seat: usize) {
        self.seat = seat;
        self.length_at_root = root.snake(seat).due_length();
        self.window = Window::around(root.view(), root.snake(seat).head());
        self.bodies.start(&self.window, root);
        self.rivals_in_sight = SeatSet::default();
        for rival in root.living() {
            if rival != seat && self.window.contains(root.snake(rival).head()) {
                self.rivals_in_sight.insert(rival);
            }
        }
    }

    /// Counts the seat's territory in any later position of the search, in which it must be alive.
    /// That position becomes the root.
    pub(crate) fn cells_reached_first(&mut self, arena: &Arena) -> u32 {
        self.bodies.start(&self.window, arena);
        let scene = self.scene(0, arena);
        let us = side_of(self.seat);
        let mut seats = arena.living_set();
        seats.remove(self.seat);
        match seats.max_by_key(|&rival| arena.snake(rival).due_length()) {
            Some(leader) => scene.divide([us, Side { seats, leader }])[0].cells,
            None => scene.divide([us])[0].cells,
        }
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
            Some(features) => self.networks[mode_of(arena) as usize].score(&features),
            None => self.score_alone(self.scene(depth, arena)),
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
        let us = side_of(self.seat);
        let nearest = side_of(nearest);
        Some(match nearest_of(rivals) {
            None => Features::Duel(features::of_duel(scene, [us, nearest])),
            Some(leader) => {
                let rest = Side { seats: rivals, leader };
                Features::Crowd(features::of_crowd(scene, [us, nearest, rest]))
            }
        })
    }

    #[inline(never)]
    fn score_alone(&self, scene: Scene<'_>) -> i32 {
        let snake = scene.arena.snake(self.seat);
        let [territory] = scene.divide([side_of(self.seat)]);
        let moves_to_food = features::moves_to_food(scene.arena, snake, territory);
        let needed_cells = snake.length().min(self.window.floor_cells / 2);
        ALONE
            + PER_CELL_OF_LENGTH * snake.due_length().saturating_sub(self.length_at_root) as i32
            + PER_CELL_OF_TERRITORY * territory.cells as i32
            + PER_MOVE_TO_FOOD * moves_to_food as i32
            + PER_MISSING_CELL * needed_cells.saturating_sub(territory.cells) as i32
            + PER_POINT_OF_HUNGER * features::hunger(snake, moves_to_food) as i32
            + SHUT_IN * i32::from(territory.is_shut_in)
    }

    fn scene<'a>(&'a self, depth: usize, arena: &'a Arena) -> Scene<'a> {
        Scene { window: &self.window, bodies: &self.bodies, depth, arena }
    }
}

/// Tells which networks score a position.
#[inline]
pub fn mode_of(arena: &Arena) -> Mode {
    if arena.holds_tails() {
        Mode::Trails
    } else if arena.board().wrap() == Wrap::None {
        Mode::Walled
    } else {
        Mode::Wrapped
    }
}

fn side_of(seat: usize) -> Side {
    let mut seats = SeatSet::default();
    seats.insert(seat);
    Side { seats, leader: seat }
}
