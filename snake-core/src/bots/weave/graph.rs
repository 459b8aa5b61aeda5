use alloc::vec::Vec;

use crate::bots::lanes::Spot;
use crate::{Board, Direction, Point};

/// Stands for a neighbour or a link that is not there.
pub(super) const NONE: Spot = Spot::MAX;

/// The open cells of a board, and the moves between them.
#[derive(Clone, Debug)]
pub(in crate::bots) struct Graph {
    width: u32,
    /// By direction. Of two moves that lead to one cell, only the first is here.
    moves: Vec<[Spot; 4]>,
}

impl Graph {
    pub(super) fn new(board: &Board) -> Self {
        let moves = board.points().map(|from| {
            let mut moves = [NONE; 4];
            for way in Direction::ALL.into_iter().filter(|_| board.is_open(from)) {
                let to = board.neighbour(from, way).filter(|&to| to != from && board.is_open(to));
                let to = to.and_then(|to| board.index(to)).map_or(NONE, |index| index as Spot);
                moves[way as usize] = if moves.contains(&to) { NONE } else { to };
            }
            moves
        });
        Self { width: board.width().into(), moves: moves.collect() }
    }

    /// How many cells there are, open or not.
    pub(in crate::bots) fn area(&self) -> usize {
        self.moves.len()
    }

    /// The open cells.
    pub(super) fn cells(&self) -> impl Iterator<Item = Spot> {
        (0..self.area() as Spot).filter(|&cell| self.moves[cell as usize] != [NONE; 4])
    }

    #[inline]
    pub(in crate::bots) fn neighbours(
        &self,
        cell: Spot,
    ) -> impl Iterator<Item = Spot> + Clone + use<> {
        self.moves[cell as usize].into_iter().filter(|&to| to != NONE)
    }

    #[inline]
    pub(in crate::bots) fn are_neighbours(&self, a: Spot, b: Spot) -> bool {
        self.moves[a as usize].contains(&b)
    }

    /// The 2x2 block that has this cell at its top left, in order round it.
    pub(super) fn block_at(&self, cell: Spot) -> Option<[Spot; 4]> {
        let block = [cell, cell + 1, cell + 1 + self.width, cell + self.width];
        let is_inside = (block[2] as usize) < self.area() && !block[1].is_multiple_of(self.width);
        (is_inside && (0..4).all(|i| self.are_neighbours(block[i], block[(i + 1) % 4])))
            .then_some(block)
    }

    pub(in crate::bots) fn cell(&self, at: Point) -> Spot {
        at.y as u32 * self.width + at.x as u32
    }

    pub(in crate::bots) fn point(&self, cell: Spot) -> Point {
        Point::new((cell % self.width) as i32, (cell / self.width) as i32)
    }
}
