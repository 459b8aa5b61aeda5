//! A table of the moves out of each cell, with all that the searches need to know about them.
//!
//! These facts depend only on the board and the lanes. Working them out once keeps geometry out of
//! the inner loops. Blocks, faces and exits are explained in [`lanes`](crate::bots::lanes).

use alloc::sync::{Arc, Weak};
use alloc::vec::Vec;

use crate::bots::lanes::{Exit, Lanes, ORIENTATIONS, Spot};
use crate::{Board, Direction, Point};

/// The first this many moves of a cell follow the lanes.
pub(super) const LANE_MOVES: usize = 2;

/// A cell has this many moves in all. One that does not exist leads to the wall.
pub(super) const ALL_MOVES: usize = 4;

/// One move out of a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    /// The move enters this cell, which is called its target.
    pub(super) to: Spot,
    pub(super) direction: Direction,
    /// This tells whether the move stays in its block, even if it goes against the lanes.
    pub(super) exit: Exit,
    /// This is the face that a staying move enters, or the block that a leaving move enters.
    pub(super) gate: Spot,
    /// The gate's 2x2 square has three other cells. These are their blocks if the gate is a face,
    /// and their faces if it is a block.
    pub(super) beyond: [Spot; 3],
    /// These are the target's neighbours to the left, straight ahead and to the right.
    pub(super) beside: [Spot; 3],
    /// This measures how far the target is from the centre. Its mean over the board is about 0.
    pub(super) remoteness: f32,
    /// This many of the target's sides are wall.
    pub(super) walls: f32,
    /// This is the target's face if that is the border or an island, and otherwise the wall.
    pub(super) border: Spot,
}

/// The table's entry for one cell.
#[derive(Clone, Debug)]
pub(super) struct CellMoves {
    /// The staying exit comes first, then the leaving exit, and then the moves against the lanes.
    pub(super) moves: [Move; ALL_MOVES],
    /// The lanes of these cells lead here.
    pub(super) entrances: [Spot; 2],
}

/// Hands out the move tables of one board.
///
/// A table is large, so all planners that use the same orientation share one. The cache holds only
/// weak references, so a table is freed when its last planner is dropped.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveTableCache {
    by_orientation: [Weak<Vec<CellMoves>>; ORIENTATIONS],
}

impl MoveTableCache {
    pub(super) fn get(
        &mut self,
        lanes: &Lanes,
        orientation: usize,
        board: &Board,
    ) -> Arc<Vec<CellMoves>> {
        if let Some(table) = self.by_orientation[orientation].upgrade() {
            return table;
        }
        let builder = TableBuilder { lanes, board };
        let table = Arc::new(board.points().map(|at| builder.cell_moves(at)).collect());
        self.by_orientation[orientation] = Arc::downgrade(&table);
        table
    }
}

/// One of the four diagonal directions. From a cell, it picks one of the 2x2 squares around it.
#[derive(Clone, Copy)]
struct Diagonal {
    dx: i32,
    dy: i32,
}

impl Diagonal {
    const ALL: [Self; 4] = [
        Self { dx: 1, dy: 1 },
        Self { dx: 1, dy: -1 },
        Self { dx: -1, dy: 1 },
        Self { dx: -1, dy: -1 },
    ];

    fn opposite(self) -> Self {
        Self { dx: -self.dx, dy: -self.dy }
    }
}

struct TableBuilder<'a> {
    lanes: &'a Lanes,
    board: &'a Board,
}

impl TableBuilder<'_> {
    fn cell_moves(&self, at: Point) -> CellMoves {
        let lanes = self.lanes;
        let wall = lanes.wall();
        let here = self.cell(at).unwrap_or(wall);
        let stay = lanes.exit(here, Exit::Stay);
        let leave = lanes.exit(here, Exit::Leave);
        let neighbours = self.neighbours(at).into_iter().flatten();

        let mut off_lane = neighbours.clone().filter(|&cell| cell != stay && cell != leave);
        let targets =
            [stay, leave, off_lane.next().unwrap_or(wall), off_lane.next().unwrap_or(wall)];
        let mut entrances = neighbours.filter(|&cell| lanes.exit_between(cell, here).is_some());
        CellMoves {
            moves: targets.map(|to| self.describe_move(at, to)),
            entrances: [entrances.next().unwrap_or(wall), entrances.next().unwrap_or(wall)],
        }
    }

    fn describe_move(&self, from: Point, to: Spot) -> Move {
        let lanes = self.lanes;
        let target = lanes.point(to);
        let block = lanes.block(to);
        let exit = if self.is_in_block(self.cell(from), block) { Exit::Stay } else { Exit::Leave };

        // A cell's block and its face lie in opposite diagonal directions from it.
        let toward_block = self.diagonal_toward(target, block);
        let rest_of_face = self.rest_of_square(target, toward_block.opposite());
        let rest_of_gate = match exit {
            Exit::Stay => rest_of_face,
            Exit::Leave => self.rest_of_square(target, toward_block),
        };
        let beyond = rest_of_gate.map(|cell| match cell {
            Some(cell) => lanes.gate(cell, exit.other()),
            None => lanes.wall(),
        });
        let is_on_border = rest_of_face.contains(&None);

        let direction = self.board.direction_between(from, target).unwrap_or(Direction::Up);
        let neighbours = self.neighbours(target);
        let sides = [direction.turn_left(), direction, direction.turn_right()];
        Move {
            to,
            direction,
            exit,
            gate: lanes.gate(to, exit),
            beyond,
            beside: sides.map(|side| neighbours[side as usize].unwrap_or(lanes.nowhere())),
            remoteness: self.remoteness(target),
            walls: neighbours.iter().filter(|cell| cell.is_none()).count() as f32,
            border: if is_on_border { lanes.face(to) } else { lanes.wall() },
        }
    }

    /// Returns the cell at a point, unless the point is closed or is the spare corner.
    fn cell(&self, at: Point) -> Option<Spot> {
        if !self.board.is_open(at) {
            return None;
        }
        let cell = self.lanes.cell(at);
        if self.lanes.point(cell) == at { Some(cell) } else { None }
    }

    /// Returns the neighbouring cell in each direction.
    fn neighbours(&self, at: Point) -> [Option<Spot>; 4] {
        Direction::ALL.map(|direction| self.cell(self.board.neighbour(at, direction)?))
    }

    fn is_in_block(&self, cell: Option<Spot>, block: Spot) -> bool {
        cell.is_some_and(|cell| self.lanes.block(cell) == block)
    }

    /// Returns the three cells that form a 2x2 square with `at`, in a diagonal direction from it.
    fn rest_of_square(&self, at: Point, diagonal: Diagonal) -> [Option<Spot>; 3] {
        let x = at.x + diagonal.dx;
        let y = at.y + diagonal.dy;
        [Point::new(x, at.y), Point::new(at.x, y), Point::new(x, y)].map(|point| self.cell(point))
    }

    /// Returns the direction from `at` in which the rest of its block lies. Where no square fits,
    /// as on some detours, it returns the first direction.
    fn diagonal_toward(&self, at: Point, block: Spot) -> Diagonal {
        for diagonal in Diagonal::ALL {
            let square = self.rest_of_square(at, diagonal);
            if square.into_iter().all(|cell| self.is_in_block(cell, block)) {
                return diagonal;
            }
        }
        Diagonal::ALL[0]
    }

    /// Returns (u² + v²) / 2 less its mean, where u and v run from -1 to 1 across the board.
    fn remoteness(&self, at: Point) -> f32 {
        const MEAN: f32 = 1.0 / 3.0;
        let centred = |position: i32, side: u16| (2 * position + 1) as f32 / f32::from(side) - 1.0;
        let u = centred(at.x, self.board.width());
        let v = centred(at.y, self.board.height());
        (u * u + v * v) / 2.0 - MEAN
    }
}
