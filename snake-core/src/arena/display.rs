//! Shows an arena as text: its board in ASCII, and its state for debugging.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::Arena;
use crate::{Cell, Point};

/// The board is drawn as a [`Game`](crate::Game)'s is, except that a snake is its seat's letter,
/// from `a`, with a capital for the head. A hazard with nothing on it is `~`.
impl fmt::Display for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board();
        let mut symbols: Vec<char> = board.points().map(|at| self.symbol(at)).collect();
        for (snake, letter) in self.snakes().zip('a'..) {
            let indices = snake.body().filter_map(|at| board.index(at));
            for (segment, index) in indices.enumerate() {
                symbols[index] = if segment == 0 { letter.to_ascii_uppercase() } else { letter };
            }
        }
        for row in symbols.chunks(board.width().into()) {
            for &symbol in row {
                f.write_char(symbol)?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl Arena {
    /// Returns the symbol of a cell before the snakes' letters are drawn over it.
    fn symbol(&self, at: Point) -> char {
        match self.cell(at) {
            Cell::Free if self.is_hazard(at) => '~',
            cell => cell.symbol(self.board(), at),
        }
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena")
            .field("rules", &self.rules.name())
            .field("seed", &self.seed())
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
