//! What the search wants to know of each cell, worked out once for a board.

use alloc::sync::{Arc, Weak};
use alloc::vec::Vec;

use crate::bots::lanes::{Exit, Lanes, ORIENTATIONS, Spot};
use crate::{Board, Direction, Point};

/// One move out of a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) to: Spot,
    pub(super) direction: Direction,
    /// Whether the move keeps to its block, on the lanes or off them.
    pub(super) exit: Exit,
    /// The block or face that the move enters.
    pub(super) gate: Spot,
    /// For each other cell of the 2x2 square that it enters: its face, or its block.
    pub(super) beyond: [Spot; 3],
    /// The target's other neighbours.
    pub(super) beside: [Spot; 3],
    /// How far the target is from the centre, as (u² + v²) / 2 less its mean over the board.
    pub(super) remoteness: f32,
    /// How many of the target's sides are wall.
    pub(super) walls: f32,
    /// The target's face if that is the border or an island, or else the wall.
    pub(super) border: Spot,
}

#[derive(Clone, Debug)]
pub(super) struct Site {
    /// Staying, leaving, and then the moves against the lanes.
    pub(super) ways: [Way; 4],
    /// The cells whose lanes lead here.
    pub(super) entries: [Spot; 2],
}

/// Hands out the sites of one board. They are large, so all planners that use an orientation share
/// its sites, and the last one to let go frees them.
#[derive(Clone, Debug, Default)]
pub(super) struct SiteCache {
    by_orientation: [Weak<Vec<Site>>; ORIENTATIONS],
}

impl SiteCache {
    pub(super) fn get(
        &mut self,
        lanes: &Lanes,
        orientation: usize,
        board: &Board,
    ) -> Arc<Vec<Site>> {
        if let Some(sites) = self.by_orientation[orientation].upgrade() {
            return sites;
        }
        let surveyor = Surveyor { lanes, board };
        let sites = Arc::new(board.points().map(|at| surveyor.site(at)).collect());
        self.by_orientation[orientation] = Arc::downgrade(&sites);
        sites
    }
}

struct Surveyor<'a> {
    lanes: &'a Lanes,
    board: &'a Board,
}

impl Surveyor<'_> {
    /// The cell at a point, unless it is closed or the spare twin.
    fn cell(&self, at: Point) -> Option<Spot> {
        let cell = self.board.is_open(at).then(|| self.lanes.cell(at))?;
        (self.lanes.point(cell) == at).then_some(cell)
    }

    fn neighbours(&self, at: Point) -> [Option<Spot>; 4] {
        Direction::ALL.map(|way| self.cell(self.board.neighbour(at, way)?))
    }

    fn site(&self, at: Point) -> Site {
        let (lanes, wall) = (self.lanes, self.lanes.wall());
        let here = self.cell(at).unwrap_or(wall);
        let [stay, leave] = Exit::BOTH.map(|exit| lanes.exit(here, exit));
        let neighbours = self.neighbours(at).into_iter().flatten();
        let mut against = neighbours.clone().filter(|&cell| cell != stay && cell != leave);
        let mut entries = neighbours.filter(|&cell| lanes.exit_between(cell, here).is_some());
        let targets = [Some(stay), Some(leave), against.next(), against.next()];
        Site {
            ways: targets.map(|to| self.way(at, to.unwrap_or(wall))),
            entries: [(); 2].map(|()| entries.next().unwrap_or(wall)),
        }
    }

    fn way(&self, from: Point, to: Spot) -> Way {
        let (lanes, wall) = (self.lanes, self.lanes.wall());
        let (at, [block, face]) = (lanes.point(to), lanes.groups(to));
        let is_same_block = self.cell(from).is_some_and(|from| lanes.groups(from)[0] == block);
        let exit = if is_same_block { Exit::Stay } else { Exit::Leave };
        let square = |(dx, dy)| {
            [(dx, 0), (0, dy), (dx, dy)].map(|(dx, dy)| self.cell(Point::new(at.x + dx, at.y + dy)))
        };
        let in_block = |cell: Option<Spot>| cell.is_some_and(|cell| lanes.groups(cell)[0] == block);
        let mut diagonals = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        let (dx, dy) = diagonals.find(|&d| square(d).into_iter().all(in_block)).unwrap_or((1, 1));
        let entered = square(if is_same_block { (-dx, -dy) } else { (dx, dy) });

        let direction = self.board.direction_between(from, at).unwrap_or(Direction::Up);
        let neighbours = self.neighbours(at);
        let beside = [direction.turn_left(), direction, direction.turn_right()];
        let centred = |at: i32, side: u16| (2 * at + 1) as f32 / f32::from(side) - 1.0;
        let (u, v) = (centred(at.x, self.board.width()), centred(at.y, self.board.height()));
        let is_on_border = square((-dx, -dy)).contains(&None);
        Way {
            to,
            direction,
            exit,
            gate: lanes.gate(to, exit),
            beyond: entered.map(|cell| cell.map_or(wall, |cell| lanes.gate(cell, exit.other()))),
            beside: beside.map(|way| neighbours[way as usize].unwrap_or(lanes.nowhere())),
            remoteness: (u * u + v * v) / 2.0 - 1.0 / 3.0,
            walls: neighbours.iter().filter(|cell| cell.is_none()).count() as f32,
            border: if is_on_border { face } else { wall },
        }
    }
}
