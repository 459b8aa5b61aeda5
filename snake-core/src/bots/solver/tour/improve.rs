//! Changing the cycle, so that the next meal comes sooner.

use alloc::vec::Vec;

use super::reorder::bring_nearer;
use super::{Kind, Tour, body, room_needed};
use crate::bots::greedy::Greedy;
use crate::bots::lanes::Spot;
use crate::bots::weave::{Graph, Pattern, Weaver};
use crate::{Cell, Direction, View};

/// The effort for a cycle that would only save steps.
const QUICK: usize = 2_000;

impl Tour {
    /// Takes a short route if one is safe, and else reorders the cycle. A food is out.
    pub(super) fn improve(&mut self, weaver: &mut Weaver, greedy: &mut Greedy, view: View<'_>) {
        self.cycle.rotate_left(core::mem::take(&mut self.head));
        let has_food = |graph: &Graph, cell| view.cell(graph.point(cell)) == Cell::Food;
        let first_food =
            |cycle: &[Spot], graph: &Graph| cycle.iter().position(|&it| has_food(graph, it));
        let mut distance = first_food(&self.cycle, &weaver.graph);
        let mut routes = greedy.ways_to_food(view, self.hunger > 0);
        routes.extend(
            distance
                .into_iter()
                .flat_map(|food| self.ways_along(&weaver.graph, greedy, view, food)),
        );
        routes.sort_by_key(Vec::len);
        // A straight way scatters the free cells, so a long snake takes one only for a large gain.
        let is_short = 8 * view.length() < view.board().open_cells();
        let price = |route: &[Direction]| if is_short { route.len() } else { 2 * route.len() + 4 };
        routes.retain(|route| distance.is_none_or(|moves| price(route) < moves));
        // Each try reads the whole board, which bounds how many fit before a move.
        routes.truncate(1 + 30_000 / self.cycle.len());
        if routes.iter().any(|route| self.take(weaver, view, route).is_some()) {
            return;
        }
        if distance.is_none() {
            let (path, food) = (body(&weaver.graph, view), weaver.graph.cell(view.foods()[0].at));
            if let Some(cycle) =
                self.rewoven(weaver, view, &path, Some(food)).filter(|_| path.len() > 1)
            {
                self.cycle = cycle;
                self.cycle.rotate_left(path.len() - 1);
                distance = first_food(&self.cycle, &weaver.graph);
            }
        }
        // A lone head is left alone, since it might be sent backwards.
        if let Some(food) = distance.map(|place| self.cycle[place]).filter(|_| view.length() > 1) {
            let to_tail = self.cycle.len() + 1 - view.length() as usize;
            (0..(100_000 / self.cycle.len()).min(8))
                .all(|_| bring_nearer(&weaver.graph, &mut self.cycle[..=to_tail], food));
        }
    }

    /// Ways that join the cycle shortly before the food at this place, from either side, and follow
    /// it from there. In a corridor, the shortest way seldom leaves the body on any cycle.
    fn ways_along(
        &self,
        graph: &Graph,
        greedy: &mut Greedy,
        view: View<'_>,
        food: usize,
    ) -> Vec<Vec<Direction>> {
        let (count, length) = (self.cycle.len(), view.length() as usize);
        let way = |(stride, run): (usize, usize)| {
            let cells =
                (0..=run).rev().map(|back| graph.point(self.cycle[(food + back * stride) % count]));
            let moves = cells.clone().zip(cells.clone().skip(1));
            let mut route = greedy.way_to(view, cells.clone().next()?)?;
            route.extend(moves.filter_map(|(from, to)| view.board().direction_between(from, to)));
            Some(route)
        };
        let runs = [length / 3, length].into_iter().filter(|run| (1..food).contains(run));
        runs.flat_map(|run| [(1, run), (count - 1, run)]).filter_map(way).collect()
    }

    /// Takes a route to a meal, if the body will then lie on a cycle.
    fn take(&mut self, weaver: &mut Weaver, view: View<'_>, route: &[Direction]) -> Option<()> {
        let (mut fork, mut path) = (view.fork(0), body(&weaver.graph, view));
        // The tail keeps time if no other food is out or can appear. If not, it may not move at all.
        let mut keeps_time = view.rules().config().food.limit() == 1;
        for &way in route {
            keeps_time &= fork.foods_eaten() == view.foods_eaten();
            fork.safe_moves().contains(way).then(|| fork.step_without_draws(way))?;
            path.push(weaver.graph.cell(fork.head()));
        }
        // A lone head keeps the cell that it came from, so that it does not turn back.
        let kept =
            if keeps_time { &path[path.len() - fork.length().max(2) as usize..] } else { &path };
        let cycle = self.rewoven(weaver, fork.view(), kept, None)?;
        (self.cycle, self.head) = (cycle, kept.len() - 1);
        self.approach = path.iter().rev().take(route.len()).copied().collect();
        Some(())
    }

    /// Another cycle, with this path. The longer a snake has gone hungry, the more it may lose.
    fn rewoven(
        &self,
        weaver: &mut Weaver,
        view: View<'_>,
        path: &[Spot],
        with: Option<Spot>,
    ) -> Option<Vec<Spot>> {
        let (like, may_omit) = (&self.cycle[..], self.kind == Kind::Partial);
        let least = like.len().saturating_sub(2 * (self.hunger / like.len()));
        let cycle =
            weaver.weave(Pattern { path, like, may_omit, with, without: None, effort: QUICK })?;
        (!may_omit || cycle.len() >= least.max(room_needed(view))).then_some(cycle)
    }
}
