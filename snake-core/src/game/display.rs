use core::fmt::{self, Write};

use super::{Cell, Game};
use crate::rules::portal_digit;
use crate::{Board, Point};

impl Cell {
    pub(crate) fn symbol(self, board: &Board, at: Point) -> char {
        match self {
            Self::Free => '.',
            Self::Food => '*',
            Self::Bonus => '$',
            Self::Poison => '!',
            Self::Portal => portal_digit(board.portal_at(at).map_or(0, |(pair, _)| pair)),
            Self::Head => '@',
            Self::Body => 'o',
            Self::Wall => '#',
            Self::Sealed | Self::Outside => ' ',
        }
    }
}

/// One line for each row: `#` wall, `.` free, `o` body, `< ^ > v` head (`@` without a heading),
/// `*` food, `$` bonus, `!` poison, a digit for each pair of portals, and a space for sealed floor.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.board().points() {
            f.write_char(match (self.cell(point), self.heading()) {
                (Cell::Head, Some(heading)) => heading.arrow(),
                (cell, _) => cell.symbol(self.board(), point),
            })?;
            if point.x + 1 == i32::from(self.board().width()) {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules.name())
            .field("body", &self.body())
            .field("foods", &self.foods)
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}
