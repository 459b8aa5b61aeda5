//! Maps the part of the board that the hunter looks at to bits, in row-major order.
//!
//! The *window* is the whole board if that fits in the largest bit set, and otherwise a square
//! around the hunter's head. It holds what does not change during one search.

use alloc::vec::Vec;

use super::bits::{Bits, WORD_BITS};
use crate::arena::ArenaView;
use crate::{Board, Direction, Point};

/// The flood fill is compiled for sets of three sizes. The smallest has room for 11x11.
pub(super) const SMALL_WORDS: usize = 2;
pub(super) const MEDIUM_WORDS: usize = 8;
pub(super) const LARGE_WORDS: usize = 16;

/// On a board that does not fit, the window is a square of this side.
const WINDOW_SIDE: i32 = 32;
/// A cell outside the window gets this bit, which no set has.
const OUTSIDE: u16 = u16::MAX;
/// A flood fill takes time in proportion to its words times the window's width plus height. This
/// is about that product on 11x11.
const COST_OF_11X11: u32 = 48;

/// The cells that a flood fill can reach, and how they are connected.
#[derive(Clone, Debug, Default)]
pub(super) struct Window {
    /// This cell of the board is the window's top left one.
    origin: Point,
    width: u32,
    height: u32,
    wraps_horizontally: bool,
    wraps_vertically: bool,
    /// These cells are open, whether or not a snake is on them.
    pub(super) floor: Bits<LARGE_WORDS>,
    /// Hazards that heal are left out of this set.
    pub(super) hazards: Bits<LARGE_WORDS>,
    top_row: Bits<LARGE_WORDS>,
    right_column: Bits<LARGE_WORDS>,
    bottom_row: Bits<LARGE_WORDS>,
    left_column: Bits<LARGE_WORDS>,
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
        // A move to the next row is one shift, which must be by less than a word.
        let fits = board.area() <= LARGE_WORDS * WORD_BITS as usize
            && u32::from(board.width()) < WORD_BITS;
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
        window
    }

    /// Adds a cell to each set that it belongs to. `x` and `y` count from the window's origin.
    fn add_cell(&mut self, view: ArenaView<'_>, x: u32, y: u32) {
        let at = Point::new(self.origin.x + x as i32, self.origin.y + y as i32);
        let bit = self.bit(at);
        if view.board().is_open(at) {
            self.floor.insert(bit);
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

    /// Returns the words of the smallest set that has room for the window.
    pub(super) fn words(&self) -> usize {
        let needed = (self.width * self.height).div_ceil(WORD_BITS) as usize;
        if needed <= SMALL_WORDS {
            SMALL_WORDS
        } else if needed <= MEDIUM_WORDS {
            MEDIUM_WORDS
        } else {
            LARGE_WORDS
        }
    }

    /// Returns about how many times as long a flood fill takes here as on 11x11, and at least 1.
    pub(super) fn flood_cost(&self) -> u32 {
        (self.words() as u32 * (self.width + self.height) / COST_OF_11X11).max(1)
    }

    /// Returns the bit of a cell of the board.
    #[inline(always)]
    pub(super) fn bit(&self, at: Point) -> u16 {
        // A negative offset becomes a huge number, so one comparison checks both ends.
        let x = (at.x - self.origin.x) as u32;
        let y = (at.y - self.origin.y) as u32;
        if x < self.width && y < self.height { (y * self.width + x) as u16 } else { OUTSIDE }
    }

    /// Returns every cell that is one move from any of these cells, whether it is open or not.
    #[inline(always)]
    pub(super) fn neighbours<const WORDS: usize>(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        let at_right = cells & self.right_column.truncate();
        let at_left = cells & self.left_column.truncate();
        let mut next = cells.shift_up(self.width) | cells.shift_down(self.width);
        // A cell at the end of a row must not slip into the next row.
        next = next | (cells & !at_right).shift_up(1) | (cells & !at_left).shift_down(1);
        if self.wraps_horizontally {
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
