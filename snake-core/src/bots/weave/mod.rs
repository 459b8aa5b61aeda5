//! Hamiltonian cycles on any board, through edges and portals too.
//!
//! To find one is NP-hard, but to link every cell to two others is a matching. That covers the
//! board with loops, and those can nearly always be merged:
//!
//! ```text
//!   o - o   o - o        o - o - o - o
//!   |   |   |   |   ->   |           |
//!   o - o   o - o        o - o - o - o
//! ```

mod cover;
mod graph;
mod merge;

use alloc::vec::Vec;

pub(super) use graph::Graph;

use super::lanes::Spot;
use crate::Board;
use crate::draws::Stream;
use cover::Cover;
use merge::Merger;

/// About how many cells a thorough search looks at, beyond its passes over the board.
pub(super) const THOROUGH: usize = 600_000;

/// What is asked of a cycle.
#[derive(Clone, Copy, Default)]
pub(super) struct Pattern<'a> {
    /// It has these cells in a row, and begins with the first. There is at least one.
    pub(super) path: &'a [Spot],
    /// A cycle that is much like it, if one is known.
    pub(super) like: &'a [Spot],
    /// Whether it may leave cells out. It has as many as could be found.
    pub(super) may_omit: bool,
    /// A cell that it must have even so.
    pub(super) with: Option<Spot>,
    /// A cell that it must leave out even so.
    pub(super) without: Option<Spot>,
    pub(super) effort: usize,
}

/// Finds cycles on one board. The same requests in the same order give the same cycles.
#[derive(Clone, Debug)]
pub(super) struct Weaver {
    pub(super) graph: Graph,
    cover: Cover,
    merger: Merger,
    pub(super) luck: Stream,
}

impl Weaver {
    pub(super) fn new(board: &Board) -> Self {
        let (cover, merger, luck) = Default::default();
        Self { graph: Graph::new(board), cover, merger, luck }
    }

    /// Forgets the requests so far.
    pub(super) fn rewind(&mut self) {
        self.luck = Stream::default();
    }

    /// Any cycle through all open cells.
    pub(super) fn any_cycle(&mut self) -> Option<Vec<Spot>> {
        let first = self.graph.cells().next()?;
        self.rewind();
        self.weave(Pattern { path: &[first], effort: THOROUGH, ..Pattern::default() })
    }

    pub(super) fn weave(&mut self, pattern: Pattern<'_>) -> Option<Vec<Spot>> {
        let Self { graph, cover, merger, luck } = self;
        cover.lay(graph, &pattern)?;
        cover.complete(graph, &pattern, luck)?;
        let is_one_loop = merger.merge(graph, cover, pattern.effort, luck);
        let cycle = cover.loop_from(pattern.path);
        let has_the_cell = pattern.with.is_none_or(|cell| cycle.contains(&cell));
        (is_one_loop || (pattern.may_omit && has_the_cell)).then_some(cycle)
    }
}
