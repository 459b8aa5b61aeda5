//! Maps the part of the board that a search looks at to bits, in row-major order.
//!
//! The *window* is the whole board if that fits in the largest bit set, and otherwise a square
//! around one snake's head. It holds what does not change during one search.

use alloc::vec::Vec;

use super::bits::{BLOCK_BITS, Bits, LONGEST_SHIFT};
use crate::arena::ArenaView;
use crate::{Board, Direction, Point, Wrap};

/// The flood fill is compiled for sets of three sizes. The smallest has room for 11x11.
pub(super) const SMALL_BLOCKS: usize = 1;
pub(super) const MEDIUM_BLOCKS: usize = 4;
pub(super) const LARGE_BLOCKS: usize = 8;

/// On a board that does not fit, the window is a square of this side.
const WINDOW_SIDE: i32 = 32;
/// A cell outside the window gets this bit, which no set has.
pub(super) const OUTSIDE: u16 = u16::MAX;
/// A flood fill takes time in proportion to its blocks times the window's width plus height. This
/// is about that product on 11x11.
const COST_OF_11X11: u32 = 24;

/// The cells that a flood fill can reach, and how they are connected.
#[derive(Clone, Debug, Default)]
pub(super) struct Window {
    /// This cell of the board is the window's top left one.
    origin: Point,
    width: u32,
    height: u32,
    wraps_horizontally: bool,
    wraps_vertically: bool,
    /// Some move wraps, or goes through a portal. This saves three tests in the flood's inner loop.
    has_jumps: bool,
    /// These cells are open, whether or not a snake is on them.
    pub(super) floor: Bits<LARGE_BLOCKS>,
    /// Hazards that heal are left out of this set.
    pub(super) hazards: Bits<LARGE_BLOCKS>,
    /// These floor cells lie beside a wall, or an edge that does not wrap.
    pub(super) border: Bits<LARGE_BLOCKS>,
    /// These cells would be light on a chessboard.
    pub(super) light: Bits<LARGE_BLOCKS>,
    pub(super) floor_cells: u32,
    top_row: Bits<LARGE_BLOCKS>,
    right_column: Bits<LARGE_BLOCKS>,
    bottom_row: Bits<LARGE_BLOCKS>,
    left_column: Bits<LARGE_BLOCKS>,
    portal_moves: Vec<PortalMove>,
}

/// A move through a portal, from one bit to another.
#[derive(Clone, Copy, Debug)]
struct PortalMove {
    from: u16,
    to: u16,
}

impl Window {
    /// Returns the window for a search by the snake whose head is here.
    pub(super) fn around(view: ArenaView<'_>, head: Point) -> Self {
        let board = view.board();
        let board_width = i32::from(board.width());
        let board_height = i32::from(board.height());
        // A move to the next row must be a single shift.
        let fits =
            board.area() <= LARGE_BLOCKS * BLOCK_BITS && u32::from(board.width()) <= LONGEST_SHIFT;
        let width = if fits { board_width } else { board_width.min(WINDOW_SIDE) };
        let height = if fits { board_height } else { board_height.min(WINDOW_SIDE) };
        let left = (head.x - width / 2).clamp(0, board_width - width);
        let top = (head.y - height / 2).clamp(0, board_height - height);
        let mut window = Self {
            origin: Point::new(left, top),
            width: width as u32,
            height: height as u32,
            wraps_horizontally: width == board_width && board.wrap().lets_through(Direction::Right),
            wraps_vertically: height == board_height && board.wrap().lets_through(Direction::Down),
            ..Self::default()
        };
        for y in 0..window.height {
            for x in 0..window.width {
                window.add_cell(view, x, y);
            }
        }
        window.add_portal_moves(board);
        window.has_jumps = board.wrap() != Wrap::None || !window.portal_moves.is_empty();
        window
    }

    /// Adds a cell to each set that it belongs to. `x` and `y` count from the window's origin.
    fn add_cell(&mut self, view: ArenaView<'_>, x: u32, y: u32) {
        let at = Point::new(self.origin.x + x as i32, self.origin.y + y as i32);
        let bit = self.bit(at);
        let board = view.board();
        if board.is_open(at) {
            self.floor.insert(bit);
            self.floor_cells += 1;
            let is_blocked =
                |direction| board.neighbour(at, direction).is_none_or(|next| !board.is_open(next));
            if Direction::ALL.into_iter().any(is_blocked) {
                self.border.insert(bit);
            }
        }
        if (x + y).is_multiple_of(2) {
            self.light.insert(bit);
        }
        if view.is_hazard(at) && view.config().hazard.damage >= 0 {
            self.hazards.insert(bit);
        }
        if y == 0 {
            self.top_row.insert(bit);
        }
        if x == self.width - 1 {
            self.right_column.insert(bit);
        }
        if y == self.height - 1 {
            self.bottom_row.insert(bit);
        }
        if x == 0 {
            self.left_column.insert(bit);
        }
    }

    fn add_portal_moves(&mut self, board: &Board) {
        for &portal in board.portals().as_flattened() {
            for direction in Direction::ALL {
                let Some(from) = board.adjacent(portal, direction.opposite()) else { continue };
                let Some(to) = board.neighbour(from, direction) else { continue };
                self.portal_moves.push(PortalMove { from: self.bit(from), to: self.bit(to) });
            }
        }
    }

    /// Returns the blocks of the smallest set that has room for the window.
    pub(super) fn blocks(&self) -> usize {
        let needed = ((self.width * self.height) as usize).div_ceil(BLOCK_BITS);
        if needed <= SMALL_BLOCKS {
            SMALL_BLOCKS
        } else if needed <= MEDIUM_BLOCKS {
            MEDIUM_BLOCKS
        } else {
            LARGE_BLOCKS
        }
    }

    /// Returns about how many times as long a flood fill takes here as on 11x11, and at least 1.
    pub(super) fn flood_cost(&self) -> u32 {
        (self.blocks() as u32 * (self.width + self.height) / COST_OF_11X11).max(1)
    }

    #[inline(always)]
    pub(super) fn is_on_border(&self, at: Point) -> bool {
        self.border.contains(self.bit(at))
    }

    pub(super) fn has_all_of(&self, board: &Board) -> bool {
        (self.width * self.height) as usize == board.area()
    }

    pub(super) fn contains(&self, at: Point) -> bool {
        self.bit(at) != OUTSIDE
    }

    /// Returns the bit of a cell of the board.
    #[inline(always)]
    pub(super) fn bit(&self, at: Point) -> u16 {
        // A negative offset becomes a huge number, so one comparison checks both ends.
        let x = (at.x - self.origin.x) as u32;
        let y = (at.y - self.origin.y) as u32;
        if x < self.width && y < self.height { (y * self.width + x) as u16 } else { OUTSIDE }
    }

    /// Returns the top left cell of each 2x2 square that lies wholly in a set.
    #[inline(always)]
    pub(super) fn corners_of_squares<const BLOCKS: usize>(
        &self,
        cells: Bits<BLOCKS>,
    ) -> Bits<BLOCKS> {
        let pairs = cells & cells.shift_down(1) & !self.right_column.truncate();
        pairs & pairs.shift_down(self.width)
    }

    /// Returns every cell that is one move from any of these cells, whether it is open or not.
    #[inline(always)]
    pub(super) fn neighbours<const BLOCKS: usize>(&self, cells: Bits<BLOCKS>) -> Bits<BLOCKS> {
        let right_column = self.right_column.truncate();
        let left_column = self.left_column.truncate();
        let mut next = cells.shift_up(self.width) | cells.shift_down(self.width);
        // A cell at the end of a row must not slip into the next row.
        next = next | cells.shift_up(1) & !left_column | cells.shift_down(1) & !right_column;
        if !self.has_jumps {
            return next;
        }
        if self.wraps_horizontally {
            let at_right = cells & right_column;
            let at_left = cells & left_column;
            next = next | at_left.shift_up(self.width - 1) | at_right.shift_down(self.width - 1);
        }
        if self.wraps_vertically {
            let at_top = cells & self.top_row.truncate();
            let at_bottom = cells & self.bottom_row.truncate();
            next = next | Bits::swap_ends(at_top, at_bottom, self.width * (self.height - 1));
        }
        for portal_move in &self.portal_moves {
            if cells.contains(portal_move.from) {
                next.insert(portal_move.to);
            }
        }
        next
    }
}
