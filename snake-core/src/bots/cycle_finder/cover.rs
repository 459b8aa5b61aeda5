//! A cycle cover in the making: the links that have been chosen between neighbouring cells.
//!
//! Each cell has room for two links. When every cell has both, the links form separate loops that
//! cover the board. The links along the request's path are *fixed*. All others are *movable*, and
//! the later stages of the search may replace them.

use alloc::vec::Vec;
use core::iter::successors;

use super::graph::{Graph, NONE};
use super::request::CycleRequest;
use crate::bots::lanes::Spot;

/// For each cell, the two cells that it is linked to. A missing link is [`NONE`].
pub(super) type Links = Vec<[Spot; 2]>;

/// This place marks a cell that is not on the request's path.
const OFF_PATH: u32 = 0;

#[derive(Clone, Debug, Default)]
pub(super) struct Cover {
    pub(super) links: Links,
    /// For each cell, this tells whether the cover is to include it.
    is_included: Vec<bool>,
    /// For each cell, this holds its place on the request's path, from 1, or else [`OFF_PATH`].
    path_places: Vec<u32>,
    /// The searches have looked at this many cells. It is compared with the request's effort.
    pub(super) work: usize,
}

impl Cover {
    /// Starts afresh with the links that are easy to choose. Returns false if the request's path
    /// repeats a cell, or has one that is not to be included.
    ///
    /// The path is linked first. The other links are taken from the similar cycle if the request
    /// has one, and otherwise go round 2x2 blocks.
    pub(super) fn begin(&mut self, graph: &Graph, request: &CycleRequest<'_>) -> bool {
        refill(&mut self.links, graph.area(), [NONE; 2]);
        refill(&mut self.is_included, graph.area(), false);
        refill(&mut self.path_places, graph.area(), OFF_PATH);
        self.work = 0;
        for cell in graph.cells() {
            self.is_included[cell as usize] = Some(cell) != request.excluded;
        }

        for (&cell, place) in request.path.iter().zip(1..) {
            if !self.is_included(cell) || self.is_on_path(cell) {
                return false;
            }
            self.path_places[cell as usize] = place;
        }
        for pair in request.path.windows(2) {
            self.link(pair[0], pair[1]);
        }

        if request.similar_to.is_empty() {
            self.link_blocks(graph);
        } else {
            self.link_loop(request.similar_to);
        }
        true
    }

    /// Makes a loop of each 2x2 block that has no links yet. This alone covers a floor that
    /// consists of such blocks, and those loops can always be merged.
    fn link_blocks(&mut self, graph: &Graph) {
        for cell in graph.cells() {
            let Some(block) = graph.block_at(cell) else { continue };
            if block.iter().all(|&cell| self.has_no_links(cell)) {
                self.link_loop(&block);
            }
        }
    }

    /// Links each cell to the next, and the last to the first, wherever both still need a link.
    fn link_loop(&mut self, cells: &[Spot]) {
        let next_cells = cells.iter().cycle().skip(1);
        for (&a, &b) in cells.iter().zip(next_cells) {
            if self.needs_link(a) && self.needs_link(b) && !self.are_linked(a, b) {
                self.link(a, b);
            }
        }
    }

    #[inline]
    pub(super) fn is_included(&self, cell: Spot) -> bool {
        self.is_included[cell as usize]
    }

    /// Leaves a cell out of the cover. The cell must have no links.
    pub(super) fn omit(&mut self, cell: Spot) {
        self.is_included[cell as usize] = false;
    }

    #[inline]
    pub(super) fn is_on_path(&self, cell: Spot) -> bool {
        self.path_places[cell as usize] != OFF_PATH
    }

    #[inline]
    pub(super) fn has_no_links(&self, cell: Spot) -> bool {
        self.links[cell as usize] == [NONE; 2]
    }

    /// Tells whether a cell is included and has fewer than two links.
    #[inline]
    pub(super) fn needs_link(&self, cell: Spot) -> bool {
        self.is_included(cell) && self.links[cell as usize].contains(&NONE)
    }

    #[inline]
    pub(super) fn are_linked(&self, a: Spot, b: Spot) -> bool {
        self.links[a as usize].contains(&b)
    }

    /// Returns the cells to which `cell` has a movable link.
    #[inline]
    pub(super) fn movable_links(&self, cell: Spot) -> impl Iterator<Item = Spot> + Clone + use<> {
        let place = self.path_places[cell as usize];
        let movable = self.links[cell as usize].map(|other| {
            if other == NONE {
                return None;
            }
            let other_place = self.path_places[other as usize];
            let is_fixed =
                place != OFF_PATH && other_place != OFF_PATH && place.abs_diff(other_place) == 1;
            if is_fixed { None } else { Some(other) }
        });
        movable.into_iter().flatten()
    }

    #[inline]
    pub(super) fn link(&mut self, a: Spot, b: Spot) {
        self.replace_link(a, NONE, b);
        self.replace_link(b, NONE, a);
    }

    #[inline]
    pub(super) fn unlink(&mut self, a: Spot, b: Spot) {
        self.replace_link(a, b, NONE);
        self.replace_link(b, a, NONE);
    }

    /// Replaces the link of `cell` to `old`, which must be one of its two.
    #[inline]
    fn replace_link(&mut self, cell: Spot, old: Spot, new: Spot) {
        let links = &mut self.links[cell as usize];
        let slot = if links[0] == old { 0 } else { 1 };
        links[slot] = new;
    }

    /// Returns the cells of the loop that contains `path`, beginning with the path.
    pub(super) fn loop_with(&self, path: &[Spot]) -> Vec<Spot> {
        self.walk_loop(path[0], path.get(1).copied()).collect()
    }

    /// Goes once round the loop of `first`. `second` chooses the direction, if it matters.
    #[inline]
    pub(super) fn walk_loop(
        &self,
        first: Spot,
        second: Option<Spot>,
    ) -> impl Iterator<Item = Spot> {
        // The walk goes from link to link. Each link is a pair of a cell and the cell after it.
        let next_link = move |&(previous, cell): &(Spot, Spot)| {
            if cell == first {
                return None;
            }
            let [a, b] = self.links[cell as usize];
            let next = if a == previous { b } else { a };
            Some((cell, next))
        };
        let second = second.unwrap_or(self.links[first as usize][0]);
        successors(Some((first, second)), next_link).map(|(cell, _)| cell)
    }
}

/// Replaces the contents of `table` with `length` copies of `value`, and keeps its buffer.
fn refill<T: Clone>(table: &mut Vec<T>, length: usize, value: T) {
    table.clear();
    table.resize(length, value);
}
