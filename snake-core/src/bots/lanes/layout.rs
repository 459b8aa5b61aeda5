//! The lanes of one board as a table: for each cell, its two exits, its block and its face.
//!
//! The [parent module](super) has a diagram that explains those terms.

use alloc::vec::Vec;

use crate::{Cell, Direction, Point, View};

/// The number of a cell, a block or a face, so that one array can hold a value for each of them.
///
/// The cells come first, in row-major order. Then come [`Lanes::wall`] and [`Lanes::nowhere`],
/// then the blocks, and then the faces.
pub(crate) type Spot = u32;

/// One of the two lanes that lead out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// This exit leads to the next cell of the same block.
    Stay,
    /// This exit leads into another block.
    Leave,
}

impl Exit {
    pub(crate) const BOTH: [Self; 2] = [Self::Stay, Self::Leave];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Stay => Self::Leave,
            Self::Leave => Self::Stay,
        }
    }
}

/// The entry for one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Junction {
    /// These are the cells that the exits lead to, indexed by [`Exit`].
    pub(super) exits: [Spot; 2],
    pub(super) block: Spot,
    pub(super) face: Spot,
}

/// The corner that the lanes leave out on an odd by odd board, where no cycle has every cell.
///
/// The snake may pass through the corner in place of the cell diagonal to it. The lanes treat the
/// two as one cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpareCorner {
    pub(super) corner: Spot,
    pub(super) diagonal: Spot,
}

/// The lanes of one board, in one of its orientations.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    pub(super) width: u32,
    /// There is one junction for each cell, and a last one for [`wall`](Self::wall).
    pub(super) junctions: Vec<Junction>,
    pub(super) spot_count: usize,
    pub(super) cycle_length: u32,
    pub(super) spare_corner: Option<SpareCorner>,
}

impl Lanes {
    /// Returns the spot that a missing exit leads to. It counts as occupied for ever.
    #[inline]
    pub(crate) fn wall(&self) -> Spot {
        self.junctions.len() as Spot - 1
    }

    /// Returns a spot that the body never enters.
    pub(crate) fn nowhere(&self) -> Spot {
        self.wall() + 1
    }

    /// Returns the length of an array that has an entry for every [`Spot`].
    pub(crate) fn spot_count(&self) -> usize {
        self.spot_count
    }

    /// Returns the number of cells that lie on the lanes.
    pub(crate) fn cycle_length(&self) -> u32 {
        self.cycle_length
    }

    /// Tells whether the lanes leave out one corner, as they do on an odd by odd board.
    pub(crate) fn has_spare_corner(&self) -> bool {
        self.spare_corner.is_some()
    }

    /// Returns the cell that an exit leads to, or the [wall](Self::wall).
    #[inline]
    pub(crate) fn exit(&self, cell: Spot, exit: Exit) -> Spot {
        self.junctions[cell as usize].exits[exit as usize]
    }

    #[inline]
    pub(crate) fn block(&self, cell: Spot) -> Spot {
        self.junctions[cell as usize].block
    }

    #[inline]
    pub(crate) fn face(&self, cell: Spot) -> Spot {
        self.junctions[cell as usize].face
    }

    /// Returns the spots that the head occupies when it enters a cell: the cell, its block and
    /// its face.
    #[inline]
    pub(crate) fn spots_of(&self, cell: Spot) -> [Spot; 3] {
        let junction = &self.junctions[cell as usize];
        [cell, junction.block, junction.face]
    }

    /// Returns the *gate* of a move into `target`: the face that a staying move enters, or the
    /// block that a leaving move enters. The lane test asks whether the gate is free of body.
    #[inline]
    pub(crate) fn gate(&self, target: Spot, exit: Exit) -> Spot {
        match exit {
            Exit::Stay => self.face(target),
            Exit::Leave => self.block(target),
        }
    }

    /// Returns the exit that leads from one cell to another, if there is a lane between them.
    pub(crate) fn exit_between(&self, from: Spot, to: Spot) -> Option<Exit> {
        Exit::BOTH.into_iter().find(|&exit| self.exit(from, exit) == to)
    }

    /// Returns the cell at a point on the board. A spare corner counts as the cell diagonal to it.
    #[inline]
    pub(crate) fn cell(&self, point: Point) -> Spot {
        let cell = point.y as u32 * self.width + point.x as u32;
        match self.spare_corner {
            Some(spare) if cell == spare.corner => spare.diagonal,
            _ => cell,
        }
    }

    #[inline]
    pub(crate) fn point(&self, cell: Spot) -> Point {
        Point::new((cell % self.width) as i32, (cell / self.width) as i32)
    }

    /// Returns the safe move that takes the head to `target`, if there is one.
    ///
    /// Where a spare corner gives two such moves, the one with the better meal is taken.
    pub(crate) fn move_to(&self, view: View<'_>, target: Spot) -> Option<Direction> {
        let mut best_move = None;
        let mut best_meal = Meal::Nothing;
        for direction in view.safe_moves() {
            let Some(point) = view.board().neighbour(view.head(), direction) else { continue };
            if self.cell(point) != target {
                continue;
            }
            let meal = Meal::on(view.cell(point));
            if meal >= best_meal {
                best_move = Some(direction);
                best_meal = meal;
            }
        }
        best_move
    }
}

/// What there is to eat on a cell, from the least wanted to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Meal {
    Nothing,
    Bonus,
    Food,
}

impl Meal {
    fn on(cell: Cell) -> Self {
        match cell {
            Cell::Food => Self::Food,
            Cell::Bonus => Self::Bonus,
            _ => Self::Nothing,
        }
    }
}
