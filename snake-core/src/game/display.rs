//! Formats a game as text: `Display` draws the board, and `Debug` lists the state.

use core::fmt::{self, Write};

use super::Game;
use crate::{Cell, Point};

/// Draws the board with one line for each row.
///
/// | Character | Cell |
/// | --- | --- |
/// | `.` | free |
/// | `#` | wall |
/// | `<` `^` `>` `v` | the head, or `@` if it has no heading |
/// | `o` | the rest of the body |
/// | `*`, `$`, `!` | food, bonus, poison |
/// | a digit | a portal, numbered by its pair |
/// | a space | sealed floor |
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.board().height() {
            for x in 0..self.board().width() {
                f.write_char(self.symbol_at(Point::new(x.into(), y.into())))?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl Game {
    fn symbol_at(&self, at: Point) -> char {
        let cell = self.cell(at);
        match self.heading() {
            Some(heading) if cell == Cell::Head => heading.arrow(),
            _ => cell.symbol(self.board(), at),
        }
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
