//! Shortest ways from the head, with the tail moving on.

use alloc::{collections::VecDeque, vec::Vec};

use super::winding::wind;
use crate::{Cell, Direction, Point, Tail, View};

/// A search for room stops here: so much is as good as the open board.
const PLENTY_OF_ROOM: usize = 20_000;
const VISITED: u32 = u32::MAX;
/// How many winding ways of each kind a snake that is shut in tries.
const WAYS_TRIED: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) order: [Direction; 4],
    /// For how many moves food that is not yet out may hold the tail, once it has left its cell.
    pub(super) delay: u32,
    /// Where there is one goal, moves toward it go first, as in A*.
    pub(super) goal: Option<Point>,
    pub(super) shuns_poison: bool,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    at: Point,
    parent: u32,
    direction: Direction,
    moves: u32,
    /// Foods on the way, each of which holds the tail for a move.
    eaten: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    /// For each cell, the first move that may enter it. All 0 between searches.
    opens: Vec<u32>,
    pending: VecDeque<Visit>,
    visits: Vec<Visit>,
}

impl Flood {
    /// Calls `is_done` as each cell is reached by a shortest way, and tells whether it said so.
    fn spread(
        &mut self,
        view: View<'_>,
        manner: Manner,
        mut is_done: impl FnMut(&[Visit], Cell) -> bool,
    ) -> bool {
        let board = view.board();
        let index = |at: Point| board.index(at).unwrap_or_default();
        self.mark_body(view, manner.delay);
        self.pending.clear();
        self.visits.clear();
        let mut from =
            Visit { at: view.head(), parent: 0, direction: Direction::Up, moves: 0, eaten: 0 };
        let is_found = loop {
            let parent = self.visits.len() as u32;
            self.visits.push(from);
            if parent > 0 && is_done(&self.visits, view.cell(from.at)) {
                break true;
            }
            let is_possible = |&way: &Direction| match parent {
                0 => view.safe_moves().contains(way),
                _ => way != from.direction.opposite(),
            };
            for direction in manner.order.into_iter().filter(is_possible) {
                let is_open = |&at: &Point| {
                    board.is_open(at)
                        && self.opens[index(at)] <= from.moves + 1 - from.eaten
                        && !(manner.shuns_poison && view.cell(at) == Cell::Poison)
                };
                let Some(at) = board.neighbour(from.at, direction).filter(is_open) else {
                    continue;
                };
                let eaten = from.eaten + u32::from(view.cell(at) == Cell::Food);
                let visit = Visit { at, parent, direction, moves: from.moves + 1, eaten };
                match manner.goal {
                    Some(goal) if board.distance(at, goal) < board.distance(from.at, goal) => {
                        self.pending.push_front(visit)
                    }
                    _ => self.pending.push_back(visit),
                }
            }
            let mut pending = core::iter::from_fn(|| self.pending.pop_front());
            let Some(next) = pending.find(|visit| self.opens[index(visit.at)] != VISITED) else {
                break false;
            };
            self.opens[index(next.at)] = VISITED;
            from = next;
        };
        let touched = self.visits.iter().map(|visit| visit.at).chain(view.body());
        touched.for_each(|at| self.opens[index(at)] = 0);
        is_found
    }

    fn mark_body(&mut self, view: View<'_>, delay: u32) {
        self.opens.resize(view.board().area(), 0);
        for (at, opens) in releases(view, delay) {
            self.opens[view.board().index(at).unwrap_or_default()] = opens;
        }
    }

    /// The shortest ways to the nearest `count` cells that are wanted after that many moves.
    pub(super) fn routes(
        &mut self,
        view: View<'_>,
        manner: Manner,
        count: usize,
        is_wanted: impl Fn(Point, u32) -> bool,
    ) -> Vec<Vec<Direction>> {
        let mut routes = Vec::new();
        self.spread(view, manner, |visits, _| {
            if let Some(last) = visits.last().filter(|last| is_wanted(last.at, last.moves)) {
                routes.push(route_to(visits, last));
            }
            routes.len() >= count
        });
        routes
    }

    /// A way to a cell that the tail has left by then, from where it can be followed: the shortest,
    /// or else one that winds about until the body opens.
    pub(super) fn way_to_trail(&mut self, view: View<'_>, delay: u32) -> Option<Vec<Direction>> {
        let manner =
            Manner { order: Direction::ALL, delay, goal: Some(view.tail()), shuns_poison: false };
        let is_out = self.spread(view, manner, |visits, cell| {
            matches!(cell, Cell::Body | Cell::Head) || visits.len() > PLENTY_OF_ROOM
        });
        match is_out {
            true => self.visits.last().map(|last| route_to(&self.visits, last)),
            false => self.winding_way(view, delay),
        }
    }

    /// The last search has visited all the room that there is. The way ends in the body as it
    /// opens, or else goes round a loop that can hold the whole snake.
    fn winding_way(&mut self, view: View<'_>, delay: u32) -> Option<Vec<Direction>> {
        let (board, visits) = (view.board(), &self.visits);
        let index = |at: Point| board.index(at).unwrap_or_default();
        (visits.iter().zip(1..)).for_each(|(visit, place)| self.opens[index(visit.at)] = place);
        let visit_beside = |at, way| {
            let place = self.opens[index(board.neighbour(at, way)?)].checked_sub(1)?;
            visits.get(place as usize)
        };
        let in_time =
            || releases(view, delay).take_while(|&(_, opens)| opens as usize <= visits.len());
        let exits = in_time().filter_map(|(at, opens)| {
            let (last, way) =
                Direction::ALL.into_iter().find_map(|way| Some((visit_beside(at, way)?, way)))?;
            Some((
                [route_to(visits, last), [way.opposite()].into()].concat(),
                0,
                opens + last.eaten,
            ))
        });
        let whole = in_time().nth(view.length() as usize - 1).map(|(_, opens)| opens);
        let loops = visits.iter().rev().filter(|_| whole.is_some()).filter_map(|last| {
            let ways = [last.direction.turn_left(), last.direction.turn_right()];
            let is_apart =
                |other: &&Visit| other.moves > 0 && visits[other.parent as usize].at != last.at;
            let (other, way) = ways
                .into_iter()
                .find_map(|way| Some((visit_beside(last.at, way).filter(is_apart)?, way)))?;
            let (out, back) = (route_to(visits, last), route_to(visits, other));
            let stem = out.iter().zip(&back).take_while(|(out, back)| out == back).count();
            let home = back[stem..].iter().rev().map(|way| way.opposite());
            Some((
                out.into_iter().chain([way]).chain(home).collect(),
                stem,
                whole? + last.eaten + other.eaten,
            ))
        });
        let mut tries = exits.take(WAYS_TRIED).chain(loops.take(WAYS_TRIED));
        let found = tries.find_map(|(route, stem, wanted)| wind(view, route, stem, wanted));
        visits.iter().for_each(|visit| self.opens[index(visit.at)] = 0);
        found
    }

    pub(super) fn reachable_cells(&mut self, view: View<'_>) -> usize {
        let manner = Manner { order: Direction::ALL, delay: 0, goal: None, shuns_poison: false };
        self.spread(view, manner, |visits, _| visits.len() > PLENTY_OF_ROOM);
        self.visits.len()
    }
}

/// Each cell of the body from the tail on, with the first move that may enter it.
fn releases(view: View<'_>, delay: u32) -> impl Iterator<Item = (Point, u32)> {
    let growing = (view.due_length() - view.length()).min(view.board().open_cells());
    let held = growing + u32::from(view.rules().config().tail == Tail::Solid);
    view.body()
        .rev()
        .zip(1..)
        .map(move |(at, order)| (at, order + held + if order > 1 { delay } else { 0 }))
}

fn route_to(visits: &[Visit], last: &Visit) -> Vec<Direction> {
    let back = core::iter::successors(Some(last), |visit| Some(&visits[visit.parent as usize]));
    let mut route: Vec<_> = back.take(last.moves as usize).map(|visit| visit.direction).collect();
    route.reverse();
    route
}
