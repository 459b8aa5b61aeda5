//! Completes a cycle cover by augmenting paths, as in bipartite matching.
//!
//! A cell that needs a link may find that all its neighbours have two already. It can still take
//! one of them, if that neighbour drops another link. The cell that is *displaced* by this then
//! needs a link in turn, and so on, until the chain ends at a cell that has room:
//!
//! ```text
//!   before:  start   n - d   end       `start` takes the neighbour `n`, which displaces `d`.
//!   after:   start - n   d - end       `d` then links to `end`, which had a link to spare.
//! ```
//!
//! Such a chain is an *augmenting path*. A breadth-first search finds the shortest one.

use alloc::{vec, vec::Vec};

use super::cover::Cover;
use super::graph::{Graph, NONE};
use super::request::CycleRequest;
use crate::bots::lanes::Spot;
use crate::draws::Stream;

/// Leaving cells out may cost this many passes over the board, on top of the request's effort.
const PASSES_FOR_OMITTING: usize = 64;

/// Passing this as the protected link protects nothing.
const NO_LINK: [Spot; 2] = [NONE; 2];

/// How the search displaced a cell: `taker` would link to `neighbour` in its place.
#[derive(Clone, Copy, Debug)]
struct Displacement {
    taker: Spot,
    neighbour: Spot,
}

/// This entry marks a cell that the search has not reached.
const NOT_DISPLACED: Displacement = Displacement { taker: NONE, neighbour: NONE };

#[derive(Clone, Debug)]
pub(super) struct Matcher {
    /// These cells were reached by the last search, in order. They are also its queue.
    displaced: Vec<Spot>,
    /// For each cell, this tells how the last search reached it.
    displacements: Vec<Displacement>,
}

impl Matcher {
    pub(super) fn new(area: usize) -> Self {
        Self { displaced: Vec::new(), displacements: vec![NOT_DISPLACED; area] }
    }

    /// Gives every cell its two links, and tells whether that worked. If the request allows it,
    /// cells are left out where that is the only way.
    pub(super) fn complete(
        &mut self,
        graph: &Graph,
        cover: &mut Cover,
        request: &CycleRequest<'_>,
        rng: &mut Stream,
    ) -> bool {
        let work_limit = request.effort + PASSES_FOR_OMITTING * graph.area();
        let mut pending: Vec<Spot> = graph.cells().filter(|&cell| cover.needs_link(cell)).collect();
        while let Some(cell) = pending.pop() {
            while cover.needs_link(cell) {
                if self.augment(graph, cover, cell, NO_LINK, rng) {
                    continue;
                }
                if !request.may_omit_cells || cover.work >= work_limit {
                    return false;
                }
                if !self.omit_a_cell(cover, request, cell, &mut pending) {
                    return false;
                }
            }
        }
        true
    }

    /// After a search from `start` has failed, leaves out the first cell of that search which the
    /// request can do without. The cells that lose a link are added to `pending`.
    fn omit_a_cell(
        &self,
        cover: &mut Cover,
        request: &CycleRequest<'_>,
        start: Spot,
        pending: &mut Vec<Spot>,
    ) -> bool {
        let is_optional = |&cell: &Spot| !cover.is_on_path(cell) && Some(cell) != request.required;
        let Some(omitted) = self.displaced.iter().copied().find(is_optional) else {
            return false;
        };
        if !self.apply_path(cover, start, omitted, None) {
            return false;
        }
        for partner in cover.links[omitted as usize] {
            if partner != NONE {
                cover.unlink(omitted, partner);
                pending.push(partner);
            }
        }
        cover.omit(omitted);
        true
    }

    /// Gives `start` one more link by an augmenting path, and tells whether it found one. The
    /// link between the two `protected` cells is never dropped.
    pub(super) fn augment(
        &mut self,
        graph: &Graph,
        cover: &mut Cover,
        start: Spot,
        protected: [Spot; 2],
        rng: &mut Stream,
    ) -> bool {
        self.begin_search(start);
        // Neighbours are tried from a random one on, so that repeated searches find other paths.
        let rotation = rng.below(4) as usize;
        let mut next = 0;
        while let Some(&cell) = self.displaced.get(next) {
            next += 1;
            cover.work += 1;
            let neighbours = graph.neighbours(cell);
            let rotated = neighbours.clone().skip(rotation).chain(neighbours.take(rotation));
            for neighbour in rotated {
                if !cover.is_included(neighbour) || cover.are_linked(cell, neighbour) {
                    continue;
                }
                // A path that ends where it began gives that cell two links at once.
                let has_room = cover.needs_link(neighbour)
                    && (neighbour != start || cover.has_no_links(start));
                if has_room && self.apply_path(cover, start, cell, Some(neighbour)) {
                    return true;
                }
                for partner in cover.movable_links(neighbour) {
                    let is_protected =
                        protected.contains(&neighbour) && protected.contains(&partner);
                    let displacement = &mut self.displacements[partner as usize];
                    if !is_protected && displacement.taker == NONE {
                        *displacement = Displacement { taker: cell, neighbour };
                        self.displaced.push(partner);
                    }
                }
            }
        }
        false
    }

    fn begin_search(&mut self, start: Spot) {
        for cell in self.displaced.drain(..) {
            self.displacements[cell as usize] = NOT_DISPLACED;
        }
        self.displaced.push(start);
        self.displacements[start as usize] = Displacement { taker: start, neighbour: start };
    }

    /// Carries out the displacements that lead from `start` to `last`, and links `last` to `end`.
    ///
    /// A board with wrapping edges or portals can have loops of odd length, round which a path may
    /// come to the same link twice. Then nothing is changed, and the result is false.
    fn apply_path(&self, cover: &mut Cover, start: Spot, last: Spot, end: Option<Spot>) -> bool {
        let mut dropped = Vec::new();
        let mut added = Vec::new();
        if let Some(end) = end {
            added.push([last, end]);
        }
        let mut cell = last;
        while cell != start {
            let Displacement { taker, neighbour } = self.displacements[cell as usize];
            dropped.push([cell, neighbour]);
            added.push([taker, neighbour]);
            cell = taker;
        }

        if repeats_a_link(dropped.iter().chain(&added)) {
            return false;
        }
        for [a, b] in dropped {
            cover.unlink(a, b);
        }
        for [a, b] in added {
            cover.link(a, b);
        }
        true
    }
}

/// Tells whether two of these links join the same cells, in either order.
fn repeats_a_link<'a>(links: impl Iterator<Item = &'a [Spot; 2]>) -> bool {
    let mut sorted: Vec<[Spot; 2]> = links.map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    sorted.sort_unstable();
    sorted.windows(2).any(|pair| pair[0] == pair[1])
}
