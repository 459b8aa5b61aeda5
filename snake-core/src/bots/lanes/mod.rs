//! One-way lanes, on which a snake can tell in constant time whether a move keeps a win in reach.
//!
//! ```text
//!   a < a < b < b     Even rows run left, odd rows right, even columns down, odd columns up.
//!   v   ^   v   ^
//!   a > a > b > b     The letters are 2x2 *blocks*. Every cell has two exits: one *stays* in
//!   v   ^   v   ^     its block, and one *leaves* it.
//!   c < c < d < d
//!   v   ^   v   ^     A *face* is the 2x2 square where four blocks meet, here the middle one.
//!   c > c > d > d     The whole border is one face.
//! ```
//!
//! A Hamiltonian cycle on these lanes is the outline of a spanning tree of the blocks. Leaving
//! adds an edge to that tree, and staying rules one out. The body stays on some such cycle as long
//! as it never closes a loop of blocks and never cuts the blocks apart: see [`Releases::allows`].

mod atlas;
mod build;
mod releases;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

pub(super) use atlas::{Atlas, Fit, ORIENTATIONS};
pub(super) use releases::{Releases, Time};

use crate::{Direction, Point, View};

/// A cell's row-major index on the board. Blocks and faces are numbered after the cells.
pub(super) type Spot = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Stay,
    Leave,
}

impl Exit {
    pub(super) const BOTH: [Self; 2] = [Self::Stay, Self::Leave];

    pub(super) fn other(self) -> Self {
        if self == Self::Stay { Self::Leave } else { Self::Stay }
    }
}

#[derive(Clone, Copy, Debug)]
struct Junction {
    exits: [Spot; 2],
    block: Spot,
    face: Spot,
}

/// The lanes of one board, in one of its orientations.
#[derive(Clone, Debug)]
pub(super) struct Lanes {
    width: u32,
    /// One for each cell, and a last one for [`wall`](Self::wall).
    junctions: Vec<Junction>,
    spots: usize,
    cycle_length: u32,
    /// On an odd by odd board: the corner that is on no lane, and the cell it can stand in for.
    twins: Option<(Spot, Spot)>,
}

impl Lanes {
    /// Where an exit leads that is not there. It is never released.
    #[inline]
    pub(super) fn wall(&self) -> Spot {
        self.junctions.len() as Spot - 1
    }

    /// A spot that the body never enters.
    pub(super) fn nowhere(&self) -> Spot {
        self.wall() + 1
    }

    /// How many cells, blocks and faces there are.
    pub(super) fn spots(&self) -> usize {
        self.spots
    }

    /// How many cells lie on the lanes.
    pub(super) fn cycle_length(&self) -> u32 {
        self.cycle_length
    }

    pub(super) fn has_twins(&self) -> bool {
        self.twins.is_some()
    }

    #[inline]
    pub(super) fn exit(&self, cell: Spot, exit: Exit) -> Spot {
        self.junctions[cell as usize].exits[exit as usize]
    }

    /// The block and the face of a cell.
    #[inline]
    pub(super) fn groups(&self, cell: Spot) -> [Spot; 2] {
        let junction = &self.junctions[cell as usize];
        [junction.block, junction.face]
    }

    /// What must hold no body for a move into `target` to be safe: its face, or its block.
    #[inline]
    pub(super) fn gate(&self, target: Spot, exit: Exit) -> Spot {
        self.groups(target)[exit.other() as usize]
    }

    pub(super) fn exit_between(&self, from: Spot, to: Spot) -> Option<Exit> {
        Exit::BOTH.into_iter().find(|&exit| self.exit(from, exit) == to)
    }

    /// The cell of a point on the board. Twins count as one.
    #[inline]
    pub(super) fn cell(&self, point: Point) -> Spot {
        let cell = point.y as u32 * self.width + point.x as u32;
        match self.twins {
            Some((spare, twin)) if cell == spare => twin,
            _ => cell,
        }
    }

    #[inline]
    pub(super) fn point(&self, cell: Spot) -> Point {
        Point::new((cell % self.width) as i32, (cell / self.width) as i32)
    }

    /// The safe move that takes the head to a cell; of twins, to the one with something to eat.
    pub(super) fn direction(&self, view: View<'_>, target: Spot) -> Option<Direction> {
        let leads = view.safe_moves().into_iter().filter_map(|direction| {
            let point = view.board().neighbour(view.head(), direction)?;
            (self.cell(point) == target).then_some((direction, point))
        });
        let appetite = |point| match view.cell(point) {
            crate::Cell::Food => 2,
            crate::Cell::Bonus => 1,
            _ => 0,
        };
        leads.max_by_key(|&(_, point)| appetite(point)).map(|(direction, _)| direction)
    }
}
