//! Play where there are no lanes. The body is kept on a cycle, so it cannot be trapped, and the
//! cycle is changed to reach each food soon.

use alloc::{collections::VecDeque, vec::Vec};

use super::reorder::bring_nearer;
use crate::bots::greedy::Greedy;
use crate::bots::lanes::Spot;
use crate::bots::weave::{Graph, Pattern, Weaver};
use crate::{Cell, Direction, End, Tail, View};

/// What is spent on a first cycle, and on one that would only save steps.
const CAREFUL: usize = 20_000;
const QUICK: usize = 2_000;
/// After this many laps without food, a cycle that leaves cells out is given up.
const MOST_LAPS: usize = 4;
const MOST_APPROACHES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// It has every cell.
    Whole,
    /// It has as many as were found, and takes in others as food appears on them.
    Partial,
    /// It lacks one cell, which can stand in for another. See [`Tour::with_a_last_step`].
    Rigid,
}

#[derive(Clone, Debug)]
pub(super) struct Tour {
    kind: Kind,
    cycle: Vec<Spot>,
    /// The head's place on the cycle, once the approach is made.
    head: usize,
    /// The cells that lead the body onto the cycle, last first.
    approach: Vec<Spot>,
    /// The foods eaten at the last move, and the moves since that number changed.
    eaten: u64,
    hunger: usize,
}

fn body(graph: &Graph, view: View<'_>) -> Vec<Spot> {
    view.body().rev().map(|at| graph.cell(at)).collect()
}

fn move_to(graph: &Graph, view: View<'_>, cell: Spot) -> Option<Direction> {
    let leads_there =
        |&way: &Direction| view.board().neighbour(view.head(), way) == Some(graph.point(cell));
    view.safe_moves().into_iter().find(leads_there)
}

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
    pub(super) fn whole(weaver: &mut Weaver, like: &[Spot], view: View<'_>) -> Option<Self> {
        let path = &body(&weaver.graph, view);
        let cycle = weaver.weave(Pattern { path, like, effort: CAREFUL, ..Pattern::default() })?;
        Self::on(Kind::Whole, cycle, 0, &weaver.graph, view)
    }

    /// The same after a few moves that eat nothing, the fewest that do.
    pub(super) fn after_an_approach(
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
    pub(super) fn partial(weaver: &mut Weaver, view: View<'_>) -> Option<Self> {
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
    pub(super) fn with_a_last_step(weaver: &mut Weaver, view: View<'_>) -> Option<Self> {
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

    pub(super) fn kind(&self) -> Kind {
        self.kind
    }

    /// `None` if the cycle is of no more use.
    pub(super) fn next_move(
        &mut self,
        weaver: &mut Weaver,
        greedy: &mut Greedy,
        view: View<'_>,
    ) -> Option<Direction> {
        if core::mem::replace(&mut self.eaten, view.foods_eaten()) != self.eaten {
            self.hunger = 0;
        }
        if self.kind != Kind::Whole
            && let Some(last) = winning_move(view)
        {
            return Some(last);
        }
        let (room, laps) = (self.cycle.len(), self.hunger / self.cycle.len());
        if self.kind == Kind::Partial && (room < room_needed(view) || laps >= MOST_LAPS) {
            return None;
        }
        // Looking for a better cycle reads the whole board, so a larger one does it less often.
        let is_due = self.hunger.is_multiple_of(2 + room / 100) && self.approach.is_empty();
        if is_due && self.kind != Kind::Rigid && !view.foods().is_empty() {
            self.improve(weaver, greedy, view);
        }
        self.hunger += 1;
        let next = self.approach.pop().unwrap_or_else(|| self.advance(&weaver.graph, view));
        move_to(&weaver.graph, view, next)
    }

    /// The next cell of the cycle, or one with food that can stand in for it.
    fn advance(&mut self, graph: &Graph, view: View<'_>) -> Spot {
        let [from, next, after] = [0, 1, 2].map(|ahead| (self.head + ahead) % self.cycle.len());
        let holds = |cell| view.cell(graph.point(cell));
        if self.kind != Kind::Whole
            && holds(self.cycle[next]) != Cell::Food
            && self.cycle.len() > room_needed(view) - 1
        {
            let stands_in = |&cell: &Spot| {
                holds(cell) == Cell::Food
                    && graph.are_neighbours(cell, self.cycle[after])
                    && move_to(graph, view, cell).is_some()
                    && !self.cycle.contains(&cell)
            };
            self.cycle[next] =
                graph.neighbours(self.cycle[from]).find(stands_in).unwrap_or(self.cycle[next]);
        }
        self.head = next;
        self.cycle[next]
    }

    fn improve(&mut self, weaver: &mut Weaver, greedy: &mut Greedy, view: View<'_>) {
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
            (0..8).all(|_| bring_nearer(&weaver.graph, &mut self.cycle[..=to_tail], food));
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

/// The shortest cycle on which the snake can eat once more, and go on.
fn room_needed(view: View<'_>) -> usize {
    view.due_length() as usize + 1 + usize::from(view.rules().config().tail == Tail::Solid)
}

fn winning_move(view: View<'_>) -> Option<Direction> {
    let moves =
        view.safe_moves().into_iter().filter(|_| view.length() + 1 == view.board().open_cells());
    moves.into_iter().find(|&way| {
        let mut fork = view.fork(0);
        fork.step(way);
        fork.end() == Some(End::Won)
    })
}
