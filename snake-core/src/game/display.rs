use core::fmt::{self, Write};

use super::{Cell, Game};
use crate::Direction;

/// One line for each row: `#` wall, `.` free, `o` body, `< ^ > v` head (`@` without a heading),
/// `*` food, `$` bonus, and a space for sealed floor.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.board().points() {
            f.write_char(match self.cell(point) {
                Cell::Free => '.',
                Cell::Food => '*',
                Cell::Bonus => '$',
                Cell::Head => self.heading().map_or('@', Direction::arrow),
                Cell::Body => 'o',
                Cell::Wall => '#',
                Cell::Sealed | Cell::Outside => ' ',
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
