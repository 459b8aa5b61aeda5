//! A first cycle for a body as it lies.

use alloc::{collections::VecDeque, vec::Vec};

use super::{Kind, Tour, body, move_to};
use crate::View;
use crate::bots::lanes::Spot;
use crate::bots::weave::{Graph, Pattern, Weaver};

/// The effort for each try.
const CAREFUL: usize = 20_000;
const MOST_APPROACHES: usize = 100;

impl Tour {
    /// `cycle` begins with the tail, or with the `lead` cells before it.
    fn on(
        kind: Kind,
        mut cycle: Vec<Spot>,
        lead: usize,
        graph: &Graph,
        view: View<'_>,
    ) -> Option<Self> {
        let (head, eaten) = (lead + view.length() as usize - 1, view.foods_eaten());
        let next = |cycle: &[Spot]| move_to(graph, view, cycle[(head + 1) % cycle.len()]);
        // A lone head may be unable to turn back.
        if head == 0 && next(&cycle).is_none() {
            cycle[1..].reverse();
        }
        next(&cycle).map(|_| Self { kind, cycle, head, approach: Vec::new(), eaten, hunger: 0 })
    }

    /// A cycle that holds the body. `like` is one that does not.
    pub(in crate::bots::solver) fn whole(
        weaver: &mut Weaver,
        like: &[Spot],
        view: View<'_>,
    ) -> Option<Self> {
        let path = &body(&weaver.graph, view);
        let cycle = weaver.weave(Pattern { path, like, effort: CAREFUL, ..Pattern::default() })?;
        Self::on(Kind::Whole, cycle, 0, &weaver.graph, view)
    }

    /// The same after a few moves that eat nothing, the fewest that do.
    pub(in crate::bots::solver) fn after_an_approach(
        weaver: &mut Weaver,
        like: &[Spot],
        view: View<'_>,
    ) -> Option<Self> {
        let mut pending = VecDeque::from([(view.fork(0), Vec::new())]);
        for _ in 0..MOST_APPROACHES {
            let (game, approach) = pending.pop_front()?;
            if let Some(tour) = Self::whole(weaver, like, game.view()) {
                return Some(Self { approach, eaten: view.foods_eaten(), ..tour });
            }
            for way in game.safe_moves() {
                let mut next = game.clone();
                if next.step_without_draws(way).meal().is_none() {
                    let approach = [&[weaver.graph.cell(next.head())], &approach[..]].concat();
                    pending.push_back((next, approach));
                }
            }
        }
        None
    }

    /// For a board without a Hamiltonian cycle: one that holds the body and most of the cells.
    pub(in crate::bots::solver) fn partial(weaver: &mut Weaver, view: View<'_>) -> Option<Self> {
        let (path, effort) = (&body(&weaver.graph, view), CAREFUL);
        let cycle = weaver.weave(Pattern { path, may_omit: true, effort, ..Pattern::default() })?;
        let is_worthwhile = 4 * cycle.len() >= 3 * view.board().open_cells() as usize;
        Self::on(Kind::Partial, cycle, 0, &weaver.graph, view).filter(|_| is_worthwhile)
    }

    /// For an odd by odd board on which the tail may never get to move, and so cannot be followed.
    ///
    /// ```text
    ///   c > d        The cycle lacks only x, which is beside the cell e before the tail. So the
    ///       v        snake can end there if it grows on every move. If the tail does move, x
    ///   x   e > t    stands in for d when it has food.
    /// ```
    pub(in crate::bots::solver) fn with_a_last_step(
        weaver: &mut Weaver,
        view: View<'_>,
    ) -> Option<Self> {
        let (graph, body) = (weaver.graph.clone(), body(&weaver.graph, view));
        let around = |cell| graph.neighbours(cell);
        let corners = around(body[0]).flat_map(|e| around(e).map(move |d| (d, e)));
        let squares = corners.flat_map(|(d, e)| {
            let others = around(d).flat_map(move |c| around(e).map(move |x| [c, d, e, x]));
            others.filter(|&[c, d, e, x]| c != e && x != d && graph.are_neighbours(c, x))
        });
        squares.into_iter().find_map(|[c, d, e, x]| {
            // The tail itself may be d.
            let (lead, rest) = match body[..] {
                [tail] if tail == d => (&[e][..], &[d, c][..]),
                _ => (&[c, d, e][..], &body[..]),
            };
            let (path, without) = (&[lead, rest].concat(), Some(x));
            let cycle =
                weaver.weave(Pattern { path, without, effort: CAREFUL, ..Pattern::default() })?;
            Self::on(Kind::Rigid, cycle, lead.len(), &graph, view)
        })
    }
}
