//! The board as a graph, whose vertices are the open cells and whose edges are the moves.
//!
//! A cell is named by its row-major index. Wrapping edges and portals are edges like any other.

use alloc::vec::Vec;

use crate::bots::lanes::Spot;
use crate::{Board, Direction, Point, View};

/// This value stands for a neighbour or a link that is not there.
pub(super) const NONE: Spot = Spot::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Graph {
    width: u32,
    /// For each cell, this holds the neighbour in each direction, or [`NONE`].
    neighbours: Vec<[Spot; 4]>,
}

impl Graph {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            width: board.width().into(),
            neighbours: board.points().map(|at| open_neighbours(board, at)).collect(),
        }
    }

    /// Returns the number of cells, open or not.
    pub(crate) fn area(&self) -> usize {
        self.neighbours.len()
    }

    /// Returns the open cells.
    pub(super) fn cells(&self) -> impl Iterator<Item = Spot> {
        (0..self.area() as Spot).filter(|&cell| self.neighbours[cell as usize] != [NONE; 4])
    }

    #[inline]
    pub(crate) fn neighbours(&self, cell: Spot) -> impl Iterator<Item = Spot> + Clone + use<> {
        self.neighbours[cell as usize].into_iter().filter(|&to| to != NONE)
    }

    #[inline]
    pub(crate) fn are_neighbours(&self, a: Spot, b: Spot) -> bool {
        self.neighbours[a as usize].contains(&b)
    }

    /// Returns the cells of the open 2x2 block that has this top left cell, in clockwise order.
    pub(super) fn block_at(&self, top_left: Spot) -> Option<[Spot; 4]> {
        let top_right = top_left + 1;
        let bottom_left = top_left + self.width;
        let bottom_right = bottom_left + 1;
        let is_on_board =
            (bottom_right as usize) < self.area() && !top_right.is_multiple_of(self.width);
        let is_block = is_on_board
            && self.are_neighbours(top_left, top_right)
            && self.are_neighbours(top_right, bottom_right)
            && self.are_neighbours(bottom_right, bottom_left)
            && self.are_neighbours(bottom_left, top_left);
        if is_block { Some([top_left, top_right, bottom_right, bottom_left]) } else { None }
    }

    pub(crate) fn cell(&self, at: Point) -> Spot {
        at.y as u32 * self.width + at.x as u32
    }

    pub(crate) fn point(&self, cell: Spot) -> Point {
        Point::new((cell % self.width) as i32, (cell / self.width) as i32)
    }

    /// Returns the cells of the snake, from the tail to the head.
    pub(crate) fn body_cells(&self, view: View<'_>) -> Vec<Spot> {
        view.body().rev().map(|at| self.cell(at)).collect()
    }
}

/// Returns the open neighbour of a cell in each direction. Where two directions lead to the same
/// cell, as on a narrow board that wraps, only the first is kept.
fn open_neighbours(board: &Board, from: Point) -> [Spot; 4] {
    let mut neighbours = [NONE; 4];
    if !board.is_open(from) {
        return neighbours;
    }
    for direction in Direction::ALL {
        if let Some(to) = board.neighbour(from, direction)
            && to != from
            && board.is_open(to)
            && let Some(index) = board.index(to)
            && !neighbours.contains(&(index as Spot))
        {
            neighbours[direction as usize] = index as Spot;
        }
    }
    neighbours
}
