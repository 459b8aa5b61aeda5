use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, iter::successors};

use super::lanes::{Atlas, Exit, Fit, Lanes, Releases, Spot, Time};
use super::weave::{Pattern, THOROUGH, Weaver};
use super::{Bot, straight_on};
use crate::{Board, Direction, Point, Rules, View};

/// Keeps strictly to one Hamiltonian cycle, chosen at the start of a game to suit the body.
#[derive(Clone, Debug)]
pub(super) struct Cycle {
    atlas: Box<Atlas>,
    /// The cycle for every start that it suits.
    usual: Route,
    /// This game's cycle as moves from its first cell, and the step at which the lap began.
    /// Counting along it is quicker than looking up the head, which waits for the step before.
    moves: Vec<Direction>,
    first_cell: Option<Point>,
    lap_start: u64,
}

/// The way on from each cell, in row-major order.
#[derive(Clone, Debug)]
struct Route(Vec<Direction>);

impl Cycle {
    pub(super) fn new(rules: &Rules) -> Result<Self, NoCycle> {
        let (config, board) = (rules.config(), rules.board());
        let has_walls = board.open_cells() as usize != board.area();
        let is_unknown = config.changes_the_board();
        let refusal =
            NoCycle { width: board.width(), height: board.height(), has_walls, is_unknown };
        Self::on(board).filter(|_| !is_unknown).ok_or(refusal)
    }

    fn on(board: &Board) -> Option<Self> {
        let atlas = Box::new(Atlas::new(board));
        let usual = match atlas.first() {
            Some(lanes) if lanes.has_twins() => return None,
            Some(lanes) => {
                let first = lanes.cell(board.points().find(|&point| board.is_open(point))?);
                let mut releases = Releases::default();
                releases.start_at(lanes, first);
                Route::extend(board, lanes, releases, vec![first], Exit::Leave)
            }
            None => Route::round(board, &Weaver::new(board).any_cycle()?),
        };
        Some(Self { atlas, usual, first_cell: None, moves: Vec::new(), lap_start: 0 })
    }

    /// The cycle that holds the most of this body, among those that do not run into the rest.
    fn route_for(&mut self, view: View<'_>) -> Option<Route> {
        let fits = self.atlas.best_fits(view);
        let options = fits.iter().flat_map(|fit| Exit::BOTH.map(|exit| (fit, exit)));
        let mut routes = options.filter_map(|(&Fit { orientation, debt }, preferred)| {
            let (lanes, mut releases) = (self.atlas.lanes(orientation)?, Releases::default());
            releases.lay_body(lanes, view);
            let kept = view.body().rev().skip(debt as usize).map(|p| lanes.cell(p)).collect();
            Some(Route::extend(view.board(), lanes, releases, kept, preferred))
        });
        routes.find(|route| route.outlives_the_body(view)).or_else(|| self.usual.rewoven_for(view))
    }

    #[cold]
    fn begin_lap(&mut self, view: View<'_>) -> Direction {
        if self.first_cell != Some(view.head()) {
            self.start(view, 0);
        }
        self.lap_start = view.steps();
        self.moves.first().copied().unwrap_or_else(|| straight_on(view))
    }
}

impl Route {
    /// Grows `path`, the newest cells of `releases`, into a cycle.
    fn extend(
        board: &Board,
        lanes: &Lanes,
        mut releases: Releases,
        mut path: Vec<Spot>,
        preferred: Exit,
    ) -> Self {
        let frozen = releases.latest() - path.len() as Time;
        while let Some(&head) = path.last().filter(|_| path.len() < lanes.cycle_length() as usize) {
            let exits = [preferred, preferred.other()];
            let exit = exits.into_iter().find(|&exit| releases.allows(lanes, head, exit, frozen));
            let Some(next) = exit.map(|exit| lanes.exit(head, exit)) else { break };
            releases.enter(lanes, next);
            path.push(next);
        }
        Self::round(board, &path)
    }

    fn round(board: &Board, cycle: &[Spot]) -> Self {
        let (mut route, width) = (vec![Direction::Up; board.area()], Spot::from(board.width()));
        let point = |cell: Spot| Point::new((cell % width) as i32, (cell / width) as i32);
        for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            route[from as usize] =
                board.direction_between(point(from), point(to)).unwrap_or(Direction::Up);
        }
        Self(route)
    }

    /// Tries the whole body, and then less and less of it, on a cycle like this in either direction.
    fn rewoven_for(&self, view: View<'_>) -> Option<Self> {
        let (board, mut weaver) = (view.board(), Weaver::new(view.board()));
        let body: Vec<_> = view.body().rev().map(|at| weaver.graph.cell(at)).collect();
        let like: Vec<_> =
            self.lap(board, view.head()).map(|(at, _)| weaver.graph.cell(at)).collect();
        successors(Some(body.len()), |&kept| (kept > 1).then_some(kept / 2)).find_map(|kept| {
            let (path, like) = (&body[body.len() - kept..], &like[..]);
            let mut cycle =
                weaver.weave(Pattern { path, like, effort: THOROUGH, ..Pattern::default() })?;
            let forward = Self::round(board, &cycle);
            cycle.reverse();
            [forward, Self::round(board, &cycle)]
                .into_iter()
                .find(|route| route.outlives_the_body(view))
        })
    }

    /// Each cell from this one on, with the move that leaves it.
    fn lap(&self, board: &Board, first: Point) -> impl Iterator<Item = (Point, Direction)> {
        let stop = move |at| Some((at, self.onward(board, at)?));
        successors(stop(first), move |&(at, way)| stop(board.neighbour(at, way)?))
            .take(board.open_cells() as usize)
    }

    fn onward(&self, board: &Board, from: Point) -> Option<Direction> {
        self.0.get(from.y as usize * usize::from(board.width()) + from.x as usize).copied()
    }

    fn holds(&self, view: View<'_>) -> bool {
        let board = view.board();
        let next = |point| board.neighbour(point, self.onward(board, point)?);
        view.body().zip(view.body().skip(1)).all(|(ahead, behind)| next(behind) == Some(ahead))
            && self.onward(board, view.head()).is_some_and(|way| view.safe_moves().contains(way))
    }

    /// Whether the route is still safe when all of today's body has moved on.
    fn outlives_the_body(&self, view: View<'_>) -> bool {
        let mut trial = view.fork(0);
        while !trial.is_over() && !self.holds(trial.view()) {
            for _ in 0..view.length() {
                match self.onward(view.board(), trial.head()) {
                    Some(way) if trial.safe_moves().contains(way) => trial.step(way),
                    _ => return trial.is_over(),
                };
            }
        }
        true
    }
}

impl Bot for Cycle {
    fn start(&mut self, view: View<'_>, _: u64) {
        self.moves.clear();
        if !self.atlas.is_for(view.board()) {
            let Some(rebuilt) = Self::on(view.board()) else { return };
            *self = rebuilt;
        }
        let special = if self.usual.holds(view) { None } else { self.route_for(view) };
        let lap = special.as_ref().unwrap_or(&self.usual).lap(view.board(), view.head());
        self.moves.extend(lap.map(|(_, way)| way));
        (self.first_cell, self.lap_start) = (Some(view.head()), view.steps());
    }

    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Direction {
        match self.moves.get(view.steps().wrapping_sub(self.lap_start) as usize) {
            Some(&direction) => direction,
            None => self.begin_lap(view),
        }
    }
}

/// The `cycle` bot was asked for on a board without a known Hamiltonian cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NoCycle {
    width: u16,
    height: u16,
    has_walls: bool,
    /// The seed or the play changes the board.
    is_unknown: bool,
}

impl fmt::Display for NoCycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, has_walls, is_unknown } = self;
        f.write_str("the cycle bot needs a Hamiltonian cycle, and ")?;
        if *is_unknown {
            f.write_str("none holds in every game; set portals and bricks.every to 0")?;
        } else if *has_walls {
            f.write_str("it finds none on this map; a floor of aligned 2x2 blocks always has one")?;
        } else {
            write!(f, "a {width}x{height} board has none; make a side even, or set wrap")?;
        }
        f.write_str(", or choose another bot")
    }
}

impl core::error::Error for NoCycle {}
