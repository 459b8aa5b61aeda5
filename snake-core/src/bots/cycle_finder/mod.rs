//! Finds Hamiltonian cycles on any board, including those with wrapping edges and portals.
//!
//! A Hamiltonian cycle visits every open cell once. Finding one is NP-hard, so this is a heuristic
//! that may miss a cycle. It works in two stages:
//!
//! 1. It links every cell to two of its neighbours, which covers the board with separate loops.
//!    This is a *cycle cover*, or 2-factor. Finding one is a matching problem, and so is quick.
//!    See [`cover`] and [`matching`].
//! 2. It merges loops that run side by side, until only one is left. That nearly always works.
//!    See [`merge`].
//!
//! ```text
//!   o - o   o - o        o - o - o - o
//!   |   |   |   |   ->   |           |
//!   o - o   o - o        o - o - o - o
//! ```

mod cover;
mod graph;
mod matching;
mod merge;
mod request;

use alloc::vec::Vec;

pub(super) use graph::Graph;
pub(super) use request::CycleRequest;

use super::lanes::Spot;
use crate::Board;
use crate::draws::Stream;
use cover::Cover;
use matching::Matcher;
use merge::Merger;

/// This is the [effort](CycleRequest::effort) of a search that is made only once for a game.
pub(super) const THOROUGH_EFFORT: usize = 600_000;

/// Finds cycles on one board. The same requests in the same order give the same cycles.
#[derive(Clone, Debug)]
pub(super) struct CycleFinder {
    pub(super) graph: Graph,
    /// These random numbers are the only state that one request passes on to the next.
    pub(super) rng: Stream,
    cover: Cover,
    matcher: Matcher,
    merger: Merger,
}

impl CycleFinder {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            graph: Graph::new(board),
            rng: Stream::default(),
            cover: Cover::default(),
            matcher: Matcher::new(board.area()),
            merger: Merger::default(),
        }
    }

    /// Makes the finder behave as if it had been asked nothing yet.
    pub(super) fn reset(&mut self) {
        self.rng = Stream::default();
    }

    /// Searches thoroughly for any cycle through all open cells.
    pub(super) fn any_cycle(&mut self) -> Option<Vec<Spot>> {
        let first = self.graph.cells().next()?;
        self.reset();
        self.find(CycleRequest {
            path: &[first],
            effort: THOROUGH_EFFORT,
            ..CycleRequest::default()
        })
    }

    /// Searches for a cycle that meets the request, and returns its cells in order.
    pub(super) fn find(&mut self, request: CycleRequest<'_>) -> Option<Vec<Spot>> {
        let Self { graph, rng, cover, matcher, merger } = self;
        if !cover.begin(graph, &request) {
            return None;
        }
        if !matcher.complete(graph, cover, &request, rng) {
            return None;
        }
        let is_one_loop = merger.merge(graph, cover, matcher, request.effort, rng);
        let cycle = cover.loop_with(request.path);

        let has_required_cell = request.required.is_none_or(|cell| cycle.contains(&cell));
        let is_acceptable = is_one_loop || (request.may_omit_cells && has_required_cell);
        if is_acceptable { Some(cycle) } else { None }
    }
}
