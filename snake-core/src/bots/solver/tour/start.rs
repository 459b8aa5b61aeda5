//! Starts a tour, by finding a first cycle that holds the body as it lies.

use alloc::{collections::VecDeque, vec, vec::Vec};

use super::{Coverage, Tour, move_to};
use crate::View;
use crate::bots::cycle_finder::{CycleFinder, CycleRequest, Graph};
use crate::bots::lanes::Spot;

/// The cycle finder gets this much effort for each try.
const EFFORT: usize = 20_000;

/// At most this many positions are tried in the search for an approach.
const MAX_APPROACHES: usize = 100;

/// A partial tour is worth taking only if it has at least this percentage of the open cells.
const MIN_PERCENT_COVERED: usize = 75;

impl Tour {
    /// Starts a tour through every cell. `known_cycle` is a Hamiltonian cycle of the board, which
    /// need not hold the body.
    pub fn complete(
        finder: &mut CycleFinder,
        known_cycle: &[Spot],
        view: View<'_>,
    ) -> Option<Self> {
        let body = finder.graph.body_cells(view);
        let cycle = finder.find(CycleRequest {
            path: &body,
            similar_to: known_cycle,
            effort: EFFORT,
            ..CycleRequest::default()
        })?;
        Self::on_cycle(Coverage::Complete, cycle, 0, &finder.graph, view)
    }

    /// Starts a tour through every cell, after an *approach* of moves that eat nothing. A
    /// breadth-first search finds the shortest approach after which a cycle holds the body.
    pub fn complete_after_approach(
        finder: &mut CycleFinder,
        known_cycle: &[Spot],
        view: View<'_>,
    ) -> Option<Self> {
        // Each entry is a game, and the cells that led to it in reverse order.
        let mut queue = VecDeque::from([(view.fork(0), Vec::new())]);
        for _ in 0..MAX_APPROACHES {
            let (game, approach) = queue.pop_front()?;
            if let Some(tour) = Self::complete(finder, known_cycle, game.view()) {
                return Some(Self { approach, foods_eaten: view.foods_eaten(), ..tour });
            }
            for direction in game.safe_moves() {
                let mut next = game.clone();
                let events = next.step_without_draws(direction);
                if events.meal().is_none() {
                    let mut longer_approach = vec![finder.graph.cell(next.head())];
                    longer_approach.extend(&approach);
                    queue.push_back((next, longer_approach));
                }
            }
        }
        None
    }

    /// Starts a tour through most of the cells, for a board without a known Hamiltonian cycle.
    pub fn partial(finder: &mut CycleFinder, view: View<'_>) -> Option<Self> {
        let body = finder.graph.body_cells(view);
        let cycle = finder.find(CycleRequest {
            path: &body,
            may_omit_cells: true,
            effort: EFFORT,
            ..CycleRequest::default()
        })?;
        if 100 * cycle.len() < MIN_PERCENT_COVERED * view.board().open_cells() as usize {
            return None;
        }
        Self::on_cycle(Coverage::Partial, cycle, 0, &finder.graph, view)
    }

    /// Starts a tour for an odd by odd board on which the tail may never move, so that the head
    /// cannot count on following it.
    ///
    /// ```text
    ///   c > d        The cycle lacks only x, which is beside the cell e before the tail t. So the
    ///       v        snake can end on x if it grows on every move. If the tail does move, x
    ///   x   e > t    stands in for d when it has food.
    /// ```
    pub fn all_but_one(finder: &mut CycleFinder, view: View<'_>) -> Option<Self> {
        let body = finder.graph.body_cells(view);
        for Square { c, d, e, x } in squares_beside(&finder.graph, body[0]) {
            // A snake of one cell may itself be on d. It then goes round the other way.
            let path = if body == [d] { vec![e, d, c] } else { [&[c, d, e], &body[..]].concat() };
            let tail_place = if body == [d] { 1 } else { 3 };
            let request = CycleRequest {
                path: &path,
                excluded: Some(x),
                effort: EFFORT,
                ..CycleRequest::default()
            };
            let Some(cycle) = finder.find(request) else { continue };
            let tour = Self::on_cycle(Coverage::AllButOne, cycle, tail_place, &finder.graph, view);
            if tour.is_some() {
                return tour;
            }
        }
        None
    }

    /// Starts a tour on a cycle that holds the body from `tail_place` on. Returns `None` if the
    /// snake cannot make the cycle's next move.
    fn on_cycle(
        coverage: Coverage,
        mut cycle: Vec<Spot>,
        tail_place: usize,
        graph: &Graph,
        view: View<'_>,
    ) -> Option<Self> {
        let head_place = tail_place + view.length() as usize - 1;
        let can_follow = |cycle: &[Spot]| {
            let next = cycle[(head_place + 1) % cycle.len()];
            move_to(graph, view, next).is_some()
        };
        // A snake of one cell may be unable to reverse, but it can follow the cycle either way.
        if head_place == 0 && !can_follow(&cycle) {
            cycle[1..].reverse();
        }
        if !can_follow(&cycle) {
            return None;
        }
        Some(Self {
            coverage,
            cycle,
            approach: Vec::new(),
            head_place,
            foods_eaten: view.foods_eaten(),
            moves_since_meal: 0,
        })
    }
}

/// Four cells in a ring, named as in the diagram of [`Tour::all_but_one`].
struct Square {
    c: Spot,
    d: Spot,
    e: Spot,
    x: Spot,
}

/// Returns every square whose cell `e` is a neighbour of the tail.
fn squares_beside(graph: &Graph, tail: Spot) -> Vec<Square> {
    let mut squares = Vec::new();
    for e in graph.neighbours(tail) {
        for d in graph.neighbours(e) {
            for c in graph.neighbours(d).filter(|&c| c != e) {
                for x in graph.neighbours(e).filter(|&x| x != d) {
                    if graph.are_neighbours(c, x) {
                        squares.push(Square { c, d, e, x });
                    }
                }
            }
        }
    }
    squares
}
