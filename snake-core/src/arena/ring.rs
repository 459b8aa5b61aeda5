//! Lays out Battlesnake's start on a square board.
//!
//! The *ring* is eight cells, each one cell in from the border: four near the corners, and four at
//! the middles of the sides. Each snake starts on one of them with a food close by, and one more
//! food lies in the centre.

use super::Arena;
use crate::draws::Stream;
use crate::field::{Grid, Slot, Tile};
use crate::{Point, StartAt};

const RING_CELLS: usize = 8;
/// The corners and the sides are two groups of this many cells.
const GROUP_CELLS: usize = 4;
/// A smaller square has no ring.
const SMALLEST_SIDE: u16 = 7;
/// On a square with a shorter side than this, only a few snakes get foods of their own.
const ROOMY_SIDE: i32 = 11;
/// With more snakes than this on such a small square, none gets a food of its own.
const FEW_SNAKES: usize = 4;
/// The offsets of a cell's diagonal neighbours are in row-major order.
const DIAGONALS: [(i32, i32); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

impl Arena {
    /// Tells whether the snakes start on the ring.
    pub(super) fn has_ring(&self) -> bool {
        let config = self.rules.config();
        let board = self.rules.board();
        config.start.at == StartAt::Battlesnake
            && config.width == config.height
            && config.width >= SMALLEST_SIDE
            && self.rules.snakes() <= RING_CELLS
            && board.open_cells() as usize == board.area()
    }

    /// Returns the cells of the ring, in the random order in which the seats take them.
    pub(super) fn draw_ring(&mut self) -> [Point; RING_CELLS] {
        let side = i32::from(self.rules.config().width);
        let near = 1;
        let middle = middle_of(side);
        let far = side - 2;
        let mut corners = [(near, near), (far, near), (near, far), (far, far)];
        let mut sides = [(middle, near), (near, middle), (far, middle), (middle, far)];
        self.stream.shuffle(&mut corners);
        self.stream.shuffle(&mut sides);
        let mut groups = [corners, sides];
        self.stream.shuffle(&mut groups);
        core::array::from_fn(|seat| groups[seat / GROUP_CELLS][seat % GROUP_CELLS].into())
    }

    /// Puts a food near each head and one in the centre, if `food.max` has room for them all.
    pub(super) fn lay_ring_foods(&mut self) {
        let rules = &self.rules.config().food;
        let side = i32::from(self.board().width());
        let is_crowded = side < ROOMY_SIDE && self.seats.len() > FEW_SNAKES;
        let fed_seats = if is_crowded { &[] } else { &self.seats[..] };
        if fed_seats.len() as u32 >= rules.limit() {
            return;
        }
        for seat in fed_seats {
            let head = self.grid.point(seat.snake.head);
            let pick = |grid: &Grid, stream: &mut Stream| pick_diagonal(grid, side, head, stream);
            self.foods.draw(&mut self.grid, rules, &mut self.stream, pick);
        }
        let centre = Point::new(middle_of(side), middle_of(side));
        let pick = |grid: &Grid, _: &mut Stream| grid.free_slot(centre).ok();
        self.foods.draw(&mut self.grid, rules, &mut self.stream, pick);
    }
}

fn middle_of(side: i32) -> i32 {
    (side - 1) / 2
}

/// Draws a free diagonal neighbour of a head that lies away from the centre, and is not a corner
/// of the board.
#[inline]
fn pick_diagonal(grid: &Grid, side: i32, head: Point, stream: &mut Stream) -> Option<Slot> {
    let is_outward = |from: i32, step: i32| (from - middle_of(side)) * step > 0;
    let is_on_border = |coordinate: i32| (coordinate == 0) | (coordinate == side - 1);
    let mut candidates = [0; DIAGONALS.len()];
    let mut count = 0;
    for (dx, dy) in DIAGONALS {
        let at = Point::new(head.x + dx, head.y + dy);
        let leads_outward = is_outward(head.x, dx) | is_outward(head.y, dy);
        let is_corner = is_on_border(at.x) & is_on_border(at.y);
        // The ring is one cell in from the border, so every diagonal is on the board. Each is written
        // down, and counts only if it is eligible, since a branch on that cannot be predicted.
        let slot = grid.slot(at);
        candidates[count] = slot;
        count += usize::from(leads_outward & !is_corner & (grid[slot] == Tile::Free));
    }
    if count == 0 {
        return None;
    }
    Some(candidates[stream.below(count as u32) as usize])
}
